#include "model/base/error.h"
#include "model/io/light_files/light_files.h"
#include "model/lights/black_body.h"
#include "model/lights/derived_properties.h"
#include "model/lights/light_mix.h"
#include "model/lights/light_units.h"
#include "model/shading/light_image.h"

#include <QFileInfo>
#include <QRandomGenerator>
#include <QTest>
#include <glm/glm.hpp>

#include <numbers>

using namespace chiaro;

class LightUnitsTest : public QObject {
    Q_OBJECT

    static float read(const Light& light, QStringView key)
    {
        return std::get<float>(findDerivedProperty(key)->get(light));
    }
    static void write(Light& light, QStringView key, const Value& value)
    {
        findDerivedProperty(key)->set(light, value);
    }
    static bool isWithin(double value, double wanted, double share) { return std::abs(value / wanted - 1) < share; }

    static Light realLamp(LightType type)
    {
        Light light;
        light.type = type;
        write(light, u"falloff", QString("inverse-square"));
        return light;
    }

    /// `valueAt` takes the place of a texel's centre, from 0 to 1 rightwards and downwards.
    template <typename Contents>
    static void paint(Asset& asset, const std::function<double(double u, double v)>& valueAt)
    {
        constexpr int size = 360;
        auto contents = std::make_shared<Contents>();
        contents->image = {size, size, false, {}};
        for (int y = 0; y < size; ++y)
            for (int x = 0; x < size; ++x)
                contents->image.texels.emplace_back(float(valueAt((x + 0.5) / size, (y + 0.5) / size)));
        asset.path = "/file";
        asset.loaded = contents;
    }

    static Light hardSpot(float angle)
    {
        Light spot = realLamp(LightType::Spot);
        spot.innerAngle = spot.outerAngle = angle;
        return spot;
    }

    static constexpr double pi = std::numbers::pi;

private slots:
    void blackBodiesHaveTheirKnownChromaticity_data()
    {
        QTest::addColumn<float>("kelvin");
        QTest::addColumn<QPointF>("xy");
        QTest::newRow("illuminant A") << 2856.0f << QPointF(0.44757, 0.40745);
        QTest::newRow("4000 K") << 4000.0f << QPointF(0.3804, 0.3767);
        QTest::newRow("6500 K") << 6500.0f << QPointF(0.3135, 0.3236);
        QTest::newRow("10000 K") << 10000.0f << QPointF(0.2806, 0.2883);
    }

    void blackBodiesHaveTheirKnownChromaticity()
    {
        QFETCH(float, kelvin);
        QFETCH(QPointF, xy);
        const glm::vec3 color = blackBodyColor(kelvin);
        const float x = glm::dot(color, {0.4124f, 0.3576f, 0.1805f});
        const float y = glm::dot(color, {0.2126f, 0.7152f, 0.0722f});
        const float z = glm::dot(color, {0.0193f, 0.1192f, 0.9505f});
        QVERIFY((QPointF(x, y) / (x + y + z) - xy).manhattanLength() < 1e-3);
    }

    void kelvinReadsBackAndKeepsTheStrength()
    {
        Light light;
        light.color = glm::vec3(3);
        for (int kelvin = 1000; kelvin <= 15000; kelvin += 100) {
            write(light, u"kelvin", float(kelvin));
            QCOMPARE(read(light, u"kelvin"), float(kelvin));
            QCOMPARE(std::max({light.color.r, light.color.g, light.color.b}), 3.0f);
            QVERIFY(!findDerivedProperty(u"kelvin")->isApproximate(light));
        }
    }

    void onlyWhitesHaveATemperature()
    {
        const Temperature white = temperatureOf(glm::vec3(1)).value_or(Temperature());
        QVERIFY(isWithin(white.kelvin, 6504, 0.003) && !white.exact);
        for (const glm::vec3& color : {glm::vec3(0), glm::vec3(0, 1, 0), glm::vec3(0, 0, 1), glm::vec3(1, 0, 1)})
            QVERIFY(!temperatureOf(color));
    }

    void stopsDouble()
    {
        Light light;
        write(light, u"stops", 3.0f);
        QCOMPARE(light.intensity, 8.0f);
        light.intensity = 0.25f;
        QCOMPARE(read(light, u"stops"), -2.0f);
        light.intensity = 0;
        QVERIFY(findDerivedProperty(u"stops")->get(light) == Value());
    }

