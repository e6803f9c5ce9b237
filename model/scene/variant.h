#pragma once

#include "model/scene/light.h"

#include <memory>
#include <vector>

namespace chiaro {

struct Lighting {
    std::vector<Light> lights;
    std::vector<LightGroup> groups;

    bool operator==(const Lighting&) const = default;
};

/// A named state of all the lights.
struct Variant {
    QString name;
    /// It is never null. Copies share it, so that variants do not slow edits down.
    std::shared_ptr<const Lighting> lighting = std::make_shared<const Lighting>();
    QString thumbnail{}; ///< A JPEG file in Base64, or empty.
    UnknownKeys unknownKeys{};

    bool operator==(const Variant& other) const
    {
        return name == other.name && thumbnail == other.thumbnail && unknownKeys == other.unknownKeys &&
               (lighting == other.lighting || *lighting == *other.lighting);
    }
};

} // namespace chiaro
