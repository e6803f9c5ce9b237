#include "viewport/render/display/display_pass.h"

#include "viewport/render/display/false_color.h"
#include "viewport/render/display/heat_map.h"
#include "viewport/render/relight/cached_picture.h"

namespace chiaro::render {
namespace {

gl::RenderTarget paletteOf(std::span<const QRgb> colors, glm::ivec2 size)
{
    gl::RenderTarget palette(size, {GL_RGBA8});
    glBindTexture(GL_TEXTURE_2D, palette.texture(0).id());
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, size.x, size.y, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, colors.data());
    return palette;
}

std::optional<gl::RenderTarget> paletteFor(const LinearPicture& picture, DisplayOutput output)
{
    if (output == DisplayOutput::FalseColor)
        return paletteOf(falseColors, {falseColors.size(), 1});
    if (output != DisplayOutput::HeatMap)
        return std::nullopt;
    const std::vector<int> counts = picture.cached->lightsPerTile();
    std::vector<QRgb> tints(counts.size());
    std::ranges::transform(counts, tints.begin(), heatColor);
    return paletteOf(tints, picture.cached->grid().size());
}

} // namespace

Display::Display(const Look& look) : background(look.background)
{
    if (look.view == ViewMode::Normals) {
        background = glm::min(background * std::exp2(look.exposure), 1.0f);
        return;
    }
    exposure = look.exposure;
    toneMap = look.toneMap;
    output = look.view == ViewMode::FalseColor ? DisplayOutput::FalseColor : DisplayOutput::Srgb;
}

Display::Display(const Scene& scene) : Display(scene.look)
{
    if (Shading(scene.look, {}).emits)
        background = backgroundOf(scene);
}

void drawDisplay(RenderResources& resources, const LinearPicture& picture, int side, const Display& display,
                 const gl::RenderTarget& target, const PixelRect& rect)
{
    const EditLayer* layer = picture.cached && picture.cached->layer().isShown() ? &picture.cached->layer() : nullptr;
    const SeeThroughLayers* seeThrough = picture.cached ? picture.cached->seeThrough() : nullptr;
    const std::optional<gl::RenderTarget> palette = paletteFor(picture, display.output);
    gl::Program& program = resources.programs.use({"display.vert",
                                                   "display.frag",
                                                   {{"LAYERED", layer != nullptr},
                                                    {"OVERLAID", seeThrough != nullptr},
                                                    {"TINTED", picture.backgroundWeight != nullptr},
                                                    {"TONE_MAP", int(display.toneMap)},
                                                    {"OUTPUT", int(display.output)}}});
    program.set("picture", 1, picture.sum->texture(side));
    if (layer) {
        program.set("layer", 2, layer->target().texture(side));
        program.set("layerScale", layer->scale());
    }
    if (seeThrough) {
        program.set("overlay", 3, seeThrough->overlay().texture(side));
        program.set("transmittance", 5, seeThrough->transmittance());
    }
    if (picture.backgroundWeight)
        program.set("transmittance", 5, *picture.backgroundWeight);
    if (palette)
        program.set("palette", 4, palette->texture(0));
    program.set("sampleWeight", 1 / float(picture.samples));
    program.set("background", display.background);
    program.set("exposureScale", display.output == DisplayOutput::Linear ? 1 : std::exp2(display.exposure));
    resources.squares.fill(target, program, rect);
}

} // namespace chiaro::render
