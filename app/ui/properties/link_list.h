#pragma once

#include "model/scene/light_links.h"

#include <QWidget>

class QLabel;
class QToolButton;
class QVBoxLayout;

namespace chiaro {

class Document;
class ElidedLabel;

/// Shows one of the selected lights' two lists of links, with a button to remove each link.
class LinkListView : public QWidget {
    Q_OBJECT

public:
    /// `pick` starts and ends picking for this list.
    LinkListView(Document& document, LinkList list, QAction* pick);

    QLabel* caption; ///< The form lines it up with its other captions.

    /// `rows` are the selected lights.
    void showLights(const std::vector<int>& rows);

private:
    struct Line {
        QWidget* holder;
        ElidedLabel* label;
        QToolButton* remove;
    };

    void addLine();
    void showLink(const Line& line, const LightLink& link, bool isOnAll);
    /// With no link, it removes all of them.
    void remove(const std::optional<LightLink>& link);

    Document& m_document;
    LinkList m_list;
    QVBoxLayout* m_layout;
    QLabel* m_summary;
    QToolButton* m_clear;
    std::vector<Line> m_lines; ///< Those beyond m_links are hidden, and wait to be used again.
    LightLinks m_links;
};

} // namespace chiaro
