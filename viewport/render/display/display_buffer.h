#pragma once

#include "viewport/layout/presentation.h"
#include "viewport/render/display/display_pass.h"

#include <QImage>

namespace chiaro::render {

/// The displayable form of whichever picture is best at the moment.
class DisplayBuffer {
public:
    explicit DisplayBuffer(RenderResources& resources) : m_resources(resources) {}

    /// If picture and display are the same as last time, converts only what has `changed` in the picture.
    void show(const LinearPicture& picture, const Display& display, PixelRect changed);

    int sideCount() const { return int(m_sides.size()); }
    /// Copies a side to its pane of the bound draw framebuffer, scaling it up if it is a reduced picture.
    void present(int side, const Pane& pane, int canvasHeight) const;
    /// RGBX8888, at the size at which it was drawn.
    QImage image(int side) const;
    /// Goes up whenever show() changes what is on the screen.
    std::int64_t revision() const { return m_revision; }

private:
    RenderResources& m_resources;
    LinearPicture m_picture;
    Display m_display;
    std::vector<gl::RenderTarget> m_sides;
    std::int64_t m_revision = 0;
};

} // namespace chiaro::render
