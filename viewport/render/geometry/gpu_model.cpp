#include "viewport/render/geometry/gpu_model.h"

#include "viewport/gl/driver.h"

#include <cstddef>
#include <span>

namespace chiaro::render {
namespace {

constexpr float noCutoff = -1;

/// Makes each texel either wholly opaque or wholly zero, so that mipmaps of it hold coverage and premultiplied colour.
QImage alphaTested(QImage image, float cutoff)
{
    for (glm::u8vec4& texel : std::span(reinterpret_cast<glm::u8vec4*>(image.bits()), image.sizeInBytes() / 4))
        texel = float(texel.a) / 255 >= cutoff ? glm::u8vec4(texel.r, texel.g, texel.b, 255) : glm::u8vec4(0);
    return image;
}

/// Fills the bound texture and its mipmaps. See cutOutColor() in mesh_surface.glsl for what a `cutoff` is for.
void upload(const QImage& image, GLint format, float cutoff)
{
    const QImage reduced = cutoff == noCutoff ? image : alphaTested(image, cutoff);
    if (reduced.isNull())
        throw std::bad_alloc();
    glTexImage2D(GL_TEXTURE_2D, 0, format, image.width(), image.height(), 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 reduced.constBits());
    glGenerateMipmap(GL_TEXTURE_2D);
    if (cutoff != noCutoff)
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, image.width(), image.height(), GL_RGBA, GL_UNSIGNED_BYTE,
                        image.constBits());
}

/// Uploads the image at the largest size that the driver takes. It is not halved to below what every driver must hold.
void uploadFitting(const QImage& image, GLint format, float cutoff)
{
    for (int side = std::min(gl::driverLimits().textureSize, std::max(image.width(), image.height()));; side /= 2) {
        upload(image.scaled(image.size().boundedTo({side, side}), Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                   .convertToFormat(QImage::Format_RGBA8888),
               format, cutoff);
        if (side / 2 < gl::Limits().textureSize)
            gl::checkErrors();
        if (!gl::takeError())
            return;
    }
}

} // namespace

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
    attribute(4, 4, GL_SHORT, offsetof(Vertex, tangent));
    gl::checkErrors();

    for (const ModelMaterial& material : model.materials) {
        MapTextures& maps = m_maps.emplace_back();
        for (int kind = 0; kind < mapKindCount; ++kind)
            maps.at(kind) = textureOf(material, MapKind(kind));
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

const gl::Texture* GpuModel::textureOf(const ModelMaterial& material, MapKind kind)
{
    const TextureMap& map = material.map(kind);
    if (map.image.isNull())
        return nullptr;
    const bool isCutOut = kind == MapKind::Color && material.alphaMode == AlphaMode::Mask && material.opacity > 0;
    const float cutoff = isCutOut ? material.alphaCutoff / material.opacity : noCutoff;
    const auto [entry, isNew] =
        m_textures.try_emplace({map.image.cacheKey(), isSrgb(kind), map.wrapU, map.wrapV, map.magFilter, cutoff});
    if (isNew) {
        glBindTexture(GL_TEXTURE_2D, entry->second.id());
        uploadFitting(map.image, isSrgb(kind) ? GL_SRGB8_ALPHA8 : GL_RGBA8, cutoff);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER,
                        map.magFilter == Filter::Nearest ? GL_NEAREST : GL_LINEAR);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
        constexpr std::array wrapModes{GL_REPEAT, GL_CLAMP_TO_EDGE, GL_MIRRORED_REPEAT};
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrapModes.at(std::size_t(map.wrapU)));
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrapModes.at(std::size_t(map.wrapV)));
    }
    return &entry->second;
}

} // namespace chiaro::render
