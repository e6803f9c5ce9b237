#include "model/trace/soft_visibility.h"

namespace chiaro {
namespace {

/// A weighted mean of visibilities.
struct WeightedVisibility {
    glm::vec3 arrived{0};
    glm::vec3 sent{0};

    void add(const glm::vec3& weight, const glm::vec3& visibility)
    {
        arrived += weight * visibility;
        sent += weight;
    }

    /// A colour that was never sent takes `otherwise`.
    glm::vec3 valueOr(const glm::vec3& otherwise) const
    {
        constexpr float none = 1e-30f;
        return glm::mix(otherwise, arrived / glm::max(sent, none), glm::greaterThan(sent, glm::vec3(none)));
    }
};

/// Traces one sample at a time for up to a packet of points, which keeps the rays of a packet close together.
class PacketEstimator {
public:
    PacketEstimator(const RayScene& rays, std::span<ShadowPoint* const> points, const LightShape& light, int shading)
        : m_rays(rays), m_points(points), m_light(light), m_emitter(*light.emitter), m_shading(shading)
    {
        for (std::size_t lane = 0; lane < points.size(); ++lane) {
            glsl::Aperture& seen = m_lanes[lane].seen =
                glsl::apertureOf(light, m_emitter, points[lane]->surface.position);
            // A cone or a gobo scales all of a ball's samples alike. Leaving it out keeps the result smooth.
            if (m_emitter.form == glsl::formBall)
                seen.strength = glm::vec3(1);
        }
    }

    [[gnu::flatten]] void addDiffuseSamples(const SampleRun& run)
    {
        const float share = 1 / float(run.size());
        forEachLightSample(run, [&](Lane& lane, const glsl::SurfacePoint& surface, const auto& sampleOf) {
            const glsl::LightSample sample = sampleOf(lane);
            lane.setDiffuseWeights(sample, surface, share);
            return sample;
        });
    }

    void addDiffuseSamples(const SampleList& samples)
    {
        for (const glsl::LightSample& sample : samples.traced) {
            traceEach([&](Lane& lane, const glsl::SurfacePoint& surface) {
                lane.setDiffuseWeights(sample, surface, 1);
                return sample;
            });
        }
        for (std::size_t index = 0; index < m_points.size(); ++index) {
            const glsl::SurfacePoint& surface = m_points[index]->surface;
            Lane& lane = m_lanes[index];
            for (const glsl::LightSample& sample : samples.blocked) {
                const float facing = glsl::diffuseCosine(surface, sample.l);
                lane.diffuse.sent += sample.strength * facing;
                lane.span.sent += sample.span * facing;
            }
        }
    }

    /// Call it after the diffuse samples, whose result stands for the highlight wherever that cannot differ much.
    [[gnu::flatten]] void addSpecularSamples(const SampleRun& run)
    {
        bool isNeeded = false;
        for (std::size_t index = 0; index < m_points.size(); ++index)
            isNeeded |= m_lanes[index].isGlossy = hasOwnHighlightShadow(m_lanes[index], m_points[index]->surface);
        if (!isNeeded || run.size() == 0)
            return;
        const float share = 1 / float(run.size());
        forEachLightSample(run, [&](Lane& lane, const glsl::SurfacePoint& surface, const auto& sampleOf) {
            const glsl::LightSample sample = lane.isGlossy ? sampleOf(lane) : glsl::LightSample{};
            if (glm::dot(surface.n, sample.l) > 0)
                lane.specularWeight = glsl::sampledTerms(white, sample, surface, m_shading).specular * share;
            return sample;
        });
        for (int index = run.first; index < run.count; index += run.stride) {
            traceEach([&](Lane& lane, const glsl::SurfacePoint& surface) {
                if (!lane.isGlossy)
                    return glsl::LightSample{};
                const glm::vec3 l = glsl::lobeDirection(surface, m_shading, glsl::latticePoint(run.count, index));
                const glsl::LightSample sample = glsl::lightAlong(m_light, m_emitter, lane.seen, l);
                if (sample.strength != glm::vec3(0))
                    lane.specularWeight = glsl::mirroredTerm(white, sample, surface, m_shading) * share;
                return sample;
            });
        }
    }

    SoftVisibility result(std::size_t index) const
    {
        const Lane& lane = m_lanes[index];
        const float openness = lane.span.valueOr(glm::vec3(0)).g;
        const glm::vec3 diffuse = lane.diffuse.valueOr(glm::vec3(openness));
        const float gloss = glsl::luminance(lane.specular.sent);
        const float matte = glsl::luminance(lane.diffuse.sent * m_points[index]->surface.diffuse);
        return {diffuse, lane.specular.valueOr(diffuse), gloss / std::max(gloss + matte, 1e-30f), openness};
    }

private:
    static constexpr glm::mat3 white{1, 1, 1, 1, 1, 1, 1, 1, 1};

