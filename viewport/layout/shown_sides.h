#pragma once

#include "model/scene/comparison.h"
#include "viewport/layout/presentation.h"

namespace chiaro {

/// What each of the layout's panes shows.
inline std::vector<ComparisonSide> shownSides(const Scene& scene, ViewLayout layout)
{
    if (layout == ViewLayout::Single)
        return {{.ambient = scene.look.ambient}};
    if (layout != ViewLayout::Grid)
        return {scene.comparison.a, scene.comparison.b};
    return {{.ambient = AmbientModel::Flat, .renderer = RendererKind::Realtime},
            {.ambient = AmbientModel::Improved, .renderer = RendererKind::Realtime},
            {.ambient = AmbientModel::Wrapped, .renderer = RendererKind::Realtime},
            {.ambient = scene.look.ambient, .renderer = RendererKind::Reference}};
}

inline std::vector<Scene> shownScenes(const Scene& scene, ViewLayout layout)
{
    std::vector<Scene> scenes;
    for (const ComparisonSide& side : shownSides(scene, layout))
        scenes.push_back(sceneOf(scene, side));
    return scenes;
}

/// Calls draw(scene, ambients) for each side in turn, or once for two consecutive sides that can share their shading.
template <typename Draw>
void forEachPass(std::span<const Scene> sides, const Draw& draw)
{
    for (std::size_t i = 0; i < sides.size(); ++i) {
        const Scene& first = sides[i];
        std::vector ambients{first.look.ambient};
        if (i + 1 < sides.size() && canSharePass(first, sides[i + 1]))
            ambients.push_back(sides[++i].look.ambient);
        draw(first, std::move(ambients));
    }
}

} // namespace chiaro
