#include "model/io/light_files/ies_file.h"
#include "tests/formats/light_file_checks.h"

#include <QStringEncoder>

using namespace chiaro;

namespace {

QByteArray iesText(const QByteArray& vertical, const QByteArray& horizontal, const QByteArray& candelas, int type = 1)
{
    const auto count = [](const QByteArray& angles) { return QByteArray::number(angles.split(' ').size()); };
    return "IESNA:LM-63-2002\n[TEST] 1\nTILT=NONE\n1 -1 1.0 " + count(vertical) + ' ' + count(horizontal) + ' ' +
           QByteArray::number(type) + " 2 0 0 0\n1 1 10\n" + vertical + '\n' + horizontal + '\n' + candelas + '\n';
}

const QByteArray downlight = iesText("0 45 90", "0", "200 100.5 0");

QByteArray downlightWith(const QByteArray& old, const QByteArray& replacement)
{
    return QByteArray(downlight).replace(old, replacement);
}

Profile profileIn(const QByteArray& text)
{
    return lightFileAt<Profile>(AssetKind::Profile, ScratchFolder().write("lamp.ies", text));
}

/// Interpolates between the centres of the texels, as the lighting equations do.
double candelaAt(const Profile& profile, double fromNadir, double around)
{
    const LightImage& image = profile.image;
    const glm::dvec2 at(around / 360 * image.width - 0.5, fromNadir / 180 * image.height - 0.5);
    const auto row = [&](int down) {
        const auto y = std::size_t(std::clamp(int(std::floor(at.y)) + down, 0, image.height - 1));
        const auto texel = [&](int right) {
            return image.texels.at(y * image.width + (int(std::floor(at.x)) + right + image.width) % image.width).r;
        };
        return glm::mix(double(texel(0)), double(texel(1)), glm::fract(at.x));
    };
    return profile.peakCandela * glm::mix(row(0), row(1), glm::fract(at.y));
}

} // namespace

class IesTest : public QObject {
    Q_OBJECT

private slots:
    void onePlaneIsInterpolatedLinearly()
    {
        const Profile profile = profileIn(iesText("0 10 90", "0", "50 250 10"));
        QCOMPARE(profile.peakCandela, 250);
        QCOMPARE(QSize(profile.image.width, profile.image.height), QSize(1, 1440));
        QCOMPARE(profile.files.size(), 1);
        VERIFY_WITHIN(candelaAt(profile, 2.5, 0), 100, 0.01);
        VERIFY_WITHIN(candelaAt(profile, 50, 200), 130, 0.01);
        QCOMPARE(profileIn(iesText("0 90", "0 90 180", "5 1 5 1 5 1")).image.width, 1);
    }

    void isDarkOutsideItsVerticalAngles()
    {
        for (const auto& [angles, below, above] : {std::tuple("0 90", 8, 0), std::tuple("90 180", 0, 8),
                                                   std::tuple("0 180", 8, 8), std::tuple("0.5 179.5", 8, 8)}) {
            const Profile profile = profileIn(iesText(angles, "0", "8 8"));
            for (const double off : {0.0, 89.8}) {
                QCOMPARE(candelaAt(profile, off, 0), below);
                QCOMPARE(candelaAt(profile, 180 - off, 0), above);
            }
        }
    }

    void symmetryCompletesTheCircle_data()
    {
        QTest::addColumn<QByteArray>("planes");
        QTest::addColumn<QList<int>>("given");
        QTest::addColumn<QList<int>>("expected"); // At 30, 120, 210 and 300 degrees.
        const auto row = [](const char* name, const QByteArray& planes, const QList<int>& given,
                            const QList<int>& expected) { QTest::newRow(name) << planes << given << expected; };
        row("quadrant", "0 90", {0, 90}, {30, 60, 30, 60});
        row("0 to 180", "0 90 180", {0, 90, 180}, {30, 120, 150, 60});
        row("90 to 270", "90 180 270", {90, 180, 270}, {150, 120, 210, 240});
        row("270 to 90", "270 0 90", {0, 90, 180}, {120, 150, 60, 30});
        row("full", "0 90 180 270 360", {0, 90, 180, 270, 0}, {30, 120, 210, 180});
        row("full without 360", "0 90 180 270", {0, 90, 180, 270}, {30, 120, 210, 180});
        row("-180 to 180", "-180 -90 0 90 180", {180, 270, 0, 90, 180}, {30, 120, 210, 180});
    }