    void lumensAreCandelaOverTheSolidAngle()
    {
        Light bulb = realLamp(LightType::Point);
        write(bulb, u"lumens", 800.0f);
        QVERIFY(isWithin(bulb.intensity, 63.662, 1e-4));
        QCOMPARE(read(bulb, u"candela"), bulb.intensity);

        Light spot = realLamp(LightType::Spot);
        spot.innerAngle = spot.outerAngle = 60;
        QCOMPARE(read(spot, u"lumens"), std::numbers::pi_v<float>);
        spot.innerAngle = 0;
        spot.outerAngle = 90; // The fade is now the cosine: a Lambertian emitter.
        QCOMPARE(read(spot, u"lumens"), std::numbers::pi_v<float>);
        spot.edge = ConeEdge::Squared;
        QCOMPARE(read(spot, u"lumens"), 2 * std::numbers::pi_v<float> / 3);
        spot.outerAngle = 0;
        QVERIFY_THROWS_EXCEPTION(Error, write(spot, u"lumens", 100.0f));
    }

    void areaLightsFillPiOrPiSquared()
    {
        Light light = realLamp(LightType::Area);
        light.width = 3;
        for (const AreaShape shape : {AreaShape::Rectangle, AreaShape::Disc, AreaShape::Tube}) {
            light.shape = shape;
            write(light, u"lumens", 1000.0f);
            QVERIFY(isWithin(read(light, u"candela"), shape == AreaShape::Tube ? 101.321 : 318.310, 1e-5));
        }
    }

    void profileIsIntegratedWithTheConeOrTheSlant()
    {
        const auto lumensWith = [](Light light, const std::function<double(double, double)>& valueAt) {
            paint<Profile>(light.profile, valueAt);
            return read(light, u"lumens");
        };
        const auto cosine = [](double, double v) { return std::max(std::cos(pi * v), 0.0); };
        QVERIFY(isWithin(lumensWith(realLamp(LightType::Point), cosine), pi, 1e-3));
        QVERIFY(isWithin(lumensWith(realLamp(LightType::Area), cosine), 2 * pi / 3, 1e-3));
        QVERIFY(isWithin(lumensWith(hardSpot(30), cosine), pi / 4, 1e-3));
        Light soft = hardSpot(90);
        soft.innerAngle = 0;
        soft.edge = ConeEdge::Squared;
        QVERIFY(isWithin(lumensWith(soft, cosine), pi / 2, 1e-3));

        // This is the cosine from the width axis, along which a tube gives nothing.
        Light tube = realLamp(LightType::Area);
        tube.shape = AreaShape::Tube;
        const auto endwards = [](double u, double v) { return std::abs(std::sin(pi * v) * std::cos(2 * pi * u)); };
        QVERIFY(isWithin(lumensWith(tube, endwards), 4 * pi / 3, 5e-3));
    }

    void goboPassesItsShareOfTheCone()
    {
        Light spot = hardSpot(45);
        const double cone = 2 * pi * (1 - std::sqrt(0.5));
        paint<Gobo>(spot.gobo, [](double u, double v) { return std::hypot(u - 0.5, v - 0.5) < 0.25; });
        QVERIFY(isWithin(read(spot, u"lumens"), 2 * pi * (1 - std::cos(std::atan(0.5))), 5e-3));

        // The picture's top right is between 0 and 90 degrees round a profile.
        paint<Gobo>(spot.gobo, [](double u, double v) { return u > 0.5 && v < 0.5; });
        QVERIFY(isWithin(read(spot, u"lumens"), cone / 4, 1e-3));
        paint<Profile>(spot.profile, [](double u, double) { return u < 0.125; });
        QVERIFY(isWithin(read(spot, u"lumens"), cone / 8, 1e-3));
        paint<Profile>(spot.profile, [](double u, double) { return u > 0.25; });
        QVERIFY_THROWS_EXCEPTION(Error, write(spot, u"lumens", 100.0f));

        spot.profile.loaded = spot.gobo.loaded = nullptr;
        QVERIFY(isWithin(read(spot, u"lumens"), cone, 1e-5));
    }

