#include "app/ui/compare/difference_view.h"
#include "model/document/document.h"
#include "viewport/canvas/scene_canvas.h"
#include "viewport/tools/scene_rays.h"

#include <QSignalSpy>
#include <QTest>

#include <atomic>
#include <cstdlib>

using namespace chiaro;

namespace {

std::atomic<bool> memoryIsShort = false;
std::atomic<int> refusals = 0;
thread_local bool isMainThread = false;

} // namespace

// While memory is short, large allocations fail in the background.
void* operator new(std::size_t bytes)
{
    void* memory =
        memoryIsShort && !isMainThread && bytes > 20'000 ? nullptr : std::malloc(std::max<std::size_t>(bytes, 1));
    if (memory)
        return memory;
    ++refusals;
    throw std::bad_alloc();
}

[[gnu::noinline]] void operator delete(void* memory) noexcept
{
    std::free(memory);
}

[[gnu::noinline]] void operator delete(void* memory, std::size_t /*bytes*/) noexcept
{
    std::free(memory);
}

class MemoryTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { isMainThread = true; }

    void cleanup()
    {
        memoryIsShort = false;
        refusals = 0;
    }

    void raysComeBackAfterALackOfMemory()
    {
        Scene scene;
        scene.objects.resize(500);
        Document document;
        document.reset(scene);
        SceneRays rays(document);
        QSignalSpy caughtUp(&rays, &SceneRays::caughtUp);
        memoryIsShort = true;
        rays.latest();
        QVERIFY(caughtUp.wait(30'000));
        QVERIFY(refusals > 0 && rays.current().objects().empty());
        memoryIsShort = false;
        document.edit("Remove", [](Scene& edited) { edited.objects.pop_back(); });
        QCOMPARE(rays.current().objects().size(), 499);
    }

    void theDifferenceComesBackAfterALackOfMemory()
    {
        const Scene scene;
        SceneCanvas canvas(scene);
        canvas.resize(160, 120);
        canvas.setPresentation({ViewLayout::SideBySide});
        canvas.show();
        QTRY_VERIFY_WITH_TIMEOUT(canvas.isSettled(), 30'000);
        DifferenceView view(canvas);
        QSignalSpy measured(&view, &DifferenceView::measured);
        memoryIsShort = true;
        view.setWatched(true);
        QVERIFY(measured.wait(30'000));
        QVERIFY(refusals > 0 && !view.difference());
        memoryIsShort = false;
        canvas.resize(200, 120);
        QTRY_VERIFY_WITH_TIMEOUT(view.difference(), 30'000);
    }
};

QTEST_MAIN(MemoryTest)
#include "memory_test.moc"
