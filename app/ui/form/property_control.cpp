#include "app/ui/form/property_control.h"

#include "app/ui/form/editor_layout.h"
#include "app/ui/form/value_editor.h"

#include <QTextDocument>

namespace chiaro {

PropertyControl::PropertyControl(Document& document, Binding binding)
    : m_gesture(document, std::move(binding)), m_editor(makeEditor(m_gesture.property()))
{
    const PropertyInfo& property = m_gesture.property();
    layOutInRow(this, {m_editor});
    setObjectName(property.key);
    setToolTip(Qt::convertFromPlainText(property.help, Qt::WhiteSpaceNormal));
    setAccessibleDescription(property.help);

    m_gesture.follow(m_editor);
    connect(&m_gesture, &PropertyGesture::accepted, this, &PropertyControl::accepted);
    connect(&m_gesture, &PropertyGesture::refused, this, &PropertyControl::refused);
    connect(&m_gesture, &PropertyGesture::ended, this, &PropertyControl::refresh); // This takes back a refused choice.
}

bool PropertyControl::refresh()
{
    const std::optional<DisplayValue> shown = m_gesture.read();
    if (shown)
        m_editor->showValue(*shown);
    return shown && m_gesture.property().choices.size() != 1;
}

} // namespace chiaro
