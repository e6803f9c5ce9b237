#pragma once

#include "model/base/unknown_keys.h"
#include "model/scene/asset.h"
#include "model/scene/item_id.h"
#include "model/scene/light_type.h"

#include <QList>
#include <QString>
#include <glm/mat3x3.hpp>
#include <glm/vec3.hpp>

#include <optional>

namespace chiaro {

enum class ConeEdge { Linear, Squared };
enum class AreaShape { Rectangle, Disc, Tube };

/// An object, or one part of it, in a light's list of what it may or may not shine on.
struct LightLink {
    ItemId object;
    QString part{}; ///< A Part::name, or empty for the whole object.
    UnknownKeys unknownKeys{};

    bool operator==(const LightLink&) const = default;
};
using LightLinks = QList<LightLink>;

/// A light as the user edits it and a document stores it, in metres, degrees, linear RGB and world space. Each editable
/// field has a row in light_properties.cpp. Renderers use ResolvedLight.
struct Light {
    QString name;
    ItemId id{};
    LightType type = LightType::Point;
    bool enabled = true;
    glm::vec3 position{0};
    glm::vec3 direction{0, -1, 0}; ///< The way that the light travels. It has any length but zero.
    glm::vec3 color{1};
    float intensity = 1;
    glm::vec3 ambient{0.1f};
    glm::vec3 diffuse{1};
    glm::vec3 specular{1};
    float constant = 1;
    float linear = 0.09f;
    float quadratic = 0.032f;
    std::optional<float> range{};
    float innerAngle = 20; ///< Both angles are measured from the axis.
    float outerAngle = 30;
    ConeEdge edge = ConeEdge::Linear;
    bool shadows = true;
    QString group{};   ///< The name of one of the scene's groups, or empty.
    bool solo = false; ///< Use LightMix to find out whether a light really shines.
    bool locked = false;

    float radius = 0;          ///< Of a point's or spot's ball, or of a tube.
    float angularDiameter = 0; ///< Of a sun's disc.
    AreaShape shape = AreaShape::Rectangle;
    float width = 1; ///< Along the first of axesOf(). It is also a disc's diameter and a tube's length.
    float height = 1;
    float roll = 0;       ///< Turns the width axis about the direction.
    bool visible = false; ///< Whether the camera sees the light itself.

    Asset profile{.kind = AssetKind::Profile};
    Asset gobo{.kind = AssetKind::Gobo};
    Asset image{.kind = AssetKind::Environment};
    float rotation = 0; ///< Turns an environment about +Y.
    ItemId sun{};       ///< The light that the built-in sky follows. If there is none, it follows the first sun.

    LightLinks only{}; ///< If it is empty, the light shines on everything but `except`.
    LightLinks except{};
    UnknownKeys unknownKeys{};

    bool operator==(const Light&) const = default;
};

/// A master switch, dimmer and filter over the lights that name it.
struct LightGroup {
    QString name;
    bool enabled = true;
    float intensity = 1;
    glm::vec3 tint{1};
    UnknownKeys unknownKeys{};

    bool operator==(const LightGroup&) const = default;
};

inline bool hasPosition(const Light& light)
{
    return traitsOf(light.type).hasPosition;
}

inline bool hasProfile(const Light& light)
{
    return hasPosition(light) && light.profile.isSet();
}

/// A profile gives even a point light a direction.
inline bool hasDirection(const Light& light)
{
    return traitsOf(light.type).hasDirection || hasProfile(light);
}

inline bool hasCone(const Light& light)
{
    return traitsOf(light.type).hasCone;
}

inline bool isSun(const Light& light)
{
    return traitsOf(light.type).isSun;
}

inline bool hasSurface(const Light& light)
{
    return traitsOf(light.type).hasSurface;
}

inline bool isEnvironment(const Light& light)
{
    return traitsOf(light.type).surrounds;
}

inline bool hasGobo(const Light& light)
{
    return hasCone(light) && light.gobo.isSet();
}

/// Whether light comes from more than one point or direction, so that its shadows are soft.
inline bool hasSize(const Light& light)
{
    return hasSurface(light) || isEnvironment(light) || (isSun(light) ? light.angularDiameter : light.radius) > 0;
}

/// The paths of the environments that Chiaro computes. No file stands behind them.
constexpr QLatin1StringView studioPath(":/environments/studio");
constexpr QLatin1StringView skyPath(":/environments/sky");

inline bool isSky(const Light& light)
{
    return isEnvironment(light) && light.image.path == skyPath;
}

/// The directional light that `sky` names, or else the first that is on, or else the first. It may be null.
const Light* followedSun(const Light& sky, const std::vector<Light>& lights);

/// The light's own axes in world space, as the columns width, height and back. Seen from the light, they point right,
/// up, and against its direction. An environment looks at the middle of its image.
glm::mat3 axesOf(const Light& light);

} // namespace chiaro
