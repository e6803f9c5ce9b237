#pragma once

#include <QFutureWatcher>
#include <QWidget>

class QLabel;
class QListView;
class QToolButton;

namespace chiaro {

class Document;
class ProbeRows;
class ProbeTool;
class SceneRays;
struct ProbeReading;

/// Explains the pixel that the ProbeTool has chosen. It probes in the background, one pixel at a time and always the
/// latest, and does nothing while it is hidden.
class ProbePanel : public QWidget {
    Q_OBJECT

public:
    /// `toggle` switches the probe on and off, and gets a button.
    ProbePanel(Document& document, SceneRays& rays, ProbeTool& tool, QAction* toggle);
    ~ProbePanel() override;

    /// A panel behind another tab counts as visible, so its dock must tell it.
    void setInView(bool inView);

private:
    QLayout* makeHeading(QAction* toggle);
    void requestReading();
    void showReading(std::shared_ptr<const ProbeReading> reading);
    void selectLight(const QModelIndex& index);

    Document& m_document;
    SceneRays& m_rays;
    ProbeTool& m_tool;
    ProbeRows* m_rows;
    QListView* m_list;
    QLabel* m_swatch;
    QLabel* m_title;
    QLabel* m_values;
    QLabel* m_note;
    QLabel* m_key;
    QToolButton* m_unpin;
    QFutureWatcher<std::shared_ptr<const ProbeReading>> m_work;
    bool m_inView = false;
    bool m_working = false;
    bool m_stale = false; ///< Something has changed since the work began.
};

} // namespace chiaro
