#pragma once

#include "viewport/render/frame/render_resources.h"

namespace chiaro::render {

class CachedPicture;

enum class DisplayOutput {
    Srgb,
    Linear, ///< Adds the background, but applies no exposure, tone mapping or encoding.
    FalseColor,
    HeatMap,
};

/// The settings of the display pass: the part of the look that is applied after shading.
struct Display {
    float exposure = 0;
    ToneMap toneMap = ToneMap::None;
    glm::vec3 background{0};
    DisplayOutput output = DisplayOutput::Srgb;

    Display() = default;
    explicit Display(const Look& look);
    /// It has no background if the picture holds a backdrop.
    explicit Display(const Scene& scene);

    bool operator==(const Display&) const = default;
};

/// The input of the display pass: linear light before exposure, with one texture for each side.
struct LinearPicture {
    const gl::RenderTarget* sum = nullptr; ///< The sum of `samples` samples. Alpha is coverage.
    int samples = 1;
    /// Set if `sum` belongs to a CachedPicture, whose edit layer and see-through layer must be added. A heat map needs
    /// it.
    const CachedPicture* cached = nullptr;

    const gl::Texture* backgroundWeight = nullptr; ///< See ForwardPicture.

    bool operator==(const LinearPicture&) const = default;
};

void drawDisplay(RenderResources& resources, const LinearPicture& picture, int side, const Display& display,
                 const gl::RenderTarget& target, const PixelRect& rect);

} // namespace chiaro::render
