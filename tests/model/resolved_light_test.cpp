#include "model/lights/resolved_light.h"

#include <QTest>

#include <numeric>

using namespace chiaro;

namespace {

using Floats = std::array<float, glsl::lightSourceFloats>;

/// All differ, so a float that is dropped, repeated or misplaced shows.
Floats distinctFloats()
{
    Floats floats{};
    std::iota(floats.begin(), floats.end(), 1.5f);
    return floats;
}

QList<float> listOf(const Floats& floats)
{
    return {floats.begin(), floats.end()};
}

} // namespace

class ResolvedLightTest : public QObject {
    Q_OBJECT

private slots:
    void unpackingInvertsPacking()
    {
        const Floats floats = distinctFloats();
        QCOMPARE(listOf(glsl::floatsOf(glsl::unpackLightSource(floats.data()))), listOf(floats));
    }

    void membersHoldEveryFloatInOrder()
    {
        const Floats floats = distinctFloats();
        QList<float> joined;
        for (const std::vector<float>& member : membersOf(std::bit_cast<glsl::LightSource>(floats))) {
            QVERIFY(member.size() == 1 || member.size() == 3);
            std::ranges::copy(member, std::back_inserter(joined));
        }
        QCOMPARE(joined, listOf(floats));
    }

    void everyFloatCountsInAComparison()
    {
        const auto source = std::bit_cast<glsl::LightSource>(distinctFloats());
        QVERIFY(source == std::bit_cast<glsl::LightSource>(distinctFloats()));
        for (int i = 0; i < glsl::lightSourceFloats; ++i) {
            Floats changed = distinctFloats();
            changed.at(i) = 0;
            QVERIFY2(source != std::bit_cast<glsl::LightSource>(changed), qPrintable(QString::number(i)));
        }
    }
};

QTEST_GUILESS_MAIN(ResolvedLightTest)
#include "resolved_light_test.moc"
