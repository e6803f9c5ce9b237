#include "viewport/tools/selecting.h"

#include "model/document/selection.h"
#include "model/lights/light_mix.h"
#include "model/lights/light_pose.h"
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
            if (const auto pixel = iconPixel(lights[row], m_view);
                pixel && box.contains(*pixel) && !isEnvironment(lights[row]))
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

/// How far along `sight` it meets the front of the light's shape. A ball or a tube is taken at its middle.
std::optional<float> distanceToGlow(const Light& light, const Ray& sight)
{
    const glm::mat3 axes = axesOf(light);
    const glm::vec3 half = halfSizeOf(light);
    if (hasSurface(light) && light.shape != AreaShape::Tube) {
        const auto point = pointOnPlane(sight, light.position, axes[2]);
        if (!point || glm::dot(sight.direction, axes[2]) < 0)
            return std::nullopt;
        const glm::vec2 offset = glm::abs((*point - light.position) * axes);
        const bool inside =
            light.shape == AreaShape::Disc ? glm::length(offset) < half.x : offset.x < half.x && offset.y < half.y;
        return inside ? std::optional(glm::distance(*point, sight.origin)) : std::nullopt;
    }
    const Ray axis{light.position, axes[0]};
    const float reach = hasSurface(light) ? half.x : 0;
    const glm::vec3 core = axis.at(std::clamp(distanceAlong(axis, sight).value_or(0), -reach, reach));
    const float distance = glm::dot(core - sight.origin, sight.direction);
    const bool inside = distance > light.radius && glm::distance(sight.at(distance), core) < light.radius;
    return inside ? std::optional(distance) : std::nullopt;
}

} // namespace

std::optional<int> glowingLightAt(const Scene& scene, const Ray& sight, const std::optional<Hit>& surface)
{
    const LightMix mix(scene);
    std::optional<int> found;
    float nearest = surface ? surface->distance : std::numeric_limits<float>::infinity();
    for (int row = 0; row < std::ssize(scene.lights); ++row) {
        const Light& light = scene.lights[row];
        if (!light.visible || !hasPosition(light) || !mix.shines(light))
            continue;
        if (const auto distance = distanceToGlow(light, sight); distance && *distance < nearest) {
            nearest = *distance;
            found = row;
        }
    }
    return found;
}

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
