#pragma once

#include "model/geometry/material.h"

#include <glm/ext/vector_int4_sized.hpp>
#include <glm/mat3x3.hpp>

#include <numbers>

namespace tinygltf {
struct Sampler;
}

/// What the glTF reader and the exporter must agree on.
namespace chiaro {

/// The asset.generator of the files that Chiaro writes.
constexpr const char* gltfGenerator = "Chiaro";

/// glTF's emission is in nits. A white matte surface under 1 lux has the pixel value 1, and a luminance of 1/pi nits.
constexpr double pixelValuePerNit = std::numbers::pi;

/// These two convert a map's wrap modes and filters.
tinygltf::Sampler gltfSamplerOf(const TextureMap& map);
void applyGltfSampler(const tinygltf::Sampler& sampler, TextureMap& map);

/// Converts a tangent to the form of Vertex::tangent. The result is zero if it has no direction.
glm::i16vec4 packedTangent(const glm::dvec3& direction, double handedness);

/// A Vertex::tangent after its mesh has been transformed by `axes`, which may mirror it.
glm::i16vec4 transformedTangent(const glm::i16vec4& tangent, const glm::dmat3& axes);

} // namespace chiaro
