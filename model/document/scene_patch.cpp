#include "model/document/scene_patch.h"

#include "model/scene/property.h"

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

} // namespace

ScenePatch::ScenePatch(const Scene& from, const Scene& to)
    : m_objects(differingItems(from.objects, to.objects, m_change.objects)),
      m_lights(differingItems(from.lights, to.lights, m_change.lights)),
      m_groups(differingItems(from.groups, to.groups, m_change.groups)),
      m_cameras(differingItems(from.cameras, to.cameras, m_change.cameras)), m_look(to.look),
      m_comparison(to.comparison), m_variants(to.variants)
{
    m_change.look = from.look != to.look || from.comparison != to.comparison || from.variants != to.variants;
}

void ScenePatch::validate() const
{
    const auto validateItem = [](const auto& item) { chiaro::validate(item); };
    std::ranges::for_each(m_objects, validateItem);
    std::ranges::for_each(m_lights, validateItem);
    std::ranges::for_each(m_groups, validateItem);
    std::ranges::for_each(m_cameras, validateItem);
    validateItem(m_look);
    validateItem(m_comparison.a);
    validateItem(m_comparison.b);
}

void ScenePatch::apply(Scene& scene)
{
    exchangeItems(scene.objects, m_objects, m_change.objects);
    exchangeItems(scene.lights, m_lights, m_change.lights);
    exchangeItems(scene.groups, m_groups, m_change.groups);
    exchangeItems(scene.cameras, m_cameras, m_change.cameras);
    std::swap(scene.look, m_look);
    std::swap(scene.comparison, m_comparison);
    std::swap(scene.variants, m_variants);
}

} // namespace chiaro
