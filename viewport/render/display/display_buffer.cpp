#include "viewport/render/display/display_buffer.h"

#include "viewport/render/geometry/mesh_pass.h"

namespace chiaro::render {

void DisplayBuffer::show(const LinearPicture& picture, const Display& display, PixelRect changed)
{
    const glm::ivec2 size = picture.sum->size();
    const int sides = picture.sum->colorCount();
    if (std::ssize(m_sides) != sides || m_sides.front().size() != size) {
        m_picture = {};
        m_sides.clear();
        for (int side = 0; side < sides; ++side)
            m_sides.emplace_back(size, std::vector<GLenum>{GL_RGBA8});
    }
    if (picture != m_picture || display != m_display)
        changed = {{0, 0}, size};
    m_picture = picture;
    m_display = display;
    m_revision += changed.isEmpty() ? 0 : 1;
    for (int side = 0; side < sides && !changed.isEmpty(); ++side)
        drawDisplay(m_resources, picture, side, display, m_sides[side], changed);
}

void DisplayBuffer::present(int side, const Pane& pane, int canvasHeight) const
{
    const auto fromBottom = [&](const QRect& rect) {
        return PixelRect{{rect.x(), canvasHeight - rect.y() - rect.height()},
                         {rect.x() + rect.width(), canvasHeight - rect.y()}};
    };
    const Scissor scissor(fromBottom(pane.shown));
    if (pane.shown == pane.picture)
        glDisable(GL_SCISSOR_TEST); // lets the driver copy memory
    const glm::ivec2 size = m_sides.at(side).size();
    const PixelRect place = fromBottom(pane.picture);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, m_sides[side].framebuffer());
    glBlitFramebuffer(0, 0, size.x, size.y, place.min.x, place.min.y, place.max.x, place.max.y, GL_COLOR_BUFFER_BIT,
                      size == place.size() ? GL_NEAREST : GL_LINEAR);
}

QImage DisplayBuffer::image(int side) const
{
    const gl::RenderTarget& target = m_sides.at(side);
    QImage image(target.size().x, target.size().y, QImage::Format_RGBX8888);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, target.framebuffer());
    glReadPixels(0, 0, image.width(), image.height(), GL_RGBA, GL_UNSIGNED_BYTE, image.bits());
    return std::move(image).mirrored();
}

} // namespace chiaro::render
