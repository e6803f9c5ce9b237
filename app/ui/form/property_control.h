#pragma once

#include "app/ui/form/property_gesture.h"

#include <QWidget>

class QToolButton;

namespace chiaro {

/// A property's editor, tied to the document: each of its gestures becomes one edit session.
class PropertyControl : public QWidget {
    Q_OBJECT

public:
    PropertyControl(Document& document, const Binding& binding);

    /// Shows the document's value. Returns false if the property applies to nothing, or leaves nothing to choose.
    bool refresh();

signals:
    void refused(const QString& reason);
    void accepted();
    void overriddenChanged(bool overridden);

private:
    void addResetButton();

    PropertyGesture m_gesture;
    ValueEditor* m_editor;
    QToolButton* m_reset = nullptr; ///< Only a value that overrides another has one.
};

} // namespace chiaro
