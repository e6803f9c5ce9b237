#pragma once

#include "model/rays/embree_api.h"
#include "model/rays/ray_scene.h"

#include <QVarLengthArray>

#include <array>

namespace chiaro {

/// One use of Embree, with the state that its filter callbacks need. Only model/rays includes this.
class RayQuery : embree::Context {
public:
    /// Which hits on a surface that is not opaque count.
    enum class Counts { Solid, Visible, All };
    using Paths = std::span<const std::optional<Segment>>;
    using Hits = QVarLengthArray<Hit, 4>;

    /// `instances` is indexed by the geometry IDs of `tree`.
    RayQuery(RTCScene tree, const PartInstance* instances, Counts counts = Counts::Visible)
        : m_tree(tree), m_instances(instances), m_counts(counts)
    {
    }

    /// A mesh whose material is not opaque needs these filters.
    static void addFilters(RTCGeometry mesh);

    std::optional<Hit> nearest(const Segment& path);
    /// Every hit along the path, in no order, apart from those on the triangle of `known`.
    Hits others(const Segment& path, const Hit& known);
    glm::vec3 transmittance(const Segment& path);

    /// These two take one packet of paths.
    void nearest(Paths paths, std::span<std::optional<Hit>> results);
    void transmittances(Paths paths, std::span<glm::vec3> results);

private:
    /// A shadow ray on its way through see-through surfaces.
    struct Passage {
        glm::vec3 direction;
        glm::vec3 transmittance;
        float lastDistance;
    };

    static RayQuery& of(const RTCFilterFunctionNArguments* arguments);
    static void skipTransparent(const RTCFilterFunctionNArguments* arguments);
    static void attenuate(const RTCFilterFunctionNArguments* arguments);
    static void collect(const RTCFilterFunctionNArguments* arguments);
    Hit describe(const RTCHit& found, const Ray& ray, float distance) const;

    RTCScene m_tree;
    const PartInstance* m_instances;
    Counts m_counts;
    Passage* m_passages = nullptr; ///< Indexed by the ray's ID, during a transmittance query.
    const Ray* m_ray = nullptr;    ///< These three are set during others().
    const Hit* m_known = nullptr;
    Hits* m_hits = nullptr;
};

} // namespace chiaro
