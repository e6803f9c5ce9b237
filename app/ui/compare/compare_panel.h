#pragma once

#include <QTimer>
#include <QWidget>

class QLabel;
class QTreeWidget;

namespace chiaro {

class DifferenceView;
class Document;
class PropertyControl;
class SceneCanvas;

/// What each side shows, how much they differ and in what, and the saved variants.
class ComparePanel : public QWidget {
    Q_OBJECT

public:
    ComparePanel(Document& document, const SceneCanvas& canvas, DifferenceView& view, QAction* swapSides,
                 QWidget* variants);

    /// While it is out of view, it measures and lists nothing.
    void setInView(bool inView);

private:
    QLayout* makeSides(QAction* swapSides);
    void showFigures();
    void listDifferences();

    Document& m_document;
    const SceneCanvas& m_canvas;
    DifferenceView& m_view;
    std::vector<PropertyControl*> m_controls;
    QLabel* m_figures;
    QTreeWidget* m_differences;
    QTimer m_delay;
    bool m_inView = false;
};

} // namespace chiaro
