#pragma once

#include "model/rays/ray.h"
#include "model/scene/object.h"

#include <limits>

namespace chiaro {

struct Hit {
    int object = 0; ///< In Scene::objects.
    int part = 0;   ///< In that object's Model::parts.
    float distance = 0;
    glm::vec3 position{0};
    glm::vec3 normal{0};        ///< The triangle's own, turned to face the ray.
    glm::vec3 shadingNormal{0}; ///< Interpolated between the vertices, on the side of `normal`. Before normal mapping.
    bool isBack = false;        ///< Whether the shading normal was turned round for that.
    int instance = 0;           ///< For RayScene::instanceOf().
    int triangle = 0;           ///< In the part's mesh.
    glm::vec3 weights{0};       ///< Of the triangle's three vertices.
    float rounding = 0;         ///< How far off the triangle `position` may lie.

    /// Where a ray can start without meeting the same triangle again.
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
    const ModelMaterial* material = nullptr; ///< The object's own, if it has one.
    glm::mat4 toWorld{1};
    glm::dmat3 normalToWorld{1};
    glm::vec3 magnitude{0}; ///< The largest numbers that go into its world coordinates.
};

/// Answers ray queries about the visible parts of some objects, which it keeps alive. Either side of a triangle counts,
/// but not where its opacity is below the material's cutoff. It never changes, so threads may share it.
class RayScene {
public:
    /// Each mesh gets one tree however often it is used, and keeps the one that it has in `previous`, so moving an
    /// object costs little. Throws Error.
    explicit RayScene(std::vector<Object> objects, const RayScene* previous = nullptr);
    ~RayScene();
    Q_DISABLE_COPY_MOVE(RayScene)

    std::optional<Hit> firstHit(const Ray& ray, float reach = std::numeric_limits<float>::infinity()) const;

    /// Counts blended surfaces too, however faint.
    std::optional<Hit> firstVisible(const Ray& ray) const;

    /// These two count only the parts that cast shadows.
    std::optional<Hit> firstCaster(const Segment& path) const;
    bool isInShadow(const Segment& path) const;

    /// Whether a surface lies between the two points. One that `to` only rests on does not count.
    bool isBlocked(const glm::vec3& from, const glm::vec3& to) const;

    /// How far it typically is from `point` to the surfaces around it: the scale of that place. None in empty space.
    std::optional<float> roomAround(const glm::vec3& point) const;

    const std::vector<Object>& objects() const;
    const PartInstance& instanceOf(const Hit& hit) const;

private:
    struct Trees;
    std::unique_ptr<Trees> m_trees;
};

} // namespace chiaro
