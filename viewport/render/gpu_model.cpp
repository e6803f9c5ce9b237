#include "viewport/render/gpu_model.h"

#include <cstddef>

namespace chiaro {

GpuModel::GpuModel(const Model& model)
{
    MeshStart end;
    for (const Mesh& mesh : model.meshes) {
        m_starts.push_back(end);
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
    const auto attribute = [](GLuint location, int floats, std::size_t offset) {
        glEnableVertexAttribArray(location);
        glVertexAttribPointer(location, floats, GL_FLOAT, GL_FALSE, sizeof(Vertex), reinterpret_cast<void*>(offset));
    };
    attribute(0, 3, offsetof(Vertex, position));
    attribute(1, 3, offsetof(Vertex, normal));
    attribute(2, 2, offsetof(Vertex, uv));

    for (const ModelMaterial& material : model.materials)
        m_maps.push_back({textureOf(material.map(MapKind::Color).image, GL_SRGB8_ALPHA8),
                          textureOf(material.map(MapKind::Normal).image, GL_RGBA8)});
}

void GpuModel::draw(int mesh, std::uint32_t firstIndex, std::uint32_t indexCount) const
{
    const MeshStart& start = m_starts[mesh];
    glBindVertexArray(m_vertexArray.id());
    glDrawElementsBaseVertex(GL_TRIANGLES, GLsizei(indexCount), GL_UNSIGNED_INT,
                             reinterpret_cast<void*>((start.index + firstIndex) * sizeof(std::uint32_t)),
                             GLint(start.vertex));
}

const gl::Texture* GpuModel::textureOf(const QImage& image, GLenum format)
{
    if (image.isNull())
        return nullptr;
    const auto [entry, isNew] = m_textures.try_emplace({image.cacheKey(), format});
    if (isNew) {
        const int most = gl::limit(GL_MAX_TEXTURE_SIZE);
        const QImage fitting =
            image.scaled(image.size().boundedTo({most, most}), Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                .convertToFormat(QImage::Format_RGBA8888);
        glBindTexture(GL_TEXTURE_2D, entry->second.id());
        glTexImage2D(GL_TEXTURE_2D, 0, GLint(format), fitting.width(), fitting.height(), 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     fitting.constBits());
        glGenerateMipmap(GL_TEXTURE_2D);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    }
    return &entry->second;
}

} // namespace chiaro
