#pragma once

#include "viewport/tools/drag.h"

#include <QTimer>

namespace chiaro {

class Interaction;

/// Looks through the selected light. The camera stands where the light does, and moving the camera moves the light.
/// Each drag, flight or burst of scrolling is one undo step.
class Pilot : public QObject {
    Q_OBJECT

public:
    Pilot(Document& document, Interaction& tools);
    ~Pilot() override;

    bool isActive() const { return m_home.has_value(); }

    /// Does nothing unless exactly one light is selected, and it is not an environment. While active, the pilot follows
    /// the selection from light to light.
    void begin();
    /// Puts the camera back where it was before.
    void end();
    /// Stops piloting without restoring the camera, for a caller that is about to set it.
    void abandon();

    QString hint() const;
    /// Returns a cross on the light's axis, and a spot's two cones and the frame of its gobo.
    OverlayShapes shapes() const;

signals:
    void activeChanged();

private:
    std::optional<int> lightRow() const;
    void followLight();
    void followCamera();
    void endGesture();

    Document& m_document;
    Interaction& m_tools;
    std::optional<Camera> m_home;
    Camera m_seen;      ///< The camera when it last matched the light.
    Camera m_atGesture; ///< The camera when the open session began.
    /// This is set while the camera or the light is being updated from the other, to prevent feedback.
    bool m_busy = false;
    std::unique_ptr<EditSession> m_session;
    QTimer m_wheelPause;
};

} // namespace chiaro
