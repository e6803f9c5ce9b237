#include "app/ui/window/advice.h"

#include <QCoreApplication>

#include <algorithm>

namespace chiaro {
namespace {

struct AdviceText {
    Q_DECLARE_TR_FUNCTIONS(AdviceText)
};

bool shines(const Light& light)
{
    return light.enabled && light.intensity * light.color != glm::vec3(0);
}

void switchAllOn(Scene& scene)
{
    for (Light& light : scene.lights)
        light.enabled = true;
}

void giveAmbient(Scene& scene)
{
    constexpr float plainToSee = 0.25f;
    for (Light& light : scene.lights)
        if (shines(light))
            light.ambient = glm::vec3(plainToSee);
}

void makeSidesDiffer(Scene& scene)
{
    if (scene.comparison.ambientB == AmbientModel::Flat)
        scene.comparison.ambientB = AmbientModel::Improved;
    scene.comparison.ambientA = AmbientModel::Flat;
}

Advice comparisonAdvice(const Scene& scene)
{
    if (std::ranges::none_of(scene.lights, givesAmbient))
        return {AdviceText::tr("A and B look the same because no light gives any ambient."),
                AdviceText::tr("Give the Lights Ambient"), giveAmbient};
    if (scene.comparison.ambientA == scene.comparison.ambientB)
        return {AdviceText::tr("A and B look the same because they use the same ambient model."),
                AdviceText::tr("Use Different Models"), makeSidesDiffer};
    if (scene.look.ambientFloor == 1)
        return {AdviceText::tr("A and B look the same because a floor of 1 makes every ambient model flat."),
                AdviceText::tr("Reset the Floor"),
                [](Scene& edited) { edited.look.ambientFloor = Look().ambientFloor; }};
    return {};
}

} // namespace

Advice adviceFor(const Scene& scene, bool comparing)
{
    if (scene.objects.empty())
        return {.text = AdviceText::tr("There is nothing to light yet. Import a model, drop one here or add a shape."),
                .remedy = AdviceText::tr("Import Model…"),
                .actionId = "file.import"};
    if (std::ranges::any_of(scene.lights, shines))
        return comparing ? comparisonAdvice(scene) : Advice();
    if (!scene.lights.empty() && std::ranges::none_of(scene.lights, &Light::enabled))
        return {AdviceText::tr("Surfaces are black because every light is off."), AdviceText::tr("Switch Lights On"),
                switchAllOn};
    return {.text = scene.lights.empty()
                        ? AdviceText::tr("Surfaces are black because the scene has no lights.")
                        : AdviceText::tr("Surfaces are black because no light that is on has any brightness."),
            .remedy = AdviceText::tr("Add a Light"),
            .actionId = "add.point"};
}

} // namespace chiaro
