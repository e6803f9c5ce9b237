#include "app/ui/form/number_change.h"

#include "app/ui/form/number_scale.h"

#include <QCoreApplication>
#include <QMouseEvent>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace chiaro {
namespace {

struct NumberChangeText {
    Q_DECLARE_TR_FUNCTIONS(NumberChangeText)
};

constexpr qreal dragThreshold = 3; // pixels
constexpr float fineDragShare = 0.1f;

} // namespace

Value NumberChange::operator()(const Value& before) const
{
    if (kind == Kind::Set)
        return operand;
    const auto* number = std::get_if<float>(&before);
    if (!number)
        return before;
    const float after = kind == Kind::Add ? *number + operand : *number * operand;
    return clampTo ? std::clamp(after, clampTo->min, clampTo->max) : after;
}

QString NumberChange::text(const PropertyInfo& property) const
{
    if (kind == Kind::Multiply)
        return "×" + shortNumberText(operand);
    return (operand < 0 ? "−" : "+") + textWithUnit(property, std::abs(operand));
}

NumberChange draggedChange(const PropertyInfo& property, const DisplayValue& start, float travel)
{
    using Kind = NumberChange::Kind;
    if (!start.mixed)
        return {Kind::Set, scrubbed(property, start.commonNumber().value_or(defaultNumber(property)), travel)};
    return {property.curve == SliderCurve::Linear ? Kind::Add : Kind::Multiply, relativeStep(property, travel),
            property.limits};
}

std::optional<NumberChange> typedChange(const PropertyInfo& property, QString text)
{
    using Kind = NumberChange::Kind;
    static const QRegularExpression relative("^([-+]=|[*×/]=?)");
    text = text.trimmed();
    const QString sign = relative.match(text).captured();
    text.remove(0, sign.size());
    if (text.endsWith(property.unit, Qt::CaseInsensitive))
        text.chop(property.unit.size());
    bool isNumber = false;
    const float number = text.replace(',', '.').toFloat(&isNumber);
    const float operand = sign.startsWith('-') ? -number : sign.startsWith('/') ? 1 / number : number;
    if (!isNumber || !std::isfinite(number) || !std::isfinite(operand))
        return std::nullopt;
    const bool adds = sign.startsWith('+') || sign.startsWith('-');
    return NumberChange{sign.isEmpty() ? Kind::Set : adds ? Kind::Add : Kind::Multiply, operand};
}

QString notANumberText(const QString& typed)
{
    return NumberChangeText::tr("“%1” is not a number, nor a change such as +=1 or *2.").arg(typed);
}

Scrub::Scrub(const PropertyInfo& property, DisplayValue start, const QMouseEvent& press, float length)
    : m_property(property), m_start(std::move(start)), m_lastX(press.globalPosition().x()), m_length(length)
{
}

bool Scrub::follow(const QMouseEvent& move)
{
    const qreal pixels = move.globalPosition().x() - m_lastX;
    m_moved |= std::abs(pixels) >= dragThreshold;
    if (m_moved) {
        m_lastX += pixels;
        m_travel += float(pixels) / m_length * (move.modifiers() & Qt::ShiftModifier ? fineDragShare : 1);
    }
    return m_moved;
}

} // namespace chiaro
