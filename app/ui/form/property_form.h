#pragma once

#include "app/ui/form/binding.h"

#include <QWidget>

class QLabel;
class QMenu;
class QVBoxLayout;

namespace chiaro {

class Document;
class PropertyControl;

/// Labelled editors in sections that fold. The widgets are made once; refreshing only shows, hides and fills them.
class PropertyForm : public QWidget {
    Q_OBJECT

public:
    /// A row for each binding, under its property's section.
    PropertyForm(Document& document, const std::vector<Binding>& bindings);

    /// These add a widget above or below the sections.
    void prepend(QWidget* widget);
    void append(QWidget* widget);

    /// The rows that are added next go under this title.
    void addSection(const QString& title);
    /// With `captionMenu`, the caption is a button that opens it.
    void addRow(const Binding& binding, QMenu* captionMenu = nullptr);
    /// Several small editors on one line. They must apply to the same items.
    void addSharedRow(const std::vector<Binding>& bindings);
    void addToSection(QWidget* widget);

    void refresh();

private:
    struct Row {
        QWidget* line;
        PropertyControl* control;
    };
    struct Section {
        QString title;
        QWidget* frame; ///< The heading, if there is a title, and the body.
        QVBoxLayout* body;
        std::vector<Row> rows{};
    };

    PropertyControl* addControl(const Binding& binding, QWidget* line);
    void alignCaption(QWidget* caption);
    void showRefusal(QWidget* line, const QString& reason);

    Document& m_document;
    QVBoxLayout* m_layout;
    QLabel* m_refusal;
    std::vector<Section> m_sections;
    std::vector<QWidget*> m_captions;
};

/// `content` in a frameless area that scrolls up and down.
QWidget* scrolling(QWidget* content);

} // namespace chiaro
