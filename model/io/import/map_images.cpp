#include "model/io/import/map_images.h"

#include <glm/common.hpp>
#include <glm/ext/vector_uint3_sized.hpp>
#include <glm/ext/vector_uint4_sized.hpp>
#include <glm/vec3.hpp>

#include <algorithm>
#include <span>

namespace chiaro {
namespace {

using Rgba = glm::u8vec4;

std::span<const Rgba> texelsOf(const QImage& image)
{
    return {reinterpret_cast<const Rgba*>(image.constBits()), std::size_t(image.width()) * image.height()};
}

QImage gridSampleOf(const QImage& image)
{
    return image.scaled(image.size().boundedTo({64, 64})).convertToFormat(QImage::Format_RGBA8888);
}

} // namespace

QImage stretchedOrWhite(const QImage& image, QSize size)
{
    if (!image.isNull())
        return image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
            .convertToFormat(QImage::Format_RGBA8888);
    QImage white(size, QImage::Format_RGBA8888);
    white.fill(Qt::white);
    return white;
}

glm::vec4 meanOf(const QImage& image)
{
    if (image.isNull())
        return glm::vec4(1);
    const QImage sample = gridSampleOf(image);
    glm::vec4 sum(0);
    for (const Rgba texel : texelsOf(sample))
        sum += texel;
    return sum / (255.0f * float(texelsOf(sample).size()));
}

bool looksLikeNormalMap(const QImage& image)
{
    const glm::vec4 mean = meanOf(image);
    return mean.b > std::max(mean.r, mean.g) + 0.15f;
}

bool isCutOut(const QImage& image)
{
    const QImage sample = gridSampleOf(image);
    const auto between =
        std::ranges::count_if(texelsOf(sample), [](Rgba texel) { return texel.a > 16 && texel.a < 240; });
    return between * 5 <= std::ssize(texelsOf(sample));
}

/// `variant` is part of the cache key, and tells the kinds of packing apart.
template <typename Combine>
QImage MapPacker::packed(const QImage& first, const QImage& second, int variant, const Combine& combine)
{
    QImage& result = m_results[{first.cacheKey(), second.cacheKey(), variant}];
    if (result.isNull()) {
        const QSize size = first.size().expandedTo(second.size());
        const QImage other = stretchedOrWhite(second, size);
        result = stretchedOrWhite(first, size);
        auto* texels = reinterpret_cast<Rgba*>(result.bits());
        std::ranges::transform(texelsOf(result), texelsOf(other), texels, combine);
    }
    return result;
}

QImage MapPacker::withOpacity(const QImage& color, const QImage& opacity)
{
    const bool hasAlpha = std::ranges::any_of(texelsOf(opacity), [](Rgba texel) { return texel.a < 255; });
    // Exporters name the colour map here to say "use its alpha", whether or not it has any.
    if (color.cacheKey() == opacity.cacheKey())
        return color;
    return packed(color, opacity, 1, [hasAlpha](Rgba a, Rgba b) { return Rgba(a.r, a.g, a.b, hasAlpha ? b.a : b.r); });
}

QImage MapPacker::adjusted(const QImage& image, char channel, float base, float gain)
{
    if (image.isNull() || (channel == 0 && base == 0 && gain == 1) || !std::isfinite(base + gain))
        return image;
    QImage& result = m_adjusted[{image.cacheKey(), channel, base, gain}];
    if (!result.isNull())
        return result;
    result = image.copy();
    const std::size_t index = std::string_view("rgbm").find(channel);
    std::ranges::transform(texelsOf(image), reinterpret_cast<Rgba*>(result.bits()), [&](Rgba texel) {
        if (channel != 0)
            texel = Rgba(glm::u8vec3(index < 4 ? texel[int(index)] : qGray(texel.r, texel.g, texel.b)), 255);
        return Rgba(glm::clamp(255 * base + gain * glm::vec3(texel), 0.0f, 255.0f) + 0.5f, texel.a);
    });
    return result;
}

QImage MapPacker::metallicRoughness(const QImage& metallic, const QImage& roughness)
{
    if (metallic.cacheKey() == roughness.cacheKey())
        return metallic;
    return packed(metallic, roughness, 2, [](Rgba a, Rgba b) { return Rgba(255, b.r, a.r, 255); });
}

} // namespace chiaro
