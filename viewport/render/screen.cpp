#include "viewport/render/screen.h"

#include "viewport/render/mesh_pass.h"

namespace chiaro::render {

void Screen::show(const LinearPicture& picture, const Display& display, PixelRect changed)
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
    for (int side = 0; side < sides && !changed.isEmpty(); ++side)
        drawDisplay(m_stage, picture, side, display, m_sides[side], changed);
}

void Screen::present(GLuint framebuffer, QSize canvas, const Presentation& presentation) const
{
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
    const std::vector<Pane> places = panes(presentation, canvas);
    // An odd width leaves a column between the sides.
    if (places.size() == 2 && places[0].shown.width() + places[1].shown.width() < canvas.width())
        glClearBufferfv(GL_COLOR, 0, std::array{0.0f, 0.0f, 0.0f, 1.0f}.data());
    for (std::size_t side = 0; side < std::min(places.size(), m_sides.size()); ++side) {
        const auto& [picture, shown] = places[side];
        const glm::ivec2 size = m_sides[side].size();
        const Scissor scissor({{shown.x(), 0}, {shown.x() + shown.width(), canvas.height()}});
        if (shown == picture)
            glDisable(GL_SCISSOR_TEST); // lets the driver copy memory
        glBindFramebuffer(GL_READ_FRAMEBUFFER, m_sides[side].framebuffer());
        glBlitFramebuffer(0, 0, size.x, size.y, picture.x(), 0, picture.x() + picture.width(), picture.height(),
                          GL_COLOR_BUFFER_BIT, size.x == picture.width() ? GL_NEAREST : GL_LINEAR);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
}

} // namespace chiaro::render
