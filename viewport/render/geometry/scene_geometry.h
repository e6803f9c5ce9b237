#pragma once

#include "model/scene/object.h"
#include "viewport/render/geometry/frustum.h"
#include "viewport/render/geometry/gpu_model.h"

#include <deque>

namespace chiaro::render {

/// One visible part of one object, placed in the world.
struct Instance {
    const GpuModel* gpu = nullptr;
    const Mesh* mesh = nullptr;
    int meshIndex = 0;
    glm::dmat4 toWorld{1};
    Bounds bounds;
    const ModelMaterial* material = nullptr;
    MapTextures maps{};
    bool castsShadows = true;

    /// Draws the clusters that touch `frustum` with the program in use.
    void draw(const Frustum& frustum) const;
};

/// The scene's objects, ready to draw.
class SceneGeometry {
public:
    /// Returns the boxes within which triangles came, went or moved.
    std::vector<Bounds> update(const std::vector<Object>& objects);

    /// Grows whenever update() changes anything, materials included.
    int revision() const { return m_revision; }
    const std::vector<Instance>& instances() const { return m_instances; }
    const Bounds& bounds() const { return m_bounds; }

    /// Around each cluster of see-through triangles.
    const std::vector<Bounds>& blendedBounds() const { return m_blendedBounds; }
    /// The largest component of any material's three colours.
    float maxReflectance() const { return m_maxReflectance; }

    /// No triangle is nearer than this. Looks no farther than `limit`.
    float nearestTo(const glm::vec3& point, float limit) const;
    /// No triangle is farther than this, and it is never zero.
    float farthestFrom(const glm::vec3& point) const;

private:
    void placeInstances();
    void measureInstances();

    std::vector<Object> m_objects; ///< These keep the models below alive.
    std::map<const Model*, GpuModel> m_models;
    std::deque<ModelMaterial> m_objectMaterials;
    std::vector<Instance> m_instances;
    std::vector<Bounds> m_blendedBounds;
    Bounds m_bounds;
    float m_maxReflectance = 0;
    int m_revision = 0;
};

} // namespace chiaro::render
