#pragma once

#include "model/base/unknown_keys.h"

#include <QString>
#include <glm/vec3.hpp>

#include <optional>

namespace chiaro {

enum class AmbientModel { Flat, Improved, Wrapped };
enum class ShadingModel { Phong, BlinnPhong, Pbr };
enum class RendererKind { Realtime, Reference };
enum class ToneMap { None, Reinhard, Aces, Neutral };

/// What the picture shows, for inspecting a scene's light.
enum class ViewMode { Shaded, Clay, Ambient, Diffuse, Specular, Shadow, Normals, FalseColor };

/// How the scene is shaded and displayed.
struct Look {
    AmbientModel ambient = AmbientModel::Improved;
    float ambientFloor = 0.25f;
    ShadingModel shading = ShadingModel::Phong;
    RendererKind renderer = RendererKind::Realtime;
    bool shadows = true;
    float exposure = 0; ///< In stops.
    ToneMap toneMap = ToneMap::None;
    ViewMode view = ViewMode::Shaded;
    glm::vec3 background{0.02f};
    int bounces = 8; ///< These three are for the reference renderer.
    int samples = 256;
    int seed = 0;
    UnknownKeys unknownKeys{};

    bool operator==(const Look&) const = default;
};

/// The inspection views that show single terms are always rasterised, whichever renderer is chosen.
inline bool isPathTraced(const Look& look)
{
    return look.renderer == RendererKind::Reference &&
           (look.view == ViewMode::Shaded || look.view == ViewMode::FalseColor);
}

/// What one side of a comparison shows. An empty optional leaves that setting to the look.
struct ComparisonSide {
    AmbientModel ambient = AmbientModel::Improved;
    std::optional<float> ambientFloor{};
    std::optional<ShadingModel> shading{};
    std::optional<RendererKind> renderer{};
    std::optional<bool> shadows{};
    QString variant{}; ///< The name of one of the scene's variants, or empty for its own lights.
    UnknownKeys unknownKeys{};

    bool operator==(const ComparisonSide&) const = default;
};

struct Comparison {
    ComparisonSide a{.ambient = AmbientModel::Flat};
    ComparisonSide b{};
    UnknownKeys unknownKeys{};

    bool operator==(const Comparison&) const = default;
};

} // namespace chiaro
