#pragma once

#include "model/environment/environment_map.h"
#include "model/scene/scene.h"
#include "model/shading/shared_shading.h"

namespace chiaro {

/// What a light has beyond a plain point, spot or sun: see shaders/emitter.glsl. Its images never change, and are
/// compared by address.
struct Emitter : glsl::Emitter {
    std::shared_ptr<const EnvironmentMap> environment{};
    bool isVisible = false;

    /// The radius, in metres, of a ball around its position that holds all of it.
    float extent() const;
    /// Those of its images that are set.
    std::vector<glsl::Image> images() const;
    bool operator==(const Emitter& other) const;
};

/// Makes the emitters of one scene's lights. It is valid only until the scene changes.
class EmitterResolver {
public:
    explicit EmitterResolver(const Scene& scene) : m_scene(scene) {}

    /// Returns null for a plain light. A file that could not be read is left out.
    std::shared_ptr<const Emitter> emitterOf(const Light& light);

private:
    std::shared_ptr<const EnvironmentMap> environmentOf(const Light& light) const;
    glsl::Image linksOf(const Light& light);
    /// The numbers of the parts that a link names, as glsl::shinesOn() counts them.
    QList<int> partsOf(const LightLink& link);

    const Scene& m_scene;
    /// These two are filled when first needed. The key is an object's id.
    QHash<ItemId, std::pair<const Model*, int>> m_firstParts;
    QHash<ItemId, QHash<QString, QList<int>>> m_namedParts;
    int m_partCount = 0;
};

} // namespace chiaro
