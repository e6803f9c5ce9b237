#include "model/lights/derived_properties.h"

#include "model/base/color_measures.h"
#include "model/base/error.h"
#include "model/lights/black_body.h"
#include "model/lights/light_units.h"
#include "model/lights/sun_angles.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>
#include <utility>

namespace chiaro {
namespace {

struct ViewText {
    Q_DECLARE_TR_FUNCTIONS(ViewText)
};

/// A view of one number. `read` gives a float or an optional one.
template <auto read, auto write>
DerivedProperty numberView(PropertyInfo info, bool (*appliesTo)(const Light&) = nullptr)
{
    DerivedProperty view{{std::move(info)}};
    view.read = [](const Light& light, const PropertyInfo&) {
        const std::optional<float> number = read(light);
        return number ? Value(*number) : Value();
    };
    view.write = [](Light& light, const PropertyInfo&, const Value& value) { write(light, std::get<float>(value)); };
    if (appliesTo)
        view.appliesTo = appliesTo;
    return view;
}

QString sectionOf(QStringView key)
{
    return findProperty<Light>(key)->section;
}

/// The search is slow beside the rest of a refresh, and thousands of selected lights mostly share a colour.
std::optional<Temperature> rememberedTemperature(const glm::vec3& color)
{
    thread_local glm::vec3 lastColor(0);
    thread_local std::optional<Temperature> last;
    if (std::exchange(lastColor, color) != color)
        last = temperatureOf(color);
    return last;
}

DerivedProperty kelvinView()
{
    constexpr auto read = [](const Light& light) {
        const std::optional<Temperature> temperature = rememberedTemperature(light.color);
        return temperature ? std::optional(temperature->kelvin) : std::nullopt;
    };
    constexpr auto write = [](Light& light, float kelvin) {
        const float strength = maxComponent(light.color);
        light.color = blackBodyColor(kelvin) * (strength > 0 ? strength : 1);
    };
    DerivedProperty view = numberView<read, write>(
        {.key = "kelvin",
         .label = ViewText::tr("Temperature"),
         .section = sectionOf(u"color"),
         .help = ViewText::tr("The colour of a glowing body: 1900 K is a candle, 2700 K a bulb, 6500 K daylight. "
                              "≈ marks a colour that is a little greener or pinker."),
         .unit = "K",
         .limits = {minKelvin, maxKelvin},
         .slider = {1500, 12000},
         .curve = SliderCurve::Logarithmic});
    view.noneText = ViewText::tr("Not a white");
    view.isApproximate = [](const Light& light) {
        const std::optional<Temperature> temperature = rememberedTemperature(light.color);
        return temperature && !temperature->exact;
    };
    return view;
}

DerivedProperty stopsView()
{
    constexpr auto read = [](const Light& light) {
        return light.intensity > 0 ? std::optional(std::log2(light.intensity)) : std::nullopt;
    };
    constexpr auto write = [](Light& light, float stops) { light.intensity = std::exp2(stops); };
    DerivedProperty view =
        numberView<read, write>({.key = "stops",
                                 .label = ViewText::tr("Stops"),
                                 .section = sectionOf(u"intensity"),
                                 .help = ViewText::tr("Each stop doubles the light. 0 is an intensity of 1."),
                                 .limits = {-60, 29},
                                 .slider = {-6, 10}});
    view.noneText = ViewText::tr("Dark");
    return view;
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
            .curve = SliderCurve::Logarithmic};
}

/// A view of the intensity of a point or a spot, times `perIntensity(light)`.
template <auto perIntensity>
DerivedProperty lampView(PropertyInfo info)
{
    constexpr auto read = [](const Light& light) { return light.intensity * perIntensity(light); };
    constexpr auto write = [](Light& light, float amount) {
        const float factor = perIntensity(light);
        if (factor == 0)
            throw Error(ViewText::tr("A cone of no width gives no lumens. Widen it first."));
        light.intensity = amount / factor;
    };
    info.help += ' ' + ViewText::tr("≈ marks a falloff that is not inverse square: the figure then holds 1 m away.");
    DerivedProperty view = numberView<read, write>(std::move(info), hasPosition);
    view.isApproximate = [](const Light& light) { return !isInverseSquare(light); };
    return view;
}

float lumensPerIntensity(const Light& light)
{
    return candelaPerIntensity(light) * solidAngle(light);
}

DerivedProperty luxView()
{
    constexpr auto read = [](const Light& light) { return light.intensity; };
    constexpr auto write = [](Light& light, float lux) { light.intensity = lux; };
    return numberView<read, write>(photometricInfo("lux", ViewText::tr("Lux"), "lx", {0.01f, 1e5f},
                                                   ViewText::tr("The light that falls on a surface facing this sun.")),
                                   isSun);
}

template <float SunAngles::*angle>
DerivedProperty angleView(const QString& key, const QString& label, Interval limits, Interval slider,
                          const QString& help)
{
    constexpr auto read = [](const Light& light) { return sunAngles(light.direction).*angle; };
    constexpr auto write = [](Light& light, float degrees) {
        SunAngles angles = sunAngles(light.direction);
        angles.*angle = degrees;
        light.direction = directionOf(angles);
    };
    return numberView<read, write>({.key = key,
                                    .label = label,
                                    .section = sectionOf(u"direction"),
                                    .help = help,
                                    .unit = "°",
                                    .limits = limits,
                                    .slider = slider},
                                   hasDirection);
}

struct FalloffPreset {
    Choice choice;
    glm::vec3 terms; ///< Constant, linear and quadratic.
};

const std::vector<FalloffPreset>& falloffPresets()
{
    const auto classic = [](int metres, float linear, float quadratic) {
        return FalloffPreset{{QString("classic-%1").arg(metres), ViewText::tr("Classic, %1 m").arg(metres)},
                             {1, linear, quadratic}};
    };
    static const std::vector<FalloffPreset> presets{
        {{"inverse-square", ViewText::tr("Inverse square")}, {0, 0, 1}},
        {{"soft-inverse-square", ViewText::tr("Soft inverse square")}, {1, 0, 1}},
        {{"inverse-distance", ViewText::tr("Inverse distance")}, {0, 1, 0}},
        {{"even", ViewText::tr("No falloff")}, {1, 0, 0}},
        classic(7, 0.7f, 1.8f),
        classic(20, 0.22f, 0.2f),
        classic(50, 0.09f, 0.032f),
        classic(100, 0.045f, 0.0075f),
        classic(200, 0.022f, 0.0019f)};
    return presets;
}

DerivedProperty falloffPresetView()
{
    DerivedProperty view{
        {{.key = "falloff",
          .label = ViewText::tr("Preset"),
          .section = sectionOf(u"range"),
          .help = ViewText::tr("Real lamps are inverse square. A classic curve is down to about 1% at its distance."),
          .kind = ValueKind::Choice}}};
    for (const FalloffPreset& preset : falloffPresets())
        view.choices.push_back(preset.choice);
    view.read = [](const Light& light, const PropertyInfo&) {
        const glm::vec3 terms(light.constant, light.linear, light.quadratic);
        const auto found = std::ranges::find(falloffPresets(), terms, &FalloffPreset::terms);
        return found == falloffPresets().end() ? Value() : Value(found->choice.key);
    };
    view.write = [](Light& light, const PropertyInfo& self, const Value& value) {
        const auto chosen = std::ranges::find(self.choices, std::get<QString>(value), &Choice::key);
        const glm::vec3 terms = falloffPresets()[chosen - self.choices.begin()].terms;
        light.constant = terms.x;
        light.linear = terms.y;
        light.quadratic = terms.z;
    };
    view.appliesTo = hasPosition;
    view.noneText = ViewText::tr("Custom");
    return view;
}

DerivedProperty halfDistanceView()
{
    DerivedProperty view = numberView<halfDistance, setHalfDistance>(
        {.key = "halfDistance",
         .label = ViewText::tr("Half at"),
         .section = sectionOf(u"range"),
         .help = ViewText::tr("Where the light has fallen to half its brightness. A curve with no constant term has no "
                              "such place, and setting one gives it a constant of 1."),
         .unit = "m",
         .limits = {0.01f, 1e6f},
         .slider = {0.1f, 100},
         .curve = SliderCurve::Logarithmic},
        hasPosition);
    view.noneText = ViewText::tr("None");
    return view;
}

} // namespace

