#pragma once

#include "app/ui/lab/solved_lights.h"
#include "model/fit/solve.h"

#include <QDialog>
#include <QFutureWatcher>

class QCheckBox;
class QLabel;
class QProgressBar;
class QPushButton;
class QTabBar;

namespace chiaro {

class PinList;
class SolvePicture;
class Workspace;

/// Solves the lights for pinned colours or a paint-over of the current view, and shows the result. The document
/// changes only when it is accepted, in one undo step.
class SolveDialog : public QDialog {
    Q_OBJECT

public:
    explicit SolveDialog(Workspace& workspace);
    ~SolveDialog() override;

    /// It takes the place of any pins; a null image brings the pins' mode back.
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

    Workspace& m_workspace;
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
