#pragma once

#include "app/ui/form/display_value.h"

#include <QColor>
#include <QRect>

class QPainter;

namespace chiaro {

/// How a row of one of the mixer's tables looks, whatever its values.
struct MixRowStyle {
    QString icon{}; ///< Drawn before the name.
    bool selected = false;
    bool dark = false; ///< The row's light or group gives no light.

    bool operator==(const MixRowStyle&) const = default;
};

/// Everything that a cell draws, so that a table can tell which cells a change has touched.
struct MixCell {
    enum class Shape { Blank, Text, Switch, Solo, Tick, Number, Swatch, Vector, Menu };

    Shape shape = Shape::Blank;
    MixRowStyle row{};
    QString text{};
    bool on = false; ///< The toggle is on, or the text is a real value and not a placeholder such as "None".
    float bar = 0;   ///< How much of a number's slider is filled.
    QColor color{};

    bool opensPopup() const { return shape == Shape::Swatch || shape == Shape::Vector || shape == Shape::Menu; }
    bool operator==(const MixCell&) const = default;
};

/// An empty `shown` means that the property does not apply, and gives a blank cell.
MixCell mixCell(const PropertyInfo& property, const std::optional<DisplayValue>& shown, const MixRowStyle& row);

void paintMixCell(QPainter& painter, const QRect& area, const MixCell& cell, bool hovered, bool focused);

} // namespace chiaro
