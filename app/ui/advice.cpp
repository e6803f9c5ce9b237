#include "app/ui/advice.h"

#include "model/lights/light_mix.h"
#include "model/scene/comparison.h"

#include <QCoreApplication>

#include <algorithm>

namespace chiaro {
namespace {

struct AdviceText {
    Q_DECLARE_TR_FUNCTIONS(AdviceText)
};

bool givesLight(const LightMix& mix, const Light& light)
{
    return mix.shines(light) && mix.powerOf(light) != glm::vec3(0);
}

void switchAllOn(Scene& scene)
{
    for (Light& light : scene.lights)
        light.enabled = true;
    for (LightGroup& group : scene.groups)
        group.enabled = true;
}

void giveAmbient(Scene& scene)
{
    constexpr float plainToSee = 0.25f;
    const LightMix mix(scene);
    for (Light& light : scene.lights)
        if (givesLight(mix, light) && !isEnvironment(light))
            light.ambient = glm::vec3(plainToSee);
}

void makeSidesDiffer(Scene& scene)
{
    if (scene.comparison.b.ambient == AmbientModel::Flat)
        scene.comparison.b.ambient = AmbientModel::Improved;
    scene.comparison.a.ambient = AmbientModel::Flat;
}

Advice comparisonAdvice(const Scene& scene, const LightMix& mix)
{
    const auto& [a, b, unknown] = scene.comparison;
    Look look = lookOf(scene, a);
    look.ambient = b.ambient;
    if (look != lookOf(scene, b) || !a.variant.isEmpty() || !b.variant.isEmpty())
        return {};
    if (isPathTraced(look))
        return {AdviceText::tr("A and B look the same because the reference has no ambient model."),
                AdviceText::tr("Draw A in Real Time"),
                [](Scene& edited) { edited.comparison.a.renderer = RendererKind::Realtime; }};
    const auto hasAmbientTerm = [&](const Light& light) { return givesLight(mix, light) && !isEnvironment(light); };
    if (std::ranges::none_of(scene.lights, hasAmbientTerm))
        return {AdviceText::tr("A and B look the same because an environment has no ambient term.")};
    if (std::ranges::none_of(scene.lights, [&](const Light& light) { return givesAmbient(mix.effective(light)); }))
        return {AdviceText::tr("A and B look the same because no light gives any ambient."),
                AdviceText::tr("Give the Lights Ambient"), giveAmbient};
    if (a.ambient == b.ambient)
        return {AdviceText::tr("A and B look the same because they use the same ambient model."),
                AdviceText::tr("Use Different Models"), makeSidesDiffer};
    if (look.ambientFloor == 1)
        return {AdviceText::tr("A and B look the same because a floor of 1 makes every ambient model flat."),
                AdviceText::tr("Reset the Floor"), [](Scene& edited) {
                    edited.look.ambientFloor = Look().ambientFloor;
                    edited.comparison.a.ambientFloor = edited.comparison.b.ambientFloor = std::nullopt;
                }};
    return {};
}

} // namespace

Advice soloAdvice(const Scene& scene)
{
    const int count = LightMix(scene).soloCount();
    if (count == 0)
        return {};
    return {AdviceText::tr("Solo is on: you see %L1 of %L2 lights.").arg(count).arg(scene.lights.size()),
            AdviceText::tr("End Solo"), endSolo};
}

Advice adviceFor(const Scene& scene, bool comparing, const AdviceActions& actions)
{
    if (scene.objects.empty())
        return {.text = AdviceText::tr("There is nothing to light yet. Import a model, drop one here or add a shape."),
                .remedy = AdviceText::tr("Import Model…"),
                .action = actions.importModel};
    const LightMix mix(scene);
    if (std::ranges::any_of(scene.lights, [&](const Light& light) { return givesLight(mix, light); }))
        return comparing ? comparisonAdvice(scene, mix) : Advice();
    if (!scene.lights.empty() &&
        std::ranges::none_of(scene.lights, [&](const Light& light) { return mix.shines(light); }))
        return {AdviceText::tr("Surfaces are black because every light is off."), AdviceText::tr("Switch Lights On"),
                switchAllOn};
    return {.text = scene.lights.empty()
                        ? AdviceText::tr("Surfaces are black because the scene has no lights.")
                        : AdviceText::tr("Surfaces are black because no light that is on has any brightness."),
            .remedy = AdviceText::tr("Add a Light"),
            .action = actions.addLight};
}

} // namespace chiaro