    struct Lane {
        glsl::Aperture seen{};
        bool isGlossy = false; ///< Whether its specular term needs rays of its own.
        /// These three are the weights of the ray that is being traced.
        glm::vec3 diffuseWeight{0};
        glm::vec3 specularWeight{0};
        float spanWeight = 0;
        WeightedVisibility diffuse;
        WeightedVisibility specular;
        WeightedVisibility span;

        void setDiffuseWeights(const glsl::LightSample& sample, const glsl::SurfacePoint& surface, float share)
        {
            const float facing = glsl::diffuseCosine(surface, sample.l);
            diffuseWeight = sample.strength * (facing * share);
            spanWeight = sample.span * facing;
        }
    };

    bool hasOwnHighlightShadow(const Lane& lane, const glsl::SurfacePoint& surface) const
    {
        if (m_shading != glsl::shadingPbr && surface.specular == glm::vec3(0))
            return false;
        // A wide lobe weighs all of a light about alike. A narrow one can show a blocker that the diffuse samples
        // missed.
        const float width = glsl::lobeWidth(surface, m_shading) / glsl::apparentSize(m_emitter, lane.seen);
        const bool isPartlyBlocked = lane.diffuse.arrived != lane.diffuse.sent && lane.diffuse.arrived != glm::vec3(0);
        return width < (isPartlyBlocked ? 3 : 0.25f);
    }

    /// Calls traceEach() for each of the run's samples. weigh(lane, surface, sampleOf) gets it from sampleOf(lane).
    template <typename Weigh>
    void forEachLightSample(const SampleRun& run, const Weigh& weigh)
    {
        for (int index = run.first; index < run.count; index += run.stride) {
            std::optional<glsl::LightSample> sample;
            const auto sampleOf = [&](const Lane& lane) {
                return sample && m_light.isDistant()
                           ? *sample
                           : sample.emplace(glsl::nthSample(m_light, m_emitter, lane.seen, run.count, index));
            };
            traceEach([&](Lane& lane, const glsl::SurfacePoint& surface) { return weigh(lane, surface, sampleOf); });
        }
    }

    /// weigh(lane, surface) sets a lane's weights, and returns its sample.
    template <typename Weigh>
    void traceEach(const Weigh& weigh)
    {
        unsigned weighted = 0;
        for (std::size_t index = 0; index < m_points.size(); ++index) {
            Lane& lane = m_lanes[index];
            lane.diffuseWeight = lane.specularWeight = glm::vec3(lane.spanWeight = 0);
            const glsl::LightSample sample = weigh(lane, m_points[index]->surface);
            const bool counts = lane.diffuseWeight + lane.specularWeight != glm::vec3(0);
            m_paths[index] = counts ? m_points[index]->rays.to(sample) : std::nullopt;
            weighted |= unsigned(counts) << index;
        }
        if (weighted == 0)
            return;
        m_rays.transmittances(std::span(m_paths).first(m_points.size()), m_visibilities);
        for (; weighted != 0; weighted &= weighted - 1) {
            const int index = std::countr_zero(weighted);
            Lane& lane = m_lanes[index];
            lane.diffuse.add(lane.diffuseWeight, m_visibilities[index]);
            lane.specular.add(lane.specularWeight, m_visibilities[index]);
            lane.span.add(glm::vec3(lane.spanWeight), m_visibilities[index]);
        }
    }

    const RayScene& m_rays;
    std::span<ShadowPoint* const> m_points;
    const LightShape& m_light;
    const Emitter& m_emitter;
    int m_shading;
    std::array<Lane, RayScene::packetSize> m_lanes;
    std::array<std::optional<Segment>, RayScene::packetSize> m_paths;
    std::array<glm::vec3, RayScene::packetSize> m_visibilities{};
};

} // namespace

std::vector<SoftVisibility> softVisibilities(const RayScene& rays, std::span<ShadowPoint* const> points,
                                             const LightShape& light, int shading, const DiffuseSamples& diffuse,
                                             const SampleRun& specular)
{
    std::vector<SoftVisibility> results;
    results.reserve(points.size());
    for (std::size_t first = 0; first < points.size(); first += RayScene::packetSize) {
        const auto packet = points.subspan(first, std::min<std::size_t>(RayScene::packetSize, points.size() - first));
        PacketEstimator estimator(rays, packet, light, shading);
        std::visit([&](const auto& samples) { estimator.addDiffuseSamples(samples); }, diffuse);
        estimator.addSpecularSamples(specular);
        for (std::size_t lane = 0; lane < packet.size(); ++lane)
            results.push_back(estimator.result(lane));
    }
    return results;
}

} // namespace chiaro
