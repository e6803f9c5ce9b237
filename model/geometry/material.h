#pragma once

#include "model/base/unknown_keys.h"

#include <QImage>
#include <QString>
#include <glm/mat3x2.hpp>
#include <glm/vec3.hpp>

#include <algorithm>
#include <array>
#include <optional>

namespace chiaro {

/// The Phong values that a document can set on an object.
struct Material {
    glm::vec3 ambient{0.8f};
    glm::vec3 diffuse{0.8f};
    glm::vec3 specular{0.2f};
    float shininess = 32;
    UnknownKeys unknownKeys{};

    bool operator==(const Material&) const = default;
};

/// glTF's metallic-roughness values.
struct PbrMaterial {
    glm::vec3 baseColor{0.8f};
    float metallic = 0;
    float roughness = 0.4f;
};

/// These two convert a material to one that looks about the same in the other shading model.
Material phongFrom(const PbrMaterial& pbr);
PbrMaterial pbrFrom(const Material& phong);

enum class Wrap { Repeat, Clamp, Mirror };

enum class Filter { Linear, Nearest };

struct TextureMap {
    QImage image;             ///< It is RGBA8888, or null if there is no map. Copies share the pixels.
    int uvSet = 0;            ///< An index into Vertex::uv.
    glm::mat3x2 transform{1}; ///< Applied to (u, v, 1).
    Wrap wrapU = Wrap::Repeat;
    Wrap wrapV = Wrap::Repeat;
    Filter magFilter = Filter::Linear;
    /// These two are kept for exports. Chiaro always averages the texels within a pixel.
    Filter minFilter = Filter::Linear;
    std::optional<Filter> mipFilter = Filter::Linear; ///< It is empty if the file asks for no mipmaps.
};

enum class MapKind {
    Color,             ///< sRGB. Multiplies all three Phong terms, or the base colour. Alpha multiplies the opacity.
    Normal,            ///< Tangent space; red points right in the image and green up.
    Specular,          ///< sRGB. Multiplies Phong's specular.
    MetallicRoughness, ///< Blue multiplies metallic and green roughness.
    Emissive,          ///< sRGB. Multiplies the emissive colour.
    Occlusion,         ///< Red scales ambient.
    Transmission,      ///< Red multiplies the transmission.
};
constexpr int mapKindCount = 7;

constexpr bool isSrgb(MapKind kind)
{
    return kind == MapKind::Color || kind == MapKind::Specular || kind == MapKind::Emissive;
}

enum class AlphaMode {
    Opaque,
    Mask,  ///< The surface exists only where its opacity reaches the cutoff.
    Blend, ///< The surface covers a fraction of each pixel, and stops that fraction of the light, equal to its opacity.
};

/// A material as it is imported from a model file.
struct ModelMaterial {
    QString name;
    Material phong;
    PbrMaterial pbr;
    glm::vec3 emissive{0}; ///< As a pixel value, which is pi times the luminance in nits.
    AlphaMode alphaMode = AlphaMode::Opaque;
    float opacity = 1;
    float alphaCutoff = 0.5f;
    /// How much of the diffuse light passes straight through instead, tinted by the base colour, as for thin glass.
    float transmission = 0;
    /// How much of the remaining diffuse light is scattered out of the other side, as by a lampshade.
    float translucency = 0;
    /// If false, the camera sees only faces whose corners run anticlockwise. Back faces still cast shadows.
    bool isDoubleSided = true;
    /// It shows its base colour whatever the lights, and takes no part in lighting: it casts no shadow.
    bool isUnlit = false;
    float normalScale = 1;
    float occlusionStrength = 1;
    bool usesVertexColors = false; ///< If set, they multiply like the colour map.
    std::array<TextureMap, mapKindCount> maps;

    /// Whether it can be partly transparent, which a cut-out cannot.
    bool isSeeThrough() const { return alphaMode == AlphaMode::Blend || transmission > 0; }
    /// The fraction of its area that the surface fills where its alpha, times `opacity`, is `alpha`.
    float coverageOf(float alpha) const
    {
        return alphaMode == AlphaMode::Blend                            ? std::clamp(alpha, 0.0f, 1.0f)
               : alphaMode == AlphaMode::Opaque || alpha >= alphaCutoff ? 1
                                                                        : 0;
    }
    bool isOpaque() const { return alphaMode == AlphaMode::Opaque && transmission == 0; }
    TextureMap& map(MapKind kind) { return maps.at(std::size_t(kind)); }
    const TextureMap& map(MapKind kind) const { return maps.at(std::size_t(kind)); }
};

/// The material that replaces all of a model's materials when its object has one of its own.
ModelMaterial plainMaterial(const Material& phong);

} // namespace chiaro
