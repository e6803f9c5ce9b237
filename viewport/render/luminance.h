#pragma once

#include <vector>

namespace chiaro::render {

class CachedPicture;

/// Of the solid surfaces on an even grid over the picture's last side.
std::vector<float> sampleLuminances(const CachedPicture& picture);

} // namespace chiaro::render
