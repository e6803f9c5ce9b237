#pragma once

#include <QObject>
#include <functional>

class QAction;
class QVBoxLayout;

namespace chiaro {

class Banner;
class Document;
class FileWorkflow;
class LinkTool;
class SceneCanvas;
class WindowShell;
struct Advice;
struct Controllers;

/// Stacks the meters and the message banners along the bottom of the picture, and keeps the banners up to date.
class Banners : public QObject {
    Q_OBJECT
public:
    Banners(WindowShell& shell, Document& document, SceneCanvas& canvas, FileWorkflow& files, Controllers& controllers);

private:
    Banner* addBanner(const QString& objectName, const QString& icon);
    void reportReloadsIn(Banner* banner, const Controllers& controllers);
    void offerReloadIn(Banner* banner);
    void reportAutosaveIn(Banner* banner, QAction* save);
    void reportWarningsIn(Banner* banner, QAction* showProblems);
    void explainLinkingIn(Banner* banner, LinkTool& links);
    void adviseIn(Banner* banner, const std::function<Advice()>& currentAdvice);

    WindowShell& m_shell;
    Document& m_document;
    const SceneCanvas& m_canvas;
    FileWorkflow& m_files;
    QVBoxLayout* m_stack;
};

} // namespace chiaro
