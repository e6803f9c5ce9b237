#pragma once

#include "model/fit/target_pixels.h"

#include <QWidget>

class QLabel;
class QVBoxLayout;

namespace chiaro {

/// A row for each pin, with an editor for the colour that it should have.
class PinList : public QWidget {
    Q_OBJECT

public:
    PinList();

    std::vector<TargetPixel> pins() const;
    void add(const TargetPixel& pin);
    void clear();
    /// Shows how far each pin is from the colour that it got.
    void showReached(const std::vector<QRgb>& colors);

signals:
    void changed();

private:
    struct Row {
        TargetPixel pin;
        QWidget* line;
        QLabel* number;
        QLabel* error;
    };

    Row& rowOf(const QWidget* line);
    void remove(QWidget* line);

    QVBoxLayout* m_layout;
    std::vector<Row> m_rows;
};

} // namespace chiaro
