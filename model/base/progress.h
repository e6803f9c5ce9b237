#pragma once

#include <exception>
#include <functional>

namespace chiaro {

/// A callback that long work calls on its own thread, with how far it has come from 0 to 1. It can throw Cancelled to
/// stop the work.
using Progress = std::function<void(float fraction)>;

struct Cancelled : std::exception {};

inline void ignoreProgress(float /*fraction*/) {}

/// The callback for one step of longer work. It maps the step's 0 to 1 onto the range `from` to `to` of the whole.
inline Progress partOf(const Progress& whole, float from, float to)
{
    return [&whole, from, to](float fraction) { whole(from + (to - from) * fraction); };
}

} // namespace chiaro
