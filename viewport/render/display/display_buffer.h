#pragma once

#include "viewport/layout/presentation.h"
#include "viewport/render/display/display_pass.h"

#include <QImage>

namespace chiaro::render {

/// Holds the 8-bit output of the display pass for each side, so that an unchanged picture only needs copying to the
/// window.
class DisplayBuffer {
public:
    explicit DisplayBuffer(RenderResources& resources) : m_resources(resources) {}

    /// Runs the display pass. If `picture` and `display` are the same as last time, it covers only the `changed`
    /// pixels.
    void show(const LinearPicture& picture, const Display& display, PixelRect changed);

    int sideCount() const { return int(m_sides.size()); }
    /// Copies a side to its pane of the bound draw framebuffer, scaling it up if it is a reduced picture.
    void present(int side, const Pane& pane, int canvasHeight) const;
    /// Reads a side back as RGBX8888, at the resolution at which it was drawn.
    QImage image(int side) const;
    /// Increases whenever show() changes any pixel.
    std::int64_t revision() const { return m_revision; }

private:
    RenderResources& m_resources;
    LinearPicture m_picture;
    Display m_display;
    std::vector<gl::RenderTarget> m_sides;
    std::int64_t m_revision = 0;
};

} // namespace chiaro::render
