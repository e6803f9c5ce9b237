#include "app/ui/form/color_editor.h"
#include "app/ui/mixer/mix_table.h"
#include "app/ui/shell/window_shell.h"
#include "model/document/document.h"

#include <QLineEdit>
#include <QMenu>
#include <QStyledItemDelegate>

namespace chiaro {

class MixTable::Delegate : public QStyledItemDelegate {
public:
    explicit Delegate(MixTable& table) : QStyledItemDelegate(&table), m_table(table) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        paintMixCell(*painter, option.rect, m_table.cellAt(index), option.state & QStyle::State_MouseOver,
                     option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange));
    }

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& /*index*/) const override
    {
        return new QLineEdit(parent);
    }

    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& /*index*/) const override
    {
        editor->setGeometry(option.rect);
    }

    void setEditorData(QWidget* editor, const QModelIndex& index) const override
    {
        const Value value =
            m_table.bindingAt(index, Scope::Row).read(m_table.m_document.scene()).value_or(DisplayValue()).value;
        static_cast<QLineEdit*>(editor)->setText(value == Value() ? QString() : valueText(value));
    }

    void setModelData(QWidget* editor, QAbstractItemModel* /*model*/, const QModelIndex& index) const override
    {
        auto* line = static_cast<QLineEdit*>(editor);
        if (!line->isModified())
            return;
        line->setModified(false); // A relative change must not be entered again when the editor loses the focus.
        m_table.enterTyped(index, line->text().trimmed());
    }

private:
    MixTable& m_table;
};

void MixTable::installDelegate()
{
    setItemDelegate(new Delegate(*this));
}

PropertyGesture& MixTable::beginGesture(const QModelIndex& index)
{
    m_gesture = std::make_unique<PropertyGesture>(m_document, bindingAt(index, Scope::Selection));
    connect(m_gesture.get(), &PropertyGesture::refused, this, &MixTable::refused);
    return *m_gesture;
}

void MixTable::enter(const QModelIndex& index, const ValueChange& change)
{
    PropertyGesture& gesture = beginGesture(index);
    gesture.preview(change);
    gesture.commit();
}

void MixTable::enterTyped(const QModelIndex& index, const QString& text)
{
    const PropertyInfo& property = *bindingAt(index, Scope::Row).property;
    if (property.kind == ValueKind::Text)
        enter(index, replaceWith(text));
    else if (const std::optional<NumberChange> change = typedChange(property, text))
        enter(index, *change);
    else if (!text.isEmpty())
        emit refused(notANumberText(text));
    else if (property.kind == ValueKind::OptionalNumber)
        enter(index, replaceWith({}));
}

void MixTable::openPopupEditor(const QModelIndex& index)
{
    PropertyGesture& gesture = beginGesture(index);
    const PropertyInfo& property = gesture.property();
    ValueEditor* picker = property.kind == ValueKind::Color ? new ColorPicker(property) : makeEditor(property);
    picker->setParent(this, Qt::Popup);
    picker->setAttribute(Qt::WA_DeleteOnClose);
    gesture.follow(picker);
    const auto show = [picker, &gesture] {
        if (const std::optional<DisplayValue> shown = gesture.read())
            picker->showValue(*shown);
    };
    show();
    connect(&gesture, &PropertyGesture::accepted, picker, show);
    connect(&gesture, &PropertyGesture::ended, picker, show);
    picker->popUp(*viewport(), visualRect(index));
}

void MixTable::pickChoice(const QModelIndex& index)
{
    const Binding binding = bindingAt(index, Scope::Selection);
    const DisplayValue shown = binding.read(m_document.scene()).value_or(DisplayValue());
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const Choice& choice : shown.choices.empty() ? binding.property->choices : shown.choices) {
        QAction* action = menu->addAction(menuText(choice.label), this,
                                          [this, cell = QPersistentModelIndex(index), key = choice.key] {
                                              if (cell.isValid())
                                                  enter(cell, replaceWith(key));
                                          });
        action->setCheckable(true);
        action->setChecked(!shown.mixed && shown.value == Value(choice.key));
    }
    menu->popup(viewport()->mapToGlobal(visualRect(index).bottomLeft()));
}

} // namespace chiaro
