#pragma once

#include "app/ui/form/property_gesture.h"

#include <QWidget>

namespace chiaro {

/// A property's editor, tied to the document: each of its gestures becomes one edit session.
class PropertyControl : public QWidget {
    Q_OBJECT

public:
    PropertyControl(Document& document, Binding binding);

    /// Shows the document's value. Returns false if the property applies to nothing, or leaves nothing to choose.
    bool refresh();

signals:
    void refused(const QString& reason);
    void accepted();

private:
    PropertyGesture m_gesture;
    ValueEditor* m_editor;
};

} // namespace chiaro
