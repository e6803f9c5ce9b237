#include "viewport/render/display_pass.h"

namespace chiaro {

void drawDisplay(Stage& stage, const DisplaySource& source, const Display& display, const gl::Target& target,
                 const PixelRect& rect)
{
    gl::Program& program = stage.programs.use(
        {"square.vert", "display.frag", {{"LINEAR", source.keepLinear}, {"HEAT_MAP", source.tileTints}}});
    program.set("picture", 1, source.sum);
    if (source.tileTints)
        program.set("tileTints", 2, *source.tileTints);
    program.set("sampleWeight", 1 / float(source.samples));
    program.set("background", display.background);
    program.set("exposureScale", std::exp2(display.exposure));
    program.set("toneMap", int(display.toneMap));
    stage.squares.fill(target, program, rect);
}

} // namespace chiaro
