#pragma once

#include "app/ui/form/value_editor.h"

#include <array>

namespace chiaro {

class NumberField;
class ToggleEditor;

class NumberEditor : public ValueEditor {
public:
    explicit NumberEditor(const PropertyInfo& property, const QColor& axisColor = {});
    void showValue(const DisplayValue& shown) override;

private:
    NumberField* m_field;
};

/// A number with a box that switches it off. Switching it on again brings back the last number.
class OptionalNumberEditor : public ValueEditor {
    Q_OBJECT

public:
    explicit OptionalNumberEditor(const PropertyInfo& property);
    void showValue(const DisplayValue& shown) override;

private:
    ToggleEditor* m_toggle;
    NumberEditor* m_number;
    float m_last;
};

/// X, Y and Z, or red, green and blue.
class VectorEditor : public ValueEditor {
public:
    explicit VectorEditor(const PropertyInfo& property);
    void showValue(const DisplayValue& shown) override;

private:
    std::array<NumberEditor*, 3> m_axes{};
};

} // namespace chiaro
