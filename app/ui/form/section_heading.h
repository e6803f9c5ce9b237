#pragma once

#include <QAbstractButton>

namespace chiaro {

/// The title of a section of a form. It is checked while the section is open, and remembers that between runs.
class SectionHeading : public QAbstractButton {
public:
    SectionHeading(const QString& title, bool ruled);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int m_top; ///< The height, in pixels, of the dividing line's margin above the title.
};

} // namespace chiaro
