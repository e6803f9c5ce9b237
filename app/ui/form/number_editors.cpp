#include "app/ui/form/number_editors.h"

#include "app/ui/form/editor_layout.h"
#include "app/ui/form/number_field.h"
#include "app/ui/form/number_scale.h"
#include "app/ui/form/plain_editors.h"

namespace chiaro {

NumberEditor::NumberEditor(const PropertyInfo& property, const QColor& axisColor) : m_field(new NumberField(property))
{
    fillWith(this, {m_field});
    m_field->setAxisColor(axisColor);
    connect(m_field, &NumberField::previewed, this, &ValueEditor::previewed);
    connect(m_field, &NumberField::committed, this, &ValueEditor::committed);
    connect(m_field, &NumberField::cancelled, this, &ValueEditor::cancelled);
    connect(m_field, &NumberField::refused, this, &ValueEditor::refused);
}

void NumberEditor::showReading(const Reading& reading)
{
    m_field->showReading(reading);
}

OptionalNumberEditor::OptionalNumberEditor(const PropertyInfo& property)
    : m_toggle(new ToggleEditor(tr("Use “%1”").arg(property.label))), m_number(new NumberEditor(property)),
      m_last(usualNumber(property))
{
    fillWith(this, {m_toggle, m_number});
    adopt(m_number);
    adopt(m_toggle, [this](const Value& whole, const ValueChange& change) {
        if (!std::get<bool>(change(false)))
            return Value();
        return std::holds_alternative<float>(whole) ? whole : Value(m_last);
    });
}

void OptionalNumberEditor::showReading(const Reading& reading)
{
    const auto* number = std::get_if<float>(&reading.value);
    if (number)
        m_last = *number;
    m_toggle->showReading({number != nullptr, reading.mixedPresence});
    m_number->showReading(reading);
}

VectorEditor::VectorEditor(const PropertyInfo& property)
{
    constexpr std::array axisColors{QColor(0xe0, 0x62, 0x5e), QColor(0x7d, 0xbb, 0x5c), QColor(0x5b, 0x93, 0xe8)};
    const QString letters = property.kind == ValueKind::Color ? "RGB" : "XYZ";
    for (int axis = 0; axis < 3; ++axis) {
        PropertyInfo component = property;
        component.label += ' ' + letters.mid(axis, 1);
        m_axes[axis] = new NumberEditor(component, axisColors[axis]);
        adopt(m_axes[axis], [axis](const Value& whole, const ValueChange& change) {
            glm::vec3 vector = std::get<glm::vec3>(whole);
            vector[axis] = std::get<float>(change(vector[axis]));
            return Value(vector);
        });
    }
    fillWith(this, {m_axes[0], m_axes[1], m_axes[2]});
}

void VectorEditor::showReading(const Reading& reading)
{
    for (int axis = 0; axis < 3; ++axis)
        m_axes[axis]->showReading({std::get<glm::vec3>(reading.value)[axis], reading.mixedAxes[axis]});
}

} // namespace chiaro
