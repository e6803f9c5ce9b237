#pragma once

#include "model/rays/ray.h"
#include "model/scene/object.h"

#include <limits>
#include <span>

namespace chiaro {

struct Hit {
    int object = 0; ///< A row of Scene::objects.
    int part = 0;   ///< An index into that object's Model::parts.
    float distance = 0;
    glm::vec3 position{0};
    glm::vec3 normal{0}; ///< The geometric normal, turned to face the ray.
    /// The interpolated vertex normal, on the same side as `normal`. No normal map is applied.
    glm::vec3 shadingNormal{0};
    bool isBack = false;     ///< Whether the shading normal had to be flipped.
    bool isBackFace = false; ///< Whether the triangle's corners run clockwise, as the ray sees them.
    int instance = 0;        ///< The index that RayScene::instanceOf() looks up.
    int triangle = 0;        ///< The triangle's number in the part's mesh.
    glm::vec3 weights{0};    ///< The barycentric coordinates.
    float rounding = 0;      ///< How far off the triangle `position` may lie.

    /// Where a ray can start without hitting this triangle again. It is also a step back along the incoming ray, which
    /// is open space, so that it cannot lie behind the other wall of a corner.
    glm::vec3 justInFront{0};

    glm::vec3 justBehind() const { return position - rounding * normal; }
};

/// The part of a ray between two distances from its origin.
struct Segment {
    Ray ray;
    float reach = std::numeric_limits<float>::infinity();
    float start = 0;
};

/// A visible part of an object, as it stands in the world.
struct PartInstance {
    int object = 0;
    int part = 0;
    const Mesh* mesh = nullptr;
    const ModelMaterial* material = nullptr; ///< It includes the user's changes.
    glm::mat4 toWorld{1};
    glm::dmat3 normalToWorld{1};
    /// The size of the terms in its world coordinates, which sets their rounding error.
    glm::vec3 magnitude{0};
    int coplanarRank = 0; ///< See coplanar.h.
    bool castsShadows = true;
    int number = 0; ///< Its place among the parts of all objects, hidden ones included. Lights' links go by this.
};

/// A camera ray passes through the back of a single-sided surface. A bounce ray does not, or light would leak through
/// walls, but it passes through unlit surfaces.
enum class RayKind { Camera, Bounce };

/// Answers ray queries about the visible parts of some objects, with Embree. It keeps the objects' models alive and
/// never changes, so threads may share it.
class RayScene {
public:
    /// Each mesh has one BVH, which all RayScenes share for as long as one of them lives. So moving an object costs
    /// little, if the old RayScene is kept until the new one is built. Throws Error.
    explicit RayScene(std::vector<Object> objects);
    ~RayScene();
    Q_DISABLE_COPY_MOVE(RayScene)

    /// The first obstacle, from either side. Holes, glass and other mostly transparent surfaces do not count.
    std::optional<Hit> firstHit(const Ray& ray, float reach = std::numeric_limits<float>::infinity()) const;
    /// The first obstacle that a camera sees, which is what a click should pick.
    std::optional<Hit> firstSeen(const Ray& ray) const;
    /// The next surface that shows along the ray, however faintly, behind `previous` if that is given. Surfaces in one
    /// plane come in the order of their coplanarRank().
    std::optional<Hit> nextVisible(const Ray& ray, RayKind kind, const std::optional<Hit>& previous = {}) const;

    /// The nearest part that casts shadows, even a see-through one.
    std::optional<Hit> firstCaster(const Segment& path) const;
    /// The fraction of each colour that gets past the parts that cast shadows.
    glm::vec3 transmittance(const Segment& path) const;
    /// The same for bounced light, which every part blocks unless it is unlit.
    glm::vec3 bounceTransmittance(const Segment& path) const;
    /// Whether transmittance() and bounceTransmittance() always agree.
    bool allLitPartsCast() const;
    /// Where a ray can start on the other side of a translucent surface, past any lining.
    glm::vec3 behindWall(const Hit& hit) const;

    /// These two trace many paths at once, which is several times quicker if each run of packetSize lies close
    /// together. An empty path hits nothing, and has a transmittance of zero. firstTriangles() ignores opacity.
    static constexpr int packetSize = 16;
    void transmittances(std::span<const std::optional<Segment>> paths, std::span<glm::vec3> results) const;
    void firstTriangles(std::span<const std::optional<Segment>> paths, std::span<std::optional<Hit>> results) const;

    /// Whether a surface lies between the two points. One that `to` only rests on does not count.
    bool isBlocked(const glm::vec3& from, const glm::vec3& to) const;

    /// The typical distance from `point` to the surfaces around it, which gives the scale of that place. Returns
    /// nothing in empty space.
    std::optional<float> roomAround(const glm::vec3& point) const;

    const std::vector<Object>& objects() const;
    const std::vector<PartInstance>& instances() const;
    const PartInstance& instanceOf(const Hit& hit) const { return instances()[hit.instance]; }

private:
    std::optional<Hit> topmostAround(const Ray& ray, RayKind kind, const Hit& anchor, bool belowAnchor) const;

    struct Trees;
    std::unique_ptr<Trees> m_trees;
};

} // namespace chiaro
