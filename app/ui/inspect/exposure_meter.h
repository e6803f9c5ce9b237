#pragma once

#include <QTimer>
#include <QWidget>

namespace chiaro {

class Document;
class SceneCanvas;

/// An overlay in the viewport's corner with a scale of stops from middle grey. Above the scale it shows the picture's
/// histogram on request, and the legend of the false-colour view. With neither, it is hidden and does no work.
class ExposureMeter : public QWidget {
    Q_OBJECT

public:
    ExposureMeter(Document& document, SceneCanvas& canvas);

    void setHistogramShown(bool shown);

    /// The share of the surfaces in view that is brighter than white, as last measured.
    float clippedShare() const { return m_clipped; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void arrange();
    void measure();
    void paintHistogram(QPainter& painter, const QRectF& area) const;

    const Document& m_document;
    SceneCanvas& m_canvas;
    bool m_showsHistogram = false;
    bool m_showsLegend = false;
    QTimer m_delay;
    std::vector<int> m_counts; ///< The histogram: how many sampled pixels fall in each equal step of the scale.
    float m_clipped = 0;
};

} // namespace chiaro
