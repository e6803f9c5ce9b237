#include "model/document/edit_session.h"

#include <algorithm>

namespace chiaro {

namespace {

/// Comparing first is far cheaper than assignIds(), and most edits add nothing.
template <typename Item>
void identifyNewItems(std::vector<Item>& items, const std::vector<Item>& before)
{
    if (!std::ranges::equal(items, before, {}, &Item::id, &Item::id))
        assignIds(items);
}

} // namespace

EditSession::EditSession(Document& document, QString text)
    : m_document(document), m_text(std::move(text)), m_original(document.scene())
{
    m_document.commitGesture();
    m_document.m_gesture = this;
}

EditSession::~EditSession()
{
    cancel();
}

void EditSession::update(const SceneEdit& sceneEdit)
{
    if (!isOpen())
        return;
    Scene edited = m_original;
    sceneEdit(edited);
    // A scene over the limits could be saved, but not opened again.
    checkListSizes(edited);
    identifyNewItems(edited.objects, m_original.objects);
    identifyNewItems(edited.lights, m_original.lights);
    ScenePatch patch(m_document.scene(), edited);
    patch.validate();
    m_document.apply(patch);
}

void EditSession::commit()
{
    if (!isOpen())
        return;
    m_document.m_gesture = nullptr;
    m_document.pushApplied(m_text, ScenePatch(m_document.scene(), m_original));
}

void EditSession::cancel()
{
    if (!isOpen())
        return;
    m_document.m_gesture = nullptr;
    ScenePatch patch(m_document.scene(), m_original);
    m_document.apply(patch);
}

} // namespace chiaro
