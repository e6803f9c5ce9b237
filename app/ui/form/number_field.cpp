#include "app/ui/form/number_field.h"

#include "app/ui/form/number_scale.h"
#include "app/ui/theme/theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace chiaro {
namespace {

constexpr float axisDragLength = 800; // In pixels. It stands for the slider's length in a field with no bar.
constexpr float keyStep = 0.01f;      // In slider lengths.

} // namespace

NumberField::NumberField(PropertyInfo property) : m_property(std::move(property))
{
    setAccessibleName(m_property.label);
    setAttribute(Qt::WA_Hover);
    setAcceptDrops(false);
    endTyping();
}

void NumberField::showValue(const DisplayValue& shown)
{
    const bool same = m_shown.value == shown.value && m_shown.mixed == shown.mixed &&
                      m_shown.approximate == shown.approximate && m_shown.noneText == shown.noneText;
    m_shown = shown;
    if (!same)
        refreshText();
}

void NumberField::setAxisColor(const QColor& color)
{
    m_axisColor = color;
    refreshText();
}

QSize NumberField::sizeHint() const
{
    return {fontMetrics().averageCharWidth() * (m_axisColor.isValid() ? 8 : 16), QLineEdit::sizeHint().height()};
}

QSize NumberField::minimumSizeHint() const
{
    return {fontMetrics().averageCharWidth() * 7, QLineEdit::sizeHint().height()};
}

bool NumberField::event(QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride || (isTyping() && isModified()))
        return QLineEdit::event(event);
    // No shortcut may fire in mid-drag. With nothing typed yet, Undo and Redo belong to the document.
    const auto* key = static_cast<QKeyEvent*>(event);
    if (m_drag)
        event->accept();
    else if (isTyping() && !key->matches(QKeySequence::Undo) && !key->matches(QKeySequence::Redo))
        return QLineEdit::event(event);
    return true;
}

void NumberField::paintEvent(QPaintEvent* event)
{
    if (isTyping()) {
        QLineEdit::paintEvent(event);
        return;
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF box = QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5);
    const auto drawBox = [&](const QColor& fill, const QColor& line, int shownWidth) {
        painter.setClipRect(0, 0, shownWidth, height());
        painter.setBrush(fill);
        painter.setPen(line);
        painter.drawRoundedRect(box, theme::cornerRadius, theme::cornerRadius);
    };
    const std::optional<float> number = m_shown.commonNumber();
    drawBox(theme::field, theme::field, width());
    if (m_axisColor.isValid()) {
        drawBox(m_axisColor, m_axisColor, 2);
    } else if (number) {
        const QColor bar = m_drag ? theme::selection.lighter(130) : theme::outline;
        drawBox(bar, bar, qRound(std::clamp(sliderPosition(m_property, *number), 0.0f, 1.0f) * float(width())));
    }
    drawBox(Qt::transparent, hasFocus() ? theme::accent : underMouse() ? theme::faint : Qt::transparent, width());

    const int margin = m_axisColor.isValid() ? 2 : 8;
    const QRect area = rect().adjusted(margin + 1, 0, -margin, 0);
    painter.setPen(number || m_drag ? theme::text : theme::dim);
    painter.drawText(area, Qt::AlignVCenter | (m_axisColor.isValid() ? Qt::AlignHCenter : Qt::AlignLeft),
                     fontMetrics().elidedText(text(), Qt::ElideRight, area.width()));
}

void NumberField::mousePressEvent(QMouseEvent* event)
{
    if (isTyping())
        QLineEdit::mousePressEvent(event);
    else if (event->button() == Qt::LeftButton)
        m_drag.emplace(m_property, m_shown, *event, m_axisColor.isValid() ? axisDragLength : float(width()));
}

void NumberField::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (isTyping())
        selectAll();
    else
        mousePressEvent(event);
}

void NumberField::mouseMoveEvent(QMouseEvent* event)
{
    if (isTyping())
        QLineEdit::mouseMoveEvent(event);
    if (!m_drag || !m_drag->follow(*event))
        return;
    emit previewed(m_drag->change());
    refreshText();
}

void NumberField::mouseReleaseEvent(QMouseEvent* event)
{
    if (isTyping())
        QLineEdit::mouseReleaseEvent(event);
    if (!m_drag || event->button() != Qt::LeftButton)
        return;
    const bool moved = m_drag->moved();
    endDrag();
    if (moved)
        emit committed();
    else
        beginTyping();
}

void NumberField::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const bool isEnter = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (m_drag) {
        if (key == Qt::Key_Escape) {
            endDrag();
            emit cancelled();
        }
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        step(key == Qt::Key_Up ? 1 : -1);
    } else if (!isTyping()) {
        if (isEnter)
            beginTyping();
        else
            event->ignore();
    } else if (isEnter) {
        enterTyped();
    } else if (key == Qt::Key_Escape) {
        endTyping();
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

void NumberField::focusInEvent(QFocusEvent* event)
{
    QLineEdit::focusInEvent(event);
    if (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason)
        beginTyping();
}

void NumberField::focusOutEvent(QFocusEvent* event)
{
    if (m_drag) {
        endDrag();
        emit committed();
    }
    if (event->reason() != Qt::PopupFocusReason)
        enterTyped();
    QLineEdit::focusOutEvent(event);
}

void NumberField::contextMenuEvent(QContextMenuEvent* event)
{
    if (isTyping())
        QLineEdit::contextMenuEvent(event);
}

void NumberField::beginTyping()
{
    setReadOnly(false);
    setCursor(Qt::IBeamCursor);
    refreshText();
}

void NumberField::endTyping()
{
    setReadOnly(true);
    setCursor(Qt::SizeHorCursor);
    refreshText();
}

void NumberField::enterTyped()
{
    if (!isTyping())
        return;
    const QString typed = isModified() ? text().trimmed() : QString();
    endTyping();
    if (typed.isEmpty())
        return;
    if (const std::optional<NumberChange> change = typedChange(m_property, typed)) {
        emit previewed(*change);
        emit committed();
    } else {
        emit refused(notANumberText(typed));
    }
}

void NumberField::step(int direction)
{
    enterTyped();
    emit previewed(draggedChange(m_property, m_shown, float(direction) * keyStep));
    emit committed();
}

void NumberField::refreshText()
{
    const std::optional<float> number = m_shown.commonNumber();
    if (isTyping()) {
        setPlaceholderText(m_shown.mixed && !m_axisColor.isValid() ? tr("5, +=1 or *2") : QString());
        setText(number ? numberText(*number) : QString());
        selectAll();
    } else if (m_drag && m_drag->moved() && m_drag->change().kind != NumberChange::Kind::Set) {
        setText(m_drag->change().text(m_property));
    } else {
        // A component that is zero but for rounding would fill its narrow field with an exponent.
        const bool isNoise = m_axisColor.isValid() && number && std::abs(*number) < 1e-4f;
        setText(formatValue(m_property, isNoise ? DisplayValue{0.0f} : m_shown));
    }
}

void NumberField::endDrag()
{
    m_drag.reset();
    refreshText();
    update();
}

} // namespace chiaro
