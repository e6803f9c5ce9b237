#pragma once

#include "app/ui/form/reading.h"

class QMouseEvent;

namespace chiaro {

/// What dragging or typing does to each selected item's number. It converts to a ValueChange.
struct NumberChange {
    enum class Kind { Set, Add, Multiply };

    Kind kind = Kind::Set;
    float operand = 0;
    std::optional<Interval>
        stops{}; ///< Where a drag comes to rest. A typed result beyond the limits is refused instead.

    /// Only Set gives a number to an item that has none.
    Value operator()(const Value& before) const;

    /// Of a relative change: "×1.5" or "+2 m".
    QString text(const PropertyInfo& property) const;
};

/// For a drag of `travel` slider lengths. Numbers that differ keep their ratios on a logarithmic slider, and their
/// offsets on a linear one.
NumberChange draggedChange(const PropertyInfo& property, const Reading& start, float travel);

/// A number sets; after `+=`, `-=`, `*` or `/` it changes each item's own. Takes a comma or a point as the decimal
/// sign, and the property's unit after the number.
std::optional<NumberChange> typedChange(const PropertyInfo& property, QString text);

QString notANumberText(const QString& typed);

/// A sideways drag on a number, from the press on. Shift slows it.
class Scrub {
public:
    /// `length` is the slider's, in pixels. It keeps a reference to `property`.
    Scrub(const PropertyInfo& property, Reading start, const QMouseEvent& press, float length);

    /// Returns moved().
    bool follow(const QMouseEvent& move);
    /// Whether the pointer has gone far enough for this to be no click.
    bool moved() const { return m_moved; }
    NumberChange change() const { return draggedChange(m_property, m_start, m_travel); }

private:
    const PropertyInfo& m_property;
    Reading m_start;
    qreal m_lastX;
    float m_length;
    float m_travel = 0;
    bool m_moved = false;
};

} // namespace chiaro
