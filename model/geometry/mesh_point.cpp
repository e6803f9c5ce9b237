#include "model/geometry/mesh_point.h"

#include <glm/gtc/color_space.hpp>

#include <algorithm>

namespace chiaro {
namespace {

using ByteValues = std::array<float, 256>;

ByteValues byteValues(bool srgb)
{
    ByteValues values{};
    for (int byte = 0; byte < 256; ++byte)
        values[byte] = srgb ? glm::convertSRGBToLinear(glm::vec3(float(byte) / 255)).r : float(byte) / 255;
    return values;
}

/// The two texels on either side of a coordinate, and how far it is from the first to the second.
struct TexelPair {
    int first;
    int second;
    float along;
};

TexelPair texelsAround(float coordinate, int size, Wrap wrap)
{
    float inside = coordinate;
    if (wrap == Wrap::Repeat)
        inside = glm::fract(coordinate);
    else if (wrap == Wrap::Mirror)
        inside = 1 - std::abs(2 * glm::fract(coordinate / 2) - 1);
    // Written so that a coordinate that is not a number comes out as 0.
    const float shifted = std::min(std::max(0.0f, inside), 1.0f) * float(size) + 0.5f;
    const int second = int(shifted);
    const bool repeats = wrap == Wrap::Repeat;
    return {second > 0 ? second - 1
            : repeats  ? size - 1
                       : 0,
            second < size ? second
            : repeats     ? 0
                          : size - 1,
            shifted - float(second)};
}

} // namespace

glm::vec4 MeshPoint::color(const ModelMaterial& material) const
{
    glm::vec4 color = texel(material, MapKind::Color);
    if (material.usesVertexColors)
        color *= blended([](const Vertex& vertex) { return glm::vec4(vertex.color); }) / 65535.0f;
    color.a *= material.opacity;
    return color;
}

glm::vec4 MeshPoint::filtered(const TextureMap& map, bool srgb) const
{
    static const std::array tables{byteValues(false), byteValues(true)};
    const ByteValues& value = tables[srgb];
    const glm::vec2 uv =
        map.transform * glm::vec3(blended([&](const Vertex& vertex) { return vertex.uv[map.uvSet]; }), 1);
    TexelPair columns = texelsAround(uv.x, map.image.width(), map.wrapU);
    TexelPair rows = texelsAround(uv.y, map.image.height(), map.wrapV);
    if (map.magFilter == Filter::Nearest) {
        columns.along = std::round(columns.along);
        rows.along = std::round(rows.along);
    }
    const auto alongRow = [&](int row) {
        const auto* texels = reinterpret_cast<const glm::u8vec4*>(map.image.constScanLine(row));
        const auto decoded = [&](glm::u8vec4 bytes) {
            return glm::vec4(value[bytes.r], value[bytes.g], value[bytes.b], tables[0][bytes.a]);
        };
        const glm::vec4 first = decoded(texels[columns.first]);
        return first + columns.along * (decoded(texels[columns.second]) - first);
    };
    const glm::vec4 upper = alongRow(rows.first);
    return upper + rows.along * (alongRow(rows.second) - upper);
}

} // namespace chiaro
