#pragma once

#include "model/lights/resolved_light.h"

#include <span>

namespace chiaro {

/// Systematic sampling. Each candidate gets an interval as long as its expected number of picks, the intervals are laid
/// end to end from a random start in [0, 1), and a candidate is picked if its interval holds a whole number.
inline bool isPicked(float start, float length)
{
    return length >= 1 || int(start + length) > int(start);
}

/// Picks, out of any number of lights, a few that are likely to matter at a point (after Conty and Kulla, "Importance
/// Sampling of Many Lights with Adaptive Tree Splitting", 2018). Every light that reaches the point has a chance.
class LightTree {
public:
    struct Entry : ResolvedLight {
        int row = 0; ///< Its row in Scene::lights.
    };
    /// The lights of one leaf, which are picked together.
    struct Pick {
        std::span<const Entry> lights;
        float weight; ///< One over the probability of the pick.
    };

    static constexpr int maxLightsPerPick = 8;

    explicit LightTree(const ResolvedLights& lights);

    /// Appends about `count` picks, or fewer, for a surface that faces along `normal`, which is zero if light from
    /// behind counts too. `random` is in [0, 1).
    void pick(const glm::vec3& point, const glm::vec3& normal, int count, float random, std::vector<Pick>& picks) const;

private:
    /// A BVH node, which summarises its lights as if they were one large light.
    struct Node {
        glm::vec3 center{0};
        glm::vec3 halfSize{0};
        float radius = 0;
        float power = 0;          ///< Their total luminance at 1 m.
        glm::vec3 attenuation{0}; ///< The three terms sum to 1.
        float inverseRange = 0;   ///< That of the light that reaches farthest.
        glm::vec3 axis{0};
        float cosSpread = -1; ///< No light shines further than this from the axis.
        float sinSpread = 0;
        bool hasDistant = false;
        int first = 0;
        int count = 0;
        int secondChild = 0; ///< It is 0 in a leaf. The first child is always the next node.

        explicit Node(std::span<const Entry> lights);
        float importance(const glm::vec3& point, const glm::vec3& normal) const;
    };

    void build(int first, int count);
    void descend(int index, const glm::vec3& point, const glm::vec3& normal, float start, float length,
                 std::vector<Pick>& picks) const;

    std::vector<Entry> m_lights;
    std::vector<Node> m_nodes;
};

} // namespace chiaro
