#pragma once

#include <QTimer>
#include <QWidget>

class QLabel;
class QTreeWidget;

namespace chiaro {

class DifferenceView;
class PropertyControl;
class Workspace;

/// What each side shows, how much they differ and in what, and the saved variants.
class ComparePanel : public QWidget {
    Q_OBJECT

public:
    explicit ComparePanel(Workspace& workspace);

    /// While it is out of view, it measures and lists nothing.
    void setInView(bool inView);

private:
    QLayout* makeSides();
    void showFigures();
    void listDifferences();

    Workspace& m_workspace;
    DifferenceView& m_view;
    std::vector<PropertyControl*> m_controls;
    QLabel* m_figures;
    QTreeWidget* m_differences;
    QTimer m_pause;
    bool m_inView = false;
};

} // namespace chiaro
