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

    /// Whether the mode is one of these, and the selection suits it.
    bool isReady() const;
    /// What to do next; empty in other modes.
    QString hint() const;
    Marks marks(const Projector& view) const;

    /// The gesture that a press begins. It does nothing until it is moved, to `pixel` at first. Needs isReady().
    std::unique_ptr<Drag> press(const Projector& view, QPointF pixel);

    /// Forgets the point that was picked to cast a shadow, and says whether there was one.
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
