#include "app/ui/form/section_heading.h"

#include "app/ui/theme/theme.h"

#include <QPainter>
#include <QSettings>

namespace chiaro {

SectionHeading::SectionHeading(const QString& title, bool ruled) : m_top(ruled ? 7 : 0)
{
    setText(title);
    setAccessibleName(tr("%1 section").arg(title));
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setCheckable(true);
    const QString key = "openSections/" + title;
    setChecked(QSettings().value(key, true).toBool());
    connect(this, &QAbstractButton::toggled, this, [key](bool open) { QSettings().setValue(key, open); });
}

QSize SectionHeading::sizeHint() const
{
    return {0, m_top + fontMetrics().height() + 4};
}

void SectionHeading::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    if (m_top > 0)
        painter.fillRect(0, 4, width(), 1, theme::hover);
    const QRectF row = QRectF(rect()).adjusted(0, m_top, 0, 0);
    QFont bold = font();
    bold.setWeight(QFont::DemiBold);
    painter.setFont(bold);
    painter.setPen(isChecked() ? theme::text : theme::dim);
    painter.drawText(row, Qt::AlignVCenter, text());

    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(row.right() - 11, row.center().y());
    painter.rotate(isChecked() ? 0 : -90);
    painter.setPen(QPen(hasFocus() ? theme::accent : underMouse() ? theme::text : theme::faint, 1.5));
    painter.drawPolyline(QPolygonF({{-3.5, -1.5}, {0, 2}, {3.5, -1.5}}));
}

} // namespace chiaro
