#include "model/document/document.h"

#include "model/document/edit_session.h"
#include "model/document/light_model.h"
#include "model/document/object_model.h"
#include "model/document/selection.h"
#include "model/lights/light_mix.h"

namespace chiaro {

class Document::PatchCommand : public QUndoCommand {
public:
    PatchCommand(Document& document, const QString& text, ScenePatch inverse)
        : QUndoCommand(text), m_document(document), m_patch(std::move(inverse))
    {
    }

    void undo() override
    {
        m_document.m_replacedAssets.applyTo(m_patch.contents());
        m_document.apply(m_patch);
    }

    void redo() override
    {
        // QUndoStack::push() calls redo(), but the change has already been applied by then.
        if (std::exchange(m_pushed, true))
            undo(); // The patch is its own inverse.
    }

private:
    Document& m_document;
    ScenePatch m_patch;
    bool m_pushed = false;
};

Document::Document(QObject* parent)
    : QObject(parent), m_lightModel(std::make_unique<LightModel>(*this)),
      m_objectModel(std::make_unique<ObjectModel>(*this)), m_selection(std::make_unique<Selection>(*this))
{
}

Document::~Document() = default;

const LightMix& Document::mix() const
{
    if (!m_mix)
        m_mix = std::make_unique<LightMix>(m_scene);
    return *m_mix;
}

void Document::reset(Scene scene, const QString& filePath)
{
    cancelGesture();
    emit aboutToReset();
    m_scene = std::move(scene);
    assignIds(m_scene);
    m_mix.reset();
    m_undoStack.clear();
    m_replacedAssets = {};
    emit wasReset();
    markSaved(filePath);
}

void Document::markSaved(const QString& filePath)
{
    commitGesture();
    m_filePath = filePath;
    m_undoStack.setClean();
    emit filePathChanged();
}

void Document::edit(const QString& text, const SceneEdit& sceneEdit)
{
    EditSession session(*this, text);
    session.update(sceneEdit);
    session.commit();
}

void Document::replaceAsset(const Asset& fresh)
{
    m_replacedAssets.add(fresh, fresh);
    if (m_gesture)
        m_replacedAssets.applyTo(m_gesture->m_original);
    Scene scene = m_scene;
    m_replacedAssets.applyTo(scene);
    ScenePatch patch(m_scene, scene);
    apply(patch);
}

void Document::commitGesture()
{
    if (m_gesture)
        m_gesture->commit();
}

void Document::undo()
{
    if (!cancelGesture())
        m_undoStack.undo();
}

void Document::redo()
{
    cancelGesture();
    m_undoStack.redo();
}

void Document::apply(ScenePatch& patch)
{
    const SceneChange change = patch.change();
    if (!change.any())
        return;
    if (change.assets)
        shareLightFiles(patch.contents(), m_scene);
    emit aboutToChange(change);
    patch.apply(m_scene);
    m_mix.reset();
    emit changed(change);
}

void Document::pushApplied(const QString& text, ScenePatch inverse)
{
    if (inverse.change().any())
        m_undoStack.push(new PatchCommand(*this, text, std::move(inverse)));
}

bool Document::cancelGesture()
{
    if (!m_gesture)
        return false;
    const bool hadChanged = m_gesture->original() != m_scene;
    m_gesture->cancel();
    return hadChanged;
}

void onLookChange(Document& document, const QObject* context, const std::function<void()>& refresh)
{
    QObject::connect(&document, &Document::wasReset, context, refresh);
    QObject::connect(&document, &Document::changed, context, [refresh](const SceneChange& change) {
        if (change.look)
            refresh();
    });
    refresh();
}

} // namespace chiaro
