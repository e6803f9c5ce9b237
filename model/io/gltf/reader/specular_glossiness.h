#pragma once

#include "model/geometry/mesh.h"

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

/// Vertex colours tint only the diffuse colour of a specular-glossiness material, but the whole base colour once it is
/// converted. This fades them towards white by the share of the base colour that is specular, on average. `material` is
/// not yet converted.
void fadeVertexColors(Mesh& mesh, const ModelMaterial& material, const SpecularGlossiness& factors);

} // namespace chiaro
