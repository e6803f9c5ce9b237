#pragma once

#include <QImage>
#include <glm/vec4.hpp>

#include <map>

/// All images here are RGBA8888.
namespace chiaro {

/// Of the stored values, from 0 to 1, sampled on a grid. White for a null image.
glm::vec4 meanOf(const QImage& image);

/// OBJ files give normal maps and height maps under one keyword. A normal map is lavender on average.
bool looksLikeNormalMap(const QImage& image);

/// Whether nearly all of it is either clear or solid, as the outline of a leaf is.
bool isCutOut(const QImage& image);

/// Folds maps into one another, once for each pair, so that materials share the result.
class MapFolder {
public:
    /// `color`, or white, with the opacity map's alpha; or with its red, if it has no alpha.
    QImage withOpacity(const QImage& color, const QImage& opacity);
    /// `color`, or white, with its alpha lessened by `clearness` times the map's red.
    QImage withTransmission(const QImage& color, const QImage& transmission, float clearness);
    /// glTF's layout, from two grey maps. Either may be null.
    QImage metallicRoughness(const QImage& metallic, const QImage& roughness);

private:
    template <typename Fold>
    QImage folded(const QImage& first, const QImage& second, float variant, const Fold& fold);

    std::map<std::tuple<qint64, qint64, float>, QImage> m_results;
};

} // namespace chiaro
