#pragma once

#include "model/io/light_files/light_files.h"
#include "model/shading/light_image.h"
#include "tests/scratch_folder.h"

#include <glm/glm.hpp>

#define VERIFY_WITHIN(actual, expected, tolerance)                                                                     \
    QVERIFY2(std::abs(double(actual) - double(expected)) <= (tolerance), qPrintable(QString::number(actual)))

namespace chiaro {

template <typename Contents>
Contents lightFileAt(AssetKind kind, const QString& path)
{
    return static_cast<const Contents&>(*readLightFile(kind, path));
}

/// `across` and `down` run from 0 to 1.
inline glm::vec3 nearestTexel(const LightImage& image, double across, double down)
{
    const int x = std::min(int(across * image.width), image.width - 1);
    const int y = std::min(int(down * image.height), image.height - 1);
    return image.texels.at(std::size_t(y) * image.width + x);
}

inline glm::vec3 meanTexel(const LightImage& image)
{
    glm::dvec3 sum(0);
    for (const glm::vec3& texel : image.texels)
        sum += texel;
    return sum / double(image.texels.size());
}

} // namespace chiaro
