#pragma once

#include "model/base/progress.h"

#include <QScopeGuard>
#include <QThread>

#include <atomic>
#include <future>
#include <vector>

namespace chiaro {

/// Calls work(i) for each i below `count`, on all cores. `progress` is called only on the calling thread. An exception
/// from either is rethrown once the other threads have stopped.
template <typename Work>
void inParallel(std::size_t count, const Progress& progress, const Work& work)
{
    std::atomic<std::size_t> next = 0;
    const auto runWorker = [&](const Progress& report) {
        const auto stopTheOthers = qScopeGuard([&] { next = count; });
        for (std::size_t i = next++; i < count; i = next++) {
            report(float(i) / float(count));
            work(i);
        }
    };
    std::vector<std::future<void>> others;
    while (others.size() + 1 < std::min(count, std::size_t(QThread::idealThreadCount())))
        others.push_back(std::async(std::launch::async, runWorker, Progress(ignoreProgress)));
    runWorker(progress);
    for (std::future<void>& other : others)
        other.get();
    progress(1);
}

} // namespace chiaro
