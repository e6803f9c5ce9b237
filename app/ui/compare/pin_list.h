#pragma once

#include "model/fit/target_pixels.h"

#include <QWidget>

class QLabel;
class QVBoxLayout;

namespace chiaro {

class ValueEditor;

/// Lists the pins, which are pixels that the solver should give a chosen colour, each with an editor for that colour.
class PinList : public QWidget {
    Q_OBJECT

public:
    PinList();

    std::vector<TargetPixel> pins() const;
    void add(const TargetPixel& pin);
    void clear();
    /// Shows how far each pin is from the colour that the solution gives it.
    void showReached(const std::vector<QRgb>& colors);

signals:
    void changed();

private:
    struct Row {
        TargetPixel pin;
        QWidget* line;
        ValueEditor* editor;
        QLabel* number;
        QLabel* error;
    };

    Row& rowOf(const QWidget* line);
    void remove(QWidget* line);

    QVBoxLayout* m_layout;
    std::vector<Row> m_rows;
};

} // namespace chiaro
