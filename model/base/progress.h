#pragma once

#include <exception>
#include <functional>

namespace chiaro {

/// Hears how far long work has come, from 0 to 1, on the working thread. Throws Cancelled to stop the work.
using Progress = std::function<void(float fraction)>;

struct Cancelled : std::exception {};

inline void ignoreProgress(float /*fraction*/) {}

/// For one step of longer work, which takes it `from` one fraction `to` another.
inline Progress partOf(const Progress& whole, float from, float to)
{
    return [&whole, from, to](float fraction) { whole(from + (to - from) * fraction); };
}

} // namespace chiaro
