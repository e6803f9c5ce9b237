#include "viewport/render/relight/metering.h"

#include "viewport/render/relight/cached_picture.h"

#include <glm/common.hpp>

namespace chiaro::render {
namespace {

std::vector<glm::vec4> gridOfPixels(const gl::RenderTarget& source)
{
    const gl::RenderTarget grid({96, 64}, {GL_RGBA32F});
    glBindFramebuffer(GL_READ_FRAMEBUFFER, source.framebuffer());
    glReadBuffer(GL_COLOR_ATTACHMENT0 + source.colorCount() - 1);
    glBlitFramebuffer(0, 0, source.size().x, source.size().y, 0, 0, grid.size().x, grid.size().y, GL_COLOR_BUFFER_BIT,
                      GL_NEAREST);
    grid.bind();
    std::vector<glm::vec4> pixels(std::size_t(grid.size().x) * grid.size().y);
    glReadPixels(0, 0, grid.size().x, grid.size().y, GL_RGBA, GL_FLOAT, pixels.data());
    return pixels;
}

} // namespace

std::vector<glm::vec3> sampleColors(const CachedPicture& picture)
{
    const std::vector<glm::vec4> sum = gridOfPixels(picture.sum());
    const EditLayer& layer = picture.layer();
    const std::vector<glm::vec4> edit =
        layer.isShown() ? gridOfPixels(layer.target()) : std::vector<glm::vec4>(sum.size());
    std::vector<glm::vec3> colors;
    for (std::size_t i = 0; i < sum.size(); ++i)
        if (sum[i].a > 0)
            colors.push_back(glm::max(glm::vec3(sum[i]) + layer.scale() * glm::vec3(edit[i]), 0.0f));
    return colors;
}

} // namespace chiaro::render
