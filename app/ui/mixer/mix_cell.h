#pragma once

#include "app/ui/form/reading.h"

#include <QColor>
#include <QRect>

class QPainter;

namespace chiaro {

/// How a row of one of the mixer's tables looks, whatever its values.
struct MixRow {
    QString icon{}; ///< Before the name.
    bool selected = false;
    bool dark = false; ///< It gives no light.

    bool operator==(const MixRow&) const = default;
};

/// Everything that a cell draws, so that a table can tell which cells a change has touched.
struct MixCell {
    enum class Shape { Blank, Name, Switch, Solo, Tick, Number, Swatch, Menu };

    Shape shape = Shape::Blank;
    MixRow row{};
    QString text{};
    bool on = false; ///< A toggle that is on, or a value that is more than a stand-in such as "None".
    float bar = 0;   ///< How much of a number's slider is filled.
    QColor color{};

    bool operator==(const MixCell&) const = default;
};

/// Without a reading, the property does not apply and the cell is blank.
MixCell mixCell(const PropertyInfo& property, const std::optional<Reading>& reading, const MixRow& row);

void paintMixCell(QPainter& painter, const QRect& area, const MixCell& cell, bool hovered, bool focused);

} // namespace chiaro
