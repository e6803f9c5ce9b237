#pragma once

#include "app/ui/shell/click_catcher.h"
#include "model/scene/light_links.h"

#include <QObject>

class QAction;

namespace chiaro {

class Document;
class Viewport;
class WindowShell;

/// While it is picking, a click in the picture puts that part on one of the selected lights' two lists of links, or
/// takes it off.
class LinkTool : public QObject {
    Q_OBJECT

public:
    LinkTool(WindowShell& shell, Document& document, Viewport& viewport);

    QAction* pickOnly;
    QAction* pickExcept;

    bool isPicking() const { return m_list != nullptr; }
    void stop() { pickFor(nullptr); }
    /// Tells the user what clicks do. It is empty unless it is picking.
    QString hint() const;

signals:
    void pickingChanged(bool picking);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void pickFor(LinkList list);
    void toggleAt(const QMouseEvent& click);

    WindowShell& m_shell;
    Document& m_document;
    Viewport& m_viewport;
    ClickCatcher m_clicks;
    LinkList m_list = nullptr;
};

} // namespace chiaro
