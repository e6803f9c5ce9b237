#pragma once

#include "model/rays/ray_scene.h"

#include <QDeadlineTimer>

#include <future>

namespace chiaro::render {

/// Builds the RayScene for traced shadows on another thread, and keeps it until the objects change.
class BackgroundRayScene {
public:
    /// Returns null if it is not ready by the deadline. The build goes on in that case. Throws Error.
    std::shared_ptr<const RayScene> waitFor(const std::vector<Object>& objects, QDeadlineTimer deadline)
    {
        while (!m_ready || m_ready->objects() != objects) {
            if (!m_build.valid())
                m_build =
                    std::async(std::launch::async, [objects] { return std::make_shared<const RayScene>(objects); });
            if (!deadline.isForever() &&
                m_build.wait_for(deadline.remainingTimeAsDuration()) != std::future_status::ready)
                return nullptr;
            m_ready = m_build.get();
        }
        return m_ready;
    }

private:
    std::shared_ptr<const RayScene> m_ready;
    std::future<std::shared_ptr<const RayScene>> m_build;
};

} // namespace chiaro::render
