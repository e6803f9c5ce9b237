#include "viewport/tools/drag.h"

#include "model/base/error.h"

namespace chiaro {

EditDrag::EditDrag(Document& document, const QString& undoText, DragMapping mapping)
    : m_session(document, undoText), m_mapping(std::move(mapping))
{
}

void EditDrag::moveTo(const Pointer& pointer)
{
    const auto step = m_mapping(pointer);
    if (!step)
        return;
    try {
        m_readout = step->readout;
        m_session.update(step->edit);
    } catch (const Error& error) {
        // When a value exceeds a property's limits, the scene keeps its last valid state.
        m_readout = error.message();
    }
}

} // namespace chiaro
