#pragma once

#include <QColor>

class QLabel;

/// Neutral greys, so that the panels do not tint the eye's judgement of the picture, and one warm accent.
namespace chiaro::theme {

constexpr QColor edge(0x13, 0x14, 0x16);
constexpr QColor field(0x19, 0x1a, 0x1d);
constexpr QColor panel(0x24, 0x25, 0x29);
constexpr QColor raised(0x2c, 0x2e, 0x33);
constexpr QColor hover(0x36, 0x38, 0x3e);
constexpr QColor outline(0x44, 0x47, 0x4e);
constexpr QColor faint(0x66, 0x69, 0x71);
constexpr QColor dim(0xa0, 0xa3, 0xab);
constexpr QColor text(0xe4, 0xe5, 0xe8);
constexpr QColor accent(0xf0, 0xb3, 0x55);
constexpr QColor selection(0x4f, 0x42, 0x2d);
constexpr QColor danger(0xff, 0x8a, 0x7a);

constexpr qreal cornerRadius = 4;

/// Sets the application's style, palette, font and icon.
void apply();

/// A plain-text label. `role` picks its look in the style sheet: "heading", "caption", "hint", "note" or "refusal".
QLabel* label(const QString& content, const char* role = "");

} // namespace chiaro::theme
