#pragma once

#include "model/base/unknown_keys.h"
#include "model/scene/item_id.h"
#include "model/scene/light_type.h"

#include <QString>
#include <glm/vec3.hpp>

#include <optional>

namespace chiaro {

enum class ConeEdge { Linear, Squared };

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

inline bool hasDirection(const Light& light)
{
    return traitsOf(light.type).hasDirection;
}

inline bool hasCone(const Light& light)
{
    return traitsOf(light.type).hasCone;
}

inline bool isSun(const Light& light)
{
    return traitsOf(light.type).isSun;
}

} // namespace chiaro
