#include "model/io/gltf/gltf_conventions.h"

#include <glm/glm.hpp>
#include <tiny_gltf.h>

namespace chiaro {
namespace {

template <typename Value>
using GltfCodes = std::vector<std::pair<int, Value>>;

// The first entry of each table also stands for an absent or unknown code.
const GltfCodes<Wrap> wrapCodes{{TINYGLTF_TEXTURE_WRAP_REPEAT, Wrap::Repeat},
                                {TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE, Wrap::Clamp},
                                {TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT, Wrap::Mirror}};
const GltfCodes<Filter> magFilterCodes{{TINYGLTF_TEXTURE_FILTER_LINEAR, Filter::Linear},
                                       {TINYGLTF_TEXTURE_FILTER_NEAREST, Filter::Nearest}};
const GltfCodes<std::pair<Filter, std::optional<Filter>>> minFilterCodes{
    {TINYGLTF_TEXTURE_FILTER_LINEAR_MIPMAP_LINEAR, {Filter::Linear, Filter::Linear}},
    {TINYGLTF_TEXTURE_FILTER_LINEAR_MIPMAP_NEAREST, {Filter::Linear, Filter::Nearest}},
    {TINYGLTF_TEXTURE_FILTER_LINEAR, {Filter::Linear, std::nullopt}},
    {TINYGLTF_TEXTURE_FILTER_NEAREST_MIPMAP_LINEAR, {Filter::Nearest, Filter::Linear}},
    {TINYGLTF_TEXTURE_FILTER_NEAREST_MIPMAP_NEAREST, {Filter::Nearest, Filter::Nearest}},
    {TINYGLTF_TEXTURE_FILTER_NEAREST, {Filter::Nearest, std::nullopt}}};

template <typename Value>
int gltfCodeOf(const GltfCodes<Value>& codes, const Value& value)
{
    return std::ranges::find(codes, value, &std::pair<int, Value>::second)->first;
}

template <typename Value>
Value valueOfGltfCode(const GltfCodes<Value>& codes, int code)
{
    const auto found = std::ranges::find(codes, code, &std::pair<int, Value>::first);
    return found == codes.end() ? codes.front().second : found->second;
}

} // namespace

tinygltf::Sampler gltfSamplerOf(const TextureMap& map)
{
    tinygltf::Sampler sampler;
    sampler.magFilter = gltfCodeOf(magFilterCodes, map.magFilter);
    sampler.minFilter = gltfCodeOf(minFilterCodes, {map.minFilter, map.mipFilter});
    sampler.wrapS = gltfCodeOf(wrapCodes, map.wrapU);
    sampler.wrapT = gltfCodeOf(wrapCodes, map.wrapV);
    return sampler;
}

void applyGltfSampler(const tinygltf::Sampler& sampler, TextureMap& map)
{
    map.magFilter = valueOfGltfCode(magFilterCodes, sampler.magFilter);
    std::tie(map.minFilter, map.mipFilter) = valueOfGltfCode(minFilterCodes, sampler.minFilter);
    map.wrapU = valueOfGltfCode(wrapCodes, sampler.wrapS);
    map.wrapV = valueOfGltfCode(wrapCodes, sampler.wrapT);
}

glm::i16vec4 packedTangent(const glm::dvec3& direction, double handedness)
{
    const double length = glm::length(direction);
    if (!std::isnormal(length))
        return glm::i16vec4(0);
    return glm::round(32767.0 * glm::dvec4(direction / length, handedness < 0 ? -1 : 1));
}

glm::i16vec4 transformedTangent(const glm::i16vec4& tangent, const glm::dmat3& axes)
{
    return packedTangent(axes * glm::dvec3(tangent), tangent.w * glm::determinant(axes));
}

} // namespace chiaro
