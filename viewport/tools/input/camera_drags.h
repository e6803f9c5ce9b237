#pragma once

#include "model/rays/ray_scene.h"
#include "viewport/tools/drag.h"

#include <QElapsedTimer>
#include <QSet>
#include <QTimer>

namespace chiaro {

/// Receives each new camera during a drag.
using CameraSink = std::function<void(const Camera&)>;

std::unique_ptr<Drag> dragOrbit(const Projector& view, const RayScene& rays, QPointF press, const CameraSink& sink);

/// Pans the camera so that the surface at `press` follows the pointer.
std::unique_ptr<Drag> dragPan(const Projector& view, const RayScene& rays, QPointF press, const CameraSink& sink);

/// First-person flight: the pointer turns the camera and keys move it, at a speed that suits the space where it starts.
class FlyDrag : public Drag {
public:
    FlyDrag(const Projector& view, const RayScene& rays, QPointF press, CameraSink sink);

    void moveTo(const Pointer& pointer) override;

    /// W, A, S, D and the arrows move the camera, Q and E lower and raise it, and Shift speeds it up.
    void setKeyDown(int key, bool down);
    /// Scales the speed.
    void wheel(float factor) override;

    /// Moves the camera according to the keys that are down. A timer calls it while there are any.
    void advance(float seconds);

private:
    glm::vec3 heading() const;

    Camera m_camera;
    CameraSink m_sink;
    QPointF m_pixel;
    float m_speed; ///< This is in metres per second.
    QSet<int> m_keys;
    QTimer m_timer;
    QElapsedTimer m_clock;
};

} // namespace chiaro
