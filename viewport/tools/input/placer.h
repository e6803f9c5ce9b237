#pragma once

#include "viewport/tools/drag.h"
#include "viewport/tools/tool_mode.h"

#include <QCoreApplication>

namespace chiaro {

class SceneRays;

/// The tools that place the selected light by pressing on a surface.
class Placer {
    Q_DECLARE_TR_FUNCTIONS(Placer)

public:
    Placer(Document& document, SceneRays& rays) : m_document(document), m_rays(rays) {}

    void setMode(ToolMode mode);

    /// Whether a placing mode is active and the selection suits it.
    bool isReady() const;
    /// Text that says what to do next. It is empty unless a placing mode is active.
    QString hint() const;
    OverlayShapes shapes(const Projector& view) const;

    /// Returns the drag that a press begins. It changes nothing until its first moveTo(), which should be to `pixel`.
    /// isReady() must be true.
    std::unique_ptr<Drag> press(const Projector& view, QPointF pixel);

    /// Forgets the point that was picked to cast a shadow, and returns whether there was one.
    bool forgetCaster();

private:
    class Gesture;

    std::vector<int> lights() const;

    Document& m_document;
    SceneRays& m_rays;
    ToolMode m_mode = initialToolMode;
    std::optional<glm::vec3> m_caster;
};

} // namespace chiaro
