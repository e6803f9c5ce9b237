#pragma once

#include "model/shading/light_image.h"

#include <QWidget>

#include <memory>

namespace chiaro {

/// Draws a lamp's candela in polar form, nadir down, in the two planes that catalogues give.
class ProfilePlot : public QWidget {
    Q_OBJECT

public:
    ProfilePlot();

    /// Null hides it.
    void showProfile(std::shared_ptr<const Profile> profile);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::shared_ptr<const Profile> m_profile;
};

/// The closed curve in the plane from C = `around` degrees, on the right, to the opposite angle, on the left. The peak
/// is 1 from the origin, and the nadir is +Y.
QPolygonF polarCurve(const Profile& profile, float around);

} // namespace chiaro
