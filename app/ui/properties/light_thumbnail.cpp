#include "app/ui/properties/light_thumbnail.h"

#include "app/ui/form/display_color.h"
#include "app/ui/lights/light_file_edits.h"
#include "app/ui/theme/theme.h"
#include "model/environment/daylight_sky.h"
#include "model/environment/environment_map.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace chiaro {
namespace {

constexpr int thumbnailHeight = 96;
constexpr int thumbnailRows = 2 * thumbnailHeight; // This is enough for a screen of twice the density.

/// Averages a few texels for each pixel, so that a large picture takes no longer than a small one.
std::vector<glm::vec3> thumbnailColors(const LightImage& image, QSize size)
{
    constexpr int samples = 3;
    std::vector<glm::vec3> colors(std::size_t(size.width()) * size.height(), glm::vec3(0));
    for (qint64 y = 0; y < qint64(samples) * size.height(); ++y) {
        const qint64 row = y * image.height / samples / size.height();
        for (qint64 x = 0; x < qint64(samples) * size.width(); ++x)
            colors[y / samples * size.width() + x / samples] +=
                image.texels[row * image.width + x * image.width / samples / size.width()] / float(samples * samples);
    }
    return colors;
}

QImage thumbnailOf(const std::vector<glm::vec3>& colors, QSize size)
{
    QImage picture(size, QImage::Format_RGB32);
    for (int pixel = 0; pixel < std::ssize(colors); ++pixel)
        picture.setPixelColor(pixel % size.width(), pixel / size.width(), displayColor(colors[pixel]));
    return picture;
}

/// An environment may have any brightness, so it is exposed for its mean and its highlights are rolled off.
QImage environmentThumbnail(const LightImage& image)
{
    const QSize size(2 * thumbnailRows, thumbnailRows);
    std::vector<glm::vec3> colors = thumbnailColors(image, size);
    double roots = 0; // A mean of square roots is hardly moved by a sun.
    for (const glm::vec3& color : colors)
        roots += std::sqrt(maxComponent(color));
    const auto half = float(std::max(2 * std::pow(roots / double(colors.size()), 2), 1e-20));
    for (glm::vec3& color : colors)
        color /= color + half;
    return thumbnailOf(colors, size);
}

} // namespace

LightThumbnail::LightThumbnail(const QString& key, const QString& name)
{
    setObjectName(key + "Thumbnail");
    setAccessibleName(name);
    setFixedHeight(thumbnailHeight);
}

void LightThumbnail::showGobo(const Light* light)
{
    setVisible(light != nullptr);
    if (!light || m_contents == light->gobo.loaded)
        return;
    m_contents = light->gobo.loaded;
    const QSize size(thumbnailRows, thumbnailRows); // A gobo is stretched to a square.
    m_picture = thumbnailOf(thumbnailColors(static_cast<const Gobo&>(*m_contents).image, size), size);
    update();
}

void LightThumbnail::showEnvironment(const Light* light, const Scene& scene)
{
    setVisible(light != nullptr);
    if (!light)
        return;
    const Light* sun = isSky(*light) ? followedSun(*light, scene.lights) : nullptr;
    const auto toSun = sun ? std::optional(-glm::normalize(sun->direction)) : std::nullopt;
    const float turns = isSky(*light) ? 0 : light->rotation / 360 - std::floor(light->rotation / 360);
    if (std::exchange(m_turns, turns) != turns)
        update();
    if (m_contents == light->image.loaded && m_toSun == toSun)
        return;
    m_contents = light->image.loaded;
    m_toSun = toSun;
    m_picture = toSun ? environmentThumbnail(daylightSky(*toSun))
                      : environmentThumbnail(static_cast<const EnvironmentMap&>(*m_contents).image);
    update();
}

void LightThumbnail::paintEvent(QPaintEvent* /*event*/)
{
    const QRectF room = contentsRect();
    const QRectF area(room.topLeft(), QSizeF(m_picture.size()).scaled(room.size(), Qt::KeepAspectRatio));
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const qreal scale = area.height() / std::max(m_picture.height(), 1);
    QBrush tiles(m_picture);
    tiles.setTransform(QTransform::fromTranslate(area.left() - m_turns * area.width(), 0).scale(scale, scale));
    painter.setPen(theme::outline);
    painter.setBrush(tiles);
    painter.drawRoundedRect(area.adjusted(0.5, 0.5, -0.5, -0.5), theme::cornerRadius, theme::cornerRadius);
}

} // namespace chiaro
