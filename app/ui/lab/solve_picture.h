#pragma once

#include "model/fit/target_pixels.h"
#include "model/scene/scene.h"

#include <QWidget>

namespace chiaro {

class SceneCanvas;

/// A scene through a fixed camera, in a frame of fixed shape, with numbered pins on it or another picture over it.
class SolvePicture : public QWidget {
    Q_OBJECT

public:
    SolvePicture(Scene scene, const Camera& camera, QSize frame);
    ~SolvePicture() override;

    const Scene& scene() const { return m_scene; }
    /// The size that pins count their pixels in.
    QSize frame() const { return m_frame; }
    void setFrame(QSize frame);
    void setLights(const std::vector<Light>& lights);
    void setPins(std::vector<TargetPixel> pins);
    /// A null image uncovers the scene.
    void setCover(const QImage& cover);

signals:
    void clicked(QPoint pixel);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void paintSheet();

    Scene m_scene;
    QSize m_frame;
    SceneCanvas* m_canvas;
    QWidget* m_sheet;
    std::vector<TargetPixel> m_pins;
    QImage m_cover;
};

} // namespace chiaro
