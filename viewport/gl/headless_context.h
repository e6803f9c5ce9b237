#pragma once

#include <QtGlobal>

namespace chiaro {

/// An OpenGL 3.3 core context that needs no display. It is current on the creating thread for as long as it lives.
class HeadlessContext {
public:
    /// Throws Error if the machine cannot provide one.
    HeadlessContext();
    ~HeadlessContext();
    Q_DISABLE_COPY_MOVE(HeadlessContext)

private:
    void* m_display = nullptr;
    void* m_context = nullptr;
};

} // namespace chiaro