std::span<const DerivedProperty> derivedProperties()
{
    static const std::vector<DerivedProperty> views{
        kelvinView(),
        stopsView(),
        lampView<candelaPerIntensity>(photometricInfo("candela", ViewText::tr("Candela"), "cd", {0.1f, 1e4f},
                                                      ViewText::tr("How bright the lamp is along its axis."))),
        lampView<lumensPerIntensity>(
            photometricInfo("lumens", ViewText::tr("Lumens"), "lm", {1, 1e5f},
                            ViewText::tr("All the light that the lamp sends out; for a spot, within its cone."))),
        luxView(),
        angleView<&SunAngles::azimuth>(
            "azimuth", ViewText::tr("Azimuth"), {-3600, 3600}, {0, 360},
            ViewText::tr("Where the light comes from, clockwise seen from above: 0° is −Z and 90° is +X.")),
        angleView<&SunAngles::elevation>(
            "elevation", ViewText::tr("Elevation"), {-90, 90}, {-90, 90},
            ViewText::tr("How high the light comes from: 0° is level and 90° shines straight down.")),
        falloffPresetView(),
        halfDistanceView()};
    return views;
}

const DerivedProperty* findDerivedProperty(QStringView key)
{
    const auto found =
        std::ranges::find_if(derivedProperties(), [key](const DerivedProperty& view) { return view.key == key; });
    return found == derivedProperties().end() ? nullptr : &*found;
}

} // namespace chiaro
