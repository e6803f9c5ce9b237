#pragma once

#include "model/shading/light_image.h"

#include <glm/vec2.hpp>

namespace chiaro {

/// The inverse of glsl::equirectangularUv().
glm::vec3 equirectangularDirection(glm::vec2 uv);

/// Picks directions in an equirectangular picture, more often where it is bright.
class DirectionSampler {
public:
    enum class Aim {
        Everywhere, ///< As glsl::environmentDensity() says.
        Peaks,      ///< Mostly at what is brighter than the mean, for use beside samples of a surface's own lobes.
    };
    DirectionSampler(const LightImage& image, Aim aim);

    /// The mean over all directions. It is never zero.
    float meanLuminance() const { return m_meanLuminance; }

    struct Pick {
        glm::vec3 direction;
        glm::vec2 uv;
        float density; ///< Per steradian.
    };
    /// Turns a point of the unit square into a direction.
    Pick pick(glm::vec2 random) const;
    float densityAt(glm::vec2 uv) const;

private:
    int m_width = 0; ///< The picture is divided into cells, within each of which the density is even.
    int m_height = 0;
    float m_meanLuminance = 0;
    std::vector<float> m_densities;
    std::vector<float> m_heights; ///< The Y of the line above each row, and of that below the last.
    /// Cumulative probabilities, each starting at 0 and ending at 1: of the rows, and of the cells in each row.
    std::vector<float> m_rows;
    std::vector<float> m_cells;
};

} // namespace chiaro
