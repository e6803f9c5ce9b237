#include "model/shading/light_image.h"

#include <algorithm>

namespace chiaro {

LightImage halved(const LightImage& image)
{
    LightImage half{(image.width + 1) / 2, (image.height + 1) / 2, image.wraps, {}};
    half.texels.reserve(std::size_t(half.width) * half.height);
    const auto texel = [&](int x, int y) {
        return image.texels[std::size_t(std::min(y, image.height - 1)) * image.width + std::min(x, image.width - 1)];
    };
    for (int y = 0; y < image.height; y += 2)
        for (int x = 0; x < image.width; x += 2)
            half.texels.push_back(0.25f * (texel(x, y) + texel(x + 1, y) + texel(x, y + 1) + texel(x + 1, y + 1)));
    return half;
}

} // namespace chiaro
