#pragma once

#include "viewport/gl/handle.h"

#include <glm/vec2.hpp>

#include <memory>
#include <vector>

namespace chiaro::gl {

/// A framebuffer and the textures that it draws into. They start undefined, and are read without filtering.
class RenderTarget {
public:
    /// `formats` are the colour attachments in order, then at most one GL_DEPTH_COMPONENT32F.
    /// Throws Error if the driver refuses.
    RenderTarget(glm::ivec2 size, const std::vector<GLenum>& formats);
    /// Tests against another target's depth, which must be its last texture.
    RenderTarget(const std::vector<GLenum>& colorFormats, const RenderTarget& depthOwner);
    /// Draws into `count` of another target's colour textures.
    RenderTarget(const RenderTarget& other, int first, int count);

    glm::ivec2 size() const { return m_size; }
    GLuint framebuffer() const { return m_framebuffer.id(); }
    const Texture& texture(int index) const { return *m_textures.at(index); }
    int colorCount() const;

    /// For drawing and reading, with a viewport that covers it.
    void bind() const;
    /// Binds it, and sets colours to zero and depth to 1.
    void clear() const;
    /// The same, but leaves depth.
    void clearColors() const;

private:
    void attachTextures() const;

    glm::ivec2 m_size;
    std::vector<GLenum> m_formats;
    std::vector<std::shared_ptr<Texture>> m_textures;
    Framebuffer m_framebuffer;
};

} // namespace chiaro::gl
