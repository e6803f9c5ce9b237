#include "model/scene/property_row.h"

namespace chiaro {
namespace {

using namespace table;

PropertyInfo lookInfo(QStringView key)
{
    PropertyInfo info = static_cast<const PropertyInfo&>(*findProperty<Look>(key));
    info.section.clear();
    return info;
}

/// Makes a row for an optional field. Its first choice leaves the field empty, so that the scene's look applies.
template <auto member>
Property<ComparisonSide> overrideRow(PropertyInfo info)
{
    info.kind = ValueKind::Choice;
    info.choices.insert(info.choices.begin(), {"look", PropertyText::tr("As in Look")});
    const auto read = [](const ComparisonSide& side, const PropertyInfo& self) {
        const auto& chosen = side.*member;
        return Value(self.choices.at(chosen ? std::size_t(*chosen) + 1 : 0).key);
    };
    const auto write = [](ComparisonSide& side, const PropertyInfo& self, const Value& value) {
        using Field = std::remove_reference_t<decltype(side.*member)>;
        const auto index =
            std::ranges::find(self.choices, std::get<QString>(value), &Choice::key) - self.choices.begin();
        side.*member = index == 0 ? Field() : Field(typename Field::value_type(index - 1));
    };
    return {std::move(info), read, write};
}

std::vector<Property<ComparisonSide>> comparisonSideRows()
{
    PropertyInfo floor = lookInfo(u"ambientFloor");
    floor.kind = ValueKind::OptionalNumber;
    floor.help += ' ' + PropertyText::tr("Without one, the look's holds.");
    PropertyInfo shading = lookInfo(u"shading");
    shading.label = PropertyText::tr("Shading");
    PropertyInfo shadows = lookInfo(u"shadows");
    shadows.choices = {{"off", PropertyText::tr("Off")}, {"on", PropertyText::tr("On")}};
    return {row<&ComparisonSide::ambient>(lookInfo(u"ambient")),
            row<&ComparisonSide::ambientFloor>(floor),
            overrideRow<&ComparisonSide::shading>(shading),
            overrideRow<&ComparisonSide::shadows>(shadows),
            overrideRow<&ComparisonSide::renderer>(lookInfo(u"renderer")),
            row<&ComparisonSide::variant>(
                {.key = "variant",
                 .label = PropertyText::tr("Lights"),
                 .help = PropertyText::tr("A saved variant to show in place of the lights that you edit."),
                 .kind = ValueKind::Text})};
}

} // namespace

template <>
std::span<const Property<ComparisonSide>> properties()
{
    static const auto rows = comparisonSideRows();
    return rows;
}

template <>
std::span<const Property<Variant>> properties()
{
    static const std::vector rows{row<&Variant::name>(nameInfo()),
                                  row<&Variant::thumbnail>({.key = "thumbnail",
                                                            .label = PropertyText::tr("Thumbnail"),
                                                            .help = PropertyText::tr("A small JPEG file, in Base64."),
                                                            .kind = ValueKind::Text})};
    return rows;
}

} // namespace chiaro
