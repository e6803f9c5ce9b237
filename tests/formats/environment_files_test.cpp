#include "model/base/color_measures.h"
#include "model/environment/daylight_sky.h"
#include "model/environment/environment_map.h"
#include "model/scene/light.h"
#include "tests/formats/light_file_checks.h"

#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfOutputFile.h>
#include <ImfRgbaFile.h>
#include <ImfTiledOutputFile.h>
#include <QRandomGenerator>
#include <QSize>

#include <numbers>

using namespace chiaro;

namespace {

LightImage panoramaAt(const QString& path)
{
    return lightFileAt<EnvironmentMap>(AssetKind::Environment, path).image;
}

LightImage panoramaIn(const QByteArray& bytes)
{
    return panoramaAt(ScratchFolder().write("map.hdr", bytes));
}

QByteArray radianceFile(const QByteArray& size, const QByteArray& hexPixels)
{
    return "#?RADIANCE\nEXPOSURE=4\nFORMAT=32-bit_rle_rgbe\n\n" + size + '\n' + QByteArray::fromHex(hexPixels);
}

/// Red is 2 in all eight pixels. Green is 1 in five, and then 0.25, 0.5 and 0.75.
const QByteArray rowOfRuns = "02020008 8880 854003102030 8800 8882";

struct ExrLayout {
    QByteArrayList channels{"R", "G", "B"};
    Imf::PixelType type = Imf::FLOAT;
    bool isTiled = false;
    Imath::V2i corner{0, 0};
    Imf::LineOrder order = Imf::INCREASING_Y;
};

/// The first channel holds the red of `image`, and so on.
QByteArray exrFile(const LightImage& image, const ExrLayout& layout = {})
{
    const Imath::Box2i window(layout.corner, layout.corner + Imath::V2i(image.width - 1, image.height - 1));
    Imf::Header header(Imath::Box2i({0, 0}, {9, 9}), window);
    header.lineOrder() = layout.order;
    std::vector<Imath::half> halves;
    for (const glm::vec3& texel : image.texels)
        halves.insert(halves.end(), {texel.r, texel.g, texel.b});
    Imf::FrameBuffer buffer;
    for (int channel = 0; channel < layout.channels.size(); ++channel) {
        const char* name = layout.channels[channel].constData();
        header.channels().insert(name, layout.type);
        buffer.insert(name, layout.type == Imf::HALF
                                ? Imf::Slice::Make(Imf::HALF, &halves[channel], window, 3 * sizeof(Imath::half))
                                : Imf::Slice::Make(Imf::FLOAT, &image.texels[0][channel], window, sizeof(glm::vec3)));
    }
    const ScratchFolder folder;
    const QByteArray path = folder.path("map.exr").toUtf8();
    if (layout.isTiled) {
        header.setTileDescription({16, 24});
        Imf::TiledOutputFile file(path.constData(), header);
        file.setFrameBuffer(buffer);
        file.writeTiles(0, file.numXTiles() - 1, 0, file.numYTiles() - 1);
    } else {
        Imf::OutputFile file(path.constData(), header);
        file.setFrameBuffer(buffer);
        file.writePixels(image.height);
    }
    return contentsOf(path);
}

/// Red is the column, and green the row. It is higher than one band of the reader.
LightImage numberedTexels()
{
    LightImage image{40, 70, true, {}};
    for (int y = 0; y < image.height; ++y)
        for (int x = 0; x < image.width; ++x)
            image.texels.emplace_back(x, y, 0.5f);
    return image;
}

glm::vec3 valueToward(const LightImage& image, const glm::vec3& direction)
{
    constexpr double pi = std::numbers::pi;
    return nearestTexel(image, 0.5 + std::atan2(direction.x, -direction.z) / 2 / pi,
                        std::acos(glm::normalize(direction).y) / pi);
}

/// The value of a white matte surface that faces `normal`.
double whiteFacing(const LightImage& image, const glm::vec3& normal)
{
    constexpr int count = 20'000;
    double sum = 0;
    for (int i = 0; i < count; ++i) {
        const double y = 1 - 2 * (i + 0.5) / count;
        const double turn = 2 * std::numbers::pi * std::numbers::phi * i;
        const glm::vec3 direction(std::sqrt(1 - y * y) * std::cos(turn), y, std::sqrt(1 - y * y) * std::sin(turn));
        sum += luminanceOf(valueToward(image, direction)) * std::max(0.0f, glm::dot(direction, normal));
    }
    return 4 * sum / count;
}

/// The sun stands toward +X.
LightImage skyWithSunAt(float degrees)
{
    return daylightSky(7.0f * glm::vec3(std::cos(glm::radians(degrees)), std::sin(glm::radians(degrees)), 0));
}

bool isFitForLighting(const LightImage& image)
{
    return std::ranges::all_of(image.texels, [](const glm::vec3& texel) {
        return texel.r >= 0 && texel.g >= 0 && texel.b >= 0 && std::isfinite(texel.r + texel.g + texel.b);
    });
}

} // namespace

