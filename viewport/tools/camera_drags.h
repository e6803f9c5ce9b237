#pragma once

#include "model/rays/ray_scene.h"
#include "viewport/tools/drag.h"

#include <QElapsedTimer>
#include <QSet>
#include <QTimer>

namespace chiaro {

using CameraSink = std::function<void(const Camera&)>;

std::unique_ptr<Drag> dragOrbit(const Projector& view, const RayScene& rays, QPointF press, const CameraSink& sink);

/// The surface at `press` follows the pointer.
std::unique_ptr<Drag> dragPan(const Projector& view, const RayScene& rays, QPointF press, const CameraSink& sink);

/// The pointer turns the camera where it stands, and keys fly it, at a speed that suits the place where it began.
class FlyDrag : public Drag {
public:
    FlyDrag(const Projector& view, const RayScene& rays, QPointF press, CameraSink sink);

    void moveTo(const Pointer& pointer) override;

    /// W, A, S, D or the arrows move, Q and E sink and rise, Shift hurries.
    void setKeyDown(int key, bool down);
    /// Sets the speed.
    void wheel(float factor) override;

    /// Flies on with the keys that are down. A timer calls it while there are any.
    void advance(float seconds);

private:
    glm::vec3 heading() const;

    Camera m_camera;
    CameraSink m_sink;
    QPointF m_pixel;
    float m_speed; ///< Metres per second.
    QSet<int> m_keys;
    QTimer m_timer;
    QElapsedTimer m_clock;
};

} // namespace chiaro
