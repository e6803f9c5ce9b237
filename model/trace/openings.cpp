#include "model/trace/openings.h"

#include <algorithm>
#include <bitset>

namespace chiaro {
namespace {

/// Each run of this many of the finest beams lies close together, and has one beam in each sample set.
constexpr int beamsPerCluster = glsl::sampleSets;
constexpr int clusterCount = glsl::mostBeams / beamsPerCluster;

class ClusterSampler {
public:
    explicit ClusterSampler(const LightShape& light)
        : m_light(light), m_seen(glsl::apertureOf(light, *light.emitter, {}))
    {
    }

    /// One of `count` samples that cover a cluster. Past one for each beam, they spread out over the beams' own
    /// patches.
    glsl::LightSample sample(int cluster, int count, int index) const
    {
        glsl::LightSample beam = glsl::nthSample(m_light, *m_light.emitter, m_seen, glsl::mostBeams,
                                                 cluster * beamsPerCluster + index % beamsPerCluster);
        if (count > beamsPerCluster) {
            constexpr float overlap = 1.5f;
            const glm::vec2 place = glsl::latticePoint(count, index);
            const float drop = overlap * place.x * beam.span / (2 * glsl::pi * glsl::mostBeams);
            beam.l = glsl::frameAround(beam.l) * glsl::offAxis(drop, place.y);
        }
        return beam;
    }

private:
    const LightShape& m_light;
    glsl::Aperture m_seen;
};

/// What the scouts found in one cluster.
struct Scouting {
    glm::vec3 center{0};
    float radius = 0;               ///< As a chord of the unit sphere, like all distances between directions here.
    std::optional<glm::vec3> way{}; ///< A direction in which one of them got out.
};

/// Each scout tries another part of the cluster.
Scouting scout(const RayScene& rays, std::span<ShadowPoint* const> scouts, const ClusterSampler& clusters, int cluster,
               int sampleSet)
{
    Scouting found;
    std::array<glsl::LightSample, beamsPerCluster> beams{};
    for (int index = 0; index < beamsPerCluster; ++index)
        found.center += (beams[index] = clusters.sample(cluster, beamsPerCluster, index)).l / float(beamsPerCluster);
    std::array<std::optional<Segment>, RayScene::packetSize> paths;
    for (int lane = 0; lane < std::ssize(scouts); ++lane) {
        const glsl::LightSample& beam = beams[(lane + lane / beamsPerCluster * 3 + sampleSet) % beamsPerCluster];
        found.radius = std::max(found.radius, glm::distance(beam.l, found.center));
        paths[lane] = scouts[lane]->rays.to(beam);
    }
    std::array<glm::vec3, RayScene::packetSize> passed{};
    rays.transmittances(paths, passed);
    for (int lane = 0; lane < std::ssize(scouts); ++lane)
        if (const std::optional<Segment>& path = paths[lane]; path && passed[lane] != glm::vec3(0))
            found.way = path->ray.direction;
    return found;
}

} // namespace

SampleList samplesThroughOpenings(const RayScene& rays, std::span<ShadowPoint* const> scouts, bool alike,
                                  const LightShape& environment, int sampleSet)
{
    const ClusterSampler clusters(environment);
    std::vector<Scouting> found(clusterCount);
    std::vector<glm::vec3> ways;
    for (int cluster = 0; cluster < clusterCount; ++cluster)
        if (const std::optional<glm::vec3> way =
                (found[cluster] = scout(rays, scouts, clusters, cluster, sampleSet)).way)
            ways.push_back(*way);
    // An opening may reach a little way into the clusters around, unseen.
    std::bitset<clusterCount> open;
    for (int cluster = 0; cluster < clusterCount; ++cluster) {
        const Scouting& own = found[cluster];
        constexpr float margin = 0.12f;
        open[cluster] = own.way || std::ranges::any_of(ways, [&](const glm::vec3& way) {
                            return glm::distance(way, own.center) < own.radius + margin;
                        });
    }

    // Neighbouring tiles should take the very same samples, or their seams would show. So there are few steps.
    const int perCluster = open.count() <= 48 ? 12 : open.count() <= 160 ? 3 : 1;
    SampleList list;
    for (int cluster = 0; cluster < clusterCount; ++cluster) {
        const int count = open[cluster] ? perCluster : 1;
        for (int index = 0; index < count; ++index) {
            glsl::LightSample sample = clusters.sample(cluster, count * glsl::sampleSets, sampleSet * count + index);
            sample.strength /= float(count * clusterCount);
            sample.span /= float(count);
            (open[cluster] || !alike ? list.traced : list.blocked).push_back(sample);
        }
    }
    return list;
}

} // namespace chiaro
