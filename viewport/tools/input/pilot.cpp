#include "viewport/tools/input/pilot.h"

#include "model/base/error.h"
#include "model/document/selection.h"
#include "model/lights/light_pose.h"
#include "viewport/tools/guides.h"
#include "viewport/tools/input/interaction.h"
#include "viewport/tools/selected_items.h"

#include <QScopedValueRollback>
#include <glm/trigonometric.hpp>

#include <algorithm>

namespace chiaro {
namespace {

/// A sun has no position, so its camera looks at the target of `before`, from where the light enters that room.
Camera cameraThrough(const Light& light, const Camera& before, const RayScene& rays)
{
    const glm::vec3 forward = -lookBasis(light.direction)[2];
    const float reach = glm::distance(before.position, before.target);
    Camera camera;
    switch (light.type) {
    case LightType::Point:
    case LightType::Spot:
    case LightType::Area: {
        const auto ahead = rays.firstHit({light.position, forward});
        camera.position = light.position;
        camera.target = light.position + forward * std::max(ahead ? ahead->distance : reach, 0.1f * reach);
        camera.fov = hasCone(light) ? std::clamp(2.3f * light.outerAngle, 10.0f, 140.0f) : 70;
        if (rollMatters(light))
            camera.roll = rollOf(camera.target - camera.position, axesOf(light)[1]);
        break;
    }
    case LightType::Directional: {
        const Ray back{before.target - 0.02f * reach * forward, -forward};
        const auto roof = rays.firstHit(back, reach);
        camera.position = back.at(roof ? 0.9f * roof->distance : reach);
        camera.target = before.target;
        camera.fov = before.fov;
        break;
    }
    case LightType::Environment:
        return before;
    }
    return camera;
}

} // namespace

Pilot::Pilot(Document& document, Interaction& tools) : m_document(document), m_tools(tools)
{
    m_wheelPause.setSingleShot(true);
    m_wheelPause.setInterval(500);
    connect(&m_wheelPause, &QTimer::timeout, this, &Pilot::endGesture);
    connect(&tools, &Interaction::pressBegan, this, &Pilot::endGesture);
    connect(&tools, &Interaction::pressEnded, this, &Pilot::endGesture);
    connect(&tools, &Interaction::viewStateChanged, this, &Pilot::followCamera);
    connect(&document, &Document::aboutToReset, this, &Pilot::abandon);
    connect(&document.selection(), &Selection::changed, this, &Pilot::followLight);
    connect(&document, &Document::changed, this, [this](const SceneChange& change) {
        if (change.lights.any())
            followLight();
    });
}

Pilot::~Pilot()
{
    // Dropping a session changes the document, which must not call back into this half-destroyed object.
    m_document.disconnect(this);
}

void Pilot::begin()
{
    if (isActive() || !lightRow())
        return;
    m_tools.finish();
    m_home = m_tools.viewState().camera;
    m_tools.setNavigatingOnly(true);
    followLight();
    emit activeChanged();
}

void Pilot::end()
{
    const std::optional<Camera> home = m_home;
    abandon();
    if (home)
        m_tools.moveCamera(*home);
}

void Pilot::abandon()
{
    if (!isActive())
        return;
    m_tools.finish();
    endGesture();
    m_home.reset();
    m_tools.setNavigatingOnly(false);
    emit activeChanged();
}

QString Pilot::hint() const
{
    const auto row = isActive() ? lightRow() : std::nullopt;
    return row ? tr("Looking through %1 · Orbit, pan or fly to move it · Esc ends")
                     .arg(m_document.scene().lights[*row].name)
               : QString();
}

OverlayShapes Pilot::shapes() const
{
    const auto row = isActive() ? lightRow() : std::nullopt;
    if (!row)
        return {};
    const Light& light = m_document.scene().lights[*row];
    const Projector view = m_tools.viewState().projector();
    OverlayShapes shapes;
    for (const QPointF arm : {QPointF(7, 0), QPointF(0, 7)})
        shapes.push_back({QPolygonF({view.center() - arm, view.center() + arm})});
    if (hasCone(light))
        addConeRims(shapes, light, {view.camera().position, view.forward()}, view.depthOf(view.camera().target), view);
    return shapes;
}

std::optional<int> Pilot::lightRow() const
{
    const std::vector<int> rows = SelectedItems(m_document).lights;
    const bool hasView = rows.size() == 1 && !isEnvironment(m_document.scene().lights[rows.front()]);
    return hasView ? std::optional(rows.front()) : std::nullopt;
}

void Pilot::followLight()
{
    if (!isActive() || m_busy)
        return;
    const auto row = lightRow();
    if (!row) {
        end();
        return;
    }
    const QScopedValueRollback busy(m_busy, true);
    const Light& light = m_document.scene().lights[*row];
    m_seen = cameraThrough(light, m_home.value_or(m_seen), m_tools.rays().current());
    m_tools.moveCamera(m_seen);
}

void Pilot::followCamera()
{
    const Camera camera = m_tools.viewState().camera;
    const auto row = isActive() && !m_busy && camera != m_seen ? lightRow() : std::nullopt;
    if (!row)
        return;
    const QScopedValueRollback busy(m_busy, true);
    if (!m_session || !m_session->isOpen()) {
        m_session = std::make_unique<EditSession>(m_document, tr("Fly %1").arg(m_document.scene().lights[*row].name));
        m_atGesture = m_seen;
    }
    try {
        m_session->update([&](Scene& scene) {
            Light& light = scene.lights[*row];
            // A cancelled drag brings the camera back, and must leave the light exactly as it was.
            if (camera == m_atGesture)
                return;
            if (hasPosition(light))
                light.position = camera.position;
            if (const glm::vec3 forward = -lookBasis(camera)[2];
                glm::distance(forward, -lookBasis(m_atGesture)[2]) > 1e-5f) {
                light.direction = forward;
                rollTowards(light, lookBasis(camera)[1]);
            }
        });
        m_seen = camera;
    } catch (const Error&) {
        m_tools.moveCamera(m_seen); // The light has reached a property's limit.
    }
    if (!m_tools.isPressed())
        m_wheelPause.start();
}

void Pilot::endGesture()
{
    m_wheelPause.stop();
    if (const auto session = std::exchange(m_session, nullptr))
        session->commit();
}

} // namespace chiaro
