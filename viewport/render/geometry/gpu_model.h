#pragma once

#include "viewport/gl/handle.h"
#include "viewport/render/geometry/closed_mesh.h"

#include <map>

namespace chiaro::render {

/// A material's textures, indexed by MapKind. An entry is null where it has no such map.
using MapTextures = std::array<const gl::Texture*, mapKindCount>;

/// A model's vertex buffers and textures on the GPU.
class GpuModel {
public:
    /// Throws Error if the driver has no room for it.
    explicit GpuModel(const Model& model);

    /// Draws a run of one mesh's indices with the program in use.
    void draw(int mesh, std::uint32_t firstIndex, std::uint32_t indexCount) const;

    const std::optional<ClosedMesh>& closedMesh(int mesh) const { return m_closedMeshes[mesh]; }
    const MapTextures& maps(int material) const { return m_maps[material]; }

private:
    struct MeshStart {
        std::size_t vertex = 0;
        std::size_t index = 0;
    };

    const gl::Texture* textureOf(const ModelMaterial& material, MapKind kind);

    gl::VertexArray m_vertexArray;
    gl::Buffer m_vertices;
    gl::Buffer m_indices;
    std::vector<MeshStart> m_starts;
    std::vector<std::optional<ClosedMesh>> m_closedMeshes;
    std::map<std::tuple<qint64, bool, Wrap, Wrap, Filter, float>, gl::Texture> m_textures;
    std::vector<MapTextures> m_maps;
};

} // namespace chiaro::render
