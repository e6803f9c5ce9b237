#include "app/ui/theme/focus_ring.h"

#include "app/ui/theme/theme.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QFocusEvent>
#include <QOpenGLWidget>
#include <QTabBar>

namespace chiaro {
namespace {

bool showsNoFocus(const QObject* widget)
{
    return qobject_cast<const QAbstractItemView*>(widget) || qobject_cast<const QTabBar*>(widget) ||
           qobject_cast<const QOpenGLWidget*>(widget);
}

bool cameByTab(const QFocusEvent& event)
{
    return event.reason() == Qt::TabFocusReason || event.reason() == Qt::BacktabFocusReason;
}

} // namespace

FocusRing::FocusRing() : QObject(qApp)
{
    qApp->installEventFilter(this);
}

bool FocusRing::eventFilter(QObject* watched, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::FocusIn && showsNoFocus(watched) && cameByTab(*static_cast<QFocusEvent*>(event)))
        surround(static_cast<QWidget*>(watched));
    else if (m_outline && (type == QEvent::MouseButtonPress || (type == QEvent::FocusOut && watched->isWidgetType())))
        m_outline->hide();
    else if (m_outline && type == QEvent::Resize && watched == m_outline->parent())
        fit();
    return false;
}

void FocusRing::surround(QWidget* widget)
{
    delete m_outline;
    m_outline = new QWidget(widget);
    m_outline->setObjectName("focusRing");
    m_outline->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_outline->setStyleSheet("background: " + theme::accent.name());
    fit();
    m_outline->show();
}

void FocusRing::fit()
{
    const QRect whole = m_outline->parentWidget()->rect();
    m_outline->setGeometry(whole);
    m_outline->setMask(QRegion(whole) - whole.adjusted(1, 1, -1, -1));
}

} // namespace chiaro
