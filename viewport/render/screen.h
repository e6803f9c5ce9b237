#pragma once

#include "viewport/render/display_pass.h"
#include "viewport/render/presentation.h"

namespace chiaro::render {

/// The displayable form of whichever picture is best at the moment.
class Screen {
public:
    explicit Screen(Stage& stage) : m_stage(stage) {}

    /// If picture and display are the same as last time, converts only what has `changed` in the picture.
    void show(const LinearPicture& picture, const Display& display, PixelRect changed);

    /// Fills the framebuffer, scaling the picture up if it is a reduced one.
    void present(GLuint framebuffer, QSize canvas, const Presentation& presentation) const;

private:
    Stage& m_stage;
    LinearPicture m_picture;
    Display m_display;
    std::vector<gl::Target> m_sides;
};

} // namespace chiaro::render
