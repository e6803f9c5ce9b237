#include "tests/render/canvas.h"
#include "viewport/gl/headless_context.h"
#include "viewport/render/forward/forward_picture.h"
#include "viewport/render/preview_scale.h"

#include <QTest>

using namespace chiaro;
using namespace chiaro::test;

namespace {

/// A new renderer's first interactive frame is always reduced by 2, however fast the machine is.
std::vector<QImage> firstPreview(Canvas& canvas, const Scene& scene)
{
    canvas.draw(scene, DrawMode::Interactive);
    while (canvas.renderer.isIncomplete())
        canvas.renderer.refine();
    canvas.draw(scene, DrawMode::Interactive);
    return canvas.renderer.sideImages();
}

/// The mean over all channels, in steps of an 8-bit channel.
double meanDifference(const QImage& a, const QImage& b)
{
    if (a.size() != b.size() || a.format() != b.format())
        return 256;
    double sum = 0;
    for (qsizetype i = 0; i < a.sizeInBytes(); ++i)
        sum += std::abs(a.constBits()[i] - b.constBits()[i]);
    return sum / (3.0 * a.width() * a.height());
}

std::vector<glm::vec4> texelsOf(const gl::RenderTarget& target)
{
    std::vector<glm::vec4> texels(std::size_t(target.size().x) * target.size().y);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, target.framebuffer());
    glReadPixels(0, 0, target.size().x, target.size().y, GL_RGBA, GL_FLOAT, texels.data());
    return texels;
}

} // namespace

/// The stages before the settled picture: the reduced preview, and anti-aliasing that is interrupted.
class RefinementTest : public QObject {
    Q_OBJECT

    HeadlessContext m_context;

private slots:
    void cleanup() { QCOMPARE(glGetError(), GLenum(GL_NO_ERROR)); }

    void aPreviewEqualsASmallerStill_data()
    {
        QTest::addColumn<int>("layout");
        QTest::addColumn<QSize>("size");
        QTest::addColumn<QSize>("reduced");
        QTest::newRow("single") << int(ViewLayout::Single) << QSize(200, 120) << QSize(100, 60);
        QTest::newRow("side by side") << int(ViewLayout::SideBySide) << QSize(200, 120) << QSize(50, 60);
        QTest::newRow("odd size") << int(ViewLayout::Wipe) << QSize(121, 121) << QSize(61, 61);
    }

    void aPreviewEqualsASmallerStill()
    {
        QFETCH(int, layout);
        QFETCH(QSize, size);
        QFETCH(QSize, reduced);
        Dice dice(21);
        Scene scene = yard(dice, 16);
        scene.look.shadows = false; // A preview's shadow maps are coarser than any still's.
        scene.look.exposure = 1;
        Canvas canvas;
        canvas.resize(size);
        canvas.presentation.layout = ViewLayout(layout);
        const std::vector<QImage> previews = firstPreview(canvas, scene);
        QCOMPARE(canvas.renderer.statistics().resolutionDivisor, 2);
        const std::vector<QImage> stills =
            renderStills(shownScenes(scene, ViewLayout(layout)), sampledOnce(scene, reduced));
        QCOMPARE(previews.size(), stills.size());
        for (std::size_t side = 0; side < stills.size(); ++side)
            QCOMPARE_LE(largestDifference(previews[side], stills[side]), 1);
        QCOMPARE(canvas.errorOf(canvas.settle(scene), scene, true), 0);
    }

    void aPreviewHasTheShadows()
    {
        Dice dice(22);
        Scene scene = yard(dice, 6);
        scene.lights.push_back(lightAt(LightType::Directional, {1, 1, -0.3f}, {0, 0, 0}));
        Canvas canvas;
        const QImage preview = firstPreview(canvas, scene).at(0);
        const StillOptions options = sampledOnce(scene, {100, 60});
        const QImage still = renderStill(scene, options).front();
        scene.look.shadows = false;
        const double allShadows = meanDifference(still, renderStill(scene, options).front());
        QCOMPARE_GT(allShadows, 3);
        // Coarser maps may change only the edges of the shadows.
        QCOMPARE_LT(meanDifference(preview, still), allShadows / 10);
    }

