#pragma once

#include "model/scene/light.h"

#include <QWidget>

namespace chiaro {

/// Draws the share of a light's intensity that is left at each distance.
class FalloffPlot : public QWidget {
    Q_OBJECT

public:
    FalloffPlot();

    void showLight(const Light& light);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Light m_light;
};

} // namespace chiaro