    void symmetryCompletesTheCircle()
    {
        QFETCH(QByteArray, planes);
        QFETCH(QList<int>, given);
        QFETCH(QList<int>, expected);
        QByteArray candelas;
        for (const int candela : given)
            candelas += (QByteArray::number(candela) + ' ').repeated(2);
        const Profile profile = profileIn(iesText("0 180", planes, candelas));
        QVERIFY(profile.image.wraps);
        for (int quarter = 0; quarter < 4; ++quarter)
            VERIFY_WITHIN(candelaAt(profile, 70, 30 + 90 * quarter), expected[quarter], 0.01);
    }

    void typesAAndBPointAlongTheNadir()
    {
        // The candela is 1000 + 10 x the horizontal angle + the vertical one.
        const auto flood = [](int type) { return profileIn(iesText("-60 60", "-80 80", "140 260 1740 1860", type)); };
        for (const int type : {2, 3}) {
            VERIFY_WITHIN(candelaAt(flood(type), 30, 0), 1300, 0.2);
            VERIFY_WITHIN(candelaAt(flood(type), 30, 270), 970, 0.2);
            QCOMPARE(candelaAt(flood(type), 65, 90), 0);
            QCOMPARE(candelaAt(flood(type), 150, 0), 0);
        }
        // This direction is (1/2, 1/2, sqrt(1/2)): 30 degrees from each pole's equator, and 35.26 around it.
        VERIFY_WITHIN(candelaAt(flood(2), 45, 45), 1000 + 300 + 35.26, 0.2);
        VERIFY_WITHIN(candelaAt(flood(3), 45, 45), 1000 + 352.64 + 30, 0.2);
        VERIFY_WITHIN(candelaAt(profileIn(iesText("-90 90", "0 90", "90 90 0 0", 2)), 30, 180), 60, 0.1);
        QCOMPARE(profileIn(iesText("0 90 180", "0", "3 2 1", 3)).image.width, 1);
    }

    void factorsScaleThePeak()
    {
        const QByteArray scaled = downlightWith("-1 1.0", "1500 2.5").replace("1 1 10", "0.8 1.11 10");
        const auto peakIn = [&](const QByteArray& edition) {
            return profileIn(QByteArray(scaled).replace("IESNA:LM-63-2002", edition)).peakCandela;
        };
        QCOMPARE(peakIn("IES:LM-63-2019"), 400);
        QCOMPARE(peakIn("IESNA:LM-63-1995"), 400);
        QCOMPARE(peakIn("IESNA91"), 444);
        QCOMPARE(peakIn("A lamp of 1986"), 444);
        QCOMPARE(profileIn(downlightWith("1 1 10", "0 0 0")).peakCandela, 200);
    }

    void everySpellingReadsAlike_data()
    {
        QTest::addColumn<QByteArray>("text");
        const auto row = [](const char* name, const QByteArray& text) { QTest::newRow(name) << text; };
        const auto encoded = [](QStringConverter::Encoding encoding, QStringConverter::Flag flag) {
            return QByteArray(
                QStringEncoder(encoding, flag)(QString::fromUtf8(downlightWith("[TEST]", "[LAMP] 36° 灯"))));
        };
        row("no header", downlight.sliced(downlight.indexOf("TILT")));
        row("a label like the TILT line", downlightWith("[TEST] 1", "Tilt = 5 degrees\nMade in 1986"));
        row("spaces in the TILT line", downlightWith("TILT=NONE", " tilt = none "));
        row("tilt included", downlightWith("NONE", "INCLUDE\n1\n3\n0 45 90\n1 .9 .8"));
        row("tilt in a file", downlightWith("NONE", "none2.tlt"));
        row("one number to a line", downlightWith(" ", "\n"));
        row("one line",
            downlight.first(downlight.indexOf("NONE")) + downlight.sliced(downlight.indexOf("NONE")).simplified());
        row("commas", downlightWith(" ", ","));
        row("commas and whole lines", downlightWith(" ", ", ").replace("0\n", "0,\n"));
        row("decimal commas", downlightWith(".", ","));
        row("tabs and exponents", downlightWith("200 100.5", "+2E+02\t1.005e2"));
        row("CR", downlightWith("\n", "\r"));
        row("CRLF", downlightWith("\n", "\r\n"));
        row("UTF-8 mark", "\xEF\xBB\xBF" + downlight.sliced(downlight.indexOf("TILT")));
        row("UTF-16", encoded(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom));
        row("UTF-16, big end first", encoded(QStringConverter::Utf16BE, QStringConverter::Flag::WriteBom));
        row("UTF-16 without a mark", encoded(QStringConverter::Utf16LE, QStringConverter::Flag::Default));
        row("Latin-1", downlightWith("[TEST]", "[MANUFAC] M\xFCller 36\xB0"));
        row("Ctrl-Z", downlight.trimmed() + '\x1A');
        row("END", downlight + "END\n");
        row("a negative candela", downlightWith("100.5 0", "100.5 -0.3"));
    }

