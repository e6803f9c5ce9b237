#include "app/ui/form/property_control.h"

#include "app/ui/form/editor_layout.h"
#include "app/ui/form/value_editor.h"

#include <QTextDocument>

namespace chiaro {

PropertyControl::PropertyControl(Document& document, Binding binding)
    : m_gesture(document, std::move(binding)), m_editor(makeEditor(m_gesture.property()))
{
    const PropertyInfo& property = m_gesture.property();
    fillWith(this, {m_editor});
    setObjectName(property.key);
    setToolTip(Qt::convertFromPlainText(property.help, Qt::WhiteSpaceNormal));
    setAccessibleDescription(property.help);

    m_gesture.follow(m_editor);
    connect(&m_gesture, &Gesture::accepted, this, &PropertyControl::accepted);
    connect(&m_gesture, &Gesture::refused, this, &PropertyControl::refused);
    connect(&m_gesture, &Gesture::ended, this, &PropertyControl::refresh); // A refused choice is still showing.
}

bool PropertyControl::refresh()
{
    const std::optional<Reading> reading = m_gesture.read();
    if (reading)
        m_editor->showReading(*reading);
    return reading && m_gesture.property().choices.size() != 1;
}

} // namespace chiaro
