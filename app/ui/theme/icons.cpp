#include "app/ui/theme/icons.h"

#include "app/ui/theme/theme.h"
#include "model/scene/property.h"

#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace chiaro {
namespace {

class TintedIconEngine : public QIconEngine {
public:
    explicit TintedIconEngine(QString path) : m_path(std::move(path)) {}

    QIconEngine* clone() const override { return new TintedIconEngine(m_path); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        const QColor tint = mode == QIcon::Disabled ? theme::faint : state == QIcon::On ? theme::accent : theme::text;
        const int side = std::min(size.width(), size.height());
        const QString key = m_path + tint.name() + QString::number(side);
        QPixmap result;
        if (side <= 0 || QPixmapCache::find(key, &result))
            return result;
        result = QPixmap(side, side);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        QSvgRenderer(m_path).render(&painter);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(result.rect(), tint);
        painter.end();
        QPixmapCache::insert(key, result);
        return result;
    }

private:
    QString m_path;
};

} // namespace

QIcon themedIcon(const QString& name)
{
    return QIcon(new TintedIconEngine(":/icons/" + name + ".svg"));
}

QString iconName(LightType type)
{
    return QString("light-") + traitsOf(type).key.data();
}

QString iconName(Shape shape)
{
    return findProperty<Object>(u"shape")->choices.at(std::size_t(shape)).key;
}

} // namespace chiaro
