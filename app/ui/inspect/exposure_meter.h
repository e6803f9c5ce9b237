#pragma once

#include <QTimer>
#include <QWidget>

namespace chiaro {

class Document;
class SceneCanvas;

/// A plate in the viewport's corner with a scale of stops from middle grey. Over the scale stand the histogram of the
/// picture, if it is asked for, and the legend, in the false-colour view. With neither it is hidden and does no work.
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
    QTimer m_pause;
    std::vector<int> m_counts; ///< Of the points of the picture, in equal steps along the scale.
    float m_clipped = 0;
};

} // namespace chiaro