class EnvironmentFilesTest : public QObject {
    Q_OBJECT

private slots:
    void radianceReadsEachEncoding()
    {
        const LightImage runs = panoramaIn(radianceFile("-Y 2 +X 8", rowOfRuns + "80000081 01010107"));
        QCOMPARE(runs.texels.at(4), glm::vec3(2, 1, 0));
        QCOMPARE(runs.texels.at(7), glm::vec3(2, 0.75, 0));
        QCOMPARE(runs.texels.at(15), glm::vec3(1, 0, 0));
        QVERIFY(runs.wraps);
    }

    void radianceHeedsItsOrder()
    {
        const auto topLeft = [](const QByteArray& size) {
            return panoramaIn(radianceFile(size, "80000081 80000082 80000083 80000084")).texels.at(0).r;
        };
        QCOMPARE(topLeft("-Y 2 +X 2"), 1);
        QCOMPARE(topLeft("-Y 2 -X 2"), 2);
        QCOMPARE(topLeft("+Y 2 +X 2"), 4);
    }

    void wideMapIsAveragedAsItIsRead()
    {
        // One pixel of 1024, and 16,383 of 1.
        const LightImage image = panoramaIn(radianceFile("-Y 1 +X 16384", "8080808b 80808081 010101fe 0101013f"));
        QCOMPARE(image.width, 4096);
        QCOMPARE(image.texels.at(0), glm::vec3(1027.0f / 4));
        QCOMPARE(image.texels.at(4095), glm::vec3(1));
    }

    void exrReadsEachLayout()
    {
        const LightImage image = numberedTexels();
        for (const ExrLayout& layout :
             std::vector<ExrLayout>{{},
                                    {.type = Imf::HALF},
                                    {.isTiled = true, .corner = {5, 1000}},
                                    {.corner = {-17, -33}},
                                    {.order = Imf::DECREASING_Y},
                                    {.channels = {"A.Combined.R", "A.Combined.G", "A.Combined.B"}}})
            QVERIFY(panoramaIn(exrFile(image, layout)).texels == image.texels);
        for (const char* grey : {"Y", "R"})
            QCOMPARE(panoramaIn(exrFile(image, {.channels = {grey}})).texels.at(7), glm::vec3(7));
    }

    void exrReadsLuminanceAndChroma()
    {
        const ScratchFolder folder;
        const std::vector<Imf::Rgba> pixels(std::size_t(16) * 8, Imf::Rgba(4, 2, 1));
        {
            Imf::RgbaOutputFile file(qPrintable(folder.path("map.exr")), 16, 8, Imf::WRITE_YC);
            file.setFrameBuffer(pixels.data(), 1, 16);
            file.writePixels(8);
        }
        QVERIFY(glm::distance(meanTexel(panoramaAt(folder.path("map.exr"))), {4, 2, 1}) < 0.1f);
    }

