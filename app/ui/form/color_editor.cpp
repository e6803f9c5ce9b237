#include "app/ui/form/color_editor.h"

#include "app/ui/form/color_pad.h"
#include "app/ui/form/display_color.h"
#include "app/ui/form/editor_layout.h"
#include "app/ui/form/number_editors.h"
#include "app/ui/form/plain_editors.h"
#include "app/ui/theme/theme.h"
#include "model/scene/error.h"

#include <QAbstractButton>
#include <QFormLayout>
#include <QLabel>
#include <QPainter>
#include <QScreen>

namespace chiaro {

class ColorSwatch : public QAbstractButton {
public:
    ColorSwatch()
    {
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
        setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    }

    QSize sizeHint() const override { return {52, 20}; }

    void showColor(const QColor& color, bool mixed)
    {
        const QBrush brush(color, mixed ? Qt::BDiagPattern : Qt::SolidPattern);
        if (std::exchange(m_brush, brush) != brush)
            update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(hasFocus() ? theme::accent : underMouse() ? theme::dim : theme::outline);
        painter.setBrush(m_brush);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), theme::cornerRadius,
                                theme::cornerRadius);
    }

private:
    QBrush m_brush;
};

ColorPicker::ColorPicker(const PropertyInfo& property)
    : m_pad(new ColorPad), m_hex(new TextEditor(tr("sRGB hex code"))), m_components(new VectorEditor(property))
{
    setAttribute(Qt::WA_StyledBackground);
    setAttribute(Qt::WA_NoMouseReplay); // So that a click on the swatch closes it for good.
    auto* layout = new QFormLayout(this);
    layout->addRow(m_pad);
    layout->addRow(theme::label(tr("sRGB"), "caption"), m_hex);
    layout->addRow(theme::label(tr("Linear"), "caption"), m_components);

    adopt(m_pad);
    adopt(m_components);
    adopt(m_hex, [](const Value& whole, const ValueChange& change) {
        const QString typed = std::get<QString>(change(QString())).trimmed();
        const QColor color = QColor::fromString(typed.startsWith('#') ? typed : '#' + typed);
        if (!color.isValid())
            throw Error(tr("“%1” is not a colour such as #ffcc88.").arg(typed));
        return pickColor(color)(whole);
    });
}

void ColorPicker::showValue(const Value& value, bool mixed)
{
    m_pad->showValue(value, mixed);
    m_hex->showValue(displayColor(std::get<glm::vec3>(value)).name(), mixed);
    m_components->showValue(value, mixed);
}

void ColorPicker::popUp(const QWidget& anchor)
{
    adjustSize();
    const QRect screen = anchor.screen()->availableGeometry();
    const QRect beside(anchor.mapToGlobal(QPoint()), anchor.size());
    const bool fitsBelow = beside.bottom() + height() < screen.bottom();
    move(std::max(screen.left(), std::min(beside.right(), screen.right()) - width() + 1),
         fitsBelow ? beside.bottom() + 3 : beside.top() - height() - 2);
    show();
    m_pad->setFocus();
}

void ColorPicker::hideEvent(QHideEvent* /*event*/)
{
    m_pad->setFocus(); // Enters what is half typed.
}

ColorEditor::ColorEditor(const PropertyInfo& property) : m_property(property), m_swatch(new ColorSwatch)
{
    PropertyInfo strength = property;
    strength.label = tr("%1 strength").arg(property.label);
    strength.kind = ValueKind::Number;
    m_strength = new NumberEditor(strength);
    m_swatch->setAccessibleName(property.label);
    fillWith(this, {m_swatch, m_strength});

    connect(m_swatch, &QAbstractButton::clicked, this, &ColorEditor::openPicker);
    adopt(m_strength, [strength](const Value& whole, const ValueChange& change) {
        const auto& color = std::get<glm::vec3>(whole);
        const Value changed = change(strengthOf(color));
        checkValue(strength, changed);
        return Value(withStrength(color, std::get<float>(changed)));
    });
}

void ColorEditor::showValue(const Value& value, bool mixed)
{
    const auto& color = std::get<glm::vec3>(value);
    m_shown = value;
    m_swatch->showColor(displayColor(color), mixed);
    m_strength->showValue(strengthOf(color), mixed);
    if (m_picker)
        m_picker->showValue(value, false);
}

void ColorEditor::openPicker()
{
    if (!m_picker) {
        m_picker = new ColorPicker(m_property);
        m_picker->setParent(this, Qt::Popup);
        m_picker->showValue(m_shown, false);
        adopt(m_picker);
    }
    m_picker->popUp(*this);
}

} // namespace chiaro
