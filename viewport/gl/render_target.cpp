#include "viewport/gl/render_target.h"

#include "model/base/error.h"

#include <QCoreApplication>

#include <array>

namespace chiaro::gl {

RenderTarget::RenderTarget(glm::ivec2 size, const std::vector<GLenum>& formats) : m_size(size), m_formats(formats)
{
    for (const GLenum format : formats) {
        const bool isDepth = format == GL_DEPTH_COMPONENT32F;
        const bool isInteger = format == GL_RGBA32UI;
        glBindTexture(GL_TEXTURE_2D, m_textures.emplace_back(std::make_shared<Texture>())->id());
        glTexImage2D(GL_TEXTURE_2D, 0, GLint(format), size.x, size.y, 0,
                     isDepth     ? GL_DEPTH_COMPONENT
                     : isInteger ? GL_RGBA_INTEGER
                                 : GL_RGBA,
                     isDepth ? GL_FLOAT : GL_UNSIGNED_BYTE, nullptr);
        useNearestTexel();
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 0);
    }
    attachTextures();
}

RenderTarget::RenderTarget(const std::vector<GLenum>& colorFormats, const RenderTarget& depthOwner)
    : RenderTarget(RenderTarget(depthOwner.m_size, colorFormats), depthOwner)
{
}

RenderTarget::RenderTarget(const RenderTarget& colorOwner, const RenderTarget& depthOwner)
    : RenderTarget(colorOwner, 0, colorOwner.colorCount())
{
    m_formats.push_back(depthOwner.m_formats.back());
    m_textures.push_back(depthOwner.m_textures.back());
    attachTextures();
}

RenderTarget::RenderTarget(const RenderTarget& other, int first, int count)
    : m_size(other.m_size), m_formats(other.m_formats.begin() + first, other.m_formats.begin() + first + count),
      m_textures(other.m_textures.begin() + first, other.m_textures.begin() + first + count)
{
    attachTextures();
}

void RenderTarget::attachTextures() const
{
    bind();
    std::vector<GLenum> colorAttachments;
    for (int i = 0; i < std::ssize(m_textures); ++i) {
        const bool isDepth = m_formats[i] == GL_DEPTH_COMPONENT32F;
        const GLenum attachment = isDepth ? GL_DEPTH_ATTACHMENT : GL_COLOR_ATTACHMENT0 + colorAttachments.size();
        glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, GL_TEXTURE_2D, texture(i).id(), 0);
        if (!isDepth)
            colorAttachments.push_back(attachment);
    }
    glDrawBuffers(GLsizei(colorAttachments.size()), colorAttachments.data());
    glReadBuffer(colorAttachments.empty() ? GL_NONE : GL_COLOR_ATTACHMENT0);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
        throw Error(QCoreApplication::translate("Renderer", "The graphics driver has no room for a %1 x %2 picture.")
                        .arg(m_size.x)
                        .arg(m_size.y));
}

int RenderTarget::colorCount() const
{
    return int(m_formats.size()) - (m_formats.back() == GL_DEPTH_COMPONENT32F ? 1 : 0);
}

void RenderTarget::bind() const
{
    glBindFramebuffer(GL_FRAMEBUFFER, m_framebuffer.id());
    glViewport(0, 0, m_size.x, m_size.y);
}

void RenderTarget::clear() const
{
    clearColors();
    glClear(GL_DEPTH_BUFFER_BIT);
}

void RenderTarget::clearColors(float value) const
{
    bind();
    for (int i = 0; i < colorCount(); ++i) {
        if (m_formats[i] == GL_RGBA32UI)
            glClearBufferuiv(GL_COLOR, i, std::array<GLuint, 4>{}.data());
        else
            glClearBufferfv(GL_COLOR, i, std::array{value, value, value, value}.data());
    }
}

} // namespace chiaro::gl
