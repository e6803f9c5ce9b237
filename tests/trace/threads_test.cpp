#include "model/base/in_parallel.h"
#include "model/trace/path_tracer.h"
#include "tests/render/pictures.h"
#include "tests/scratch_folder.h"
#include "viewport/render/reference/trace_job.h"

#include <deque>
#include <thread>

using namespace chiaro;
using namespace chiaro::test;

/// Work that is shared among threads. These tests are small enough to run under TSan.
class ThreadsTest : public QObject {
    Q_OBJECT

private slots:
    void inParallelDoesEachItemOnce()
    {
        std::vector<int> visits(5000);
        QSet<QThread*> reporters;
        inParallel(
            visits.size(), [&](float) { reporters << QThread::currentThread(); }, [&](std::size_t i) { ++visits[i]; });
        QCOMPARE(std::ranges::count(visits, 1), 5000);
        QCOMPARE(reporters, QSet{QThread::currentThread()});
    }

    void inParallelThrowsOnlyOnceAllHaveStopped()
    {
        for (const std::size_t failing : {0, 1, 2, 3, 40}) {
            std::atomic<int> working = 0;
            const auto work = [&](std::size_t i) {
                if (i == failing)
                    throw Error("It failed.");
                ++working;
                std::this_thread::sleep_for(std::chrono::milliseconds(1));
                --working;
            };
            QCOMPARE(errorFrom([&] { inParallel(100, ignoreProgress, work); }), "It failed.");
            QCOMPARE(working.load(), 0);
        }
    }

    /// As in a comparison during an edit: two jobs share the pool and its ray scene, while earlier ones are stopping.
    void traceJobsAgreeWithOneThread()
    {
        constexpr QSize size(48, 32);
        constexpr int samples = 3;
        Dice dice(1);
        Scene scene = yard(dice, 4);
        scene.look.bounces = 2;
        render::TraceThreadPool pool;
        std::deque<render::TraceJob> jobs;
        for (int edit = 0; edit < 6; ++edit) {
            jobs.clear();
            scene.objects[3].position.x += 0.2f;
            for (int side = 0; side < 2; ++side)
                jobs.emplace_back(pool, render::TraceRequest{TraceInputs(scene), scene.cameras[0], size, samples});
            QTest::qSleep(10 * edit); // So that they are cancelled at different stages.
        }

        PathTracer alone(TraceInputs(scene), scene.cameras[0], size);
        alone.setThreadCount(1);
        alone.advanceTo(samples);
        for (render::TraceJob& job : jobs) {
            render::TraceJob::Result latest{};
            const auto isDone = [&] {
                latest = job.takeNewer().value_or(latest);
                return latest.samples == samples;
            };
            QVERIFY(QTest::qWaitFor(isDone, 120'000));
            QCOMPARE(latest.picture, alone.picture());
        }
    }
};

QTEST_GUILESS_MAIN(ThreadsTest)
#include "threads_test.moc"