    void aPreviewIsStretchedOverItsPane()
    {
        Dice dice(23);
        const Scene scene = yard(dice, 6);
        Canvas canvas;
        const QImage stretched =
            firstPreview(canvas, scene).at(0).scaled(canvas.size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        const QImage shown = canvas.draw(scene, DrawMode::Interactive);
        QCOMPARE(canvas.renderer.statistics().resolutionDivisor, 2);
        // Both interpolate bilinearly, with their own rounding.
        QCOMPARE_LE(largestDifference(shown, stretched.convertToFormat(shown.format())), 2);
    }

    void thePreviewScaleFollowsTheFrameTimes()
    {
        render::PreviewScale scale;
        const auto divisorsAfter = [&](int frames, float surfacesMs, float lightsMs) {
            QList<int> divisors;
            for (int frame = 0; frame < frames; ++frame) {
                scale.learn(surfacesMs, lightsMs);
                divisors << scale.divisor();
            }
            return divisors;
        };
        QCOMPARE(divisorsAfter(2, 500, 20), (QList{2, 2})); // Fewer pixels would not speed the surfaces up.
        QCOMPARE(divisorsAfter(5, 1, 100), (QList{3, 4, 6, 8, 8}));
        QCOMPARE(divisorsAfter(6, 1, 1), (QList{6, 4, 3, 2, 1, 1}));
        QCOMPARE(divisorsAfter(2, 10, 20), (QList{1, 1}));
        QCOMPARE(divisorsAfter(1, 500, 1), QList{2});
    }

    /// The final picture traces its shadows, so it must not depend on what is in the atlas.
    void aFinalPictureIsUndisturbedByShadowMaps()
    {
        using namespace render;
        Dice dice(24);
        const Scene scene = yard(dice, 6);
        RenderResources resources;
        resources.setObjects(scene.objects);
        const ForwardOptions options{.workPerStep = 1};
        const FrameInputs inputs{View(scene.cameras[0], {96, 96}, resources.geometry), resources.geometry.revision(),
                                 Shading(scene.look, {scene.look.ambient}), frameLights(scene)};
        ForwardPicture undisturbed(resources, inputs, options);
        undisturbed.advance(QDeadlineTimer::Forever);

        ForwardPicture disturbed(resources, inputs, options);
        for (const int sample : {1, 4}) {
            while (disturbed.samples() < sample)
                disturbed.advance(QDeadlineTimer(0));
            while (disturbed.progress() <= float(sample) / 8)
                disturbed.advance(QDeadlineTimer(0));
            QCOMPARE(disturbed.samples(), sample);

            const ShadowAtlas::Lease lease = resources.shadows.lease();
            QVERIFY(!lease.isRevoked());
            FrameInputs other = inputs;
            other.lights = frameLights(yard(dice, 6));
            ForwardPicture(resources, withShadowPlans(resources, other), {.isFinal = false})
                .advance(QDeadlineTimer::Forever);
            QVERIFY(lease.isRevoked());
        }
        disturbed.advance(QDeadlineTimer::Forever);
        QVERIFY(texelsOf(disturbed.sum()) == texelsOf(undisturbed.sum()));
    }

    /// Side A shows a variant, so it goes on anti-aliasing while side B is edited.
    /// CHIARO_SEED picks another sequence.
    void editsOfOneSideLeaveTheOthersSamplesRight()
    {
        Dice dice(25 + qEnvironmentVariableIntValue("CHIARO_SEED"));
        Scene scene = yard(dice, 10);
        // So many pixels and lights make a sample take several steps, and the time slices end between them.
        Lighting before{yard(dice, 24).lights, {}};
        for (Light& light : before.lights)
            light.range.reset();
        scene.variants = {{"Before", std::make_shared<const Lighting>(before)}};
        scene.comparison.a.variant = "Before";
        scene.comparison.b.shading = ShadingModel::Pbr;
        Canvas canvas;
        canvas.resize({800, 300});
        canvas.presentation.layout = ViewLayout::SideBySide;
        canvas.draw(scene);
        for (int edit = 0; edit < 8; ++edit) {
            for (int slices = 2 + dice.below(4); slices > 0; --slices)
                canvas.renderer.refine();

            for (int frames = edit % 2 == 1 ? 6 : 1; frames > 0; --frames) {
                for (Light& light : scene.lights)
                    light = randomLight(dice);
                canvas.draw(scene, frames == 1 && dice.below(3) == 0 ? DrawMode::Interactive : DrawMode::Complete);
            }
        }
        QCOMPARE(canvas.errorOf(canvas.settle(scene), scene, true), 0);
    }
};

QTEST_GUILESS_MAIN(RefinementTest)
#include "refinement_test.moc"
