#pragma once

#include "model/scene/unknown_keys.h"

#include <glm/vec3.hpp>

namespace chiaro {

enum class AmbientModel { Flat, Improved, Wrapped };
enum class ShadingModel { Phong, BlinnPhong, Pbr };
enum class RendererKind { Realtime };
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
    UnknownKeys unknownKeys{};

    bool operator==(const Look&) const = default;
};

/// What the two sides of a comparison use in place of the look's ambient model.
struct Comparison {
    AmbientModel ambientA = AmbientModel::Flat;
    AmbientModel ambientB = AmbientModel::Improved;
    UnknownKeys unknownKeys{};

    bool operator==(const Comparison&) const = default;
};

} // namespace chiaro
