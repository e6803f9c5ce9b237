#include "viewport/tools/handles/move_drags.h"

#include "model/lights/sun_angles.h"
#include "model/placement/intent.h"
#include "viewport/tools/handles/turn_handles.h"
#include "viewport/tools/scene_rays.h"
#include "viewport/tools/selected_items.h"
#include "viewport/tools/sky_dome.h"
#include "viewport/tools/snapping.h"

#include <QCoreApplication>

namespace chiaro {
namespace {

struct MoveText {
    Q_DECLARE_TR_FUNCTIONS(MoveText)
};

std::unique_ptr<Drag> dragSun(Document& document, const Projector& view, QPointF press, int row)
{
    const Light& sun = document.scene().lights[row];
    const SkyDome dome(view);
    const QPointF grabOffset = dome.pixelOf(sun.direction) - press;
    const auto mapping = [=, start = sun.direction](const Pointer& pointer) {
        SunAngles angles = sunAngles(dome.directionAt(pointer.pixel + grabOffset, start));
        if (pointer.snaps)
            angles = {snapped(angles.azimuth, 15), snapped(angles.elevation, 5)};
        return DragStep{[=](Scene& scene) { scene.lights[row].direction = directionOf(angles); },
                        sunAnglesText(angles)};
    };
    return std::make_unique<EditDrag>(document, MoveText::tr("Aim %1").arg(sun.name), mapping);
}

} // namespace

std::unique_ptr<Drag> dragSelection(Document& document, const Projector& view, QPointF press, const glm::vec3& grip,
                                    const glm::bvec3& free, const MoveConstraint& constraint)
{
    const SelectedItems subject(document);
    const auto grabbed = constraint(view.rayAt(press));
    const double step = lengthStep(view.metresPerPixel(grip));
    const auto mapping = [=](const Pointer& pointer) -> std::optional<DragStep> {
        const auto reached = constraint(view.rayAt(pointer.pixel));
        if (!grabbed || !reached)
            return std::nullopt;
        glm::vec3 to = grip + (*reached - *grabbed);
        if (pointer.snaps)
            to = snapped(to, step);
        to = glm::mix(grip, to, free);
        return DragStep{[=](Scene& scene) { subject.move(scene, grip, to); }, lengthText(glm::distance(grip, to))};
    };
    return std::make_unique<EditDrag>(document, MoveText::tr("Move %1").arg(subject.title(document.scene())), mapping);
}

std::unique_ptr<Drag> dragInScreenPlane(Document& document, const Projector& view, QPointF press, const glm::vec3& grip)
{
    return dragSelection(document, view, press, grip, glm::bvec3(true),
                         [grip, normal = view.forward()](const Ray& ray) { return pointOnPlane(ray, grip, normal); });
}

std::unique_ptr<Drag> dragLightIcon(Document& document, const Projector& view, QPointF press, int row)
{
    const Light& light = document.scene().lights[row];
    if (isEnvironment(light))
        return dragEnvironmentIcon(document, press, row);
    return isSun(light) ? dragSun(document, view, press, row)
                        : dragInScreenPlane(document, view, press, light.position);
}

std::unique_ptr<Drag> dragOverSurfaces(Document& document, const Projector& view, SceneRays& rays, int row)
{
    const auto mapping = [=, &rays](const Pointer& pointer) -> std::optional<DragStep> {
        std::optional<Hit> hit = rays.current().firstSeen(view.rayAt(pointer.pixel));
        if (!hit)
            return std::nullopt;
        if (pointer.snaps) {
            const glm::vec3 step =
                snapped(hit->position, lengthStep(view.metresPerPixel(hit->position))) - hit->position;
            hit->position += step - glm::dot(step, hit->normal) * hit->normal;
        }
        return DragStep{
            [row, surface = *hit](Scene& scene) { scene.lights[row] = mountedOn(scene.lights[row], surface); },
            MoveText::tr("On %1").arg(rays.current().objects()[hit->object].name)};
    };
    return std::make_unique<EditDrag>(document, MoveText::tr("Mount %1").arg(document.scene().lights[row].name),
                                      mapping);
}

} // namespace chiaro
