#pragma once

#include "model/scene/scene.h"

#include <QStringList>

#include <algorithm>
#include <span>
#include <variant>

namespace chiaro {

enum class ValueKind {
    Text,           ///< QString
    Toggle,         ///< bool
    Choice,         ///< QString: the key of one of the choices
    Number,         ///< float
    OptionalNumber, ///< float, or std::monostate for none
    Vector,         ///< glm::vec3
    Direction,      ///< glm::vec3, not zero
    Color,          ///< glm::vec3, linear RGB
    OptionalColor,  ///< glm::vec3, or std::monostate for none
    File,           ///< QString: an asset's absolute path, or empty for none. Setting it does not load the file.
};

using Value = std::variant<std::monostate, bool, float, glm::vec3, QString>;

struct Interval {
    float min = 0;
    float max = 0;
};

enum class SliderCurve { Linear, Logarithmic };

struct Choice {
    QString key;
    QString label;
};

/// Marks the few properties that panels treat differently from others of their ValueKind.
enum class PropertyRole {
    Plain,
    Name,          ///< It is unique in its list, so it is edited for one item at a time.
    Enabled,       ///< The mixer draws it as a switch, in the first column.
    Solo,          ///< The mixer draws it as a solo button, in the second column.
    Group,         ///< It names one of the scene's groups, so it is offered as a choice among them.
    Brightness,    ///< It is one of the units of a light's brightness. The inspector shows the one that the user chose.
    SunBrightness, ///< For a sun, it takes the place of a photometric unit of brightness.
    Sun,           ///< It holds the id of a directional light, so it is offered as a choice among them.
};

/// When the mixer shows a light property's column, until the user chooses columns. It offers them all.
enum class MixerColumn { Hidden, OnWideScreens, Shown };

/// What the editors, the document format, validation and the command line know about one property.
struct PropertyInfo {
    QString key;
    QString label;
    QString section{}; ///< The heading that panels show it under. Any new text makes a new section.
    QString help{};
    ValueKind kind = ValueKind::Number;
    QString unit{};
    Interval limits{}; ///< The legal range of a number, or of each component of a vector or a colour.
    Interval slider{}; ///< The range that is commonly useful; typed values may leave it.
    SliderCurve curve = SliderCurve::Linear;
    std::vector<Choice> choices{}; ///< They must be in the order of the field's enum.
    bool isWhole = false;          ///< Whether a number must be a whole one.
    PropertyRole role = PropertyRole::Plain;
    MixerColumn mixerColumn = MixerColumn::Hidden;
    /// The key of an earlier row that panels show this one in front of. Without one, it follows the rest of its
    /// section.
    QString shownBefore{};
    AssetKind assetKind = AssetKind::Model; ///< What a file must hold.
    bool isSavedAtDefault = true;           ///< If false, a document leaves the key out while it has its default.
};

/// One row of a property table: a description, and the functions that read and write the value in an Owner.
template <typename Owner>
struct Property : PropertyInfo {
    Value (*read)(const Owner&, const PropertyInfo&) = nullptr;
    void (*write)(Owner&, const PropertyInfo&, const Value&) = nullptr;
    /// Whether it has any effect on this owner, as a cone has only on a spot. It is stored and saved either way.
    bool (*appliesTo)(const Owner&) = [](const Owner&) { return true; };

    Value get(const Owner& owner) const { return read(owner, *this); }

    /// Throws Error, naming the key and the value, if it is of the wrong kind or outside the limits.
    void set(Owner& owner, const Value& value) const
    {
        checkValue(*this, value);
        write(owner, *this, value);
    }
};

/// The table of one of the types below. Documents write and read the values in the order of its rows.
template <typename Owner>
std::span<const Property<Owner>> properties();

template <>
std::span<const Property<Light>> properties();
template <>
std::span<const Property<LightGroup>> properties();
template <>
std::span<const Property<Object>> properties();
template <>
std::span<const Property<Material>> properties();
template <>
std::span<const Property<MaterialEdits>> properties();
template <>
std::span<const Property<Camera>> properties();
template <>
std::span<const Property<Look>> properties();
template <>
std::span<const Property<ComparisonSide>> properties();
template <>
std::span<const Property<Variant>> properties();

/// Inserts `row` where its section and PropertyInfo::shownBefore say that panels show it.
template <typename Owner>
void insertInPanelOrder(std::vector<const Property<Owner>*>& rows, const Property<Owner>& row)
{
    auto place = std::ranges::find(rows, row.shownBefore, &PropertyInfo::key);
    if (place == rows.end()) {
        const auto lastOfSection = std::ranges::find(rows.rbegin(), rows.rend(), row.section, &PropertyInfo::section);
        place = lastOfSection == rows.rend() ? rows.end() : lastOfSection.base();
    }
    rows.insert(place, &row);
}

/// The rows of Owner's table in the order in which panels show them.
template <typename Owner>
std::vector<const Property<Owner>*> propertiesInPanelOrder()
{
    std::vector<const Property<Owner>*> rows;
    for (const Property<Owner>& row : properties<Owner>())
        insertInPanelOrder(rows, row);
    return rows;
}

/// Returns null if no row has that key.
template <typename Owner>
const Property<Owner>* findProperty(QStringView key)
{
    for (const Property<Owner>& property : properties<Owner>())
        if (property.key == key)
            return &property;
    return nullptr;
}

/// Throws Error, naming the key and the value, unless the property can take `value`.
void checkValue(const PropertyInfo& property, const Value& value);

/// The message for a value that the property does not take, with `shown` standing for that value.
QString refusalText(const PropertyInfo& property, const QString& shown);

/// The shortest decimal form that reads back as the same float, whatever the locale.
QString numberText(float number);

/// Formats a value as the command line takes it: `1.5`, `1,2,3`, `true`, `none`, `spot`.
QString valueText(const Value& value);

/// Each throws Error, naming the key, for a value out of limits or values that contradict each other.
void validate(const Light& light);
void validate(const LightGroup& group);
void validate(const Object& object);
void validate(const Camera& camera);
void validate(const Look& look);
void validate(const ComparisonSide& side);

} // namespace chiaro
