#pragma once

#include "app/ui/shell/click_catcher.h"
#include "model/rays/projector.h"
#include "viewport/layout/presentation.h"

#include <QObject>

namespace chiaro {

class Viewport;

/// A pixel of one of the viewport's pictures, in device pixels.
struct ProbeTarget {
    Projector view;
    QPoint pixel;
    ViewLayout layout;
    int pane;
};

/// Chooses the pixel to probe: the one under the pointer, or the one that shows a pinned point of the scene.
/// It takes only plain clicks from the viewport, so dragging still moves the camera and the handles.
class ProbeTool : public QObject {
    Q_OBJECT

public:
    explicit ProbeTool(Viewport& viewport);

    /// Switches following the pointer on or off. A pinned point stays either way.
    void setPointing(bool pointing);
    bool isPinned() const { return m_pin.has_value(); }
    void unpin();
    /// Forgets the pin and where the pointer was.
    void clear();

    /// Returns nothing before the pointer has been in the picture, and while the pin is out of view.
    std::optional<ProbeTarget> target() const;

signals:
    void targetChanged();
    /// Escape was pressed with nothing pinned.
    void dismissed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Pin {
        glm::vec3 point;
        int side;
    };

    void follow(const QMouseEvent& move);
    std::vector<Pane> devicePanes() const;
    void pinUnderPointer();
    void refresh();

    Viewport& m_viewport;
    QWidget* m_marker;
    bool m_pointing = false;
    std::optional<QPointF> m_pointer;
    std::optional<Pin> m_pin;
    ClickCatcher m_clicks;
};

} // namespace chiaro
