#pragma once

#include "model/rays/ray_scene.h"
#include "model/shading/shared_shading.h"

namespace chiaro {

/// Picks points on a scene's glowing surfaces, in proportion to the light that they give.
class GlowingTriangles {
public:
    /// `rays` must outlive it.
    explicit GlowingTriangles(const RayScene& rays);

    bool isEmpty() const { return m_triangles.empty(); }
    /// A sample of all of them, as they appear from `position`. There must be some.
    glsl::LightSample sample(const glm::vec3& position, float choice, glm::vec2 place) const;
    /// The density, per steradian, with which sample() would have found this hit from the origin of `ray`.
    float densityOf(const Hit& hit, const Ray& ray) const;

private:
    struct Triangle {
        int instance;
        int triangle;
        float density; ///< Per square metre.
    };

    const RayScene& m_rays;
    std::vector<Triangle> m_triangles;
    std::vector<double> m_cumulative;  ///< The chance of picking each triangle or an earlier one.
    std::vector<int> m_firstTriangles; ///< Where each instance's triangles start, or -1 if it does not glow.
};

} // namespace chiaro
