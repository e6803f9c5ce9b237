#pragma once

#include "model/rays/ray.h"
#include "model/scene/object.h"

#include <limits>

namespace chiaro {

struct Hit {
    int object = 0; ///< A row of Scene::objects.
    int part = 0;   ///< An index into that object's Model::parts.
    float distance = 0;
    glm::vec3 position{0};
    glm::vec3 normal{0}; ///< The geometric normal, turned to face the ray.
    /// The interpolated vertex normal, on the same side as `normal`. No normal map is applied.
    glm::vec3 shadingNormal{0};
    bool isBack = false;  ///< Whether the shading normal had to be flipped.
    int instance = 0;     ///< The index that RayScene::instanceOf() looks up.
    int triangle = 0;     ///< The triangle's number in the part's mesh.
    glm::vec3 weights{0}; ///< The barycentric coordinates.
    float rounding = 0;   ///< How far off the triangle `position` may lie.

    /// These two give origins for rays that will not hit the same triangle again.
    glm::vec3 justInFront() const { return position + rounding * normal; }
    glm::vec3 justBehind() const { return position - rounding * normal; }
};

struct Segment {
    Ray ray;
    float reach = std::numeric_limits<float>::infinity();
};

/// A visible part of an object, as it stands in the world.
struct PartInstance {
    int object = 0;
    int part = 0;
    const Mesh* mesh = nullptr;
    const ModelMaterial* material = nullptr; ///< It is the object's own material, if it has one.
    glm::mat4 toWorld{1};
    glm::dmat3 normalToWorld{1};
    /// The size of the terms in its world coordinates, which sets their rounding error.
    glm::vec3 magnitude{0};
};

/// Answers ray queries about the visible parts of some objects, with Embree. Both sides of a triangle count, except
/// where its opacity is below the material's cutoff. It keeps the objects' models alive and never changes, so threads
/// may share it.
class RayScene {
public:
    /// Each mesh gets one BVH however often it is used, and reuses the one that it has in `previous`, so moving an
    /// object costs little. Throws Error.
    explicit RayScene(std::vector<Object> objects, const RayScene* previous = nullptr);
    ~RayScene();
    Q_DISABLE_COPY_MOVE(RayScene)

    std::optional<Hit> firstHit(const Ray& ray, float reach = std::numeric_limits<float>::infinity()) const;

    /// Like firstHit(), but it also stops at blended surfaces, however faint.
    std::optional<Hit> firstVisible(const Ray& ray) const;

    /// These two count only the parts that cast shadows.
    std::optional<Hit> firstCaster(const Segment& path) const;
    bool isInShadow(const Segment& path) const;

    /// Whether a surface lies between the two points. One that `to` only rests on does not count.
    bool isBlocked(const glm::vec3& from, const glm::vec3& to) const;

    /// The typical distance from `point` to the surfaces around it, which gives the scale of that place. Returns
    /// nothing in empty space.
    std::optional<float> roomAround(const glm::vec3& point) const;

    const std::vector<Object>& objects() const;
    const PartInstance& instanceOf(const Hit& hit) const;

private:
    struct Trees;
    std::unique_ptr<Trees> m_trees;
};

} // namespace chiaro
