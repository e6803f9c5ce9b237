#include "model/base/error.h"
#include "model/lights/black_body.h"
#include "model/lights/derived_properties.h"
#include "model/lights/light_units.h"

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
