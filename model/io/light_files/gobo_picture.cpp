#include "model/io/light_files/gobo_picture.h"

#include "model/io/light_files/shrinking_image.h"

#include <QImage>
#include <glm/common.hpp>
#include <glm/ext/vector_uint4_sized.hpp>
#include <glm/gtc/color_space.hpp>

#include <algorithm>
#include <array>

namespace chiaro {
namespace {

constexpr int maxGoboSide = 1024;

std::span<const glm::u8vec4> goboRow(const QImage& picture, int y)
{
    return {reinterpret_cast<const glm::u8vec4*>(picture.constScanLine(y)), std::size_t(picture.width())};
}

/// Whether the opaque areas are on average darker than middle grey. A pure colour counts as bright.
bool isDarkWhereOpaque(const QImage& picture, const Progress& progress)
{
    qint64 aboveMiddle = 0;
    for (int y = 0; y < picture.height(); ++y) {
        progress(float(y) / float(picture.height()));
        for (const glm::u8vec4& pixel : goboRow(picture, y))
            aboveMiddle += qint64(pixel.a) * (std::max({pixel.r, pixel.g, pixel.b}) - 128);
    }
    return aboveMiddle <= 0;
}

} // namespace

LightImage goboImageOf(const QImage& picture, const Progress& progress)
{
    std::array<float, 256> linear{};
    for (int code = 0; code < 256; ++code)
        linear.at(code) = float(glm::convertSRGBToLinear(glm::dvec3(code / 255.0)).r);
    const glm::vec3 behind(isDarkWhereOpaque(picture, partOf(progress, 0, 0.2f)) ? 1 : 0);
    ShrinkingImage image(picture.size(), {maxGoboSide, maxGoboSide});
    std::vector<glm::vec3> row(picture.width());
    for (int y = 0; y < picture.height(); ++y) {
        progress(0.2f + 0.8f * float(y) / float(picture.height()));
        std::ranges::transform(goboRow(picture, y), row.begin(), [&](const glm::u8vec4& pixel) {
            return glm::mix(behind, glm::vec3(linear[pixel.r], linear[pixel.g], linear[pixel.b]), float(pixel.a) / 255);
        });
        image.addRow(y, row);
    }
    return std::move(image).finished();
}

} // namespace chiaro
