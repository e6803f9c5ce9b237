#include "model/environment/environment_map.h"

#include "model/geometry/bounds.h"
#include "model/shading/shared_shading.h"

#include <algorithm>
#include <span>

namespace chiaro {
namespace {

/// A part of the sphere of directions, and the light that comes from it.
struct Patch {
    glm::vec3 direction{0}; ///< Towards the centre of its light.
    glm::vec3 lux{0};
    float steradians = 0;
    float density = 0; ///< glsl::environmentDensity(), where its light is.
};

LightImage withinLimit(LightImage picture)
{
    picture.wraps = true;
    while (picture.width > EnvironmentMap::maxWidth || picture.height > EnvironmentMap::maxWidth / 2)
        picture = halved(picture);
    return picture;
}

/// Many small patches, which are all equally likely to be picked.
std::vector<Patch> finePatches(const LightImage& image, const DirectionSampler& sampler)
{
    const glsl::Image picture(glsl::Image(), &image);
    const int count = glsl::mostBeams * (image.width > 256 ? 16 : 4);
    std::vector<Patch> patches(count);
    for (int index = 0; index < count; ++index) {
        constexpr double goldenRatio = 0.6180339887498949;
        const auto [direction, uv, density] = sampler.pick({(index + 0.5) / count, glm::fract(index * goldenRatio)});
        const glm::vec3 radiance = glsl::imageAt(picture, uv);
        const float steradians = 1 / (density * float(count));
        patches[index] = {direction, radiance * (steradians / glsl::pi), steradians,
                          glsl::environmentDensity(sampler.meanLuminance(), radiance)};
    }
    return patches;
}

/// Sorts by median cuts, so that each half, each quarter and so on lies close together.
void sortIntoClusters(std::span<Patch> patches, int clusters)
{
    if (clusters == 1)
        return;
    // The cuts are askew, or the beams would stand in rows that line up with windows and cast stripes.
    const glm::mat3 cuts = glsl::frameAround(glm::normalize(glm::vec3(0.57f, 0.71f, 0.41f)));
    Bounds bounds;
    for (const Patch& patch : patches)
        bounds.add(patch.direction * cuts);
    const glm::vec3 size = bounds.max - bounds.min;
    const glm::vec3 axis = cuts[size.x > std::max(size.y, size.z) ? 0 : size.y > size.z ? 1 : 2];
    const std::size_t half = patches.size() / 2;
    std::ranges::nth_element(patches, patches.begin() + std::ptrdiff_t(half), {},
                             [&](const Patch& patch) { return glm::dot(patch.direction, axis); });
    sortIntoClusters(patches.first(half), clusters / 2);
    sortIntoClusters(patches.last(half), clusters / 2);
}

std::vector<Patch> mergedInto(int count, std::span<const Patch> patches)
{
    const std::size_t size = patches.size() / count;
    std::vector<Patch> merged(count);
    for (int index = 0; index < count; ++index) {
        Patch& sum = merged[index];
        glm::dvec3 direction(0);
        double density = 0;
        double weights = 0;
        for (const Patch& patch : patches.subspan(index * size, size)) {
            const double weight = glsl::luminance(patch.lux) + 1e-30;
            direction += weight * glm::dvec3(patch.direction);
            density += weight * patch.density;
            weights += weight;
            sum.lux += patch.lux;
            sum.steradians += patch.steradians;
        }
        sum.direction = glm::normalize(direction);
        sum.density = float(density / weights);
    }
    return merged;
}

LightImage beamTable(std::span<const Patch> patches)
{
    LightImage table{.texels = {}};
    for (int count = glsl::fewestBeams; count <= glsl::mostBeams; count *= 4) {
        for (const Patch& beam : mergedInto(count, patches)) {
            table.texels.push_back(beam.direction / beam.density);
            table.texels.push_back(beam.lux * float(count));
        }
    }
    table.width = int(table.texels.size());
    return table;
}

/// Each level is the picture's mean around a direction, weighted by the cosine to the power of 256, 32, 4 or 1.
LightImage blurredLevels(std::span<const Patch> patches, int width)
{
    const int height = width / 2;
    const std::size_t perLevel = std::size_t(width) * height;
    LightImage levels{width, height * glsl::blurLevels, true, std::vector(perLevel * glsl::blurLevels, glm::vec3(0))};
    const auto toTheEighth = [](float x) { return x < 0.01f ? 0 : (x * x * x * x) * (x * x * x * x); };
    for (int texel = 0; texel < int(perLevel); ++texel) {
        const glm::vec3 center = equirectangularDirection((glm::vec2(glm::ivec2(texel % width, texel / width)) + 0.5f) /
                                                          glm::vec2(width, height));
        std::array<glm::vec4, glsl::blurLevels> sums{};
        for (const Patch& patch : patches) {
            const float cosine = glm::dot(center, patch.direction);
            if (cosine < 1e-3f)
                continue;
            const glm::vec4 light(patch.lux, patch.steradians / glsl::pi);
            const float fourth = (cosine * cosine) * (cosine * cosine);
            sums[0] += light * toTheEighth(toTheEighth(fourth));
            sums[1] += light * toTheEighth(fourth);
            sums[2] += light * fourth;
            sums[3] += light * cosine;
        }
        for (std::size_t level = 0; level < sums.size(); ++level)
            levels.texels[level * perLevel + texel] = glm::vec3(sums.at(level)) / std::max(sums.at(level).w, 1e-30f);
    }
    return levels;
}

} // namespace

EnvironmentMap::EnvironmentMap(LightImage picture)
    : image(withinLimit(std::move(picture))), sampler(image, DirectionSampler::Aim::Peaks)
{
    std::vector<Patch> patches = finePatches(image, DirectionSampler(image, DirectionSampler::Aim::Everywhere));
    sortIntoClusters(patches, glsl::mostBeams);
    beams = beamTable(patches);
    // A small picture, such as the sky that is made anew while its sun is dragged, has no detail to keep.
    const bool isSmall = image.width <= 256;
    blurred = blurredLevels(mergedInto(isSmall ? 512 : 2048, patches), isSmall ? 32 : 64);
}

} // namespace chiaro
