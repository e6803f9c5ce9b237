#pragma once

#include "viewport/gl/handle.h"

#include <glm/vec2.hpp>

#include <memory>
#include <vector>

namespace chiaro::gl {

/// A framebuffer and the textures that it draws into. The textures start with undefined contents and have no filtering.
class RenderTarget {
public:
    /// `formats` are the colour attachments in order, then at most one GL_DEPTH_COMPONENT32F.
    /// Throws Error if the driver refuses.
    RenderTarget(glm::ivec2 size, const std::vector<GLenum>& formats);
    /// Has colour textures of its own, but shares the depth texture of `depthOwner`.
    RenderTarget(const std::vector<GLenum>& colorFormats, const RenderTarget& depthOwner);
    /// Shares the colour textures of one target and the depth texture of another.
    RenderTarget(const RenderTarget& colorOwner, const RenderTarget& depthOwner);
    /// Shares `count` of the colour textures of `other`, starting at `first`.
    RenderTarget(const RenderTarget& other, int first, int count);

    glm::ivec2 size() const { return m_size; }
    GLuint framebuffer() const { return m_framebuffer.id(); }
    const Texture& texture(int index) const { return *m_textures.at(index); }
    const Texture& depthTexture() const { return *m_textures.back(); }
    int colorCount() const;

    /// Binds the framebuffer for drawing and reading, and sets the viewport to cover it.
    void bind() const;
    /// Binds the framebuffer, and clears the colours to zero and the depth to 1.
    void clear() const;
    /// Like clear(), but keeps the depth, and sets every channel to `value`.
    void clearColors(float value = 0) const;

private:
    void attachTextures() const;

    glm::ivec2 m_size;
    std::vector<GLenum> m_formats;
    std::vector<std::shared_ptr<Texture>> m_textures;
    Framebuffer m_framebuffer;
};

} // namespace chiaro::gl