    void wildValuesAreMadeHarmless()
    {
        constexpr float infinity = std::numeric_limits<float>::infinity();
        const LightImage wild{3, 1, true, {{100'000, 2, -1}, {infinity, std::nanf(""), -infinity}, {3e38f, 0, 0}}};
        QCOMPARE(panoramaIn(exrFile(wild)).texels,
                 std::vector<glm::vec3>({{100'000, 2, 0}, {100'000, 0, 0}, {1e10f, 0, 0}}));
    }

    void refusalsNameTheCause_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const auto row = [](const char* cause, const QByteArray& bytes) { QTest::newRow(cause) << bytes; };
        row("empty", "");
        row("not a Radiance HDR or OpenEXR", "\x89PNG");
        row("not 99999 x 99999", radianceFile("-Y 99999 +X 99999", ""));
        row("not 0 x 1", radianceFile("-Y 1 +X 0", ""));
        row("should be like", radianceFile("large", ""));
        row("xyze", radianceFile("-Y 1 +X 1", "80808080").replace("rgbe", "xyze"));
        row("damaged", radianceFile("-Y 1 +X 8", "02020008 ff80"));
        row("header does not end", "#?RADIANCE\n" + QByteArray(2'000'000, 'a'));
        row("neither R, G and B", exrFile({}, {.channels = {"U", "V"}}));
    }

    void refusalsNameTheCause()
    {
        QFETCH(QByteArray, bytes);
        VERIFY_CONTAINS(errorFrom([&] { panoramaIn(bytes); }), QTest::currentDataTag());
    }

    void fileThatIsCutAnywhereIsRefused()
    {
        for (const QByteArray& whole : {radianceFile("-Y 2 +X 8", rowOfRuns + rowOfRuns), exrFile(numberedTexels()),
                                        exrFile(numberedTexels(), {.isTiled = true})})
            for (qsizetype size = whole.size() - 1; size >= 4; size -= 1 + whole.size() / 100)
                VERIFY_CONTAINS(errorFrom([&] { panoramaIn(whole.first(size)); }), "cut off");
    }

    void damagedFileIsRefusedOrHarmless()
    {
        QRandomGenerator random(12);
        for (const QByteArray& whole : {radianceFile("-Y 2 +X 8", rowOfRuns + rowOfRuns), exrFile(numberedTexels()),
                                        exrFile(numberedTexels(), {.isTiled = true})}) {
            for (int round = 0; round < 200; ++round) {
                QByteArray damaged = whole;
                damaged[random.bounded(std::min(500, int(whole.size())))] = char(random.bounded(256));
                LightImage image;
                errorFrom([&] { image = panoramaIn(damaged); });
                QVERIFY(isFitForLighting(image));
            }
        }
    }

    void readingCanBeCancelled()
    {
        const ScratchFolder folder;
        const Progress stopHalfWay = [](float fraction) {
            if (fraction >= 0.5f && fraction < 1)
                throw Cancelled();
        };
        for (const QByteArray& bytes : {radianceFile("-Y 2 +X 8", rowOfRuns + rowOfRuns), exrFile(numberedTexels())})
            QVERIFY_THROWS_EXCEPTION(Cancelled,
                                     readLightFile(AssetKind::Environment, folder.write("map", bytes), stopHalfWay));
    }

    void studioGivesAWhiteBallItsMeanValue()
    {
        const LightImage studio = panoramaAt(studioPath);
        // The corners of an icosahedron stand for the ball.
        double sum = 0;
        int count = 0;
        for (const float a : {-1.0f, 1.0f})
            for (const float b : {-std::numbers::phi_v<float>, std::numbers::phi_v<float>})
                for (const glm::vec3& corner : {glm::vec3(0, a, b), glm::vec3(a, b, 0), glm::vec3(b, 0, a)}) {
                    sum += whiteFacing(studio, glm::normalize(corner));
                    ++count;
                }
        VERIFY_WITHIN(sum / count, 0.7, 0.01);
        QVERIFY(whiteFacing(studio, {0, 0, 1}) > 1.3 * whiteFacing(studio, {0, 0, -1}));
    }

    void skyFollowsTheSun()
    {
        const LightImage noon = skyWithSunAt(60);
        VERIFY_WITHIN(whiteFacing(noon, {0, 1, 0}), 1, 0.01);
        const auto blueness = [](const glm::vec3& color) { return color.b / color.r; };
        QVERIFY(blueness(valueToward(noon, {-1, 1, 0})) > 2 * blueness(valueToward(noon, {-1, 0.03f, 0})));
        QVERIFY(valueToward(noon, {1, 1.7f, 0}).r > 3 * valueToward(noon, {-1, 1.7f, 0}).r);
        QVERIFY(maxComponent(valueToward(noon, {1, 1.732f, 0})) < 10);

        const LightImage sunset = skyWithSunAt(1);
        QVERIFY(blueness(valueToward(sunset, {1, 0.03f, 0})) < 0.4f);
        QVERIFY(blueness(valueToward(sunset, {0, 1, 0})) > 1.3f);
        QVERIFY(whiteFacing(skyWithSunAt(-15), {0, 1, 0}) < 0.001);
        VERIFY_WITHIN(whiteFacing(panoramaAt(skyPath), {0, 1, 0}), whiteFacing(skyWithSunAt(45), {0, 1, 0}), 0.005);
    }

    void skyDimsSteadilyAsTheSunSinks()
    {
        double before = 2;
        for (const int degrees : {90, 60, 30, 10, 3, 0, -1, -5, -20, -90}) {
            const LightImage sky = skyWithSunAt(float(degrees));
            QVERIFY(isFitForLighting(sky));
            const double now = whiteFacing(sky, {0, 1, 0});
            QVERIFY2(now < before, qPrintable(QString::number(degrees)));
            before = now;
        }
    }
};

QTEST_GUILESS_MAIN(EnvironmentFilesTest)
#include "environment_files_test.moc"
