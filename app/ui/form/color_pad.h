#pragma once

#include "app/ui/form/value_editor.h"

namespace chiaro {

/// Picks a colour by dragging: saturation and brightness in a field, and hue on a strip below it.
class ColorPad : public ValueEditor {
    Q_OBJECT

public:
    ColorPad();
    void showValue(const DisplayValue& shown) override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Part { None, Field, Strip };

    QRectF fieldRect() const;
    QRectF stripRect() const;

    // These are sRGB values from 0 to 1. They are stored because grey has no hue and black has no saturation.
    float m_hue = 0.1f;
    float m_saturation = 0;
    float m_brightness = 1;
    Part m_dragged = Part::None;
};

/// Makes a change that sets the colour to `srgb`. It keeps any strength above 1, which sRGB cannot express.
ValueChange pickColor(const QColor& srgb);

} // namespace chiaro
