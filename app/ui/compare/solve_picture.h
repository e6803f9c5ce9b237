#pragma once

#include "model/fit/target_pixels.h"
#include "model/scene/scene.h"

#include <QWidget>

namespace chiaro {

class SceneCanvas;

/// Shows a scene through a fixed camera at a fixed aspect ratio, with numbered pins on it or another picture over it.
class SolvePicture : public QWidget {
    Q_OBJECT

public:
    SolvePicture(Scene scene, const Camera& camera, QSize frame);
    ~SolvePicture() override;

    const Scene& scene() const { return m_scene; }
    /// The picture size that the pins' pixel coordinates refer to.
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
    void paintOverlay();

    Scene m_scene;
    QSize m_frame;
    SceneCanvas* m_canvas;
    QWidget* m_overlay;
    std::vector<TargetPixel> m_pins;
    QImage m_cover;
};

} // namespace chiaro
