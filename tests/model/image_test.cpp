#include "model/io/images/image_difference.h"
#include "model/io/images/image_file.h"
#include "tests/scratch_folder.h"

#include <glm/geometric.hpp>
#include <tinyexr.h>

using namespace chiaro;

class ImageTest : public QObject {
    Q_OBJECT

private slots:
    void deltaEMatchesThePublishedPairs();
    void labMatchesKnownColours();
    void measuresTheChangedPixels();
    void savesEachFormat();
    void exrKeepsLinearValues();
    void encodingCanBeCancelled();
};

// From the test data of Sharma, Wu and Dalal.
void ImageTest::deltaEMatchesThePublishedPairs()
{
    const struct {
        glm::dvec3 first;
        glm::dvec3 second;
        double difference;
    } pairs[] = {
        {{50, 2.6772, -79.7751}, {50, 0, -82.7485}, 2.0425},
        {{50, 0, 0}, {50, -1, 2}, 2.3669},
        {{50, 2.49, -0.001}, {50, -2.49, 0.0009}, 7.1792},
        {{50, 2.49, -0.001}, {50, -2.49, 0.0011}, 7.2195},
        {{50, 2.5, 0}, {73, 25, -18}, 27.1492},
        {{60.2574, -34.0099, 36.2677}, {60.4626, -34.1751, 39.4387}, 1.2644},
        {{2.0776, 0.0795, -1.135}, {0.9033, -0.0636, -0.5514}, 0.9082},
    };
    for (const auto& [first, second, difference] : pairs) {
        QCOMPARE_LT(std::abs(deltaE(first, second) - difference), 1e-4);
        QCOMPARE_LT(std::abs(deltaE(second, first) - difference), 1e-4);
    }
}

void ImageTest::labMatchesKnownColours()
{
    QCOMPARE_LT(glm::distance(labOf(qRgb(255, 0, 0)), glm::dvec3(53.24, 80.09, 67.20)), 0.01);
    QCOMPARE_LT(glm::distance(labOf(qRgb(119, 119, 119)), glm::dvec3(50.03, 0, 0)), 0.01);
}

void ImageTest::measuresTheChangedPixels()
{
    QImage black(2, 2, QImage::Format_RGBX8888);
    black.fill(Qt::black);
    QImage dotted = black;
    dotted.setPixel(1, 0, qRgb(255, 255, 255));
    const ImageDifference difference = measureDifference(black, dotted);
    QCOMPARE(difference.maxDeltaE, 100.0f);
    QCOMPARE(difference.meanDeltaE, 25.0f);
    QCOMPARE(difference.changedFraction, 0.25f);
    QCOMPARE(difference.map, dotted.convertToFormat(QImage::Format_RGB32));
}

void ImageTest::savesEachFormat()
{
    const ScratchFolder folder;
    QImage image(3, 2, QImage::Format_RGBX8888);
    image.fill(QColor(90, 90, 90));
    for (const char* name : {"a.png", "b.JPG"}) {
        saveImage(image, folder.path(name));
        QCOMPARE(QImage(folder.path(name)).convertToFormat(image.format()), image);
    }
    VERIFY_CONTAINS(errorFrom([&] { saveImage(image, folder.path("c.gif")); }), "c.gif");
    QCOMPARE(folder.files(), QStringList({"a.png", "b.JPG"}));
}

void ImageTest::exrKeepsLinearValues()
{
    const ScratchFolder folder;
    const std::vector<float> values{0.001f, 2, 100000, 1, 4, 5, 6, 1};
    saveImage(QImage(reinterpret_cast<const uchar*>(values.data()), 1, 2, QImage::Format_RGBX32FPx4),
              folder.path("a.exr"));
    float* pixels = nullptr;
    QSize size;
    QCOMPARE(LoadEXR(&pixels, &size.rwidth(), &size.rheight(), qPrintable(folder.path("a.exr")), nullptr), 0);
    const std::unique_ptr<float, void (*)(void*)> owner(pixels, std::free);
    QCOMPARE(size, QSize(1, 2));
    QCOMPARE(std::vector(pixels, pixels + values.size()), values);
}

void ImageTest::encodingCanBeCancelled()
{
    const ScratchFolder folder;
    QImage image(16384, 2, QImage::Format_RGBX8888);
    image.fill(Qt::red);
    const Progress cancelEarly = [](float fraction) {
        if (fraction < 1)
            throw Cancelled();
    };
    for (const char* name : {"a.png", "a.jpg", "a.exr"})
        QVERIFY_THROWS_EXCEPTION(Cancelled, saveImage(image, folder.path(name), cancelEarly));
    QCOMPARE(folder.files(), QStringList());
}

QTEST_GUILESS_MAIN(ImageTest)
#include "image_test.moc"
