#include "viewport/render/geometry/gpu_model.h"

#include <cstddef>

namespace chiaro::render {

GpuModel::GpuModel(const Model& model)
{
    MeshStart end;
    for (const Mesh& mesh : model.meshes) {
        m_starts.push_back(end);
        m_closedMeshes.push_back(closedMeshOf(mesh));
        end.vertex += mesh.vertices.size();
        end.index += mesh.indices.size();
    }

    glBindVertexArray(m_vertexArray.id());
    glBindBuffer(GL_ARRAY_BUFFER, m_vertices.id());
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, m_indices.id());
    glBufferData(GL_ARRAY_BUFFER, GLsizeiptr(end.vertex * sizeof(Vertex)), nullptr, GL_STATIC_DRAW);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, GLsizeiptr(end.index * sizeof(std::uint32_t)), nullptr, GL_STATIC_DRAW);
    const auto fill = [](GLenum target, std::size_t first, const auto& items) {
        glBufferSubData(target, first * sizeof(items[0]), items.size() * sizeof(items[0]), items.data());
    };
    for (std::size_t i = 0; i < model.meshes.size(); ++i) {
        fill(GL_ARRAY_BUFFER, m_starts[i].vertex, model.meshes[i].vertices);
        fill(GL_ELEMENT_ARRAY_BUFFER, m_starts[i].index, model.meshes[i].indices);
    }
    const auto attribute = [](GLuint location, int count, GLenum type, std::size_t offset) {
        glEnableVertexAttribArray(location);
        glVertexAttribPointer(location, count, type, GL_TRUE, sizeof(Vertex), reinterpret_cast<void*>(offset));
    };
    attribute(0, 3, GL_FLOAT, offsetof(Vertex, position));
    attribute(1, 3, GL_FLOAT, offsetof(Vertex, normal));
    attribute(2, 4, GL_FLOAT, offsetof(Vertex, uv));
    attribute(3, 4, GL_UNSIGNED_SHORT, offsetof(Vertex, color));

    for (const ModelMaterial& material : model.materials) {
        MapTextures& maps = m_maps.emplace_back();
        for (int kind = 0; kind < mapKindCount; ++kind)
            maps.at(kind) = textureOf(material.maps.at(kind), isSrgb(MapKind(kind)));
    }
}

void GpuModel::draw(int mesh, std::uint32_t firstIndex, std::uint32_t indexCount) const
{
    const MeshStart& start = m_starts[mesh];
    glBindVertexArray(m_vertexArray.id());
    glDrawElementsBaseVertex(GL_TRIANGLES, GLsizei(indexCount), GL_UNSIGNED_INT,
                             reinterpret_cast<void*>((start.index + firstIndex) * sizeof(std::uint32_t)),
                             GLint(start.vertex));
}

const gl::Texture* GpuModel::textureOf(const TextureMap& map, bool srgb)
{
    const QImage& image = map.image;
    if (image.isNull())
        return nullptr;
    const auto [entry, isNew] = m_textures.try_emplace({image.cacheKey(), srgb, map.wrapU, map.wrapV});
    if (isNew) {
        const int most = gl::limit(GL_MAX_TEXTURE_SIZE);
        const QImage fitting =
            image.scaled(image.size().boundedTo({most, most}), Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                .convertToFormat(QImage::Format_RGBA8888);
        glBindTexture(GL_TEXTURE_2D, entry->second.id());
        glTexImage2D(GL_TEXTURE_2D, 0, srgb ? GL_SRGB8_ALPHA8 : GL_RGBA8, fitting.width(), fitting.height(), 0, GL_RGBA,
                     GL_UNSIGNED_BYTE, fitting.constBits());
        glGenerateMipmap(GL_TEXTURE_2D);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
        constexpr std::array wrapModes{GL_REPEAT, GL_CLAMP_TO_EDGE, GL_MIRRORED_REPEAT};
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrapModes.at(std::size_t(map.wrapU)));
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrapModes.at(std::size_t(map.wrapV)));
    }
    return &entry->second;
}

} // namespace chiaro::render
