#include "app/ui/form/number_editors.h"

#include "app/ui/form/editor_layout.h"
#include "app/ui/form/number_field.h"
#include "app/ui/form/number_scale.h"
#include "app/ui/form/plain_editors.h"

namespace chiaro {

NumberEditor::NumberEditor(const PropertyInfo& property, const QColor& axisColor) : m_field(new NumberField(property))
{
    layOutInRow(this, {m_field});
    m_field->setAxisColor(axisColor);
    connect(m_field, &NumberField::previewed, this, &ValueEditor::previewed);
    connect(m_field, &NumberField::committed, this, &ValueEditor::committed);
    connect(m_field, &NumberField::cancelled, this, &ValueEditor::cancelled);
    connect(m_field, &NumberField::refused, this, &ValueEditor::refused);
}

void NumberEditor::showValue(const DisplayValue& shown)
{
    m_field->showValue(shown);
}

OptionalNumberEditor::OptionalNumberEditor(const PropertyInfo& property)
    : m_toggle(new ToggleEditor(tr("Use “%1”").arg(property.label))), m_number(new NumberEditor(property)),
      m_last(defaultNumber(property))
{
    layOutInRow(this, {m_toggle, m_number});
    forwardEdits(m_number);
    forwardEdits(m_toggle, [this](const Value& whole, const ValueChange& change) {
        if (!std::get<bool>(change(false)))
            return Value();
        return std::holds_alternative<float>(whole) ? whole : Value(m_last);
    });
}

void OptionalNumberEditor::showValue(const DisplayValue& shown)
{
    const auto* number = std::get_if<float>(&shown.value);
    if (number)
        m_last = *number;
    m_toggle->showValue({number != nullptr, shown.mixedPresence});
    m_number->showValue(shown);
}

VectorEditor::VectorEditor(const PropertyInfo& property)
{
    constexpr std::array axisColors{QColor(0xe0, 0x62, 0x5e), QColor(0x7d, 0xbb, 0x5c), QColor(0x5b, 0x93, 0xe8)};
    const QString letters = property.kind == ValueKind::Vector || property.kind == ValueKind::Direction ? "XYZ" : "RGB";
    for (int axis = 0; axis < 3; ++axis) {
        PropertyInfo component = property;
        component.label += ' ' + letters.mid(axis, 1);
        m_axes[axis] = new NumberEditor(component, axisColors[axis]);
        forwardEdits(m_axes[axis], [axis](const Value& whole, const ValueChange& change) {
            glm::vec3 vector = std::get<glm::vec3>(whole);
            vector[axis] = std::get<float>(change(vector[axis]));
            return Value(vector);
        });
    }
    layOutInRow(this, {m_axes[0], m_axes[1], m_axes[2]});
}

void VectorEditor::showValue(const DisplayValue& shown)
{
    for (int axis = 0; axis < 3; ++axis)
        m_axes[axis]->showValue({std::get<glm::vec3>(shown.value)[axis], shown.mixedAxes[axis]});
}

} // namespace chiaro
