#include "app/ui/form/color_editor.h"

#include "app/ui/form/color_pad.h"
#include "app/ui/form/display_color.h"
#include "app/ui/form/editor_layout.h"
#include "app/ui/form/number_editors.h"
#include "app/ui/form/plain_editors.h"
#include "app/ui/theme/theme.h"
#include "model/base/error.h"
#include "model/lights/derived_properties.h"

#include <QAbstractButton>
#include <QFormLayout>
#include <QLabel>
#include <QPainter>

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
    setAttribute(Qt::WA_NoMouseReplay); // Otherwise a click on the swatch would close it and open it again.
    auto* layout = new QFormLayout(this);
    setFocusProxy(m_pad);
    layout->addRow(m_pad);
    layout->addRow(theme::label(tr("Kelvin"), "caption"), m_temperature);
    layout->addRow(theme::label(tr("sRGB"), "caption"), m_hex);
    layout->addRow(theme::label(tr("Linear"), "caption"), m_components);

    forwardEdits(m_pad);
    forwardEdits(m_components);
    forwardEdits(m_temperature, [](const Value& whole, const ValueChange& change) {
        Light light;
        light.color = std::get<glm::vec3>(whole);
        const DerivedProperty& kelvin = *findDerivedProperty(u"kelvin");
        if (const Value changed = change(kelvin.get(light)); changed != Value())
            kelvin.set(light, changed);
        return Value(light.color);
    });
    forwardEdits(m_hex, [](const Value& whole, const ValueChange& change) {
        const QString typed = std::get<QString>(change(QString())).trimmed();
        const QColor color = QColor::fromString(typed.startsWith('#') ? typed : '#' + typed);
        if (!color.isValid())
            throw Error(tr("“%1” is not a colour such as #ffcc88.").arg(typed));
        return pickColor(color)(whole);
    });
}

void ColorPicker::showValue(const DisplayValue& shown)
{
    Light light;
    light.color = std::get<glm::vec3>(shown.value);
    const DerivedProperty& kelvin = *findDerivedProperty(u"kelvin");
    m_pad->showValue(shown);
    m_temperature->showValue(annotated({kelvin.get(light), shown.mixed}, kelvin, light));
    m_hex->showValue({displayColor(light.color).name(), shown.mixed});
    m_components->showValue(shown);
}

void ColorPicker::hideEvent(QHideEvent* /*event*/)
{
    m_pad->setFocus(); // Moving the focus enters any half-typed value.
}

ColorEditor::ColorEditor(const PropertyInfo& property) : m_property(property), m_swatch(new ColorSwatch)
{
    PropertyInfo strength = property;
    strength.label = tr("%1 strength").arg(property.label);
    strength.kind = ValueKind::Number;
    m_strength = new NumberEditor(strength);
    m_swatch->setAccessibleName(property.label);
    layOutInRow(this, {m_swatch, m_strength});

    connect(m_swatch, &QAbstractButton::clicked, this, &ColorEditor::openPicker);
    forwardEdits(m_strength, [strength](const Value& whole, const ValueChange& change) {
        const auto& color = std::get<glm::vec3>(whole);
        const Value changed = change(maxComponent(color));
        checkValue(strength, changed);
        return Value(withStrength(color, std::get<float>(changed)));
    });
}

void ColorEditor::showValue(const DisplayValue& shown)
{
    const auto& color = std::get<glm::vec3>(shown.value);
    m_shown = shown;
    m_swatch->showColor(displayColor(color), shown.mixed);
    m_strength->showValue({maxComponent(color), shown.mixedStrength});
    if (m_picker)
        m_picker->showValue(shown);
}

void ColorEditor::openPicker()
{
    if (!m_picker) {
        m_picker = new ColorPicker(m_property);
        m_picker->setParent(this, Qt::Popup);
        m_picker->showValue(m_shown);
        forwardEdits(m_picker);
    }
    m_picker->popUp(*this, rect());
}

} // namespace chiaro
