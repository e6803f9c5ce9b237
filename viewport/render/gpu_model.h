#pragma once

#include "model/scene/mesh.h"
#include "viewport/gl/handle.h"

#include <map>

namespace chiaro {

/// A model's meshes and maps in OpenGL's hands.
class GpuModel {
public:
    explicit GpuModel(const Model& model);

    /// Draws a run of one mesh's indices with the program in use.
    void draw(int mesh, std::uint32_t firstIndex, std::uint32_t indexCount) const;

    /// Null where the material has none.
    const gl::Texture* colorMap(int material) const { return m_maps[material].color; }
    const gl::Texture* normalMap(int material) const { return m_maps[material].normal; }

private:
    struct MeshStart {
        std::size_t vertex = 0;
        std::size_t index = 0;
    };
    struct Maps {
        const gl::Texture* color = nullptr;
        const gl::Texture* normal = nullptr;
    };

    const gl::Texture* textureOf(const QImage& image, GLenum format);

    gl::VertexArray m_vertexArray;
    gl::Buffer m_vertices;
    gl::Buffer m_indices;
    std::vector<MeshStart> m_starts;
    std::map<std::pair<qint64, GLenum>, gl::Texture> m_textures;
    std::vector<Maps> m_maps;
};

} // namespace chiaro
