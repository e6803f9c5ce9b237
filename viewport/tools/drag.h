#pragma once

#include "model/document/edit_session.h"
#include "viewport/tools/overlay_shape.h"

namespace chiaro {

struct Pointer {
    /// This is relative to the pane's picture where the press was, even when the pointer has left that pane.
    QPointF pixel;
    bool snaps = false;
};

/// Lives from the start of a drag to its end. Destroying it unfinished undoes whatever it did to the document.
class Drag {
public:
    Drag() = default;
    virtual ~Drag() = default;
    Q_DISABLE_COPY_MOVE(Drag)

    virtual void moveTo(const Pointer& pointer) = 0;
    virtual void finish() {}
    /// The wheel has turned. `factor` is above 1 for a forward turn.
    virtual void wheel(float /*factor*/) {}

    virtual OverlayShapes shapes() const { return {}; }
    /// The value being set, as text to show beside the pointer.
    virtual QString readout() const { return {}; }
};

/// A drag that only reports where the pointer is.
class PlainDrag : public Drag {
public:
    explicit PlainDrag(std::function<void(QPointF pixel)> follow) : m_follow(std::move(follow)) {}

    void moveTo(const Pointer& pointer) override { m_follow(pointer.pixel); }

private:
    std::function<void(QPointF)> m_follow;
};

/// The edit that one position of the pointer asks for, and the text to show beside the pointer.
struct DragStep {
    SceneEdit edit; ///< It is applied to the scene as it was when the drag began.
    QString readout;
};

/// Maps a pointer position to an edit. It returns no value where the position has no meaning, such as above the horizon
/// of the plane being dragged on.
using DragMapping = std::function<std::optional<DragStep>(const Pointer&)>;

/// A drag that changes the scene as one undo step.
class EditDrag : public Drag {
public:
    EditDrag(Document& document, const QString& undoText, DragMapping mapping);

    void moveTo(const Pointer& pointer) override;
    void finish() override { m_session.commit(); }
    QString readout() const override { return m_session.isOpen() ? m_readout : QString(); }

private:
    EditSession m_session;
    DragMapping m_mapping;
    QString m_readout;
};

} // namespace chiaro
