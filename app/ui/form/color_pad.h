#pragma once

#include "app/ui/form/value_editor.h"

namespace chiaro {

/// Picks a colour by dragging: saturation and brightness in a field, and hue on a strip below it.
class ColorPad : public ValueEditor {
    Q_OBJECT

public:
    ColorPad();
    void showReading(const Reading& reading) override;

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

    // Kept apart from the colour, since grey has no hue and black no saturation. In sRGB, from 0 to 1.
    float m_hue = 0.1f;
    float m_saturation = 0;
    float m_brightness = 1;
    Part m_dragged = Part::None;
};

/// A change to the colour `srgb` that keeps any strength above 1, which sRGB cannot say.
ValueChange pickColor(const QColor& srgb);

} // namespace chiaro
