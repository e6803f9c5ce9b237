#include "app/ui/form/property_gesture.h"

#include "app/ui/form/value_editor.h"
#include "model/base/error.h"
#include "model/base/progress.h"
#include "model/document/edit_session.h"

namespace chiaro {

PropertyGesture::PropertyGesture(Document& document, Binding binding)
    : m_document(document), m_binding(std::move(binding))
{
}

PropertyGesture::~PropertyGesture() = default;

std::optional<DisplayValue> PropertyGesture::read() const
{
    return m_binding.read(m_document.scene());
}

bool PropertyGesture::isOverridden() const
{
    return m_binding.isOverridden && m_binding.isOverridden(m_document.scene());
}

void PropertyGesture::follow(const ValueEditor* editor)
{
    connect(editor, &ValueEditor::previewed, this, &PropertyGesture::preview);
    connect(editor, &ValueEditor::refused, this, &PropertyGesture::refused);
    connect(editor, &ValueEditor::cancelled, this, &PropertyGesture::cancel);
    connect(editor, &ValueEditor::committed, this, &PropertyGesture::commit);
}

void PropertyGesture::preview(const ValueChange& change)
{
    try {
        const SceneEdit edit = m_binding.prepare ? m_binding.prepare(m_document.scene(), change)
                                                 : [&](Scene& scene) { m_binding.write(scene, change); };
        if (!m_session)
            m_session = std::make_unique<EditSession>(m_document, editText(property()));
        m_session->update(edit);
        emit accepted();
    } catch (const Cancelled&) {
        return;
    } catch (const Error& error) {
        // Validation messages start with the property's key, but the user knows it by its label.
        const QString& key = property().key;
        const QString reason = error.message();
        emit refused(reason.startsWith(key + ' ') ? property().label + reason.mid(key.size()) : reason);
    }
}

void PropertyGesture::commit()
{
    if (m_session)
        m_session->commit();
    cancel();
}

void PropertyGesture::cancel()
{
    m_session.reset();
    emit ended();
}

} // namespace chiaro
