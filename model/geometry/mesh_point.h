#pragma once

#include "model/geometry/mesh.h"

namespace chiaro {

/// A point on a mesh's triangle, where the vertices' values and a material's maps can be read.
class MeshPoint {
public:
    MeshPoint(const Mesh& mesh, int triangle, const glm::vec3& weights)
        : m_vertices(mesh.vertices.data()), m_corners(&mesh.indices[3 * std::size_t(triangle)]), m_weights(weights)
    {
    }

    const Vertex& corner(int index) const { return m_vertices[m_corners[index]]; }

    /// These two are in mesh space. The normal is not normalised, and is zero on a flat-shaded mesh.
    glm::vec3 position() const
    {
        return blended([](const Vertex& vertex) { return vertex.position; });
    }
    glm::vec3 normal() const
    {
        return blended([](const Vertex& vertex) { return vertex.normal; });
    }

    /// The supplied tangent, in mesh space and not normalised, or zero if the mesh has none.
    glm::vec4 tangent() const
    {
        return blended([](const Vertex& vertex) { return glm::vec4(vertex.tangent); });
    }

    /// Samples a map with its magnification filter, without mipmaps, and returns linear values. They are all 1 if there
    /// is no such map.
    glm::vec4 texel(const ModelMaterial& material, MapKind kind) const
    {
        return material.map(kind).image.isNull() ? glm::vec4(1) : filtered(material.map(kind), isSrgb(kind));
    }

    /// The colour map times the vertex colour. Alpha is the opacity, before any cutoff.
    glm::vec4 color(const ModelMaterial& material) const;

private:
    template <typename Read>
    std::invoke_result_t<Read, const Vertex&> blended(const Read& read) const
    {
        return m_weights[0] * read(corner(0)) + m_weights[1] * read(corner(1)) + m_weights[2] * read(corner(2));
    }

    glm::vec4 filtered(const TextureMap& map, bool srgb) const;

    const Vertex* m_vertices;
    const std::uint32_t* m_corners;
    glm::vec3 m_weights;
};

} // namespace chiaro
