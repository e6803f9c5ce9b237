#pragma once

#include "app/ui/form/value_editor.h"

namespace chiaro {

class ColorSwatch;

/// A pop-up with a colour pad, the temperature, the sRGB hex code and the linear components.
class ColorPicker : public ValueEditor {
    Q_OBJECT

public:
    explicit ColorPicker(const PropertyInfo& property);
    void showValue(const DisplayValue& shown) override;

protected:
    void hideEvent(QHideEvent* event) override;

private:
    ValueEditor* m_pad;
    ValueEditor* m_temperature;
    ValueEditor* m_hex;
    ValueEditor* m_components;
};

/// A swatch that opens a ColorPicker, beside a slider for the colour's strength, its largest component.
class ColorEditor : public ValueEditor {
    Q_OBJECT

public:
    explicit ColorEditor(const PropertyInfo& property);
    void showValue(const DisplayValue& shown) override;

private:
    void openPicker();

    const PropertyInfo& m_property;
    ColorSwatch* m_swatch;
    ValueEditor* m_strength;
    ColorPicker* m_picker = nullptr; ///< Made when first opened.
    DisplayValue m_shown;
};

} // namespace chiaro
