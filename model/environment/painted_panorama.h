#pragma once

#include "model/shading/light_image.h"

#include <glm/gtc/constants.hpp>
#include <glm/vec2.hpp>

#include <cmath>

namespace chiaro {

/// An equirectangular picture, twice as wide as high. For each row from the top, painterOfRow(elevation in radians)
/// gives a function from a unit direction to its value.
template <typename PainterOfRow>
LightImage paintedPanorama(int width, const PainterOfRow& painterOfRow)
{
    std::vector<glm::vec2> headings;
    for (int x = 0; x < width; ++x) {
        const float azimuth = glm::two_pi<float>() * ((float(x) + 0.5f) / float(width) - 0.5f);
        headings.emplace_back(std::sin(azimuth), -std::cos(azimuth));
    }
    LightImage image{width, width / 2, true, {}};
    image.texels.reserve(headings.size() * image.height);
    for (int y = 0; y < image.height; ++y) {
        const float elevation = glm::pi<float>() * (0.5f - (float(y) + 0.5f) / float(image.height));
        const auto valueOf = painterOfRow(elevation);
        const float level = std::cos(elevation);
        const float up = std::sin(elevation);
        for (const glm::vec2& heading : headings)
            image.texels.push_back(valueOf(glm::vec3(level * heading.x, up, level * heading.y)));
    }
    return image;
}

/// The mean of an equirectangular picture over all directions, each weighted by weightOf(elevation in radians).
template <typename WeightOf>
glm::vec3 weightedMeanOf(const LightImage& panorama, const WeightOf& weightOf)
{
    glm::dvec3 sum(0);
    double weights = 0;
    auto texel = panorama.texels.begin();
    for (int y = 0; y < panorama.height; ++y) {
        const float elevation = glm::pi<float>() * (0.5f - (float(y) + 0.5f) / float(panorama.height));
        const double weight = weightOf(elevation) * std::cos(elevation);
        for (int x = 0; x < panorama.width; ++x)
            sum += weight * glm::dvec3(*texel++);
        weights += weight * panorama.width;
    }
    return sum / weights;
}

} // namespace chiaro
