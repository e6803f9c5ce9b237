#pragma once

#include <QImage>
#include <glm/vec4.hpp>

#include <map>

/// All images here are RGBA8888.
namespace chiaro {

/// The mean of the stored values, from 0 to 1, sampled on a grid. A null image counts as white.
glm::vec4 meanOf(const QImage& image);

/// Returns `image` at another size, or a white image if it is null.
QImage stretchedOrWhite(const QImage& image, QSize size);

/// OBJ files give normal maps and height maps under one keyword. A normal map is lavender on average.
bool looksLikeNormalMap(const QImage& image);

/// Whether nearly all texels are either clear or solid, as in the texture of a leaf.
bool isCutOut(const QImage& image);

/// Packs the channels of two maps into one image. Results are cached, so that materials with the same maps share one.
class MapPacker {
public:
    /// Returns `color`, or white if it is null, with the opacity map as its alpha. A map without alpha gives its red.
    QImage withOpacity(const QImage& color, const QImage& opacity);
    /// Multiplies the stored colours by `gain` and adds `base`. If `channel` is r, g, b, m for alpha or l for
    /// luminance, the result is that channel as an opaque grey.
    QImage adjusted(const QImage& image, char channel, float base, float gain);
    /// Packs two grey maps into glTF's layout: roughness in green and metalness in blue. Either may be null.
    QImage metallicRoughness(const QImage& metallic, const QImage& roughness);

private:
    template <typename Combine>
    QImage packed(const QImage& first, const QImage& second, int variant, const Combine& combine);

    std::map<std::tuple<qint64, qint64, int>, QImage> m_results;
    std::map<std::tuple<qint64, char, float, float>, QImage> m_adjusted;
};

} // namespace chiaro
