#pragma once

#include "model/document/scene_patch.h"
#include "model/scene/scene_assets.h"

#include <QObject>
#include <QUndoStack>

#include <functional>
#include <memory>

namespace chiaro {

class EditSession;
class LightMix;
class LightModel;
class ObjectModel;
class Selection;

/// Changes a copy of the scene. May throw Error.
using SceneEdit = std::function<void(Scene&)>;

/// The open scene with its file name, undo history, item model and selection. Every change passes through here.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(QObject* parent = nullptr);
    ~Document() override;

    /// The scene stays at one address for the document's life, so the reference may be kept.
    const Scene& scene() const { return m_scene; }
    /// The effect of groups and solo on the lights. The reference is valid until the next change.
    const LightMix& mix() const;
    LightModel& lightModel() const { return *m_lightModel; }
    ObjectModel& objectModel() const { return *m_objectModel; }
    Selection& selection() const { return *m_selection; }
    QUndoStack& undoStack() { return m_undoStack; }

    /// This is empty until the document has been saved.
    const QString& filePath() const { return m_filePath; }
    bool isModified() const { return !m_undoStack.isClean(); }
    /// Whether an EditSession is open. Its changes are in the scene, but isModified() ignores them until it ends.
    bool hasGesture() const { return m_gesture != nullptr; }

    /// Replaces the scene, clears the undo history and marks the document unmodified.
    void reset(Scene scene, const QString& filePath = {});
    void markSaved(const QString& filePath);

    /// Makes one undo step named `text`, or none if nothing changes. Throws Error, changing nothing, if the result is
    /// not valid. For a drag, use an EditSession.
    void edit(const QString& text, const SceneEdit& sceneEdit);

    /// Gives the contents of `fresh` to every asset that is read from the same files. This is not an edit: it makes no
    /// undo step, and neither undo nor a cancelled gesture brings the earlier contents back.
    void replaceAsset(const Asset& fresh);

    /// Commits the open EditSession, if any, as one undo step.
    void commitGesture();

    /// These two first cancel an open EditSession, so use them instead of the undo stack's own functions.
    void undo();
    void redo();

signals:
    void aboutToChange(const chiaro::SceneChange& change);
    void changed(const chiaro::SceneChange& change);
    void aboutToReset();
    void wasReset();
    void filePathChanged();

private:
    friend class EditSession;
    class PatchCommand;

    void apply(ScenePatch& patch);
    void pushApplied(const QString& text, ScenePatch inverse);
    bool cancelGesture();

    Scene m_scene;
    mutable std::unique_ptr<LightMix> m_mix; ///< This is computed on first use.
    QString m_filePath;
    QUndoStack m_undoStack;
    AssetReplacements m_replacedAssets;
    EditSession* m_gesture = nullptr;
    std::unique_ptr<LightModel> m_lightModel;
    std::unique_ptr<ObjectModel> m_objectModel;
    std::unique_ptr<Selection> m_selection;
};

/// Calls `refresh` now, and whenever the look or the comparison may have changed, for as long as `context` lives.
void onLookChange(Document& document, const QObject* context, const std::function<void()>& refresh);

} // namespace chiaro
