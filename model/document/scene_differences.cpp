#include "model/document/scene_differences.h"

#include "model/scene/item_names.h"
#include "model/scene/light_links.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QHash>
#include <QLocale>

#include <algorithm>

namespace chiaro {
namespace {

struct DifferenceText {
    Q_DECLARE_TR_FUNCTIONS(DifferenceText)
};

QString displayText(const PropertyInfo& property, const Value& value)
{
    const auto brief = [](float number) { return QLocale().toString(number, 'g', 4); };
    if (const auto* toggle = std::get_if<bool>(&value))
        return *toggle ? DifferenceText::tr("On") : DifferenceText::tr("Off");
    if (const auto* number = std::get_if<float>(&value))
        return brief(*number);
    if (const auto* vector = std::get_if<glm::vec3>(&value))
        return QStringList{brief(vector->x), brief(vector->y), brief(vector->z)}.join("  ");
    const auto* text = std::get_if<QString>(&value);
    if (!text || text->isEmpty())
        return DifferenceText::tr("None");
    const auto choice = std::ranges::find(property.choices, *text, &Choice::key);
    return choice == property.choices.end() ? *text : choice->label;
}

/// One of the two scenes, which gives names to what its lights refer to.
struct NamingScene {
    const Scene& scene;
    ItemNames<Light> lights{scene.lights};
};
using ComparedScenes = std::array<NamingScene, 2>;

SceneDifference differenceIn(const PropertyInfo& property, const Value& a, const Value& b, const ComparedScenes& scenes)
{
    SceneDifference plain{property.label, displayText(property, a), displayText(property, b)};
    if (property.role == PropertyRole::Sun) {
        const auto nameOf = [&](const Value& id, int side) {
            return displayText(property, scenes[side].lights.nameOf(std::get<QString>(id)));
        };
        return {plain.what, nameOf(a, 0), nameOf(b, 1)};
    }
    if (property.kind != ValueKind::File)
        return plain;
    // Folders are shown only where nothing else tells the files apart.
    const SceneDifference brief{plain.what, QFileInfo(plain.a).fileName(), QFileInfo(plain.b).fileName()};
    return brief.a == brief.b ? plain : brief;
}

void compareLinks(const QString& what, const LightLinks& a, const LightLinks& b, const ComparedScenes& scenes,
                  std::vector<SceneDifference>& found)
{
    const auto textOf = [&](const LightLinks& links, int side) {
        QStringList labels;
        for (const LightLink& link : links)
            labels << linkLabel(scenes[side].scene, link);
        return labels.isEmpty() ? DifferenceText::tr("None") : labels.join(", ");
    };
    if (!std::ranges::is_permutation(a, b))
        found.push_back({what, textOf(a, 0), textOf(b, 1)});
}

template <typename Owner>
void compareValues(const Owner& a, const Owner& b, const QString& prefix, const ComparedScenes& scenes,
                   std::vector<SceneDifference>& found)
{
    if (a == b)
        return;
    for (const Property<Owner>& property : properties<Owner>())
        if (property.get(a) != property.get(b) && (property.appliesTo(a) || property.appliesTo(b)))
            found.emplace_back(differenceIn(property, property.get(a), property.get(b), scenes)).what.prepend(prefix);
    if constexpr (std::is_same_v<Owner, Light>) {
        compareLinks(prefix + DifferenceText::tr("Shines only on"), a.only, b.only, scenes, found);
        compareLinks(prefix + DifferenceText::tr("Never shines on"), a.except, b.except, scenes, found);
    }
}

/// The key that pairs an item with its counterpart in the other scene.
const QString& matchKey(const Light& light)
{
    return light.id.isEmpty() ? light.name : light.id;
}

const QString& matchKey(const LightGroup& group)
{
    return group.name;
}

template <typename Item>
void compareLists(const std::vector<Item>& a, const std::vector<Item>& b, int maxCount, const ComparedScenes& scenes,
                  std::vector<SceneDifference>& found)
{
    if (a == b)
        return;
    const QString there = DifferenceText::tr("There");
    const QString missing = DifferenceText::tr("Missing");
    QMultiHash<QString, const Item*> unmatched;
    // QMultiHash returns the last insertion first, so inserting in reverse matches equal keys in order.
    for (auto item = b.rbegin(); item != b.rend(); ++item)
        unmatched.insert(matchKey(*item), &*item);
    for (auto item = a.begin(); item != a.end() && std::ssize(found) < maxCount; ++item) {
        if (const Item* other = unmatched.take(matchKey(*item)))
            compareValues(*item, *other, item->name + ": ", scenes, found);
        else
            found.push_back({item->name, there, missing});
    }
    for (auto item = b.begin(); item != b.end() && std::ssize(found) < maxCount; ++item)
        if (unmatched.contains(matchKey(*item), &*item))
            found.push_back({item->name, missing, there});
}

} // namespace

std::vector<SceneDifference> differencesBetween(const Scene& a, const Scene& b, int maxCount)
{
    std::vector<SceneDifference> found;
    Look look = a.look;
    // The path tracer ignores the ambient model, so a difference there is not listed.
    if (isPathTraced(a.look) || isPathTraced(b.look)) {
        look.ambient = b.look.ambient;
        look.ambientFloor = b.look.ambientFloor;
    }
    const ComparedScenes scenes{{{a}, {b}}};
    compareValues(look, b.look, {}, scenes, found);
    compareLists(a.groups, b.groups, maxCount, scenes, found);
    compareLists(a.lights, b.lights, maxCount, scenes, found);
    found.resize(std::min<std::size_t>(found.size(), maxCount));
    return found;
}

} // namespace chiaro
