#pragma once

#include "viewport/render/stage.h"

namespace chiaro {

/// The part of the look that comes after shading.
struct Display {
    float exposure = 0;
    ToneMap toneMap = ToneMap::None;
    glm::vec3 background{0};

    Display() = default;
    explicit Display(const Look& look) : exposure(look.exposure), toneMap(look.toneMap), background(look.background) {}

    bool operator==(const Display&) const = default;
};

struct DisplaySource {
    const gl::Texture& sum;
    int samples = 1;
    bool keepLinear = false;                ///< Adds only the background.
    const gl::Texture* tileTints = nullptr; ///< A colour for each tile, to show in place of the picture's own.
    const gl::Texture* layer = nullptr;     ///< Added to the sum, times its scale.
    glm::vec3 layerScale{0};
};

void drawDisplay(Stage& stage, const DisplaySource& source, const Display& display, const gl::Target& target,
                 const PixelRect& rect);

} // namespace chiaro
