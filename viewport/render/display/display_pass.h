#pragma once

#include "viewport/render/frame/render_resources.h"

namespace chiaro::render {

class CachedPicture;

enum class DisplayOutput {
    Srgb,
    Linear, ///< Adds only the background.
    FalseColor,
    HeatMap,
};

/// The part of the look that comes after shading.
struct Display {
    float exposure = 0;
    ToneMap toneMap = ToneMap::None;
    glm::vec3 background{0};
    DisplayOutput output = DisplayOutput::Srgb;

    Display() = default;
    explicit Display(const Look& look);

    bool operator==(const Display&) const = default;
};

/// Linear light, with a texture for each side.
struct LinearPicture {
    const gl::RenderTarget* sum = nullptr; ///< Alpha is coverage.
    int samples = 1;
    const CachedPicture* cached = nullptr; ///< If the sum is one's, for its layers. A heat map needs it.

    bool operator==(const LinearPicture&) const = default;
};

void drawDisplay(RenderResources& resources, const LinearPicture& picture, int side, const Display& display,
                 const gl::RenderTarget& target, const PixelRect& rect);

} // namespace chiaro::render
