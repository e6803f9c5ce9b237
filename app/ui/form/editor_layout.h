#pragma once

#include "app/ui/theme/icons.h"

#include <QHBoxLayout>
#include <QToolButton>
#include <QWidget>

namespace chiaro {

/// Lays `parts` side by side, filling `editor`, and gives the first its focus.
inline void layOutInRow(QWidget* editor, std::initializer_list<QWidget*> parts)
{
    auto* layout = new QHBoxLayout(editor);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    for (QWidget* part : parts)
        layout->addWidget(part);
    editor->setFocusProxy(*parts.begin());
}

/// A button with only an icon, which is no taller than a field.
inline QToolButton* rowButton(const QString& icon, const QString& name)
{
    auto* button = new QToolButton;
    button->setProperty("role", "row");
    button->setIcon(themedIcon(icon));
    button->setIconSize({16, 16});
    button->setAccessibleName(name);
    button->setToolTip(name);
    return button;
}

} // namespace chiaro
