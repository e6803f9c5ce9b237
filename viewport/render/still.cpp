#include "viewport/render/still.h"

#include "model/scene/error.h"
#include "viewport/render/display_pass.h"
#include "viewport/render/forward_picture.h"

#include <QCoreApplication>

namespace chiaro {
namespace {

using namespace render;

/// Large pictures are drawn piece by piece, so that they need no more graphics memory than small ones.
std::vector<PixelRect> regionsOf(glm::ivec2 size)
{
    constexpr int widest = 2048;
    std::vector<PixelRect> regions;
    for (int y = 0; y < size.y; y += widest)
        for (int x = 0; x < size.x; x += widest)
            regions.push_back({{x, y}, glm::min(glm::ivec2(x, y) + widest, size)});
    return regions;
}

std::vector<QImage> blankImages(const StillOptions& options)
{
    const QSize size = options.size;
    const auto refuse = [&](const QString& reason) { throw Error(reason.arg(size.width()).arg(size.height())); };
    if (size.isEmpty() || std::max(size.width(), size.height()) > mostStillPixelsPerSide)
        refuse(QCoreApplication::translate("Renderer", "A picture can be from 1 to %1 pixels a side, not %2 x %3.")
                   .arg(mostStillPixelsPerSide));
    std::vector<QImage> images(options.compare ? 2 : 1);
    for (QImage& image : images) {
        image =
            QImage(size, options.format == StillFormat::Linear ? QImage::Format_RGBX32FPx4 : QImage::Format_RGBX8888);
        if (image.isNull())
            refuse(QCoreApplication::translate("Renderer", "There is not enough memory for a %1 x %2 picture."));
    }
    return images;
}

} // namespace

std::vector<QImage> renderStill(const Scene& scene, const StillOptions& options, const Progress& progress)
{
    std::vector<QImage> images = blankImages(options);
    const glm::ivec2 size(options.size.width(), options.size.height());
    const bool linear = options.format == StillFormat::Linear;
    Display display(scene.look);
    if (linear)
        display.output = DisplayOutput::Linear;
    const ForwardOptions forward{options.antiAliased, options.cullLights, 5'000'000};

    Stage stage;
    stage.setObjects(scene.objects);
    const View whole(options.camera, size, stage.geometry);
    Shot shot = withShadowPlans(
        stage, {whole, stage.geometry.revision(), Shading(scene, options.compare), emittersOf(scene)}, forward);

    const std::vector<PixelRect> regions = regionsOf(size);
    for (std::size_t index = 0; index < regions.size(); ++index) {
        const PixelRect& region = regions[index];
        shot.view = whole.cropped(region);
        ForwardPicture picture(stage, shot, forward);
        while (!picture.isDone()) {
            progress((float(index) + picture.progress()) / float(regions.size()));
            picture.advance(QDeadlineTimer(50));
        }

        const gl::Target result(region.size(), {GLenum(linear ? GL_RGBA32F : GL_RGBA8)});
        for (int side = 0; side < std::ssize(images); ++side) {
            drawDisplay(stage, {&picture.sum(), picture.samples()}, side, display, result, shot.view.rect());
            QImage& image = images[side];
            glPixelStorei(GL_PACK_ROW_LENGTH, size.x);
            glReadPixels(0, 0, region.size().x, region.size().y, GL_RGBA, linear ? GL_FLOAT : GL_UNSIGNED_BYTE,
                         image.scanLine(region.min.y) + std::ptrdiff_t(region.min.x) * image.depth() / 8);
            glPixelStorei(GL_PACK_ROW_LENGTH, 0);
        }
    }
    // OpenGL counts rows from the bottom.
    for (QImage& image : images)
        for (int row = 0; row < size.y / 2; ++row)
            std::swap_ranges(image.scanLine(row), image.scanLine(row) + image.bytesPerLine(),
                             image.scanLine(size.y - 1 - row));
    return images;
}

} // namespace chiaro
