#include "model/lights/derived_properties.h"

#include "model/base/color_measures.h"
#include "model/base/error.h"
#include "model/lights/black_body.h"
#include "model/lights/light_pose.h"
#include "model/lights/light_units.h"
#include "model/lights/solid_angle.h"
#include "model/lights/sun_angles.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>
#include <utility>

namespace chiaro {
namespace {

struct DerivedText {
    Q_DECLARE_TR_FUNCTIONS(DerivedText)
};

/// Makes a derived property of one number. `read` returns a float, or an optional float.
template <auto read, auto write>
DerivedProperty derivedNumber(PropertyInfo info, bool (*appliesTo)(const Light&) = nullptr)
{
    DerivedProperty derived{{std::move(info)}};
    derived.read = [](const Light& light, const PropertyInfo&) {
        const std::optional<float> number = read(light);
        return number ? Value(*number) : Value();
    };
    derived.write = [](Light& light, const PropertyInfo&, const Value& value) { write(light, std::get<float>(value)); };
    if (appliesTo)
        derived.appliesTo = appliesTo;
    return derived;
}

QString sectionOf(QStringView key)
{
    return findProperty<Light>(key)->section;
}

/// Caches the last answer, because the search is slow and thousands of selected lights mostly share a colour.
std::optional<Temperature> rememberedTemperature(const glm::vec3& color)
{
    thread_local glm::vec3 lastColor(0);
    thread_local std::optional<Temperature> last;
    if (std::exchange(lastColor, color) != color)
        last = temperatureOf(color);
    return last;
}

DerivedProperty kelvinRow()
{
    constexpr auto read = [](const Light& light) {
        const std::optional<Temperature> temperature = rememberedTemperature(light.color);
        return temperature ? std::optional(temperature->kelvin) : std::nullopt;
    };
    constexpr auto write = [](Light& light, float kelvin) {
        const float strength = maxComponent(light.color);
        light.color = blackBodyColor(kelvin) * (strength > 0 ? strength : 1);
    };
    DerivedProperty derived = derivedNumber<read, write>(
        {.key = "kelvin",
         .label = DerivedText::tr("Temperature"),
         .section = sectionOf(u"color"),
         .help = DerivedText::tr("The colour of a glowing body: 1900 K is a candle, 2700 K a bulb, 6500 K daylight. "
                                 "≈ marks a colour that is a little greener or pinker."),
         .unit = "K",
         .limits = {minKelvin, maxKelvin},
         .slider = {1500, 12000},
         .curve = SliderCurve::Logarithmic,
         .mixerColumn = MixerColumn::OnWideScreens,
         .shownBefore = "intensity"});
    derived.noneText = DerivedText::tr("Not a white");
    derived.isApproximate = [](const Light& light) {
        const std::optional<Temperature> temperature = rememberedTemperature(light.color);
        return temperature && !temperature->exact;
    };
    return derived;
}

DerivedProperty stopsRow()
{
    constexpr auto read = [](const Light& light) {
        return light.intensity > 0 ? std::optional(std::log2(light.intensity)) : std::nullopt;
    };
    constexpr auto write = [](Light& light, float stops) { light.intensity = std::exp2(stops); };
    DerivedProperty derived =
        derivedNumber<read, write>({.key = "stops",
                                    .label = DerivedText::tr("Stops"),
                                    .section = sectionOf(u"intensity"),
                                    .help = DerivedText::tr("Each stop doubles the light. 0 is an intensity of 1."),
                                    .limits = {-60, 29},
                                    .slider = {-6, 10},
                                    .role = PropertyRole::Brightness});
    derived.noneText = DerivedText::tr("Dark");
    return derived;
}

PropertyInfo photometricInfo(const QString& key, const QString& label, const QString& unit, Interval slider,
                             const QString& help)
{
    return {.key = key,
            .label = label,
            .section = sectionOf(u"intensity"),
            .help = help,
            .unit = unit,
            .limits = findProperty<Light>(u"intensity")->limits,
            .slider = slider,
            .curve = SliderCurve::Logarithmic,
            .role = PropertyRole::Brightness};
}

/// Shows the intensity of a light that has a position, multiplied by `perIntensity(light)`.
template <auto perIntensity>
DerivedProperty photometricRow(PropertyInfo info)
{
    constexpr auto read = [](const Light& light) { return light.intensity * perIntensity(light); };
    constexpr auto write = [](Light& light, float amount) {
        const float factor = perIntensity(light);
        if (factor == 0 && hasCone(light) && light.outerAngle == 0)
            throw Error(DerivedText::tr("A cone of no width gives no lumens. Widen it first."));
        if (factor == 0)
            throw Error(DerivedText::tr("Its profile or gobo lets no light out, so it gives no lumens."));
        light.intensity = amount / factor;
    };
    info.help += ' ' + DerivedText::tr("≈ marks a falloff that is not inverse square: the figure then holds 1 m away.");
    DerivedProperty derived = derivedNumber<read, write>(std::move(info), hasPosition);
    derived.isApproximate = [](const Light& light) { return !isInverseSquare(light); };
    return derived;
}

float lumensPerIntensity(const Light& light)
{
    return candelaPerIntensity(light) * solidAngle(light);
}

DerivedProperty luxRow()
{
    constexpr auto read = [](const Light& light) { return light.intensity; };
    constexpr auto write = [](Light& light, float lux) { light.intensity = lux; };
    PropertyInfo info = photometricInfo("lux", DerivedText::tr("Lux"), "lx", {0.01f, 1e5f},
                                        DerivedText::tr("The light that falls on a surface facing this sun."));
    info.role = PropertyRole::SunBrightness;
    return derivedNumber<read, write>(std::move(info), isSun);
}

/// The turn that takes a light from an azimuth and elevation of 0 to these.
glm::dquat swingOf(const SunAngles& angles)
{
    return {glm::radians(glm::dvec3(angles.elevation, -angles.azimuth, 0))};
}

template <float SunAngles::*angle>
DerivedProperty angleRow(const QString& key, const QString& label, Interval limits, Interval slider,
                         const QString& help)
{
    constexpr auto read = [](const Light& light) { return sunAngles(light.direction).*angle; };
    constexpr auto write = [](Light& light, float degrees) {
        SunAngles angles = sunAngles(light.direction);
        const glm::dvec3 up = glm::inverse(swingOf(angles)) * glm::dvec3(axesOf(light)[1]);
        angles.*angle = degrees;
        light.direction = directionOf(angles);
        // This changes the roll only at the vertical, where the width axis would otherwise jump to +X.
        rollTowards(light, swingOf(angles) * up);
    };
    return derivedNumber<read, write>({.key = key,
                                       .label = label,
                                       .section = sectionOf(u"direction"),
                                       .help = help,
                                       .unit = "°",
                                       .limits = limits,
                                       .slider = slider,
                                       .shownBefore = "direction"},
                                      hasDirection);
}

struct FalloffPreset {
    Choice choice;
    glm::vec3 terms; ///< Constant, linear and quadratic.
};

const std::vector<FalloffPreset>& falloffPresets()
{
    const auto classic = [](int metres, float linear, float quadratic) {
        return FalloffPreset{{QString("classic-%1").arg(metres), DerivedText::tr("Classic, %1 m").arg(metres)},
                             {1, linear, quadratic}};
    };
    static const std::vector<FalloffPreset> presets{
        {{"inverse-square", DerivedText::tr("Inverse square")}, {0, 0, 1}},
        {{"soft-inverse-square", DerivedText::tr("Soft inverse square")}, {1, 0, 1}},
        {{"inverse-distance", DerivedText::tr("Inverse distance")}, {0, 1, 0}},
        {{"even", DerivedText::tr("No falloff")}, {1, 0, 0}},
        classic(7, 0.7f, 1.8f),
        classic(20, 0.22f, 0.2f),
        classic(50, 0.09f, 0.032f),
        classic(100, 0.045f, 0.0075f),
        classic(200, 0.022f, 0.0019f)};
    return presets;
}

DerivedProperty falloffPresetRow()
{
    DerivedProperty derived{
        {{.key = "falloff",
          .label = DerivedText::tr("Preset"),
          .section = sectionOf(u"range"),
          .help =
              DerivedText::tr("Real lamps are inverse square. A classic curve is down to about 1% at its distance."),
          .kind = ValueKind::Choice,
          .shownBefore = "range"}}};
    for (const FalloffPreset& preset : falloffPresets())
        derived.choices.push_back(preset.choice);
    derived.read = [](const Light& light, const PropertyInfo&) {
        const glm::vec3 terms(light.constant, light.linear, light.quadratic);
        const auto found = std::ranges::find(falloffPresets(), terms, &FalloffPreset::terms);
        return found == falloffPresets().end() ? Value() : Value(found->choice.key);
    };
    derived.write = [](Light& light, const PropertyInfo& self, const Value& value) {
        const auto chosen = std::ranges::find(self.choices, std::get<QString>(value), &Choice::key);
        const glm::vec3 terms = falloffPresets()[chosen - self.choices.begin()].terms;
        light.constant = terms.x;
        light.linear = terms.y;
        light.quadratic = terms.z;
    };
    derived.appliesTo = hasPosition;
    derived.noneText = DerivedText::tr("Custom");
    return derived;
}

DerivedProperty halfDistanceRow()
{
    DerivedProperty derived = derivedNumber<halfDistance, setHalfDistance>(
        {.key = "halfDistance",
         .label = DerivedText::tr("Half at"),
         .section = sectionOf(u"range"),
         .help =
             DerivedText::tr("Where the light has fallen to half its brightness. A curve with no constant term has no "
                             "such place, and setting one gives it a constant of 1."),
         .unit = "m",
         .limits = {0.01f, 1e6f},
         .slider = {0.1f, 100},
         .curve = SliderCurve::Logarithmic,
         .mixerColumn = MixerColumn::OnWideScreens,
         .shownBefore = "range"},
        hasPosition);
    derived.noneText = DerivedText::tr("None");
    return derived;
}

} // namespace

std::span<const DerivedProperty> derivedProperties()
{
    static const std::vector<DerivedProperty> rows{
        kelvinRow(),
        stopsRow(),
        photometricRow<candelaPerIntensity>(
            photometricInfo("candela", DerivedText::tr("Candela"), "cd", {0.1f, 1e4f},
                            DerivedText::tr("How bright the lamp is along its axis, or at the peak of its profile."))),
        photometricRow<lumensPerIntensity>(photometricInfo(
            "lumens", DerivedText::tr("Lumens"), "lm", {1, 1e5f},
            DerivedText::tr("All the light that the lamp sends out, past any cone, profile and gobo."))),
        luxRow(),
        angleRow<&SunAngles::azimuth>(
            "azimuth", DerivedText::tr("Azimuth"), {-3600, 3600}, {0, 360},
            DerivedText::tr("Where the light comes from, clockwise seen from above: 0° is −Z and 90° is +X.")),
        angleRow<&SunAngles::elevation>(
            "elevation", DerivedText::tr("Elevation"), {-90, 90}, {-90, 90},
            DerivedText::tr("How high the light comes from: 0° is level and 90° shines straight down.")),
        falloffPresetRow(),
        halfDistanceRow()};
    return rows;
}

const DerivedProperty* findDerivedProperty(QStringView key)
{
    const auto found =
        std::ranges::find_if(derivedProperties(), [key](const DerivedProperty& derived) { return derived.key == key; });
    return found == derivedProperties().end() ? nullptr : &*found;
}

const std::vector<const Property<Light>*>& lightPropertiesInPanelOrder()
{
    static const auto rows = [] {
        auto all = propertiesInPanelOrder<Light>();
        for (const DerivedProperty& derived : derivedProperties())
            insertInPanelOrder<Light>(all, derived);
        return all;
    }();
    return rows;
}

} // namespace chiaro
