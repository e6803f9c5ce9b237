#include "viewport/tools/selecting.h"

#include "model/document/selection.h"
#include "viewport/tools/light_icons.h"

namespace chiaro {
namespace {

class BoxDrag : public Drag {
public:
    BoxDrag(Document& document, Projector view, QPointF press, bool adds)
        : m_document(document), m_view(std::move(view)), m_box(press, press), m_adds(adds)
    {
    }

    void moveTo(const Pointer& pointer) override { m_box.setBottomRight(pointer.pixel); }

    void finish() override
    {
        const std::vector<Light>& lights = m_document.scene().lights;
        std::vector<int> rows = m_adds ? m_document.selection().lights() : std::vector<int>();
        const QRectF box = shownBox();
        for (int row = 0; row < std::ssize(lights); ++row)
            if (const auto pixel = iconPixel(lights[row], m_view); pixel && box.contains(*pixel))
                rows.push_back(row);
        if (!rows.empty())
            m_document.selection().selectLights(std::move(rows));
        else if (!m_adds)
            m_document.selection().clear();
    }

    OverlayShapes shapes() const override { return {{QPolygonF(shownBox()), ShapeStyle::Translucent}}; }

private:
    QRectF shownBox() const { return m_box.normalized() & QRectF(QPointF(), m_view.size()); }

    Document& m_document;
    Projector m_view;
    QRectF m_box;
    bool m_adds;
};

} // namespace

void toggleLight(Document& document, int row)
{
    std::vector<int> rows = document.selection().lights();
    if (std::erase(rows, row) == 0)
        rows.push_back(row);
    document.selection().selectLights(std::move(rows));
}

PartNames partAt(const Scene& scene, const Hit& hit)
{
    const Model& model = modelOf(scene.objects[hit.object]);
    return hasNamedParts(model) ? PartNames{model.parts[hit.part].name} : PartNames();
}

void selectSurface(Document& document, const Hit& hit, bool extends)
{
    Selection& selection = document.selection();
    const PartNames part = partAt(document.scene(), hit);
    if (!extends)
        selection.selectObject(hit.object, part);
    else if (const PartNames& parts = selection.parts(); selection.object() == hit.object)
        selection.selectObject(hit.object, parts.contains(part) ? parts - part : parts + part);
}

std::unique_ptr<Drag> dragSelectionBox(Document& document, const Projector& view, QPointF press, bool adds)
{
    return std::make_unique<BoxDrag>(document, view, press, adds);
}

} // namespace chiaro
