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
    explicit ClusterSampler(const LightShape& light) : m_light(light), m_seen(glsl::apertureOf(light, *light.emitter, {})) {}

    /// One of `count` samples that cover a cluster. Past one for each beam, they spread out over the beams' own patches.
    glsl::LightSample sample(int cluster, int count, int index) const
    {
        glsl::LightSample beam = glsl::nthSample(m_light, *m_light.emitter, m_seen, glsl::mostBeams, cluster * beamsPerCluster + index % beamsPerCluster);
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

/// Each scout tries another part of the cluster.
bool isOpen(const RayScene& rays, std::span<ShadowPoint* const> scouts, const ClusterSampler& clusters, int cluster, int sampleSet)
{
    std::array<std::optional<Segment>, RayScene::packetSize> paths;
    for (int lane = 0; lane < std::ssize(scouts); ++lane)
        paths[lane] = scouts[lane]->rays.to(clusters.sample(cluster, RayScene::packetSize * glsl::sampleSets, lane + RayScene::packetSize * sampleSet));
    std::array<glm::vec3, RayScene::packetSize> passed{};
    rays.transmittances(paths, passed);
    return std::ranges::count(passed, glm::vec3(0)) < std::ssize(passed);
}

} // namespace

SampleList samplesThroughOpenings(const RayScene& rays, std::span<ShadowPoint* const> scouts, bool alike,
                                  const LightShape& environment, int sampleSet)
{
    const ClusterSampler clusters(environment);
    std::bitset<clusterCount> open;
    for (int cluster = 0; cluster < clusterCount; ++cluster)
        open[cluster] = isOpen(rays, scouts, clusters, cluster, sampleSet);
    // An opening reaches into the cluster beside it too, which is mostly the other half of the same cut.
    std::bitset<clusterCount> near;
    for (int cluster = 0; cluster < clusterCount; ++cluster)
        near[cluster] = open[cluster] || open[cluster ^ 1];

    constexpr int raysPerPoint = 256;
    const int perCluster = std::clamp(raysPerPoint / std::max(int(open.count()), 1), 1, 16);
    SampleList list;
    for (int cluster = 0; cluster < clusterCount; ++cluster) {
        const int count = open[cluster] ? perCluster : 1;
        for (int index = 0; index < count; ++index) {
            glsl::LightSample sample = clusters.sample(cluster, count * glsl::sampleSets, sampleSet * count + index);
            sample.strength /= float(count * clusterCount);
            sample.span /= float(count);
            (near[cluster] || !alike ? list.traced : list.blocked).push_back(sample);
        }
    }
    return list;
}

} // namespace chiaro
