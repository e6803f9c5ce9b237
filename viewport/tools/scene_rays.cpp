#include "viewport/tools/scene_rays.h"

#include "model/base/error.h"
#include "model/document/document.h"

#include <QtConcurrentRun>

namespace chiaro {

SceneRays::SceneRays(const Document& document) : m_document(document)
{
    connect(&document, &Document::changed, this,
            [this](const SceneChange& change) { m_objectsChanged |= change.objects.any(); });
    connect(&document, &Document::wasReset, this, [this] {
        m_rays.reset();
        m_building = m_slow = false;
        m_objectsChanged = true;
    });
    m_slowTimer.setSingleShot(true);
    m_slowTimer.setInterval(400);
    m_slowTimer.callOnTimeout([this] {
        m_slow = m_building && !m_build.future().isFinished();
        if (m_slow)
            emit becameSlow();
    });
    connect(&m_build, &QFutureWatcherBase::finished, this, [this] {
        takeBuild();
        emit caughtUp();
    });
}

const RayScene& SceneRays::current()
{
    takeBuild();
    startBuild();
    takeBuild();
    return *m_rays;
}

const RayScene& SceneRays::currentUnlessSlow()
{
    if (!m_slow)
        return current();
    if (!m_rays)
        m_rays = std::make_shared<const RayScene>(std::vector<Object>());
    return *m_rays;
}

std::shared_ptr<const RayScene> SceneRays::latest()
{
    startBuild();
    return m_rays;
}

void SceneRays::startBuild()
{
    if (m_building || !std::exchange(m_objectsChanged, false))
        return;
    m_building = true;
    m_slowTimer.start();
    m_build.setFuture(QtConcurrent::run([objects = m_document.scene().objects] {
        try {
            return std::make_shared<const RayScene>(objects);
        } catch (const Error& error) {
            qWarning("%s", error.what());
        } catch (const std::bad_alloc&) {
            qWarning("There is not enough memory to pick surfaces.");
        }
        // Surfaces cannot be picked until the objects change, but the work can still be saved.
        return std::make_shared<const RayScene>(std::vector<Object>());
    }));
}

void SceneRays::takeBuild()
{
    if (!std::exchange(m_building, false))
        return;
    const bool mayBeLong = (std::exchange(m_slow, false) || !m_rays) && !m_build.future().isFinished();
    if (mayBeLong)
        emit waitingChanged(true);
    m_rays = m_build.future().takeResult();
    if (mayBeLong)
        emit waitingChanged(false);
}

} // namespace chiaro
