#pragma once

#include "model/shading/light_image.h"

/// The built-in gobos. Each is the same picture every time.
namespace chiaro {

/// Six panes. Like the blinds, it fits inside the spot's cone.
LightImage windowGobo();
/// The slats and cords of a Venetian blind.
LightImage blindsGobo();
/// Twigs in front of a farther, blurred canopy.
LightImage leavesGobo();

} // namespace chiaro
