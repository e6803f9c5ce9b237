#pragma once

#include "app/ui/form/binding.h"

class QLabel;
class QVBoxLayout;

namespace chiaro {

class Document;
class PropertyControl;

/// Labelled editors under their sections' headings. The widgets are made once; refreshing only shows, hides and fills
/// them.
class PropertyForm : public QWidget {
    Q_OBJECT

public:
    PropertyForm(Document& document, const std::vector<Binding>& bindings);

    /// These add a widget above or below the rows.
    void prepend(QWidget* widget);
    void append(QWidget* widget);

    void refresh();

private:
    struct Row {
        QWidget* line;
        PropertyControl* control;
    };
    struct Section {
        QString title;
        QLabel* heading = nullptr; ///< Null for the rows that have no section.
        std::vector<Row> rows{};
    };

    void addRow(Document& document, const Binding& binding, int captionWidth);
    void showRefusal(QWidget* line, const QString& reason);

    QVBoxLayout* m_layout;
    QLabel* m_refusal;
    std::vector<Section> m_sections;
};

/// `content` in a frameless area that scrolls up and down.
QWidget* scrolling(QWidget* content);

} // namespace chiaro
