// Usage: window_bench [FILE]
// Drives the real editor with the mouse, and prints as JSON how many milliseconds each change takes to reach the
// screen.
#include "model/base/stopwatch.h"
#include "model/files/scene_file.h"
#include "tests/ui/editor_fixture.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <cstdio>

using namespace chiaro;

namespace {

constexpr QSize viewportSize(1280, 720);

double millisecondsOf(const std::function<void()>& work)
{
    const render::Stopwatch watch;
    work();
    return watch.milliseconds();
}

void runUntil(const std::function<bool()>& isDone)
{
    while (!isDone())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

/// The longest time for which the window could not have answered.
class StallWatch {
public:
    StallWatch()
    {
        QObject::connect(&m_ticks, &QTimer::timeout, [this] { m_longest = std::max(m_longest, m_clock.restart()); });
        m_clock.start();
        m_ticks.start(5);
    }

    qint64 longestMs() const { return std::max(m_longest, m_clock.elapsed()); }

private:
    QTimer m_ticks;
    QElapsedTimer m_clock;
    qint64 m_longest = 0;
};

class WindowBench : public EditorFixture {
public:
    WindowBench()
    {
        window->move(0, 0);
        window->resize(viewportSize + window->size() - viewport().size());
        QObject::connect(&viewport(), &QOpenGLWidget::frameSwapped, [this] { m_shown = viewport().statistics(); });
        QObject::connect(&viewport(), &Viewport::viewChanged, [this] { ++m_changes; });
        QObject::connect(&document, &Document::changed, [this] { ++m_changes; });
    }

    void open(const QString& path)
    {
        window->open(path);
        runUntil([this] { return m_shown.lightsShaded > 0; });
    }

    void settle()
    {
        window->resize(viewportSize + window->size() - viewport().size());
        runUntil([this] { return viewport().size() == viewportSize && viewport().isSettled(); });
    }

    /// From the change until the window system has the frame that shows it.
    double toScreen(const std::function<void()>& change)
    {
        return millisecondsOf([&] {
            const std::int64_t before = m_shown.shadedFrames;
            change();
            runUntil([&] { return m_shown.shadedFrames > before; });
        });
    }

    /// The median over the steps of a drag.
    double drag(const QWidget* widget, QPoint from)
    {
        settle();
        mouse(QTest::MousePress, widget, from);
        const auto step = [&] {
            for (const int before = m_changes; m_changes == before;)
                mouse(QTest::MouseMove, widget, pointer + QPoint(2, 0));
        };
        std::vector<double> times(15);
        for (double& time : times)
            time = toScreen(step);
        release(widget);
        std::ranges::sort(times);
        return times[times.size() / 2];
    }

    double dragField(const QString& name)
    {
        const QWidget* field = shown(name);
        return drag(field, field->rect().center());
    }

private:
    RenderStatistics m_shown;
    int m_changes = 0;
};

QJsonObject timeWindow(const QString& path)
{
    QJsonObject results;
    std::optional<WindowBench> bench;
    const StallWatch stalls;
    results["openMs"] = millisecondsOf([&] { bench.emplace().open(path); });
    WindowBench& editor = bench.value();
    editor.trigger("view.single");
    results["settleMs"] = millisecondsOf([&] { editor.settle(); });
    results["longestStallMs"] = stalls.longestMs();

    const std::vector<Light>& lights = editor.document.scene().lights;
    editor.document.selection().selectLights({int(std::ranges::find_if(lights, hasPosition) - lights.begin())});
    results["intensityMs"] = editor.dragField("Intensity");
    results["moveMs"] = editor.dragField("Position X");
    editor.trigger("view.overlays"); // so that the drag cannot catch a light
    results["orbitMs"] = editor.drag(&editor.viewport(), {600, 100});
    editor.trigger("view.overlays");

    results["selectAllMs"] = millisecondsOf([&] {
        editor.trigger("edit.selectAll");
        QCoreApplication::processEvents();
    });
    editor.click(editor.shown("Intensity"));
    editor.type("0.123");
    results["editAllMs"] = editor.toScreen([&] { editor.key(Qt::Key_Return); });
    results["undoMs"] = editor.toScreen([&] { editor.trigger("edit.undo"); });
    results["saveMs"] =
        millisecondsOf([&] { saveDocument(editor.document.scene(), editor.folder.filePath("saved.chiaro")); });
    return results;
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    std::puts(QJsonDocument(timeWindow(QApplication::arguments().value(1))).toJson(QJsonDocument::Compact).constData());
}
