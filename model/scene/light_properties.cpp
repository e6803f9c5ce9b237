#include "model/scene/property_row.h"

namespace chiaro {
namespace {

using namespace table;

QString labelOf(LightType type)
{
    switch (type) {
    case LightType::Directional:
        return PropertyText::tr("Directional");
    case LightType::Point:
        return PropertyText::tr("Point");
    case LightType::Spot:
        return PropertyText::tr("Spot");
    }
    return {};
}

std::vector<Choice> typeChoices()
{
    std::vector<Choice> choices;
    for (const LightType type : lightTypes())
        choices.push_back({traitsOf(type).key.data(), labelOf(type)});
    return choices;
}

PropertyInfo attenuationInfo(const QString& key, const QString& label, const QString& unit, const QString& help)
{
    return {.key = key,
            .label = label,
            .section = PropertyText::tr("Falloff"),
            .help = help,
            .unit = unit,
            .limits = {0, 1e6f},
            .slider = {0.001f, 4},
            .curve = SliderCurve::Logarithmic};
}

PropertyInfo coneAngleInfo(const QString& key, const QString& label, const QString& help)
{
    return {.key = key,
            .label = label,
            .section = PropertyText::tr("Cone"),
            .help = help,
            .unit = "°",
            .limits = {0, 90},
            .slider = {0, 90}};
}

std::vector<Property<Light>> lightRows()
{
    const QString emission = PropertyText::tr("Light");
    const QString terms = PropertyText::tr("Terms");
    return {
        row<&Light::name>(nameInfo()),
        row<&Light::type>({.key = "type",
                           .label = PropertyText::tr("Type"),
                           .help = PropertyText::tr("A distant sun, a bare bulb or a cone of light."),
                           .kind = ValueKind::Choice,
                           .choices = typeChoices()}),
        row<&Light::enabled>({.key = "enabled",
                              .label = PropertyText::tr("On"),
                              .help = PropertyText::tr("A light that is off keeps its settings and adds nothing."),
                              .kind = ValueKind::Toggle,
                              .role = PropertyRole::Enabled,
                              .mixerColumn = MixerColumn::Shown}),
        row<&Light::solo>({.key = "solo",
                           .label = PropertyText::tr("Solo"),
                           .help = PropertyText::tr("While any light is solo, only the solo lights shine."),
                           .kind = ValueKind::Toggle,
                           .role = PropertyRole::Solo,
                           .mixerColumn = MixerColumn::Shown}),
        row<&Light::locked>({.key = "locked",
                             .label = PropertyText::tr("Locked"),
                             .help = PropertyText::tr("Solving and fitting ambient leave a locked light as it is."),
                             .kind = ValueKind::Toggle}),
        row<&Light::group>({.key = "group",
                            .label = PropertyText::tr("Group"),
                            .help = PropertyText::tr("The group whose switch, master intensity and tint it follows."),
                            .kind = ValueKind::Text,
                            .role = PropertyRole::Group,
                            .mixerColumn = MixerColumn::Shown,
                            .shownBefore = "enabled"}),
        row<&Light::color>(shownInMixer(colorInfo("color", PropertyText::tr("Colour"), emission,
                                                  PropertyText::tr("Tints ambient, diffuse and specular alike.")))),
        row<&Light::intensity>({.key = "intensity",
                                .label = PropertyText::tr("Intensity"),
                                .section = emission,
                                .help = PropertyText::tr("Lux for a directional light; candela for the others, when "
                                                         "their falloff is purely quadratic."),
                                .limits = {0, 1e9f},
                                .slider = {0.01f, 100},
                                .curve = SliderCurve::Logarithmic,
                                .role = PropertyRole::Brightness,
                                .mixerColumn = MixerColumn::Shown}),
        row<&Light::shadows>({.key = "shadows",
                              .label = PropertyText::tr("Shadows"),
                              .help = PropertyText::tr("Whether objects block this light's diffuse and specular."),
                              .kind = ValueKind::Toggle,
                              .mixerColumn = MixerColumn::OnWideScreens,
                              .shownBefore = "locked"}),
        row<&Light::position>(
            pointInfo("position", PropertyText::tr("Position"), PropertyText::tr("Where the light stands. Y is up.")),
            hasPosition),
        row<&Light::direction>({.key = "direction",
                                .label = PropertyText::tr("Direction"),
                                .section = PropertyText::tr("Placement"),
                                .help = PropertyText::tr("The way the light travels."),
                                .kind = ValueKind::Direction,
                                .limits = coordinateLimits,
                                .slider = {-1, 1}},
                               hasDirection),
        row<&Light::innerAngle>(coneAngleInfo("innerAngle", PropertyText::tr("Inner angle"),
                                              PropertyText::tr("From the axis to where the light starts to fade.")),
                                hasCone),
        row<&Light::outerAngle>(coneAngleInfo("outerAngle", PropertyText::tr("Outer angle"),
                                              PropertyText::tr("From the axis to where the light ends.")),
                                hasCone),
        row<&Light::edge>(
            {.key = "edge",
             .label = PropertyText::tr("Edge"),
             .section = PropertyText::tr("Cone"),
             .help = PropertyText::tr("How the light fades between the two angles. Squared is glTF's curve."),
             .kind = ValueKind::Choice,
             .choices = {{"linear", PropertyText::tr("Linear")}, {"squared", PropertyText::tr("Squared")}}},
            hasCone),
        row<&Light::ambient>(colorInfo("ambient", PropertyText::tr("Ambient"), terms,
                                       PropertyText::tr("What reaches shadows and unlit sides. The ambient model "
                                                        "shapes it."))),
        row<&Light::diffuse>(colorInfo("diffuse", PropertyText::tr("Diffuse"), terms,
                                       PropertyText::tr("The matte light on surfaces that face it."))),
        row<&Light::specular>(
            colorInfo("specular", PropertyText::tr("Specular"), terms, PropertyText::tr("The highlights."))),
        row<&Light::constant>(attenuationInfo("constant", PropertyText::tr("Constant"), "",
                                              PropertyText::tr("Divides the light equally at every distance.")),
                              hasPosition),
        row<&Light::linear>(attenuationInfo("linear", PropertyText::tr("Linear"), "/m",
                                            PropertyText::tr("Divides the light in step with distance.")),
                            hasPosition),
        row<&Light::quadratic>(
            attenuationInfo("quadratic", PropertyText::tr("Quadratic"), "/m²",
                            PropertyText::tr("Divides the light by distance squared, as in nature.")),
            hasPosition),
        row<&Light::range>({.key = "range",
                            .label = PropertyText::tr("Ends at"),
                            .section = PropertyText::tr("Falloff"),
                            .help = PropertyText::tr(
                                "The range: where the light has faded to nothing. Without one it reaches everywhere."),
                            .kind = ValueKind::OptionalNumber,
                            .unit = "m",
                            .limits = {1e-4f, 1e7f},
                            .slider = {0.1f, 100},
                            .curve = SliderCurve::Logarithmic,
                            .shownBefore = "constant"},
                           hasPosition),
    };
}

std::vector<Property<LightGroup>> groupRows()
{
    return {
        row<&LightGroup::name>(nameInfo()),
        row<&LightGroup::enabled>({.key = "enabled",
                                   .label = PropertyText::tr("On"),
                                   .help = PropertyText::tr("The lights of a group that is off add nothing."),
                                   .kind = ValueKind::Toggle,
                                   .role = PropertyRole::Enabled}),
        row<&LightGroup::intensity>({.key = "intensity",
                                     .label = PropertyText::tr("Master"),
                                     .help = PropertyText::tr("Multiplies the intensity of each light in the group."),
                                     .unit = "×",
                                     .limits = {0, 1e6f},
                                     .slider = {0.0625f, 16},
                                     .curve = SliderCurve::Logarithmic}),
        row<&LightGroup::tint>(
            shownBefore("intensity", colorInfo("tint", PropertyText::tr("Tint"), {},
                                               PropertyText::tr("Multiplies the colour of each light in the group.")))),
    };
}

} // namespace

template <>
std::span<const Property<LightGroup>> properties()
{
    static const auto rows = groupRows();
    return rows;
}

template <>
std::span<const Property<Light>> properties()
{
    static const auto rows = lightRows();
    return rows;
}

} // namespace chiaro
