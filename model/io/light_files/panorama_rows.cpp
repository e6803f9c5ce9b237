#include "model/io/light_files/panorama_rows.h"

#include "model/base/messages.h"
#include "model/environment/environment_map.h"

#include <algorithm>
#include <cmath>

namespace chiaro {
namespace {

/// This is above the sun's value in physical units, and leaves room for sums and products in a float.
constexpr float maxPanoramaValue = 1e10f;

QSize checkedPanoramaSize(qint64 width, qint64 height)
{
    if (std::min(width, height) < 1 || std::max(width, height) > maxPanoramaPixelsPerSide)
        throw Error(IoText::tr("an environment can have 1 to %1 pixels a side, not %2 x %3")
                        .arg(maxPanoramaPixelsPerSide)
                        .arg(width)
                        .arg(height));
    return {int(width), int(height)};
}

} // namespace

PanoramaRows::PanoramaRows(qint64 width, qint64 height, const Progress& progress)
    : m_image(checkedPanoramaSize(width, height), {EnvironmentMap::maxWidth, EnvironmentMap::maxWidth / 2}),
      m_progress(progress), m_height(int(height))
{
}

void PanoramaRows::add(int y, std::span<glm::vec3> row)
{
    m_progress(float(m_added++) / float(m_height));
    // Infinity is a sun too bright for the format, or a fault. Its neighbour's value suits both.
    glm::vec3 before(0);
    for (glm::vec3& texel : row) {
        for (int channel = 0; channel < 3; ++channel) {
            float& value = texel[channel];
            value = !(value > 0) ? 0 : std::isinf(value) ? before[channel] : std::min(value, maxPanoramaValue);
        }
        before = texel;
    }
    m_image.addRow(y, row);
}

} // namespace chiaro
