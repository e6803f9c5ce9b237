#pragma once

#include "model/scene/object.h"
#include "model/scene/ray.h"

#include <limits>

namespace chiaro {

struct Hit {
    int object = 0; ///< In Scene::objects.
    int part = 0;   ///< In that object's Model::parts.
    float distance = 0;
    glm::vec3 position{0};
    glm::vec3 normal{0};        ///< The triangle's own, turned to face the ray.
    glm::vec3 shadingNormal{0}; ///< Interpolated between the vertices, on the side of `normal`. Before normal mapping.
    int triangle = 0;           ///< In the part's mesh.
    glm::vec3 weights{0};       ///< Of the triangle's three vertices.
};

/// Answers ray queries about some objects, which it keeps alive. It never changes, so threads may share it.
class RayScene {
public:
    /// Each mesh gets one tree however often it is used, and keeps the one that it has in `previous`, so moving an
    /// object costs little. Throws Error.
    explicit RayScene(std::vector<Object> objects, const RayScene* previous = nullptr);
    ~RayScene();
    Q_DISABLE_COPY_MOVE(RayScene)

    /// Either side of a triangle counts.
    std::optional<Hit> firstHit(const Ray& ray, float reach = std::numeric_limits<float>::infinity()) const;

    /// Whether a surface lies between the two points. One that `to` only rests on does not count.
    bool isBlocked(const glm::vec3& from, const glm::vec3& to) const;

    /// How far it typically is from `point` to the surfaces around it: the scale of that place. None in empty space.
    std::optional<float> roomAround(const glm::vec3& point) const;

private:
    struct Trees;
    std::unique_ptr<Trees> m_trees;
};

} // namespace chiaro
