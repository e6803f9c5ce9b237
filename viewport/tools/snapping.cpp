#include "viewport/tools/snapping.h"

#include "model/lights/sun_angles.h"

#include <QCoreApplication>
#include <QLocale>

#include <cmath>

namespace chiaro {

float snapped(float value, double step)
{
    // Adding zero turns -0 into 0.
    return float(std::round(value / step) * step + 0.0);
}

glm::vec3 snapped(const glm::vec3& point, double step)
{
    return {snapped(point.x, step), snapped(point.y, step), snapped(point.z, step)};
}

double lengthStep(float metresPerPixel)
{
    const double minStep = 10.0 * metresPerPixel;
    const double decade = std::pow(10.0, std::ceil(std::log10(minStep)));
    return decade / 2 >= minStep ? decade / 2 : decade;
}

QString lengthText(float metres)
{
    return QCoreApplication::translate("Readout", "%1 m").arg(QLocale().toString(metres, 'f', metres < 1 ? 3 : 2));
}

QString angleText(float degrees)
{
    return QCoreApplication::translate("Readout", "%1°").arg(QLocale().toString(snapped(degrees, 0.1), 'f', 1));
}

QString sunAnglesText(const SunAngles& angles)
{
    return QCoreApplication::translate("Readout", "Azimuth %1, elevation %2")
        .arg(angleText(angles.azimuth), angleText(angles.elevation));
}

} // namespace chiaro
