#pragma once

#include "tests/render/pictures.h"
#include "viewport/gl/render_target.h"
#include "viewport/layout/shown_sides.h"
#include "viewport/render/renderer.h"

namespace chiaro::test {

/// A renderer as the viewport uses it: one for a scene's whole life.
struct Canvas {
    QSize size{200, 120};
    Presentation presentation;
    gl::RenderTarget target{{size.width(), size.height()}, {GL_RGBA8}};
    Renderer renderer;

    void resize(QSize newSize)
    {
        size = newSize;
        target = gl::RenderTarget({size.width(), size.height()}, {GL_RGBA8});
    }

    QImage draw(const Scene& scene, DrawMode mode = DrawMode::Complete)
    {
        glEnable(GL_BLEND); // As a QOpenGLWidget may.
        renderer.draw(scene, scene.cameras.front(), presentation, size, target.framebuffer(), mode);
        QImage image(size, QImage::Format_RGBX8888);
        glReadPixels(0, 0, size.width(), size.height(), GL_RGBA, GL_UNSIGNED_BYTE, image.bits());
        return image.mirrored();
    }

    QImage settle(const Scene& scene)
    {
        draw(scene, DrawMode::Interactive);
        while (!renderer.isSettled())
            if (renderer.refine())
                draw(scene, DrawMode::Interactive);
        return draw(scene, DrawMode::Interactive);
    }

    /// Against the forward shader, starting from nothing.
    int errorOf(const QImage& picture, const Scene& scene, bool antiAliased = false) const
    {
        const std::vector<Pane> places = panes(presentation, size);
        StillOptions options = sampledOnce(scene, places.front().picture.size());
        options.antiAliased = antiAliased;
        const std::vector<QImage> fresh = renderStills(shownScenes(scene, presentation.layout), options);
        int largest = 0;
        for (std::size_t side = 0; side < places.size(); ++side) {
            const auto& [whole, shown] = places[side];
            largest = std::max(
                largest, largestDifference(picture.copy(shown), fresh[side].copy(shown.translated(-whole.topLeft()))));
        }
        return largest;
    }

    /// Where refining has got as far as anti-aliasing, it is finished, and judged against an anti-aliased picture.
    int errorAfterDrawing(const Scene& scene)
    {
        const QImage picture = draw(scene);
        return renderer.statistics().samples > 1 ? errorOf(settle(scene), scene, true) : errorOf(picture, scene);
    }
};

} // namespace chiaro::test
