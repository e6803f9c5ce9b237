#pragma once

#include <QObject>
#include <glm/vec3.hpp>

#include <optional>

namespace chiaro {

class Viewport;

/// While this object exists, a left drag in the viewport, plain or with Ctrl, measures from one surface point to
/// another.
class SurfaceDrag : public QObject {
    Q_OBJECT

public:
    SurfaceDrag(Viewport& viewport, QObject* parent);

signals:
    /// `span` is the world-space vector from the point that was pressed to the one under the pointer.
    void stretched(const glm::vec3& span, bool withControl);
    void ended();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Viewport& m_viewport;
    std::optional<glm::vec3> m_start;
};

} // namespace chiaro
