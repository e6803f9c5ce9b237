#include "model/geometry/material.h"

#include "model/base/color_measures.h"

#include <glm/common.hpp>

#include <algorithm>

namespace chiaro {
namespace {

// A Phong highlight is as wide as a GGX lobe when shininess times roughness^4 is about this.
constexpr float lobeWidth = 0.8f;

} // namespace

Material phongFrom(const PbrMaterial& pbr)
{
    // The highlight gets the height and width of the GGX lobe, up to white.
    const float alphaSquared = std::max(std::pow(pbr.roughness, 4.0f), 1e-3f);
    const glm::vec3 peak = glm::mix(glm::vec3(0.04f), pbr.baseColor, pbr.metallic) / (4 * alphaSquared);
    Material phong;
    phong.specular = peak / std::max(1.0f, maxComponent(peak));
    phong.shininess = std::max(1.0f, lobeWidth / alphaSquared);
    // With no surroundings to mirror, a metal would be black: it keeps most of its colour as diffuse.
    phong.diffuse = pbr.baseColor * (1 - 0.3f * pbr.metallic);
    phong.ambient = phong.diffuse;
    return phong;
}

PbrMaterial pbrFrom(const Material& phong)
{
    const bool isMatte = phong.specular == glm::vec3(0);
    return {phong.diffuse, 0, isMatte ? 1 : std::pow(lobeWidth / std::max(phong.shininess, lobeWidth), 0.25f)};
}

ModelMaterial plainMaterial(const Material& phong)
{
    ModelMaterial material;
    material.phong = phong;
    material.pbr = pbrFrom(phong);
    return material;
}

} // namespace chiaro
