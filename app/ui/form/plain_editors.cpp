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
    layOutInRow(this, {m_line});
    m_line->setAccessibleName(name);
    m_line->setAcceptDrops(false); // A dropped file belongs to the window.
    connect(m_line, &QLineEdit::editingFinished, this, [this] {
        const QString typed = m_line->text();
        m_line->setText(m_shown);
        if (typed != m_shown)
            enter(replaceWith(typed));
    });
    // While a line edit has the focus, Undo goes to it and not to the document.
    connect(m_line, &QLineEdit::returnPressed, m_line, &QWidget::clearFocus, Qt::QueuedConnection);
}

void TextEditor::showValue(const DisplayValue& shown)
{
    const QString text = shown.mixed ? QString() : std::get<QString>(shown.value);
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
    layOutInRow(this, {m_box});
    m_box->setAccessibleName(name);
    connect(m_box, &QCheckBox::clicked, this, [this] { enter(replaceWith(!m_allOn)); });
}

void ToggleEditor::showValue(const DisplayValue& shown)
{
    const bool mixed = shown.mixed;
    m_allOn = !mixed && std::get<bool>(shown.value);
    const Qt::CheckState state = mixed ? Qt::PartiallyChecked : m_allOn ? Qt::Checked : Qt::Unchecked;
    if (m_box->checkState() != state)
        m_box->setCheckState(state);
    m_box->setTristate(mixed);
}

ChoiceEditor::ChoiceEditor(const PropertyInfo& property) : m_box(new WheellessComboBox)
{
    layOutInRow(this, {m_box});
    m_box->setAccessibleName(property.label);
    m_box->setFocusPolicy(Qt::StrongFocus);
    m_box->setPlaceholderText(tr("Mixed"));
    m_box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_box->setItemDelegate(new QStyledItemDelegate(m_box)); // The default one ignores the style sheet.
    offer(property.choices);
    connect(m_box, &QComboBox::activated, this, [this] { enter(replaceWith(m_box->currentData().toString())); });
}

void ChoiceEditor::showValue(const DisplayValue& shown)
{
    const auto same = [](const Choice& one, const Choice& other) {
        return one.key == other.key && one.label == other.label;
    };
    if (!shown.choices.empty() && !std::ranges::equal(shown.choices, m_choices, same))
        offer(shown.choices);
    const auto* key = std::get_if<QString>(&shown.value);
    const auto found = key && !shown.mixed ? std::ranges::find(m_choices, *key, &Choice::key) : m_choices.end();
    const int index = found == m_choices.end() ? -1 : int(found - m_choices.begin());
    if (index < 0)
        m_box->setPlaceholderText(shown.mixed ? tr("Mixed") : shown.noneText);
    if (index != m_box->currentIndex())
        m_box->setCurrentIndex(index);
}

void ChoiceEditor::offer(const std::vector<Choice>& choices)
{
    m_choices = choices;
    m_box->clear();
    for (const Choice& choice : choices)
        m_box->addItem(choice.label, choice.key);
}

} // namespace chiaro
