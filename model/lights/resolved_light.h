#pragma once

#include "model/lights/emitter.h"
#include "model/lights/light_mix.h"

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

    std::shared_ptr<const Emitter> emitter{}; ///< It is null for a plain point, spot or sun.

    bool isSun() const { return traitsOf(type).isSun; }
    /// Whether it is infinitely far away.
    bool isDistant() const { return !traitsOf(type).hasPosition; }
    /// One of the shaders' form* constants.
    int form() const { return emitter ? emitter->form : glsl::formPoint; }
    bool hasSize() const { return form() != glsl::formPoint; }
    float extent() const { return emitter ? emitter->extent() : 0; }
    bool isVisible() const { return emitter && emitter->isVisible; }
    /// Whether it sends light to one side only.
    bool isOneSided() const { return form() == glsl::formPanel && emitter->outline != glsl::outlineTube; }
    /// `part` is a PartInstance::number.
    bool shinesOn(int part) const { return !emitter || glsl::shinesOn(*emitter, part); }

    /// From where, and how strongly, the light would arrive at a point if it had no emitter.
    glsl::Incidence incidenceAt(const glm::vec3& point) const
    {
        return isDistant() ? glsl::directionalIncidence(*this) : glsl::localIncidence(*this, point);
    }

    bool operator==(const LightShape& other) const
    {
        return static_cast<const LightSource&>(*this) == other && type == other.type && range == other.range &&
               castsShadows == other.castsShadows &&
               (emitter == other.emitter || (emitter && other.emitter && *emitter == *other.emitter));
    }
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

    /// What it gives a surface that it shines on, with nothing in the way. For a light with a size this is an estimate.
    glsl::LightTerms draftTerms(const glsl::SurfacePoint& surface, int shading) const
    {
        return shape.emitter ? glsl::draftTerms(colors, shape, *shape.emitter, surface, shading)
                             : glsl::lightTerms(colors, shape.incidenceAt(surface.position), surface, shading);
    }

    bool operator==(const ResolvedLight&) const = default;
};

/// One entry for each row of Scene::lights. It is empty where the light does not shine.
using ResolvedLights = std::vector<std::optional<ResolvedLight>>;

/// The shape without an emitter, which needs the rest of the scene.
LightShape shapeOf(const Light& light);
ResolvedLights resolveLights(const Scene& scene);

/// The look's background, or black where a visible environment takes its place.
glm::vec3 backgroundOf(const Scene& scene);

/// The members of a LightSource in their order, each as its one or three floats.
std::vector<std::vector<float>> membersOf(const glsl::LightSource& source);

} // namespace chiaro
