#include "model/fit/display_curve.h"

#include "model/base/color_measures.h"

#include <glm/glm.hpp>
#include <glm/gtc/color_space.hpp>

namespace chiaro {
namespace glsl {

using namespace glm;

#define SHARED inline
#include "shaders/tone_map.glsl"
#undef SHARED

} // namespace glsl

namespace {

/// Applies tone mapping and sRGB encoding. The result is not clamped to 1.
glm::vec3 encodedLevels(ToneMap toneMap, const glm::vec3& exposed)
{
    return glsl::srgbEncoded(glsl::toneMapped(int(toneMap), glm::clamp(exposed, 0.0f, 1e9f)));
}

/// Undoes glsl::neutral() step by step.
glm::vec3 beforeNeutral(glm::vec3 mapped)
{
    constexpr float reflection = 0.04f;
    constexpr float knee = 0.8f - reflection;
    if (const float compressed = maxComponent(mapped); compressed > knee) {
        const float peak = (1 - knee) * (1 - knee) / (1 - compressed) - 1 + 2 * knee;
        mapped = glm::max(peak * (1.0f + (mapped / compressed - 1.0f) * (1 + 0.15f * (peak - compressed))), 0.0f);
    }
    const float minChannel = std::min({mapped.r, mapped.g, mapped.b, reflection});
    return mapped + (2 * std::sqrt(reflection * minChannel) - minChannel);
}

/// Inverts any other tone curve by bisection over stops. This works because they are monotonic in each channel.
glm::vec3 beforeChannelCurve(ToneMap toneMap, const glm::vec3& mapped)
{
    glm::vec3 stops(-4);
    for (float step = 8; step > 1e-4f; step /= 2)
        stops += step * glm::sign(mapped - glsl::toneMapped(int(toneMap), glm::exp2(stops)));
    return glm::exp2(stops) * glm::sign(mapped);
}

} // namespace

QRgb displayedColor(const Look& look, const glm::vec3& linear)
{
    const glm::ivec3 levels =
        255.0f * glm::min(encodedLevels(look.toneMap, linear * std::exp2(look.exposure)), 1.0f) + 0.5f;
    return qRgb(levels.r, levels.g, levels.b);
}

glm::vec3 lightShownAs(const Look& look, QRgb color)
{
    const glm::vec3 mapped = glm::convertSRGBToLinear(glm::min(glm::vec3(levelsOf(color)), 254.6f) / 255.0f);
    const glm::vec3 exposed = look.toneMap == ToneMap::None      ? mapped
                              : look.toneMap == ToneMap::Neutral ? beforeNeutral(mapped)
                                                                 : beforeChannelCurve(look.toneMap, mapped);
    return exposed * std::exp2(-look.exposure);
}

glm::vec3 displaySlope(const Look& look, const glm::vec3& linear)
{
    // A wide finite difference is used, because some curves start flat and others almost vertical.
    const float scale = std::exp2(look.exposure);
    glm::vec3 slope;
    for (int channel = 0; channel < 3; ++channel) {
        const glm::vec3 grey(linear[channel] * scale);
        const glm::vec3 step = 0.02f + 0.1f * grey;
        slope[channel] =
            scale * (encodedLevels(look.toneMap, grey + step) - encodedLevels(look.toneMap, grey)).g / step.g;
    }
    return slope;
}

} // namespace chiaro
