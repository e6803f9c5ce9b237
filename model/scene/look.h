#pragma once

#include "model/scene/unknown_keys.h"

#include <glm/vec3.hpp>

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
    float exposure = 0; ///< Stops.
    ToneMap toneMap = ToneMap::None;
    ViewMode view = ViewMode::Shaded;
    glm::vec3 background{0.02f};
    int bounces = 8; ///< These three are for the reference renderer.
    int samples = 256;
    int seed = 0;
    UnknownKeys unknownKeys{};

    bool operator==(const Look&) const = default;
};

/// The views that take the real-time picture apart are drawn in real time whatever the renderer.
inline bool isPathTraced(const Look& look)
{
    return look.renderer == RendererKind::Reference &&
           (look.view == ViewMode::Shaded || look.view == ViewMode::FalseColor);
}

/// What the two sides of a comparison use in place of the look's ambient model.
struct Comparison {
    AmbientModel ambientA = AmbientModel::Flat;
    AmbientModel ambientB = AmbientModel::Improved;
    UnknownKeys unknownKeys{};

    bool operator==(const Comparison&) const = default;
};

} // namespace chiaro
