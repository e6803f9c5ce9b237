#include "app/ui/form/value_editor.h"

#include "app/ui/form/color_editor.h"
#include "app/ui/form/number_editors.h"
#include "app/ui/form/plain_editors.h"

namespace chiaro {

void ValueEditor::enter(const ValueChange& change)
{
    emit previewed(change);
    emit committed();
}

void ValueEditor::adopt(ValueEditor* part, const Widen& widen)
{
    connect(part, &ValueEditor::previewed, this, [this, widen](const ValueChange& change) {
        emit previewed([&](const Value& whole) { return widen ? widen(whole, change) : change(whole); });
    });
    connect(part, &ValueEditor::committed, this, &ValueEditor::committed);
    connect(part, &ValueEditor::cancelled, this, &ValueEditor::cancelled);
    connect(part, &ValueEditor::refused, this, &ValueEditor::refused);
}

ValueEditor* makeEditor(const PropertyInfo& property)
{
    switch (property.kind) {
    case ValueKind::Text:
        return new TextEditor(property.label);
    case ValueKind::Toggle:
        return new ToggleEditor(property.label);
    case ValueKind::Choice:
        return new ChoiceEditor(property);
    case ValueKind::Number:
        return new NumberEditor(property);
    case ValueKind::OptionalNumber:
        return new OptionalNumberEditor(property);
    case ValueKind::Vector:
    case ValueKind::Direction:
        return new VectorEditor(property);
    case ValueKind::Color:
        return new ColorEditor(property);
    }
    return nullptr;
}

} // namespace chiaro
