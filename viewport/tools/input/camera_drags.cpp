#include "viewport/tools/input/camera_drags.h"

#include "viewport/tools/input/navigation.h"

#include <algorithm>

namespace chiaro {
namespace {

constexpr float orbitRadiansPerPixel = 0.006f;
constexpr float lookRadiansPerPixel = 0.0035f;

/// A speed that crosses the room, or reaches what the camera looks at, in about two seconds.
float flyingSpeed(const Projector& view, const RayScene& rays)
{
    const float ahead = view.depthOf(anchorAt(view.center(), view, rays));
    const float room = rays.roomAround(view.camera().position).value_or(ahead);
    return 0.5f * std::clamp(ahead, room, 4 * room);
}

} // namespace

std::unique_ptr<Drag> dragOrbit(const Projector& view, const RayScene& rays, QPointF press, const CameraSink& sink)
{
    const glm::vec3 pivot = orbitPivotAt(press, view, rays);
    return std::make_unique<PlainDrag>([=](QPointF pixel) {
        const QPointF turn = (press - pixel) * orbitRadiansPerPixel;
        sink(orbited(view.camera(), pivot, float(turn.x()), float(turn.y())));
    });
}

std::unique_ptr<Drag> dragPan(const Projector& view, const RayScene& rays, QPointF press, const CameraSink& sink)
{
    const glm::vec3 anchor = anchorAt(press, view, rays);
    return std::make_unique<PlainDrag>([=](QPointF pixel) { sink(panned(view, anchor, pixel - press)); });
}

FlyDrag::FlyDrag(const Projector& view, const RayScene& rays, QPointF press, CameraSink sink)
    : m_camera(view.camera()), m_sink(std::move(sink)), m_pixel(press), m_speed(flyingSpeed(view, rays))
{
    m_timer.setInterval(16);
    // A frame that stalls must not throw the camera across the level.
    m_timer.callOnTimeout([this] { advance(std::min(float(m_clock.restart()) / 1000, 0.25f)); });
}

void FlyDrag::moveTo(const Pointer& pointer)
{
    const QPointF turn = (std::exchange(m_pixel, pointer.pixel) - pointer.pixel) * lookRadiansPerPixel;
    if (turn.isNull())
        return;
    m_camera = orbited(m_camera, m_camera.position, float(turn.x()), float(turn.y()));
    m_sink(m_camera);
}

void FlyDrag::setKeyDown(int key, bool down)
{
    if (down)
        m_keys.insert(key);
    else
        m_keys.remove(key);

    if (heading() == glm::vec3(0)) {
        m_timer.stop();
    } else if (!m_timer.isActive()) {
        m_clock.start();
        m_timer.start();
    }
}

void FlyDrag::wheel(float factor)
{
    m_speed = std::clamp(m_speed * factor, 1e-3f, 1e4f);
}

void FlyDrag::advance(float seconds)
{
    const float hurry = m_keys.contains(Qt::Key_Shift) ? 4 : 1;
    m_camera = shifted(m_camera, heading() * (m_speed * hurry * seconds));
    m_sink(m_camera);
}

glm::vec3 FlyDrag::heading() const
{
    const auto held = [this](int key, int other) { return float(m_keys.contains(key) || m_keys.contains(other)); };
    const glm::mat3 basis = lookBasis(m_camera);
    return basis[0] * (held(Qt::Key_D, Qt::Key_Right) - held(Qt::Key_A, Qt::Key_Left)) +
           basis[2] * (held(Qt::Key_S, Qt::Key_Down) - held(Qt::Key_W, Qt::Key_Up)) +
           glm::vec3(0, held(Qt::Key_E, Qt::Key_PageUp) - held(Qt::Key_Q, Qt::Key_PageDown), 0);
}

} // namespace chiaro
