#include "model/trace/lamp.h"

#include "model/scene/light_mix.h"

namespace chiaro {

std::vector<Lamp> lampsOf(const Scene& scene)
{
    const LightMix mix(scene);
    std::vector<Lamp> lamps;
    for (int row = 0; row < std::ssize(scene.lights); ++row)
        if (const Light light = mix.effective(scene.lights[row]); light.enabled)
            lamps.emplace_back(light, scene.look.shadows).row = row;
    return lamps;
}

} // namespace chiaro
