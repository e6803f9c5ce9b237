#pragma once

#include <QHBoxLayout>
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

} // namespace chiaro
