#pragma once

#include <QDialog>

class QComboBox;
class QSpinBox;

namespace chiaro {

/// Asks for the size of an exported image and, while comparing, whether it shows the comparison.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    enum class Content { SingleView, Comparison, LabelledComparison };

    ExportDialog(QWidget* parent, QSize viewSize, bool comparing);

    QSize imageSize() const;
    Content content() const;

private:
    QComboBox* m_content;
    QSpinBox* m_width;
    QSpinBox* m_height;
};

} // namespace chiaro
