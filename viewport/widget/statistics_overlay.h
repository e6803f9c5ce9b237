#pragma once

#include <QWidget>

namespace chiaro {

class SceneCanvas;

/// A panel in the canvas's bottom left corner that shows the last frame's cost, and the heat map's legend while that is
/// on.
class StatisticsOverlay : public QWidget {
    Q_OBJECT

public:
    explicit StatisticsOverlay(SceneCanvas& canvas);

    void setFiguresVisible(bool visible);
    const QList<std::pair<QString, QString>>& figures() const { return m_figures; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();
    void paintLegend(QPainter& painter, const QRect& place) const;

    SceneCanvas& m_canvas;
    bool m_figuresVisible = false;
    QList<std::pair<QString, QString>> m_figures; ///< Each pair is a label and a value.
};

} // namespace chiaro
