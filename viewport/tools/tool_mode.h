#pragma once

namespace chiaro {

/// Which handles the selection has. In Select it has only a light's own, and a plain drag draws a selection box.
/// From Aim to Shadow there are no handles, and pressing on a surface places the selected light.
enum class ToolMode { Select, Move, Rotate, Scale, Aim, HeadOn, Highlight, Shadow };

constexpr ToolMode initialToolMode = ToolMode::Move;

constexpr bool isPlacing(ToolMode mode)
{
    return mode >= ToolMode::Aim && mode <= ToolMode::Shadow;
}

} // namespace chiaro
