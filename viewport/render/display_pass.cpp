#include "viewport/render/display_pass.h"

namespace chiaro {

void drawDisplay(Stage& stage, const DisplaySource& source, const Display& display, const gl::Target& target,
                 const PixelRect& rect)
{
    gl::Program& program = stage.programs.use({"display.vert",
                                               "display.frag",
                                               {{"LINEAR", source.keepLinear},
                                                {"HEAT_MAP", source.tileTints},
                                                {"LAYERED", source.layer},
                                                {"REINHARD", display.toneMap == ToneMap::Reinhard},
                                                {"ACES", display.toneMap == ToneMap::Aces}}});
    program.set("picture", 1, source.sum);
    if (source.tileTints)
        program.set("tileTints", 2, *source.tileTints);
    if (source.layer)
        program.set("layer", 3, *source.layer);
    program.set("layerScale", source.layerScale);
    program.set("sampleWeight", 1 / float(source.samples));
    program.set("background", display.background);
    program.set("exposureScale", source.keepLinear ? 1 : std::exp2(display.exposure));
    stage.squares.fill(target, program, rect);
}

} // namespace chiaro
