#pragma once

#include "model/base/progress.h"
#include "model/geometry/material.h"

#include <map>

namespace chiaro {

/// The factors of KHR_materials_pbrSpecularGlossiness, apart from the diffuse colour.
struct SpecularGlossiness {
    glm::vec3 specular{1};
    float glossiness = 1;
};

/// Converts specular-glossiness materials to metallic-roughness ones. Those with equal inputs share the new maps.
class SpecularGlossinessConverter {
public:
    /// On entry, `material` holds the diffuse factor and map as its base colour, and the specular-glossiness map as its
    /// metallic-roughness one.
    void convert(ModelMaterial& material, const SpecularGlossiness& factors);

private:
    /// The key is the two images' cache keys and all the factors.
    std::map<std::tuple<qint64, qint64, std::array<float, 7>>, std::pair<QImage, QImage>> m_maps;
};

} // namespace chiaro
