#pragma once

#include <glm/vec3.hpp>

#include <optional>

namespace chiaro {

constexpr float minKelvin = 1000;
constexpr float maxKelvin = 15000;

/// The colour of a black body in linear sRGB, with 1 as its largest component. Below about 1,900 K it is redder than
/// sRGB can show, and blue stays at 0.
glm::vec3 blackBodyColor(float kelvin);

struct Temperature {
    float kelvin = 0;   ///< A whole number.
    bool exact = false; ///< If false, the colour is a little greener or pinker than that black body.
};

/// The correlated colour temperature. There is none for black, or for a colour too far from the black-body curve to be
/// called a white.
std::optional<Temperature> temperatureOf(const glm::vec3& color);

} // namespace chiaro
