#include "app/ui/compare/solve_picture.h"

#include "viewport/canvas/scene_canvas.h"
#include "viewport/labels/overlay_style.h"

#include <QLocale>
#include <QMouseEvent>
#include <QPainter>
#include <QStyle>

namespace chiaro {

SolvePicture::SolvePicture(Scene scene, const Camera& camera, QSize frame)
    : m_scene(std::move(scene)), m_frame(frame), m_canvas(new SceneCanvas(m_scene, this)),
      m_overlay(new QWidget(m_canvas))
{
    setMinimumSize(320, 240);
    m_canvas->setCamera(camera);
    m_overlay->setAccessibleName(tr("Picture to pin"));
    m_overlay->setCursor(Qt::CrossCursor);
    m_overlay->installEventFilter(this);
}

SolvePicture::~SolvePicture()
{
    delete m_canvas; // The canvas refers to m_scene, so it must go first.
}

void SolvePicture::setFrame(QSize frame)
{
    m_frame = frame;
    resizeEvent(nullptr);
}

void SolvePicture::setLights(const std::vector<Light>& lights)
{
    m_scene.lights = lights;
    m_canvas->update();
}

void SolvePicture::setPins(std::vector<TargetPixel> pins)
{
    m_pins = std::move(pins);
    m_overlay->update();
}

void SolvePicture::setCover(const QImage& cover)
{
    m_cover = cover;
    m_overlay->update();
}

bool SolvePicture::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Paint)
        paintOverlay();
    if (event->type() != QEvent::MouseButtonPress)
        return false;
    const auto* press = static_cast<QMouseEvent*>(event);
    const QPointF pixel = press->position() * m_frame.width() / m_overlay->width();
    if (press->button() == Qt::LeftButton)
        emit clicked({int(pixel.x()), std::min(int(pixel.y()), m_frame.height() - 1)});
    return true;
}

void SolvePicture::resizeEvent(QResizeEvent* /*event*/)
{
    m_canvas->setGeometry(
        QStyle::alignedRect(layoutDirection(), Qt::AlignCenter, m_frame.scaled(size(), Qt::KeepAspectRatio), rect()));
    m_overlay->resize(m_canvas->size());
}

void SolvePicture::paintOverlay()
{
    QPainter painter(m_overlay);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    if (!m_cover.isNull())
        painter.drawImage(m_overlay->rect(), m_cover);
    for (int index = 0; index < std::ssize(m_pins); ++index) {
        // The ring has the wanted colour, and the present colour shows through its middle.
        const QPointF middle = (m_pins[index].pixel + QPointF(0.5, 0.5)) * m_overlay->width() / m_frame.width();
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(overlay::plate, 3.5));
        painter.drawEllipse(middle, 13, 13);
        painter.setPen(QPen(overlay::text, 1.5));
        painter.drawEllipse(middle, 13, 13);
        painter.setPen(QPen(QColor(m_pins[index].color), 6));
        painter.drawEllipse(middle, 9, 9);
        const QString number = locale().toString(index + 1);
        const QRect tag((middle + QPointF(13, -26)).toPoint(), fontMetrics().size(0, number) + QSize(10, 2));
        overlay::paintPlate(painter, tag);
        painter.setPen(overlay::text);
        painter.drawText(tag, Qt::AlignCenter, number);
    }
}

} // namespace chiaro
