#include "app/cli/common_options.h"
#include "model/base/stopwatch.h"
#include "model/document/edit_session.h"
#include "model/io/document/json_text.h"
#include "model/lights/light_mix.h"
#include "viewport/gl/headless_context.h"
#include "viewport/gl/render_target.h"
#include "viewport/render/renderer.h"

namespace chiaro::cli {
namespace {

constexpr int editsPerRun = 15;
constexpr float benchStep = 0.05f; // This is in metres.

/// Times the same path from an edit to a finished frame that the editor takes, without a window.
class Bench {
public:
    Bench(Scene scene, Camera camera, QSize size, bool compare)
        : m_camera(std::move(camera)), m_presentation{compare ? ViewLayout::SideBySide : ViewLayout::Single},
          m_canvas(size.width() * (compare ? 2 : 1), size.height()),
          m_target({m_canvas.width(), m_canvas.height()}, {GL_RGBA8})
    {
        m_document.reset(std::move(scene));
    }

    float frameMs(const std::function<void()>& change)
    {
        const render::Stopwatch watch;
        change();
        if (!m_renderer)
            m_renderer.emplace();
        m_renderer->draw(m_document.scene(), m_camera, m_presentation, m_canvas, m_target.framebuffer(),
                         DrawMode::Complete);
        return std::round(100 * watch.milliseconds()) / 100;
    }

    /// Simulates one drag and returns its frame times. `edit` receives the number of steps made so far.
    std::vector<float> dragLight(int row, const std::function<void(Light&, float steps)>& edit)
    {
        EditSession session(m_document, {});
        std::vector<float> times;
        for (int step = 1; step <= editsPerRun; ++step)
            times.push_back(
                frameMs([&] { session.update([&](Scene& scene) { edit(scene.lights[row], float(step)); }); }));
        session.commit();
        return times;
    }

    std::vector<float> moveCamera()
    {
        const glm::vec3 step = -benchStep * lookBasis(m_camera)[2];
        std::vector<float> times(editsPerRun);
        for (float& time : times) {
            time = frameMs([&] {
                m_camera.position += step;
                m_camera.target += step;
            });
        }
        return times;
    }

    RenderStatistics statistics() const { return m_renderer.value().statistics(); }

private:
    Document m_document;
    Camera m_camera;
    Presentation m_presentation;
    QSize m_canvas;
    gl::RenderTarget m_target;
    std::optional<Renderer> m_renderer;
};

float medianOf(std::vector<float> times)
{
    std::ranges::sort(times);
    return times[times.size() / 2];
}

void moveForBench(Light& light, float steps)
{
    if (isEnvironment(light))
        light.rotation = std::fmod(light.rotation + steps, 360.0f);
    else
        (isSun(light) ? light.direction : light.position).x += benchStep * steps;
}

/// Picks the first shining light that has a position, or else the first sun, or else the first environment.
int lightToEdit(const Scene& scene, const QCommandLineParser& parser)
{
    const std::vector<Light> lights = effectiveLights(scene);
    auto found = std::ranges::find_if(lights, [](const Light& light) { return light.enabled && hasPosition(light); });
    if (found == lights.end())
        found = std::ranges::find_if(lights, [](const Light& light) { return light.enabled && isSun(light); });
    if (found == lights.end())
        found = std::ranges::find_if(lights, &Light::enabled);
    if (found == lights.end())
        throw Error(filePrefix(parser) + CliText::tr("no light is on, so there is no edit to time"));
    return int(found - lights.begin());
}

void runBench(const QCommandLineParser& parser)
{
    const QSize size = pictureSize(parser);
    const Scene scene = loadInputToDraw(parser);
    const int row = lightToEdit(scene, parser);
    const HeadlessContext context;
    Bench bench(scene, chosenCamera(parser, scene, size), size, parser.isSet("compare"));

    const float first = bench.frameMs([] {});
    const RenderStatistics statistics = bench.statistics();
    const auto brightening =
        bench.dragLight(row, [](Light& light, float steps) { light.intensity *= std::pow(1.02f, steps); });
    const auto moving = bench.dragLight(row, moveForBench);
    const std::vector<std::tuple<QString, QString, Value>> results{
        {"renderer", CliText::tr("Driver"), Renderer::driverName()},
        {"firstFrameMs", CliText::tr("First complete picture (ms)"), first},
        {"intensityMs", CliText::tr("Change a light's intensity (ms)"), medianOf(brightening)},
        {"intensityStartMs", CliText::tr("  its first frame (ms)"), brightening.front()},
        {"moveMs", CliText::tr("Move that light (ms)"), medianOf(moving)},
        {"moveStartMs", CliText::tr("  its first frame (ms)"), moving.front()},
        {"cameraMs", CliText::tr("Move the camera (ms)"), medianOf(bench.moveCamera())},
        {"lightsPerPixel", CliText::tr("Lights per pixel"), std::round(10 * statistics.meanLightsPerPixel) / 10},
        {"shadowMiB", CliText::tr("Shadow memory (MiB)"), float(statistics.shadowBytes >> 20)},
    };

    QStringList lines;
    for (const auto& [key, label, value] : results)
        lines << (parser.isSet("json") ? jsonMember(key, jsonValue(value))
                                       : label.leftJustified(33) + valueText(value));
    printResult(parser.isSet("json") ? jsonObject(lines) : lines.join('\n'));
}

} // namespace

Command benchCommand()
{
    return {"bench",
            "FILE",
            CliText::tr("Time how soon edits show."),
            {sizeOption(), cameraOption(), setOption(),
             QCommandLineOption("compare", CliText::tr("Draw A beside B, each at the given size.")), jsonOption()},
            runBench};
}

} // namespace chiaro::cli