    void everySpellingReadsAlike()
    {
        QFETCH(QByteArray, text);
        const PhotometricWeb web = parseIes(text);
        QCOMPARE(web.verticalAngles, std::vector<double>({0, 45, 90}));
        QCOMPARE(web.candelas, std::vector<double>({200, 100.5, 0}));
    }

    void refusalsNameTheCause_data()
    {
        QTest::addColumn<QByteArray>("text");
        const auto row = [](const char* cause, const QByteArray& text) { QTest::newRow(cause) << text; };
        row("empty", "");
        row("not an IES", "v 0 0 0\n");
        row("web page", "<!DOCTYPE html>");
        row("EULUMDAT", "A maker\r\n1\r\n1\r\n24\r\n15\r\n19\r\n5\r\n");
        row("may be cut off", downlight.first(25));
        row("cut off in its header", downlight.first(45));
        row("cut off in its candela values", downlight.chopped(3));
        row("cut off in its vertical angles", downlightWith("1.0 3 1", "1.0 9000 9000"));
        row("claims 2000000000 vertical angles", downlightWith("1.0 3 1", "1.0 2000000000 1"));
        row("claims -1 horizontal angles", downlightWith("1.0 3 1", "1.0 3 -1"));
        row("tilt angles", downlightWith("NONE", "INCLUDE 1 1e18"));
        row("\"nan\" in its candela values", downlightWith("100.5", "nan"));
        row("30 follows 45", downlightWith("45 90", "45 30"));
        row("out of range", downlightWith("45 90", "45 900"));
        row("type is 7", iesText("0 90", "0", "1 1", 7));
        row("no light", iesText("0 90", "0", "0 -1"));
        row("more than any lamp", downlightWith("200 ", "1e300 "));
    }

    void refusalsNameTheCause()
    {
        QFETCH(QByteArray, text);
        VERIFY_CONTAINS(errorFrom([&] { profileIn(text); }), QTest::currentDataTag());
    }

    void makersFilesAgreeWithTheirStatedOutput()
    {
        const QString folder = CHIARO_SOURCE_DIR "/../shared/assets/ies/";
        if (!QFileInfo::exists(folder))
            QSKIP("../shared/assets is absent");
        const auto read = [&](const char* name) { return lightFileAt<Profile>(AssetKind::Profile, folder + name); };
        VERIFY_WITHIN(candelaAt(read("nvidia-cc0/example_modules.ies"), 85, 0), 6, 0.001);
        QVERIFY(read("photompy/LLIA001477-002.ies").image.wraps);
        QVERIFY(read("photompy/LLIA001477-003.ies").image.wraps);

        const Profile lamp = read("photompy/sample_A.ies");
        double lumens = 0;
        for (int off = 0; off < 180; ++off)
            for (int around = 0; around < 360; ++around)
                lumens += candelaAt(lamp, off + 0.5, around + 0.5) * std::sin(glm::radians(off + 0.5));
        // The file states 91.6 in a keyword, which leaves out its multiplier of 1.32.
        VERIFY_WITHIN(lumens * glm::radians(1.0) * glm::radians(1.0) / 1.32, 91.6, 1);
    }
};

QTEST_GUILESS_MAIN(IesTest)
#include "ies_test.moc"
