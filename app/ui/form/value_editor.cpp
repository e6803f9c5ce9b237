#include "app/ui/form/value_editor.h"

#include "app/ui/form/color_editor.h"
#include "app/ui/form/number_editors.h"
#include "app/ui/form/plain_editors.h"

#include <QScreen>
#include <algorithm>

namespace chiaro {

void ValueEditor::popUp(const QWidget& anchor, QRect beside)
{
    adjustSize();
    const QRect screen = anchor.screen()->availableGeometry();
    beside.moveTo(anchor.mapToGlobal(beside.topLeft()));
    const bool fitsBelow = beside.bottom() + height() < screen.bottom();
    move(std::max(screen.left(), std::min(beside.right(), screen.right()) - width() + 1),
         fitsBelow ? beside.bottom() + 3 : beside.top() - height() - 2);
    show();
    setFocus();
}

void ValueEditor::enter(const ValueChange& change)
{
    emit previewed(change);
    emit committed();
}

void ValueEditor::forwardEdits(ValueEditor* part, const MergePart& merge)
{
    connect(part, &ValueEditor::previewed, this, [this, merge](const ValueChange& change) {
        emit previewed([&](const Value& whole) { return merge ? merge(whole, change) : change(whole); });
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
    case ValueKind::File:
        return new ChoiceEditor(property);
    case ValueKind::Number:
        return new NumberEditor(property);
    case ValueKind::OptionalNumber:
        return new OptionalNumberEditor(property);
    case ValueKind::Vector:
    case ValueKind::Direction:
        return new VectorEditor(property);
    case ValueKind::Color:
    case ValueKind::OptionalColor:
        return new ColorEditor(property);
    }
    return nullptr;
}

} // namespace chiaro
