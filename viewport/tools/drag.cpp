#include "viewport/tools/drag.h"

#include "model/base/error.h"

namespace chiaro {

EditDrag::EditDrag(Document& document, const QString& undoText, DragRule rule)
    : m_session(document, undoText), m_rule(std::move(rule))
{
}

void EditDrag::moveTo(const Pointer& pointer)
{
    const auto step = m_rule(pointer);
    if (!step)
        return;
    try {
        m_readout = step->readout;
        m_session.update(step->edit);
    } catch (const Error& error) {
        // Past a property's limits, the scene stays as it last was.
        m_readout = error.message();
    }
}

} // namespace chiaro
