#pragma once

#include "viewport/gl/program.h"
#include "viewport/gl/render_target.h"
#include "viewport/render/culling/tile_grid.h"

namespace chiaro::render {

/// Runs a fragment shader over squares of pixels, as a screen-space pass. The vertex shader must call placeSquare().
class SquarePainter {
public:
    SquarePainter();

    /// Binds `target` and uploads `squares`. draw() then takes a range of them.
    void begin(const gl::RenderTarget& target, std::span<const Square> squares);
    void draw(gl::Program& program, int first, int count) const;

    void fill(const gl::RenderTarget& target, gl::Program& program, const PixelRect& rect);

private:
    bool m_usesStrips;
    gl::VertexArray m_vertexArray;
    gl::Buffer m_squares;
    glm::ivec2 m_viewport{0};
};

} // namespace chiaro::render
