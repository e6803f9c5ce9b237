#include "model/environment/studio.h"

#include "model/base/color_measures.h"
#include "model/environment/painted_panorama.h"
#include "model/geometry/look_basis.h"

#include <array>

namespace chiaro {
namespace {

/// A glowing panel with rounded corners, which faces the middle of the studio from a distance of 1.
class Softbox {
public:
    /// The angles are in degrees. The azimuth runs from the camera's side, +Z, to its right.
    Softbox(float azimuth, float elevation, const glm::vec2& size, const glm::vec3& value)
        : m_halfSize(size / 2.0f), m_value(value)
    {
        const glm::vec2 angles = glm::radians(glm::vec2(azimuth, elevation));
        m_axes = lookBasis({std::sin(angles.x), std::tan(angles.y), std::cos(angles.x)});
    }

    /// What is seen in a direction in which the room has the value `behind`.
    glm::vec3 over(const glm::vec3& behind, const glm::vec3& direction) const
    {
        const glm::vec3 local = direction * m_axes;
        if (local.z > -0.3f)
            return behind;
        const glm::vec2 point = glm::vec2(local) / -local.z;
        constexpr float corner = 0.05f;
        const float outside = glm::length(glm::max(glm::abs(point) - m_halfSize + corner, 0.0f)) - corner;
        const glm::vec2 offCentre = point / m_halfSize;
        // The cloth is brightest in front of the lamp, which gives reflections their gradient.
        const float cloth = 0.4f + 0.6f * std::exp(-1.1f * glm::dot(offCentre, offCentre));
        return glm::mix(m_value * cloth, behind, glm::smoothstep(-0.025f, 0.015f, outside));
    }

    /// How much of its light spills on the room around it.
    float spill(const glm::vec3& direction) const { return std::exp(-4 * (1 + glm::dot(direction, m_axes[2]))); }

private:
    glm::mat3 m_axes{};
    glm::vec2 m_halfSize;
    glm::vec3 m_value;
};

/// A pale floor sweeps up into grey walls and a dark ceiling. The backdrop has a pool of light.
float studioRoom(const glm::vec3& direction)
{
    const float walls = glm::mix(0.2f, 0.07f, glm::smoothstep(-0.1f, 0.7f, direction.y));
    const float floor = glm::mix(0.2f, 0.42f, glm::smoothstep(0.0f, 0.9f, -direction.y));
    const float pool = 0.16f * std::exp(-5 * (1 + direction.z));
    return glm::mix(floor, walls, glm::smoothstep(-0.15f, 0.05f, direction.y)) + pool;
}

} // namespace

LightImage studioPanorama()
{
    const std::array softboxes{
        Softbox(-48, 27, {0.8f, 0.95f}, {10.3f, 10, 9.6f}),   // Key
        Softbox(62, 10, {0.75f, 1.0f}, {2.7f, 2.8f, 2.95f}),  // Fill
        Softbox(170, 72, {1.1f, 0.55f}, {6.5f, 6.5f, 6.5f}),  // Overhead
        Softbox(128, 14, {0.17f, 1.2f}, {12.6f, 13, 13.6f}),  // Rim
        Softbox(-122, 12, {0.14f, 1.1f}, {6.0f, 6.0f, 6.0f}), // Kicker
    };
    LightImage image = paintedPanorama(1024, [&](float) {
        return [&](const glm::vec3& direction) {
            glm::vec3 value(studioRoom(direction) + 0.12f * softboxes[0].spill(direction));
            for (const Softbox& softbox : softboxes)
                value = softbox.over(value, direction);
            return value;
        };
    });
    // A ball faces every way, so its mean is the picture's.
    const float scale = 0.7f / luminanceOf(weightedMeanOf(image, [](float) { return 1.0f; }));
    for (glm::vec3& texel : image.texels)
        texel *= scale;
    return image;
}

} // namespace chiaro
