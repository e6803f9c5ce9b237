#include "viewport/render/frame/square_painter.h"

#include "viewport/gl/driver.h"
#include "viewport/render/geometry/mesh_pass.h"

namespace chiaro::render {

SquarePainter::SquarePainter() : m_usesStrips(gl::driverLimits().pointSize < TileGrid::maxSquareWidth)
{
    glBindVertexArray(m_vertexArray.id());
    glBindBuffer(GL_ARRAY_BUFFER, m_squares.id());
    glEnableVertexAttribArray(0);
    glVertexAttribPointer(0, 3, GL_SHORT, GL_FALSE, sizeof(Square), nullptr);
    glVertexAttribDivisor(0, m_usesStrips ? 1 : 0);
    glEnable(GL_PROGRAM_POINT_SIZE);
}

void SquarePainter::begin(const gl::RenderTarget& target, std::span<const Square> squares)
{
    target.bind();
    // A point is dropped whole if its centre is outside the viewport, so the viewport overhangs the target.
    m_viewport = (target.size() + TileGrid::maxSquareWidth - 1) / TileGrid::maxSquareWidth * TileGrid::maxSquareWidth;
    glViewport(0, 0, m_viewport.x, m_viewport.y);
    glBindVertexArray(m_vertexArray.id());
    gl::upload(m_squares, GL_ARRAY_BUFFER, squares);
}

void SquarePainter::draw(gl::Program& program, int first, int count) const
{
    program.set("viewportSize", glm::vec2(m_viewport));
    program.set("squaresAreStrips", int(m_usesStrips));
    if (m_usesStrips) {
        // OpenGL 3.3 cannot start at an instance other than the first.
        glVertexAttribPointer(0, 3, GL_SHORT, GL_FALSE, sizeof(Square),
                              reinterpret_cast<void*>(first * sizeof(Square)));
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, count);
    } else {
        glDrawArrays(GL_POINTS, first, count);
    }
}

void SquarePainter::fill(const gl::RenderTarget& target, gl::Program& program, const PixelRect& rect)
{
    constexpr int width = TileGrid::maxSquareWidth;
    std::vector<Square> squares;
    for (int y = rect.min.y / width * width; y < rect.max.y; y += width)
        for (int x = rect.min.x / width * width; x < rect.max.x; x += width)
            squares.push_back({std::int16_t(x), std::int16_t(y), width});
    const Scissor scissor(rect);
    begin(target, squares);
    draw(program, 0, int(squares.size()));
}

} // namespace chiaro::render
