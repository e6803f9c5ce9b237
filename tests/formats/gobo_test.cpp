#include "tests/formats/light_file_checks.h"

#include <QImage>

using namespace chiaro;

namespace {

LightImage goboFrom(const QImage& picture)
{
    const ScratchFolder folder;
    picture.save(folder.path("gobo.png"));
    return lightFileAt<Gobo>(AssetKind::Gobo, folder.path("gobo.png")).image;
}

QImage pictureOf(int width, const std::vector<QRgb>& pixels)
{
    return QImage(reinterpret_cast<const uchar*>(pixels.data()), width, int(pixels.size()) / width,
                  QImage::Format_ARGB32)
        .copy();
}

} // namespace

class GoboTest : public QObject {
    Q_OBJECT

private slots:
    void isLinearAndUpright()
    {
        const LightImage gobo = goboFrom(pictureOf(2, {0xffff0000, 0xff00ff00, 0xff0000ff, 0xff808080}));
        QCOMPARE(nearestTexel(gobo, 0, 0), glm::vec3(1, 0, 0));
        QCOMPARE(nearestTexel(gobo, 1, 0), glm::vec3(0, 1, 0));
        VERIFY_WITHIN(nearestTexel(gobo, 1, 1).g, 0.21586, 1e-4);
        QVERIFY(!gobo.wraps);
    }

    void largePictureIsAveragedInLinearLight()
    {
        std::vector<QRgb> stripes(std::size_t(3000) * 8, 0xff000000);
        for (std::size_t i = 0; i < stripes.size(); i += 2)
            stripes[i] = 0xffffffff;
        const LightImage gobo = goboFrom(pictureOf(3000, stripes));
        QCOMPARE(QSize(gobo.width, gobo.height), QSize(750, 8));
        VERIFY_WITHIN(nearestTexel(gobo, 0.3, 0.5).r, 0.5, 1e-5);
    }

    void transparentAreasAreTheOppositeOfTheRest()
    {
        const LightImage stencil = goboFrom(pictureOf(3, {0xff000000, 0x00000000, 0x33000000}));
        QCOMPARE(stencil.texels.at(0), glm::vec3(0));
        QCOMPARE(stencil.texels.at(1), glm::vec3(1));
        QCOMPARE(stencil.texels.at(2).r, 0.8f);
        const LightImage logo = goboFrom(pictureOf(2, {0xff0000ff, 0x00ffffff}));
        QCOMPARE(logo.texels, std::vector({glm::vec3(0, 0, 1), glm::vec3(0)}));
    }

    void builtInsHaveLightAndShade()
    {
        QCOMPARE(builtInLightFiles(AssetKind::Gobo).size(), 3);
        for (const Choice& choice : builtInLightFiles(AssetKind::Gobo)) {
            const auto gobo = lightFileAt<Gobo>(AssetKind::Gobo, choice.key);
            QVERIFY(gobo.files.isEmpty());
            const auto [darkest, brightest] =
                std::ranges::minmax(gobo.image.texels, {}, [](glm::vec3 v) { return v.r; });
            VERIFY_WITHIN(darkest.r, 0, 1e-5);
            VERIFY_WITHIN(brightest.r, 1, 1e-5);
            VERIFY_WITHIN(meanTexel(gobo.image).r, 0.35, 0.2);
            QVERIFY(gobo.image.texels == lightFileAt<Gobo>(AssetKind::Gobo, choice.key).image.texels);
        }
    }

    void refusalsNameTheCause()
    {
        const auto refusal = [](const QString& path) {
            return errorFrom([&] { readLightFile(AssetKind::Gobo, path); });
        };
        const ScratchFolder folder;
        VERIFY_CONTAINS(refusal(folder.path("gone.png")), "no such file");
        VERIFY_CONTAINS(refusal(folder.write("words.txt", "These are only words.")), "format");
        VERIFY_CONTAINS(refusal(":/gobos/leafs"), ":/gobos/leaves");
        VERIFY_CONTAINS(refusal(":/environments/studio"), "built in");
    }
};

QTEST_GUILESS_MAIN(GoboTest)
#include "gobo_test.moc"
