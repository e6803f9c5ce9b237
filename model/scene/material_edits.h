#pragma once

#include "model/geometry/material.h"

#include <optional>

namespace chiaro {

/// The values of a material that the user has changed. Those that are not set stay as the model has them.
struct MaterialEdits {
    std::optional<glm::vec3> color{}; ///< The base colour, which is also the tint of glass.
    std::optional<float> roughness{};
    std::optional<float> metallic{};
    std::optional<float> transmission{};
    std::optional<float> translucency{};
    std::optional<glm::vec3> glowColor{};
    std::optional<float> glow{}; ///< Multiplies the glow's colour, to give its pixel value.

    bool isEmpty() const { return *this == MaterialEdits(); }
    bool operator==(const MaterialEdits&) const = default;
};

/// Applies the edits to the material's values for both Phong and PBR.
ModelMaterial edited(ModelMaterial material, const MaterialEdits& edits);
/// The values of `top`, with those of `base` where it has none.
MaterialEdits overlaid(MaterialEdits base, const MaterialEdits& top);
/// The material's own values, as edits that are all set and that would change nothing.
MaterialEdits valuesAsEdits(const ModelMaterial& material);

} // namespace chiaro
