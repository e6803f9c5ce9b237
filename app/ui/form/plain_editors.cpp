#include "app/ui/form/plain_editors.h"

#include "app/ui/form/editor_layout.h"

#include <QCheckBox>
#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QStyledItemDelegate>

namespace chiaro {
namespace {

/// Leaves the wheel to the panel, so that scrolling past changes nothing.
class WheellessComboBox : public QComboBox {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

} // namespace

TextEditor::TextEditor(const QString& name) : m_line(new QLineEdit)
{
    fillWith(this, {m_line});
    m_line->setAccessibleName(name);
    connect(m_line, &QLineEdit::editingFinished, this, [this] {
        const QString typed = m_line->text();
        m_line->setText(m_shown);
        if (typed != m_shown)
            enter(replaceWith(typed));
    });
    // While a line edit has the focus, Undo goes to it and not to the document.
    connect(m_line, &QLineEdit::returnPressed, m_line, &QWidget::clearFocus, Qt::QueuedConnection);
}

void TextEditor::showValue(const Value& value, bool mixed)
{
    const QString text = mixed ? QString() : std::get<QString>(value);
    if (std::exchange(m_shown, text) != text) {
        m_line->setText(text);
        m_line->setCursorPosition(0);
    }
}

void TextEditor::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Escape) {
        event->ignore();
        return;
    }
    m_line->setText(m_shown);
    m_line->clearFocus();
}

ToggleEditor::ToggleEditor(const QString& name) : m_box(new QCheckBox)
{
    fillWith(this, {m_box});
    m_box->setAccessibleName(name);
    connect(m_box, &QCheckBox::clicked, this, [this] { enter(replaceWith(!m_allOn)); });
}

void ToggleEditor::showValue(const Value& value, bool mixed)
{
    m_allOn = !mixed && std::get<bool>(value);
    const Qt::CheckState state = mixed ? Qt::PartiallyChecked : m_allOn ? Qt::Checked : Qt::Unchecked;
    if (m_box->checkState() != state)
        m_box->setCheckState(state);
    m_box->setTristate(mixed);
}

ChoiceEditor::ChoiceEditor(const PropertyInfo& property) : m_box(new WheellessComboBox)
{
    fillWith(this, {m_box});
    m_box->setAccessibleName(property.label);
    m_box->setFocusPolicy(Qt::StrongFocus);
    m_box->setPlaceholderText(tr("Mixed"));
    m_box->setItemDelegate(new QStyledItemDelegate(m_box)); // The default one ignores the style sheet.
    for (const Choice& choice : property.choices)
        m_box->addItem(choice.label, choice.key);
    connect(m_box, &QComboBox::activated, this, [this] { enter(replaceWith(m_box->currentData().toString())); });
}

void ChoiceEditor::showValue(const Value& value, bool mixed)
{
    const int index = mixed ? -1 : m_box->findData(std::get<QString>(value));
    if (index != m_box->currentIndex())
        m_box->setCurrentIndex(index);
}

} // namespace chiaro
