#pragma once

#include "app/ui/form/binding.h"

#include <QWidget>

class QLabel;
class QMenu;
class QVBoxLayout;

namespace chiaro {

class Document;
class PropertyControl;

/// A form of labelled editors in collapsible sections. The widgets are made once; refreshing only shows, hides and
/// fills them.
class PropertyForm : public QWidget {
    Q_OBJECT

public:
    /// Makes a row for each binding.
    PropertyForm(Document& document, const std::vector<Binding>& bindings);

    /// The row goes at the end of its property's section. With `captionMenu`, the caption is a button that opens it.
    void addRow(const Binding& binding, QMenu* captionMenu = nullptr);
    /// Puts several small editors on one line. They must share a section.
    void addSharedRow(const std::vector<Binding>& bindings);
    /// Appends any widget to the section of that title. A section is made when it is first named.
    void addToSection(const QString& title, QWidget* widget);

    /// Shows the document's values, and hides the rows and sections that apply to none of the items.
    void refresh();

protected:
    /// Makes it as wide as the other captions.
    void alignCaption(QWidget* caption);

private:
    struct Row {
        QWidget* holder; ///< The control with its caption.
        PropertyControl* control;
    };
    struct Section {
        QString title;
        QWidget* frame; ///< The heading, if there is a title, and the body.
        QVBoxLayout* body;
        std::vector<Row> rows{};
    };

    Section& section(const QString& title);
    PropertyControl* addControl(const Binding& binding, QWidget* line, QWidget* holder);
    void showRefusal(QWidget* line, const QString& reason);

    Document& m_document;
    QVBoxLayout* m_layout;
    QLabel* m_refusal;
    std::vector<Section> m_sections;
    std::vector<QWidget*> m_captions;
};

/// Wraps `content` in an area that scrolls vertically.
QWidget* inScrollArea(QWidget* content);

} // namespace chiaro