    void lumensAgreeWithWhatTheMakerMeasured()
    {
        const QString path = CHIARO_SOURCE_DIR "/../shared/assets/ies/photompy/sample_A.ies";
        if (!QFileInfo::exists(path))
            QSKIP("../shared/assets is absent");
        Light lamp = realLamp(LightType::Point);
        lamp.profile = {AssetKind::Profile, path, {}, readLightFile(AssetKind::Profile, path)};
        lamp.intensity = static_cast<const Profile&>(*lamp.profile.loaded).peakCandela;
        // Its _TOTALLUMINAIRELUMENS is the sum of its table, before the file's candela multiplier.
        QVERIFY(isWithin(read(lamp, u"lumens"), 91.6 * 1.32, 0.005));
    }

    void environmentHasOnlyStopsAndATemperature()
    {
        const Light environment = realLamp(LightType::Environment);
        for (const DerivedProperty& derived : derivedProperties())
            QCOMPARE(derived.appliesTo(environment), derived.key == u"stops" || derived.key == u"kelvin");
        QVERIFY(!givesAmbient(environment) && givesAmbient(realLamp(LightType::Area)));
    }

    void anglesDoNotSpinAShapeAtTheZenith()
    {
        Light panel = realLamp(LightType::Area);
        write(panel, u"elevation", 40.0f);
        write(panel, u"azimuth", 37.0f);
        panel.roll = 10;
        write(panel, u"elevation", 89.9f);
        QCOMPARE(panel.roll, 10);
        const glm::vec3 widthAxis = axesOf(panel)[0];
        write(panel, u"elevation", 90.0f);
        QVERIFY(glm::distance(axesOf(panel)[0], widthAxis) < 1e-3f);
        write(panel, u"elevation", 40.0f);
        QCOMPARE(panel.roll, 10);
    }

    void candelaOfAnotherFalloffHoldsAtOneMetre()
    {
        Light light;
        write(light, u"candela", 50.0f);
        QCOMPARE(light.intensity * falloff(light, 1), 50.0f);
        QVERIFY(findDerivedProperty(u"candela")->isApproximate(light));
    }

    void lightIsHalfAsBrightAtItsHalfDistance()
    {
        QRandomGenerator random(4);
        const auto maybe = [&](double most) { return random.bounded(3) == 0 ? 0.0f : float(random.bounded(most)); };
        for (int trial = 0; trial < 500; ++trial) {
            Light light;
            light.constant = maybe(3);
            light.linear = maybe(1);
            light.quadratic = maybe(2);
            if (random.bounded(2) == 0)
                light.range = 0.1f + maybe(30);
            const float distance = 0.05f + maybe(20);
            write(light, u"halfDistance", distance);
            validate(light);
            QVERIFY(isWithin(falloff(light, distance), falloff(light, 0) / 2, 1e-3));
            QVERIFY(isWithin(read(light, u"halfDistance"), distance, 1e-3));
        }
        QVERIFY(!halfDistance(realLamp(LightType::Point)));
    }

    void presetsReadBackAndClassicOnesEndNearOnePercent()
    {
        const DerivedProperty& presets = *findDerivedProperty(u"falloff");
        Light light;
        for (const Choice& choice : presets.choices) {
            presets.set(light, choice.key);
            QCOMPARE(valueText(presets.get(light)), choice.key);
            if (choice.key.startsWith("classic-"))
                QVERIFY(isWithin(falloff(light, choice.key.mid(8).toFloat()), 0.011, 0.15));
        }
        light.linear += 1;
        QVERIFY(presets.get(light) == Value());
    }

    void sunKeepsItsAzimuthAtTheZenith()
    {
        Light sun;
        sun.type = LightType::Directional;
        write(sun, u"azimuth", 90.0f);
        QCOMPARE(read(sun, u"elevation"), 90.0f);
        write(sun, u"elevation", 30.0f);
        QVERIFY(glm::distance(sun.direction, glm::vec3(-0.866025f, -0.5f, 0)) < 1e-5f);
        write(sun, u"azimuth", -45.0f);
        QCOMPARE(read(sun, u"azimuth"), 315.0f);
    }
};

QTEST_GUILESS_MAIN(LightUnitsTest)
#include "light_units_test.moc"
