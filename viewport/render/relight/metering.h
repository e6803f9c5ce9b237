#pragma once

#include <glm/vec3.hpp>

#include <vector>

namespace chiaro::render {

class CachedPicture;

/// Of the solid surfaces on an even grid over the picture's last side.
std::vector<glm::vec3> sampleColors(const CachedPicture& picture);

} // namespace chiaro::render
