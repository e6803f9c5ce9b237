#include "model/io/gltf/gltf_losses.h"

#include "model/base/messages.h"
#include "model/lights/light_mix.h"
#include "model/scene/light_links.h"

namespace chiaro {

QStringList gltfLosses(const Scene& scene)
{
    const std::vector<Light> lights = effectiveLights(scene);
    QStringList losses;
    const auto note = [&](bool (*loses)(const Light&), const QString& text) {
        constexpr int mostNames = 3;
        QStringList names;
        int count = 0;
        for (const Light& light : lights)
            if (light.enabled && loses(light) && ++count <= mostNames)
                names << excerpt(light.name);
        if (count > mostNames)
            names << IoText::tr("and %L1 more").arg(count - mostNames);
        if (count > 0)
            losses << text.arg(names.join(", "));
    };
    note(hasSurface,
         IoText::tr(
             "glTF has no area lights. These become points or wide spots of the same lumens, with hard shadows: %1."));
    note([](const Light& light) { return hasSize(light) && !hasSurface(light) && !isEnvironment(light); },
         IoText::tr("glTF's lights have no size. These get hard shadows: %1."));
    note(hasProfile, IoText::tr("glTF has no profiles. These become the nearest cone of the same lumens: %1."));
    note(hasGobo, IoText::tr("glTF has no gobos. These lose their pattern, and are dimmed to its mean: %1."));
    note(isEnvironment,
         IoText::tr(
             "glTF has no environments. A sun stands in for each of these, until you add one in your engine: %1."));
    note(hasLinks, IoText::tr("glTF has no light links. These shine on everything: %1."));
    return losses;
}

} // namespace chiaro
