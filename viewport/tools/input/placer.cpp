#include "viewport/tools/input/placer.h"

#include "model/lights/sun_angles.h"
#include "model/placement/intent.h"
#include "viewport/tools/scene_rays.h"
#include "viewport/tools/selected_items.h"
#include "viewport/tools/sky_dome.h"
#include "viewport/tools/snapping.h"

#include <QLineF>

#include <algorithm>

namespace chiaro {

class Placer::Gesture : public EditDrag {
public:
    /// If the press has just picked the shadow's caster, nothing is placed until the pointer has left that point.
    Gesture(Placer& placer, Projector view, std::optional<QPointF> casterPixel)
        : EditDrag(placer.m_document, undoText(placer), [this](const Pointer& at) { return stepTo(at.pixel); }),
          m_placer(placer), m_view(std::move(view)), m_casterPixel(casterPixel), m_rows(placer.lights())
    {
        for (const int row : m_rows)
            m_lights.push_back(placer.m_document.scene().lights[row]);
    }

    void finish() override
    {
        EditDrag::finish();
        if (m_placed)
            m_placer.forgetCaster();
    }

    void wheel(float factor) override
    {
        if (!m_distance || !m_placed)
            return;
        // Scale the actual distance, which a wall may have made shorter than the requested one.
        m_distance = std::clamp(m_reached / factor, 1e-3f, 1e5f);
        moveTo({m_pixel});
    }

    OverlayShapes shapes() const override
    {
        OverlayShapes shapes;
        if (m_placed)
            addLine(shapes, m_view, m_path, ShapeStyle::Faint);
        return shapes;
    }

    QString readout() const override { return m_problem.isEmpty() ? EditDrag::readout() : m_problem; }

private:
    static QString undoText(const Placer& placer)
    {
        const QString title = SelectedItems(placer.m_document).title(placer.m_document.scene());
        return placer.m_mode == ToolMode::Aim ? tr("Aim %1").arg(title) : tr("Place %1").arg(title);
    }

    std::optional<DragStep> stepTo(QPointF pixel)
    {
        constexpr double minTravel = 6;
        m_pixel = pixel;
        if (m_casterPixel && QLineF(*m_casterPixel, pixel).length() < minTravel)
            return std::nullopt;
        const Ray sight = m_view.rayAt(pixel);
        const auto hit = m_placer.m_rays.current().firstSeen(sight);
        std::vector<Light> lights;
        for (const Light& light : m_lights) {
            const auto placed = m_placer.m_mode == ToolMode::Aim ? aimed(light, sight, hit)
                                : hit                            ? moved(light, *hit)
                                                                 : std::nullopt;
            if (!placed) {
                m_problem = hit ? tr("No light can do that from here") : tr("Point at a surface");
                return std::nullopt;
            }
            lights.push_back(*placed);
        }
        m_problem.clear();
        m_placed = true;
        const QString readout = measure(lights.front(), hit);
        return DragStep{[rows = m_rows, lights = std::move(lights)](Scene& scene) {
                            for (std::size_t i = 0; i < rows.size(); ++i)
                                scene.lights[rows[i]] = lights[i];
                        },
                        readout};
    }

    /// Over a surface, a sun shines along the line of sight. Over the background, it moves to that place in the sky.
    static std::optional<Light> aimed(Light light, const Ray& sight, const std::optional<Hit>& hit)
    {
        if (!isSun(light))
            return hit ? aimedAt(light, hit->position) : std::nullopt;
        light.direction = hit ? sight.direction : -sight.direction;
        return light;
    }

    std::optional<Light> moved(const Light& light, const Hit& hit)
    {
        const RayScene& rays = m_placer.m_rays.current();
        const glm::vec3 eye = m_view.camera().position;
        if (!m_distance)
            m_distance = workingDistance(light, m_placer.m_caster.value_or(hit.position));
        if (m_placer.m_mode == ToolMode::HeadOn)
            return litHeadOn(light, hit, *m_distance, rays);
        if (m_placer.m_mode == ToolMode::Highlight)
            return withHighlightAt(light, hit, eye, *m_distance, rays);
        return m_placer.m_caster ? castingShadow(light, *m_placer.m_caster, hit, eye, *m_distance, rays) : std::nullopt;
    }

