#pragma once

#include "app/ui/form/display_value.h"

class QMouseEvent;

namespace chiaro {

/// What dragging or typing does to each selected item's number. It converts to a ValueChange.
struct NumberChange {
    enum class Kind { Set, Add, Multiply };

    Kind kind = Kind::Set;
    float operand = 0;
    /// A drag stops at the property's limits. Typing leaves this empty, so that a result beyond them is refused.
    std::optional<Interval> clampTo{};

    /// Only Set gives a number to an item that has none.
    Value operator()(const Value& before) const;

    /// Describes a relative change, as in "×1.5" or "+2 m".
    QString text(const PropertyInfo& property) const;
};

/// The change that a drag of `travel` slider lengths makes. Numbers that differ keep their ratios on a logarithmic
/// slider, and their offsets on a linear one.
NumberChange draggedChange(const PropertyInfo& property, const DisplayValue& start, float travel);

/// Parses typed text. A plain number replaces each item's value, and one after `+=`, `-=`, `*` or `/` changes it. The
/// decimal sign may be a comma or a point, and the property's unit may follow.
std::optional<NumberChange> typedChange(const PropertyInfo& property, QString text);

QString notANumberText(const QString& typed);

/// A sideways drag on a number, from the press on. Shift slows it.
class Scrub {
public:
    /// `length` is the slider's length in pixels. It keeps a reference to `property`.
    Scrub(const PropertyInfo& property, DisplayValue start, const QMouseEvent& press, float length);

    /// Takes the pointer's new position, and returns moved().
    bool follow(const QMouseEvent& move);
    /// Whether the pointer has gone far enough for this to be a drag and not a click.
    bool moved() const { return m_moved; }
    NumberChange change() const { return draggedChange(m_property, m_start, m_travel); }

private:
    const PropertyInfo& m_property;
    DisplayValue m_start;
    qreal m_lastX;
    float m_length;
    float m_travel = 0;
    bool m_moved = false;
};

} // namespace chiaro
