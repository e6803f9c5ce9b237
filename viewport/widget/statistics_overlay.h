#pragma once

#include <QWidget>

namespace chiaro {

class SceneCanvas;

/// A plate in the canvas's bottom left corner with what the last frame cost, and the heat map's legend while that
/// shows.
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
    QList<std::pair<QString, QString>> m_figures; ///< Labels and values.
};

} // namespace chiaro
