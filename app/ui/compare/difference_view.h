#pragma once

#include "model/io/images/image_difference.h"

#include <QFutureWatcher>
#include <QTimer>
#include <QWidget>

#include <optional>

namespace chiaro {

class SceneCanvas;

/// Measures, in the background, how the canvas's two sides differ. In the difference layout it covers the canvas with
/// the map. It does no work while nothing shows the result.
class DifferenceView : public QWidget {
    Q_OBJECT

public:
    explicit DifferenceView(SceneCanvas& canvas);

    /// Set it while a panel shows the figures, so that they are measured in other layouts too.
    void setWatched(bool watched);
    /// It is empty unless A and B are on show and have been measured.
    const std::optional<ImageDifference>& difference() const { return m_difference; }

signals:
    void measured();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void followLayout();
    void request();
    void measure();

    SceneCanvas& m_canvas;
    bool m_watched = false;
    bool m_stale = true;
    bool m_working = false;
    QTimer m_delay;
    bool m_lacksMemory = false;
    QFutureWatcher<std::optional<ImageDifference>> m_work; ///< It gives no value if memory runs out.
    std::optional<ImageDifference> m_difference;
};

} // namespace chiaro
