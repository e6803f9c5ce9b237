#pragma once

namespace chiaro {

/// Which handles the selection has. In Select it has only a light's own, and a plain drag draws a selection box.
enum class ToolMode { Select, Move, Rotate, Scale };

constexpr ToolMode initialToolMode = ToolMode::Move;

} // namespace chiaro
