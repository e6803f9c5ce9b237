#pragma once

#include "app/ui/shell/window_shell.h"
#include "model/base/progress.h"

namespace chiaro {

class Document;
class FileWorkflow;
class Viewport;

enum class GltfContent;

/// The commands that write the picture, the scene or its shader for other programs.
class ExportController : public QObject {
    Q_OBJECT
public:
    ExportController(WindowShell& shell, const Document& document, const Viewport& viewport, const FileWorkflow& files);

    QAction* image;
    QAction* sceneAsGltf;
    QAction* lightsAsGltf;
    QAction* glsl;

private:
    void exportImage(const QString& suggestedName);
    void exportGltf(const QString& title, const QString& suggestedName, GltfContent content);
    void exportGlsl(const QString& suggestedName);
    QString askExportPath(const QString& title, const QString& suggestion, const QString& kind,
                          const QStringList& suffixes) const;
    void writeFile(const QString& path, const std::function<QByteArray(const Progress&)>& contents);

    WindowShell& m_shell;
    const Document& m_document;
    const Viewport& m_viewport;
};

} // namespace chiaro
