#pragma once

#include "model/document/document.h"

namespace chiaro {

/// One gesture, such as a drag: any number of live updates that end as one undo step, or as none.
///
/// Merged undo commands would not do, since the first push destroys the redo history even if the drag is cancelled.
/// Starting another edit commits the open session; undo or a reset cancels it. After that its calls do nothing.
class EditSession {
public:
    EditSession(Document& document, QString text);
    /// Cancels the gesture, unless it was committed.
    ~EditSession();
    Q_DISABLE_COPY_MOVE(EditSession)

    bool isOpen() const { return m_document.m_gesture == this; }
    const Scene& original() const { return m_original; }

    /// Shows `sceneEdit` applied to the scene as it was when the gesture began, so updates never pile up.
    /// Throws Error, and keeps the last good state, if the result is not valid.
    void update(const SceneEdit& sceneEdit);
    void commit();
    void cancel();

private:
    friend class Document;

    Document& m_document;
    QString m_text;
    Scene m_original;
};

} // namespace chiaro
