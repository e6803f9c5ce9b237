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
    int coplanarRank = 0; ///< See coplanar.h.
    int number = 0;       ///< As PartInstance::number.
    /// How many steps towards the camera its depth is biased, to keep it over what lies in the same plane. The first is
    /// a rough guess from its size, for solid surfaces during an edit. The second follows coplanarRank.
    float solidBias = 0;
    float seeThroughBias = 0;
    float ditherOffset =
        0; ///< It differs between instances, so that their distant cut-outs are dithered independently.

    /// Sorting by this puts the topmost of coplanar surfaces first. Both must be in SceneGeometry::instances().
    bool liesOver(const Instance& other) const
    {
        return coplanarRank != other.coplanarRank ? coplanarRank < other.coplanarRank : this > &other;
    }
    /// Draws the clusters that touch `frustum` with the program in use.
    void draw(const Frustum& frustum) const;
};

/// The scene's objects on the GPU, flattened into a list of instances.
class SceneGeometry {
public:
    /// Brings the instances up to date. Returns world-space boxes around all triangles that appeared, vanished or
    /// moved, so that the shadow maps there can be dropped.
    std::vector<Bounds> update(const std::vector<Object>& objects);

    /// Increases whenever update() changes anything, including a material.
    int revision() const { return m_revision; }
    const std::vector<Object>& objects() const { return m_objects; }
    const std::vector<Instance>& instances() const { return m_instances; }
    const Bounds& bounds() const { return m_bounds; }

    /// A world-space box around each cluster of see-through triangles.
    const std::vector<Bounds>& seeThroughBounds() const { return m_seeThroughBounds; }
    bool hasTranslucency() const { return m_hasTranslucency; }
    /// An upper bound on how much any material reflects, for estimating rounding error.
    float maxReflectance() const { return m_maxReflectance; }

    /// A lower bound on the distance from `point` to any triangle, but no more than `limit`.
    float nearestTo(const glm::vec3& point, float limit) const;
    /// An upper bound on the distance from `point` to any triangle. It is never zero.
    float farthestFrom(const glm::vec3& point) const;

private:
    void placeInstances();
    void measureInstances();
    void biasInstances();

    /// The objects as last seen. They keep alive the models that the members below point to.
    std::vector<Object> m_objects;
    std::map<const Model*, GpuModel> m_models;
    std::deque<ModelMaterial> m_objectMaterials;
    std::vector<Instance> m_instances;
    std::vector<Bounds> m_seeThroughBounds;
    Bounds m_bounds;
    float m_maxReflectance = 0;
    bool m_hasTranslucency = false;
    int m_revision = 0;
};

} // namespace chiaro::render
