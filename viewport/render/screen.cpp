#include "viewport/render/screen.h"

#include "viewport/render/cached_picture.h"
#include "viewport/render/heat_map.h"
#include "viewport/render/mesh_pass.h"

namespace chiaro {

void Screen::show(CachedPicture& picture, const Display& display, bool heatMap)
{
    if (heatMap)
        uploadTints(picture);
    convert({&picture.sum(), 1, display, heatMap}, picture.layer().isShown() ? &picture.layer() : nullptr,
            picture.takeChanged());
}

void Screen::show(const gl::Target& sum, int samples, const Display& display)
{
    convert({&sum, samples, display, false}, nullptr, {});
}

void Screen::convert(const Contents& contents, const EditLayer* layer, PixelRect changed)
{
    const int sides = contents.sum->textureCount();
    const glm::ivec2 size = contents.sum->size();
    if (std::ssize(m_sides) != sides || m_sides.front().size() != size) {
        m_contents = {};
        m_sides.clear();
        for (int side = 0; side < sides; ++side)
            m_sides.emplace_back(size, std::vector<GLenum>{GL_RGBA8});
    }
    if (std::exchange(m_contents, contents) != contents)
        changed = {{0, 0}, size};
    for (int side = 0; side < sides && !changed.isEmpty(); ++side) {
        DisplaySource source{contents.sum->texture(side), contents.samples};
        if (contents.heatMap)
            source.tileTints = &m_tints.value().texture(0);
        if (layer) {
            source.layer = &layer->target().texture(side);
            source.layerScale = layer->scale();
        }
        drawDisplay(m_stage, source, contents.display, m_sides[side], changed);
    }
}

void Screen::uploadTints(const CachedPicture& picture)
{
    const glm::ivec2 size = picture.grid().size();
    const std::vector<int> counts = picture.lightsPerTile();
    std::vector<QRgb> tints(counts.size());
    std::ranges::transform(counts, tints.begin(), heatColor);
    glBindTexture(GL_TEXTURE_2D, m_tints.emplace(size, std::vector<GLenum>{GL_RGBA8}).texture(0).id());
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, size.x, size.y, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, tints.data());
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

} // namespace chiaro
