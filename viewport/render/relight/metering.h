#pragma once

#include <glm/vec3.hpp>

#include <vector>

namespace chiaro::render {

class CachedPicture;

/// Reads the linear colours of solid surfaces on a coarse grid, for the exposure meter. It uses the picture's last
/// side.
std::vector<glm::vec3> sampleColors(const CachedPicture& picture);

} // namespace chiaro::render
