#include "model/document/scene_patch.h"

#include "model/scene/property.h"
#include "model/scene/scene_assets.h"

#include <algorithm>

namespace chiaro {
namespace {

template <typename Item>
std::vector<Item> differingItems(const std::vector<Item>& from, const std::vector<Item>& to, ListChange& change)
{
    if (from.size() == to.size()) {
        std::vector<Item> items;
        for (int row = 0; row < std::ssize(to); ++row) {
            if (from[row] != to[row]) {
                change.edited.push_back(row);
                items.push_back(to[row]);
            }
        }
        return items;
    }
    const auto [fromFirst, toFirst] = std::ranges::mismatch(from, to);
    const auto [fromLast, toLast] =
        std::mismatch(from.rbegin(), std::reverse_iterator(fromFirst), to.rbegin(), std::reverse_iterator(toFirst));
    change.first = int(fromFirst - from.begin());
    change.removed = int(fromLast.base() - fromFirst);
    change.inserted = int(toLast.base() - toFirst);
    return {toFirst, toLast.base()};
}

template <typename Item>
void exchangeItems(std::vector<Item>& list, std::vector<Item>& items, ListChange& change)
{
    if (!change.changesLength()) {
        for (std::size_t i = 0; i < items.size(); ++i)
            items[i] = std::exchange(list[change.edited[i]], items[i]);
        return;
    }
    const auto first = list.begin() + change.first;
    std::vector<Item> removed(first, first + change.removed);
    list.insert(list.erase(first, first + change.removed), items.begin(), items.end());
    items = std::move(removed);
    std::swap(change.removed, change.inserted);
}

/// `after` holds the rows that take the place of those that `change` names.
template <typename Item, typename Differ>
bool changesFiles(const std::vector<Item>& before, const std::vector<Item>& after, const ListChange& change,
                  const Differ& differInFiles)
{
    for (std::size_t i = 0; i < change.edited.size(); ++i)
        if (differInFiles(before[change.edited[i]], after[i]))
            return true;
    const auto hasFiles = [&, empty = Item()](const Item& item) { return differInFiles(item, empty); };
    return change.changesLength() &&
           (std::ranges::any_of(after, hasFiles) ||
            std::ranges::any_of(std::span(before).subspan(change.first, change.removed), hasFiles));
}

bool differInSource(const Object& a, const Object& b)
{
    return a.source != b.source;
}

bool differInLightFiles(const Light& a, const Light& b)
{
    return std::ranges::any_of(lightFileFields, [&](const LightFileField& field) {
        const Asset& file = a.*field.asset;
        return file != b.*field.asset || (file.isSet() && field.isUsed(a) != field.isUsed(b));
    });
}

/// Calls visit(list of `a`, the same list of `b`, its change) for each of the lists that fieldsOf() names.
template <typename A, typename B, typename Visit>
void forEachList(A& a, B& b, SceneChange& change, const Visit& visit)
{
    auto [aObjects, aLights, aGroups, aCameras] = fieldsOf(a).first;
    auto [bObjects, bLights, bGroups, bCameras] = fieldsOf(b).first;
    visit(aObjects, bObjects, change.objects);
    visit(aLights, bLights, change.lights);
    visit(aGroups, bGroups, change.groups);
    visit(aCameras, bCameras, change.cameras);
}

} // namespace

ScenePatch::ScenePatch(const Scene& from, const Scene& to)
{
    forEachList(from, to, m_change, [this]<typename List>(const List& before, const List& after, ListChange& change) {
        std::get<List&>(fieldsOf(m_contents).first) = differingItems(before, after, change);
    });
    fieldsOf(m_contents).second = fieldsOf(to).second;
    m_change.look = fieldsOf(from).second != fieldsOf(to).second;
    m_change.assets = changesFiles(from.objects, m_contents.objects, m_change.objects, differInSource) ||
                      changesFiles(from.lights, m_contents.lights, m_change.lights, differInLightFiles) ||
                      !std::ranges::equal(from.variants, to.variants, {}, &Variant::lighting, &Variant::lighting);
}

void ScenePatch::validate() const
{
    const auto validateItem = [](const auto& item) { chiaro::validate(item); };
    std::apply([&](const auto&... lists) { (std::ranges::for_each(lists, validateItem), ...); },
               fieldsOf(m_contents).first);
    validateItem(m_contents.look);
    validateItem(m_contents.comparison.a);
    validateItem(m_contents.comparison.b);
}

void ScenePatch::apply(Scene& scene)
{
    forEachList(scene, m_contents, m_change,
                [](auto& list, auto& items, ListChange& change) { exchangeItems(list, items, change); });
    auto rest = fieldsOf(m_contents).second;
    fieldsOf(scene).second.swap(rest);
}

} // namespace chiaro
