#include "app/ui/form/property_control.h"

#include "app/ui/form/editor_layout.h"
#include "model/document/edit_session.h"
#include "model/scene/error.h"

#include <QTextDocument>

namespace chiaro {

PropertyControl::PropertyControl(Document& document, Binding binding)
    : m_document(document), m_binding(std::move(binding)), m_editor(makeEditor(*m_binding.property))
{
    fillWith(this, {m_editor});
    setObjectName(m_binding.property->key);
    setToolTip(Qt::convertFromPlainText(m_binding.property->help, Qt::WhiteSpaceNormal));
    setAccessibleDescription(m_binding.property->help);

    connect(m_editor, &ValueEditor::previewed, this, &PropertyControl::preview);
    connect(m_editor, &ValueEditor::refused, this, &PropertyControl::refused);
    connect(m_editor, &ValueEditor::cancelled, this, &PropertyControl::endGesture);
    connect(m_editor, &ValueEditor::committed, this, [this] {
        if (m_session)
            m_session->commit();
        endGesture();
    });
}

PropertyControl::~PropertyControl()
{
    // A focused editor reports as it dies, by when this object's members are gone.
    m_editor->disconnect(this);
}

bool PropertyControl::refresh()
{
    const std::optional<Reading> reading = m_binding.read(m_document.scene());
    if (reading)
        m_editor->showValue(reading->value, reading->mixed);
    return reading && m_binding.property->choices.size() != 1;
}

void PropertyControl::preview(const ValueChange& change)
{
    if (!m_session)
        m_session = std::make_unique<EditSession>(m_document, editText(*m_binding.property));
    try {
        m_session->update([&](Scene& scene) { m_binding.write(scene, change); });
        emit accepted();
    } catch (const Error& error) {
        // Checks name the document's key, where a panel shows the label.
        const PropertyInfo& property = *m_binding.property;
        const QString reason = error.message();
        emit refused(reason.startsWith(property.key + ' ') ? property.label + reason.mid(property.key.size()) : reason);
    }
}

void PropertyControl::endGesture()
{
    m_session.reset();
    refresh(); // A refused choice is still showing.
}

} // namespace chiaro
