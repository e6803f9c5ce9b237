#pragma once

#include "app/ui/compare/solved_lights.h"
#include "model/fit/solve.h"

#include <QDialog>
#include <QFutureWatcher>

class QCheckBox;
class QLabel;
class QProgressBar;
class QPushButton;
class QTabBar;

namespace chiaro {

class Document;
class PinList;
class SolvePicture;
class Viewport;
class WindowShell;

/// Solves the lights for pinned colours or a paint-over of the current view, and shows the result. The document
/// changes only when it is accepted, in one undo step.
class SolveDialog : public QDialog {
    Q_OBJECT

public:
    SolveDialog(WindowShell& shell, Document& document, Viewport& viewport);
    ~SolveDialog() override;

    /// A paint-over is a picture of this view as it should look. It replaces any pins; a null image goes back to pins.
    void setPaintOver(const QImage& image);

    void accept() override;

private:
    struct Outcome {
        std::optional<Solution> solution;
        QString problem;
    };

    QLayout* makeControls();
    void choosePaintOver();
    void solveAgain();
    void start();
    void finish();
    void showChosenPicture();

    WindowShell& m_shell;
    Document& m_document;
    const Viewport& m_viewport;
    Scene m_scene;
    Camera m_camera;
    std::shared_ptr<const RayScene> m_rays;
    SolvedLights m_lights;
    QImage m_paintOver;
    SolvePicture* m_picture;
    PinList* m_pins;
    QTabBar* m_tabs;
    QLabel* m_hint;
    QPushButton* m_load;
    QCheckBox* m_colors;
    QProgressBar* m_progress;
    QLabel* m_result;
    QPushButton* m_apply = nullptr;
    QFutureWatcher<Outcome> m_work;
    bool m_working = false;
    bool m_stale = false;
};

} // namespace chiaro
