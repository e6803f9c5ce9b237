#pragma once

#include <QElapsedTimer>

namespace chiaro::render {

/// A timer that starts when it is created.
class Stopwatch {
public:
    Stopwatch() { m_timer.start(); }
    float milliseconds() const { return float(m_timer.nsecsElapsed()) / 1e6f; }

private:
    QElapsedTimer m_timer;
};

} // namespace chiaro::render
