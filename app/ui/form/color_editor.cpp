#include "app/ui/form/color_editor.h"

#include "app/ui/form/color_pad.h"
#include "app/ui/form/display_color.h"
#include "app/ui/form/editor_layout.h"
#include "app/ui/form/light_bindings.h"
#include "app/ui/form/number_editors.h"
#include "app/ui/form/plain_editors.h"
#include "app/ui/theme/theme.h"
#include "model/base/error.h"
#include "model/lights/derived_properties.h"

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
    : m_pad(new ColorPad), m_temperature(new NumberEditor(*findDerivedProperty(u"kelvin"))),
      m_hex(new TextEditor(tr("sRGB hex code"))), m_components(new VectorEditor(property))
{
    setAttribute(Qt::WA_StyledBackground);
    setAttribute(Qt::WA_NoMouseReplay); // So that a click on the swatch closes it for good.
    auto* layout = new QFormLayout(this);
    layout->addRow(m_pad);
    layout->addRow(theme::label(tr("Kelvin"), "caption"), m_temperature);
    layout->addRow(theme::label(tr("sRGB"), "caption"), m_hex);
    layout->addRow(theme::label(tr("Linear"), "caption"), m_components);

    adopt(m_pad);
    adopt(m_components);
    adopt(m_temperature, [](const Value& whole, const ValueChange& change) {
        Light light;
        light.color = std::get<glm::vec3>(whole);
        const DerivedProperty& kelvin = *findDerivedProperty(u"kelvin");
        if (const Value changed = change(kelvin.get(light)); changed != Value())
            kelvin.set(light, changed);
        return Value(light.color);
    });
    adopt(m_hex, [](const Value& whole, const ValueChange& change) {
        const QString typed = std::get<QString>(change(QString())).trimmed();
        const QColor color = QColor::fromString(typed.startsWith('#') ? typed : '#' + typed);
        if (!color.isValid())
            throw Error(tr("“%1” is not a colour such as #ffcc88.").arg(typed));
        return pickColor(color)(whole);
    });
}

void ColorPicker::showReading(const Reading& reading)
{
    Light light;
    light.color = std::get<glm::vec3>(reading.value);
    const DerivedProperty& kelvin = *findDerivedProperty(u"kelvin");
    m_pad->showReading(reading);
    m_temperature->showReading(annotated({kelvin.get(light), reading.mixed}, kelvin, light));
    m_hex->showReading({displayColor(light.color).name(), reading.mixed});
    m_components->showReading(reading);
}

void ColorPicker::popUp(const QWidget& anchor, QRect beside)
{
    adjustSize();
    const QRect screen = anchor.screen()->availableGeometry();
    beside.moveTo(anchor.mapToGlobal(beside.topLeft()));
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
        const Value changed = change(maxComponent(color));
        checkValue(strength, changed);
        return Value(withStrength(color, std::get<float>(changed)));
    });
}

void ColorEditor::showReading(const Reading& reading)
{
    const auto& color = std::get<glm::vec3>(reading.value);
    m_shown = reading;
    m_swatch->showColor(displayColor(color), reading.mixed);
    m_strength->showReading({maxComponent(color), reading.mixedStrength});
    if (m_picker)
        m_picker->showReading(reading);
}

void ColorEditor::openPicker()
{
    if (!m_picker) {
        m_picker = new ColorPicker(m_property);
        m_picker->setParent(this, Qt::Popup);
        m_picker->showReading(m_shown);
        adopt(m_picker);
    }
    m_picker->popUp(*this, rect());
}

} // namespace chiaro
