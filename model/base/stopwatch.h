#pragma once

#include <QElapsedTimer>

namespace chiaro::render {

/// Runs from when it is made.
class Stopwatch {
public:
    Stopwatch() { m_timer.start(); }
    float milliseconds() const { return float(m_timer.nsecsElapsed()) / 1e6f; }

private:
    QElapsedTimer m_timer;
};

} // namespace chiaro::render
