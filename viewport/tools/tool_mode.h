#pragma once

namespace chiaro {

/// The active tool. Move, Rotate and Scale show their gizmos. Select shows only a light's own handles, and a plain drag
/// draws a selection box. Aim to Shadow are the placing modes: they have no handles, and pressing on a surface places
/// the selected light.
enum class ToolMode { Select, Move, Rotate, Scale, Aim, HeadOn, Highlight, Shadow };

constexpr ToolMode initialToolMode = ToolMode::Move;

constexpr bool isPlacing(ToolMode mode)
{
    return mode >= ToolMode::Aim && mode <= ToolMode::Shadow;
}

} // namespace chiaro
