#include "app/ui/shell/banner.h"

#include "app/ui/theme/icons.h"
#include "app/ui/theme/theme.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace chiaro {

Banner::Banner(const QString& icon) : m_label(theme::label({})), m_button(new QPushButton)
{
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::ArrowCursor);
    auto* picture = new QLabel;
    picture->setPixmap(themedIcon(icon).pixmap({20, 20}, devicePixelRatio(), QIcon::Normal, QIcon::On));
    m_label->setWordWrap(true);
    m_label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* dismiss = new QToolButton;
    dismiss->setIcon(themedIcon("close"));
    dismiss->setAccessibleName(tr("Dismiss"));

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(12, 7, 7, 7);
    layout->setSpacing(9);
    layout->addWidget(picture);
    layout->addWidget(m_label, 1);
    layout->addWidget(m_button);
    layout->addWidget(dismiss);
    connect(m_button, &QPushButton::clicked, this, &Banner::clicked);
    connect(dismiss, &QToolButton::clicked, this, &QWidget::hide);
    m_button->hide();
    hide();
}

void Banner::showMessage(const QString& text, const QString& buttonText)
{
    if (std::exchange(m_text, text) == text)
        return;
    m_label->setText(text);
    setAccessibleName(text);
    m_button->setText(buttonText);
    m_button->setVisible(!buttonText.isEmpty());
    setVisible(!text.isEmpty());
}

} // namespace chiaro
