#pragma once

#include <string_view>
#include <vector>

namespace chiaro {

/// Code outside this file never compares a light's type. It asks for a trait, or uses a switch with no default, so that
/// the compiler lists each place that a new type must be added to.
enum class LightType { Directional, Point, Spot, Area, Environment };

struct LightTraits {
    std::string_view key{};    ///< The type's name in documents. Its icon is resources/light_icons/light-KEY.svg.
    bool hasPosition = false;  ///< It stands somewhere, and fades with distance from there.
    bool hasDirection = false; ///< It can be aimed.
    bool hasCone = false;      ///< It shines only within an angle of its direction.
    bool isSun = false;        ///< Its rays are parallel, and equally strong everywhere.
    bool hasSurface = false;   ///< It is a glowing rectangle, disc or tube.
    bool surrounds = false;    ///< It shines from all directions, from infinitely far away.
};

constexpr LightTraits traitsOf(LightType type)
{
    switch (type) {
    case LightType::Directional:
        return {.key = "directional", .hasDirection = true, .isSun = true};
    case LightType::Point:
        return {.key = "point", .hasPosition = true};
    case LightType::Spot:
        return {.key = "spot", .hasPosition = true, .hasDirection = true, .hasCone = true};
    case LightType::Area:
        return {.key = "area", .hasPosition = true, .hasDirection = true, .hasSurface = true};
    case LightType::Environment:
        return {.key = "environment", .surrounds = true};
    }
    return {};
}

/// Every type, in the order of the enum.
inline std::vector<LightType> lightTypes()
{
    std::vector<LightType> types;
    while (!traitsOf(LightType(types.size())).key.empty())
        types.push_back(LightType(types.size()));
    return types;
}

} // namespace chiaro
