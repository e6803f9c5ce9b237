#pragma once

#include "model/document/edit_session.h"
#include "viewport/tools/mark.h"

namespace chiaro {

struct Pointer {
    QPointF pixel; ///< In the picture where the press was, even when the pointer has left it.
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
    /// The wheel has turned; above 1 is forwards.
    virtual void wheel(float /*factor*/) {}

    virtual Marks marks() const { return {}; }
    /// The value being set, to show by the pointer.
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

/// What one position of the pointer asks for.
struct DragStep {
    SceneEdit edit; ///< Applied to the scene as it was when the drag began.
    QString readout;
};

/// Gives none where the pointer means nothing, such as above the horizon of the plane being dragged on.
using DragRule = std::function<std::optional<DragStep>(const Pointer&)>;

/// A drag that changes the scene as one undo step.
class EditDrag : public Drag {
public:
    EditDrag(Document& document, const QString& undoText, DragRule rule);

    void moveTo(const Pointer& pointer) override;
    void finish() override { m_session.commit(); }
    QString readout() const override { return m_session.isOpen() ? m_readout : QString(); }

private:
    EditSession m_session;
    DragRule m_rule;
    QString m_readout;
};

} // namespace chiaro
