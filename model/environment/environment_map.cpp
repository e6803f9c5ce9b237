#include "model/environment/environment_map.h"

namespace chiaro {

EnvironmentMap::EnvironmentMap(LightImage picture) : image(std::move(picture))
{
    image.wraps = true;
    while (image.width > maxWidth || image.height > maxWidth / 2)
        image = halved(image);
}

} // namespace chiaro
