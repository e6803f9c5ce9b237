#pragma once

#include "viewport/tools/drag.h"

#include <QTimer>

namespace chiaro {

class Interaction;

/// Looks through the selected light: the camera stands where it does, and every camera move takes the light along, as
/// one undo step for each drag, flight or run of the wheel.
class Pilot : public QObject {
    Q_OBJECT

public:
    Pilot(Document& document, Interaction& tools);
    ~Pilot() override;

    bool isActive() const { return m_home.has_value(); }

    /// Needs exactly one selected light, and follows the selection from light to light.
    void begin();
    /// Puts the camera back where it was before.
    void end();
    /// Leaves the camera to whoever is about to set it.
    void abandon();

    QString hint() const;
    /// A cross on the light's axis, and a spot's two cones.
    Marks marks() const;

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
    Camera m_seen;       ///< The camera as it last agreed with the light.
    Camera m_atGesture;  ///< As it was when the open session began.
    bool m_busy = false; ///< While either is being made to follow the other.
    std::unique_ptr<EditSession> m_session;
    QTimer m_wheelPause;
};

} // namespace chiaro
