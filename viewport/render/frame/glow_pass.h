#pragma once

#include "viewport/render/frame/render_resources.h"

namespace chiaro::render {

/// The pixels in which the camera may see the light itself. It is empty if the light is not visible.
PixelRect glowRect(const LightShape& light, const View& view, const Shading& shading);

enum class GlowBlending {
    Add,     ///< A light can then be subtracted again, but what is behind a dim one shows through.
    Replace, ///< A shape hides what is behind it, and writes its depth.
};

/// Draws the visible ones among `lights` into the part `within` of `target`, which must have the scene's depth.
void drawGlows(RenderResources& resources, std::span<const FrameLight> lights, const View& view, const Shading& shading,
               const gl::RenderTarget& target, const PixelRect& within, GlowBlending blending);

} // namespace chiaro::render
