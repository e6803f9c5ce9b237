#include "app/ui/form/gesture.h"

#include "app/ui/form/value_editor.h"
#include "model/base/error.h"
#include "model/document/edit_session.h"

namespace chiaro {

Gesture::Gesture(Document& document, Binding binding) : m_document(document), m_binding(std::move(binding)) {}

Gesture::~Gesture() = default;

std::optional<Reading> Gesture::read() const
{
    return m_binding.read(m_document.scene());
}

void Gesture::follow(const ValueEditor* editor)
{
    connect(editor, &ValueEditor::previewed, this, &Gesture::preview);
    connect(editor, &ValueEditor::refused, this, &Gesture::refused);
    connect(editor, &ValueEditor::cancelled, this, &Gesture::cancel);
    connect(editor, &ValueEditor::committed, this, &Gesture::commit);
}

void Gesture::preview(const ValueChange& change)
{
    if (!m_session)
        m_session = std::make_unique<EditSession>(m_document, editText(property()));
    try {
        m_session->update([&](Scene& scene) { m_binding.write(scene, change); });
        emit accepted();
    } catch (const Error& error) {
        // Checks name the document's key, where a panel shows the label.
        const QString& key = property().key;
        const QString reason = error.message();
        emit refused(reason.startsWith(key + ' ') ? property().label + reason.mid(key.size()) : reason);
    }
}

void Gesture::commit()
{
    if (m_session)
        m_session->commit();
    cancel();
}

void Gesture::cancel()
{
    m_session.reset();
    emit ended();
}

} // namespace chiaro
