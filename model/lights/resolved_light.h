#pragma once

#include "model/lights/light_mix.h"
#include "model/shading/shared_shading.h"

#include <array>
#include <bit>
#include <limits>
#include <optional>
#include <vector>

namespace chiaro {

namespace glsl {

/// The inverse of unpackLightSource(). It does not compile if lightSourceFloats is wrong.
inline std::array<float, lightSourceFloats> floatsOf(const LightSource& source)
{
    return std::bit_cast<std::array<float, lightSourceFloats>>(source);
}

inline bool operator==(const LightSource& a, const LightSource& b)
{
    return floatsOf(a) == floatsOf(b);
}

} // namespace glsl

/// Where a light's rays go: everything about it but its colours. What does not apply to its type is left neutral, so
/// two lights with equal shapes light a scene alike. The default shines equally on everything.
struct LightShape : glsl::LightSource {
    LightShape();

    LightType type = LightType::Point;
    float range = std::numeric_limits<float>::infinity(); ///< In metres.
    bool castsShadows = false;

    bool isSun() const { return traitsOf(type).isSun; }

    /// From where, and how strongly, the light arrives at a point. addLight() in light_record.glsl is the GPU's form.
    glsl::Incidence incidenceAt(const glm::vec3& point) const
    {
        switch (type) {
        case LightType::Directional:
            return glsl::directionalIncidence(*this);
        case LightType::Point:
        case LightType::Spot:
            return glsl::localIncidence(*this, point);
        }
        return {};
    }

    bool operator==(const LightShape&) const = default;
};

/// Three columns: the light's ambient, diffuse and specular terms, each multiplied by its colour and intensity. The
/// picture is linear in them, so the renderer can change them without drawing the light again.
using LightColors = glm::mat3;
constexpr int ambientTerm = 0;
constexpr int diffuseTerm = 1;
constexpr int specularTerm = 2;

/// A light in the form that the lighting equations take, with its group and the look applied. The rasteriser, the path
/// tracer, the probe and the GLSL export all start from this.
struct ResolvedLight {
    LightShape shape;
    LightColors colors{0};

    bool operator==(const ResolvedLight&) const = default;
};

/// One entry for each row of Scene::lights. It is empty where the light does not shine.
using ResolvedLights = std::vector<std::optional<ResolvedLight>>;

LightShape shapeOf(const Light& light);
ResolvedLights resolveLights(const Scene& scene);

/// The members of a LightSource in their order, each as its one or three floats.
std::vector<std::vector<float>> membersOf(const glsl::LightSource& source);

} // namespace chiaro
