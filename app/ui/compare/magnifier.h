#pragma once

#include <QImage>
#include <QWidget>

#include <optional>

namespace chiaro {

class SceneCanvas;

/// A loupe for each side that follows the pointer, with the value of the pixel under it.
class Magnifier : public QWidget {
    Q_OBJECT

public:
    struct Loupe {
        QRect place;
        QImage pixels;
        QStringList lines;          ///< The text below the pixels.
        std::optional<QPoint> spot; ///< The point that it shows, if the pointer is not there to mark it.
    };

    /// It starts hidden.
    explicit Magnifier(SceneCanvas& canvas);

    void setActive(bool active);
    const std::vector<Loupe>& loupes() const { return m_loupes; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();
    std::vector<Loupe> loupesAt(QPointF pointer);
    QRegion paintedRegion() const;

    SceneCanvas& m_canvas;
    std::optional<QPointF> m_pointer;
    std::vector<Loupe> m_loupes;
};

} // namespace chiaro