    /// Records where the light now stands, and returns the readout for it.
    QString measure(const Light& light, const std::optional<Hit>& hit)
    {
        if (isSun(light) || !hit)
            return sunAnglesText(sunAngles(light.direction));
        m_path = {hit->position, light.position};
        m_reached = glm::distance(light.position, m_placer.m_caster.value_or(hit->position));
        const bool stopped = m_distance && m_reached < 0.99f * *m_distance;
        return stopped ? tr("%1, short of a wall").arg(lengthText(m_reached)) : lengthText(m_reached);
    }

    Placer& m_placer;
    Projector m_view;
    std::optional<QPointF> m_casterPixel;
    std::vector<int> m_rows;
    std::vector<Light> m_lights; ///< The lights as they were at the press.
    /// The distance is measured at the first point, and kept while the pointer moves.
    std::optional<float> m_distance;
    float m_reached = 0;
    QPointF m_pixel;
    std::vector<glm::vec3> m_path;
    QString m_problem;
    bool m_placed = false;
};

void Placer::setMode(ToolMode mode)
{
    m_mode = mode;
    m_caster.reset();
}

bool Placer::isReady() const
{
    return isPlacing(m_mode) && (m_mode == ToolMode::Aim ? !lights().empty() : lights().size() == 1);
}

QString Placer::hint() const
{
    if (!isPlacing(m_mode))
        return {};
    if (!isReady())
        return m_mode == ToolMode::Aim ? tr("Select a spot, an area light or a directional light to aim")
               : SelectedItems(m_document).lights.size() == 1
                   ? tr("An environment is everywhere: select another light to place")
                   : tr("Select one light to place");
    const bool placesSun = isSun(m_document.scene().lights[lights().front()]);
    const auto withKeys = [&](const QString& step) {
        return placesSun || m_mode == ToolMode::Aim
                   ? tr("%1 · Alt+drag orbits · Esc ends").arg(step)
                   : tr("%1 · Scroll while pressing for distance · Esc ends").arg(step);
    };
    if (m_mode == ToolMode::Aim)
        return withKeys(placesSun ? tr("Click a surface to shine at it, or the sky to put the sun there")
                                  : tr("Click or drag on a surface to aim there"));
    if (m_mode == ToolMode::HeadOn)
        return withKeys(tr("Click or drag on a surface to light it head on"));
    if (m_mode == ToolMode::Highlight)
        return withKeys(tr("Click or drag where the highlight should be"));
    return m_caster ? withKeys(tr("Now click or drag where its shadow should fall"))
                    : tr("Click the point that should cast the shadow · Esc ends");
}

OverlayShapes Placer::shapes(const Projector& view) const
{
    const auto pixel = m_caster ? view.pixelOf(*m_caster) : std::nullopt;
    if (!pixel)
        return {};
    return {discShape(*pixel, 8, ShapeStyle::Guide, ColorRole::Hot),
            discShape(*pixel, 2, ShapeStyle::Solid, ColorRole::Hot)};
}

std::unique_ptr<Drag> Placer::press(const Projector& view, QPointF pixel)
{
    const bool picksCaster = m_mode == ToolMode::Shadow && !m_caster;
    if (const auto hit = picksCaster ? m_rays.current().firstSeen(view.rayAt(pixel)) : std::nullopt)
        m_caster = hit->position;
    return std::make_unique<Gesture>(*this, view, picksCaster ? std::optional(pixel) : std::nullopt);
}

bool Placer::forgetCaster()
{
    return std::exchange(m_caster, std::nullopt).has_value();
}

std::vector<int> Placer::lights() const
{
    std::vector<int> rows = SelectedItems(m_document).lights;
    std::erase_if(rows, [this](int row) {
        const Light& light = m_document.scene().lights[row];
        return m_mode == ToolMode::Aim ? !hasDirection(light) : isEnvironment(light);
    });
    return rows;
}

} // namespace chiaro
