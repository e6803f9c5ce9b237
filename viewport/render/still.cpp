#include "viewport/render/still.h"

#include "model/base/error.h"
#include "model/trace/path_tracer.h"
#include "viewport/layout/shown_sides.h"
#include "viewport/render/display/display_pass.h"
#include "viewport/render/display/picture_upload.h"
#include "viewport/render/forward/forward_picture.h"

#include <QCoreApplication>

namespace chiaro {
namespace {

using namespace render;

/// Large pictures are drawn piece by piece, so that they need no more graphics memory than small ones.
std::vector<PixelRect> regionsOf(glm::ivec2 size, const gl::Limits& limits)
{
    const int widest = std::min(2048, limits.textureSize);
    std::vector<PixelRect> regions;
    for (int y = 0; y < size.y; y += widest)
        for (int x = 0; x < size.x; x += widest)
            regions.push_back({{x, y}, glm::min(glm::ivec2(x, y) + widest, size)});
    return regions;
}

void checkStillSize(QSize size)
{
    if (size.isEmpty() || std::max(size.width(), size.height()) > maxStillPixelsPerSide)
        throw Error(QCoreApplication::translate("Renderer", "A picture can be from 1 to %1 pixels a side, not %2 x %3.")
                        .arg(maxStillPixelsPerSide)
                        .arg(size.width())
                        .arg(size.height()));
}

QImage blankStill(QSize size, StillFormat format)
{
    QImage image(size, format == StillFormat::Linear ? QImage::Format_RGBX32FPx4 : QImage::Format_RGBX8888);
    if (image.isNull())
        throw Error(QCoreApplication::translate("Renderer", "There is not enough memory for a %1 x %2 picture.")
                        .arg(size.width())
                        .arg(size.height()));
    return image;
}

/// Displays `picture` in a region of `image`. The region counts its rows from the bottom, as OpenGL does.
void displayInto(QImage& image, const PixelRect& region, RenderResources& resources, const LinearPicture& picture,
                 int side, Display display)
{
    const bool linear = image.format() == QImage::Format_RGBX32FPx4;
    if (linear)
        display.output = DisplayOutput::Linear;
    const gl::RenderTarget result(region.size(), {GLenum(linear ? GL_RGBA32F : GL_RGBA8)});
    drawDisplay(resources, picture, side, display, result, {{0, 0}, region.size()});
    for (int row = 0; row < region.size().y; ++row)
        glReadPixels(0, row, region.size().x, 1, GL_RGBA, linear ? GL_FLOAT : GL_UNSIGNED_BYTE,
                     image.scanLine(image.height() - 1 - region.min.y - row) +
                         std::ptrdiff_t(region.min.x) * image.depth() / 8);
    gl::checkNotReset();
    gl::checkErrors();
}

std::vector<QImage> rasterisedStills(RenderResources& resources, const Scene& scene,
                                     const std::vector<AmbientModel>& ambients, const StillOptions& options,
                                     const Progress& progress)
{
    std::vector<QImage> images(ambients.size());
    for (QImage& image : images)
        image = blankStill(options.size, options.format);
    const glm::ivec2 size(options.size.width(), options.size.height());
    const ForwardOptions forward{options.antiAliased, options.cullLights, 5'000'000};

    resources.setObjects(scene.objects);
    const View whole(options.camera, size, resources.geometry);
    FrameInputs inputs = frameInputs(scene, ambients, whole, resources.geometry);
    if (!forward.isFinal)
        inputs = withShadowPlans(resources, std::move(inputs));

    const std::vector<PixelRect> regions = regionsOf(size, resources.limits);
    for (std::size_t index = 0; index < regions.size(); ++index) {
        inputs.view = whole.cropped(regions[index]);
        ForwardPicture picture(resources, inputs, forward);
        while (!picture.isDone()) {
            progress((float(index) + picture.progress()) / float(regions.size()));
            picture.advance(QDeadlineTimer(50));
        }
        for (int side = 0; side < std::ssize(images); ++side)
            displayInto(images[side], regions[index], resources,
                        {&picture.sum(), picture.samples(), nullptr, picture.backgroundWeight()}, side, Display(scene));
    }
    return images;
}

QImage tracedStill(const Scene& scene, const StillOptions& options, const Progress& progress)
{
    PathTracer tracer(TraceInputs(scene), options.camera, options.size);
    tracer.advanceTo(scene.look.samples, progress);
    return options.format == StillFormat::Linear ? tracer.picture() : displayedStill(tracer.picture(), scene.look);
}

} // namespace

std::vector<QImage> renderStill(const Scene& scene, const StillOptions& options, const Progress& progress)
{
    return options.compare ? renderStills(shownScenes(scene, ViewLayout::SideBySide), options, progress)
                           : renderStills({&scene, 1}, options, progress);
}

std::vector<QImage> renderStills(std::span<const Scene> scenes, const StillOptions& options, const Progress& progress)
{
    checkStillSize(options.size);
    gl::takeError(); // An earlier error is not this picture's.
    const auto effortOf = [](const Scene& scene) { return isPathTraced(scene.look) ? float(scene.look.samples) : 4; };
    float effort = 0;
    forEachPass(scenes, [&](const Scene& scene, const std::vector<AmbientModel>&) { effort += effortOf(scene); });

    RenderResources resources;
    std::vector<QImage> images;
    float done = 0;
    forEachPass(scenes, [&](const Scene& scene, const std::vector<AmbientModel>& ambients) {
        const Progress part = [&](float fraction) { progress((done + fraction * effortOf(scene)) / effort); };
        if (isPathTraced(scene.look))
            images.push_back(tracedStill(scene, options, part));
        else
            std::ranges::move(rasterisedStills(resources, scene, ambients, options, part), std::back_inserter(images));
        done += effortOf(scene);
    });
    return images;
}

QImage displayedStill(const QImage& linear, const Look& look)
{
    QImage image = blankStill(linear.size(), StillFormat::Display);
    RenderResources resources;
    for (const PixelRect& region : regionsOf({linear.width(), linear.height()}, resources.limits)) {
        const gl::RenderTarget piece = uploadedPicture(
            linear.copy(region.min.x, linear.height() - region.max.y, region.size().x, region.size().y));
        displayInto(image, region, resources, {&piece}, 0, Display(look));
    }
    return image;
}

} // namespace chiaro
