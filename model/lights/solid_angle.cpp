#include "model/lights/solid_angle.h"

#include "model/base/color_measures.h"
#include "model/shading/light_image.h"

#include <glm/common.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <numbers>
#include <numeric>
#include <tuple>
#include <utility>

namespace chiaro {
namespace {

constexpr double halfTurn = std::numbers::pi;
constexpr int beamSectors = 48;

/// An image's mean in each sector of a circle round the light's direction, from the width axis towards the height axis.
using BeamRing = std::array<float, beamSectors>;

/// A profile's rings go from its nadir to its zenith, and a gobo's from its middle to the outer cone.
struct BeamRings {
    std::vector<BeamRing> rings;

    /// Interpolates between the middles of the rings. `fraction` is from 0 to 1.
    BeamRing at(double fraction) const
    {
        const double place = std::clamp(fraction * double(rings.size()) - 0.5, 0.0, double(rings.size() - 1));
        const BeamRing& inner = rings[std::size_t(place)];
        const BeamRing& outer = rings[std::size_t(std::ceil(place))];
        const auto share = float(glm::fract(place));
        BeamRing ring;
        for (int sector = 0; sector < beamSectors; ++sector)
            ring[sector] = inner[sector] + share * (outer[sector] - inner[sector]);
        return ring;
    }
};

/// `u` and `v` are from 0 to 1, from the top left.
float luminanceNear(const LightImage& image, double u, double v)
{
    const int x = std::min(int(u * image.width), image.width - 1);
    const int y = std::min(int(v * image.height), image.height - 1);
    return luminanceOf(image.texels[std::size_t(y) * image.width + x]);
}

/// `valueAt` takes the fractions of the way out and of the way round.
template <typename ValueAt>
BeamRings averagedRings(int count, int samplesPerRing, const ValueAt& valueAt)
{
    constexpr int samplesPerSector = 15;
    BeamRings beam{std::vector<BeamRing>(count)};
    for (int out = 0; out < count * samplesPerRing; ++out)
        for (int round = 0; round < beamSectors * samplesPerSector; ++round)
            beam.rings[out / samplesPerRing][round / samplesPerSector] +=
                valueAt((out + 0.5) / count / samplesPerRing, (round + 0.5) / beamSectors / samplesPerSector) /
                float(samplesPerRing * samplesPerSector);
    return beam;
}

/// The integral of `weightAt(from nadir, round)`, in radians, times the profile, over all directions.
template <typename WeightAt>
float overSphere(const BeamRings& profile, const WeightAt& weightAt)
{
    const int steps = std::max(360, 2 * int(profile.rings.size()));
    double sum = 0;
    for (int step = 0; step < steps; ++step) {
        const double angle = halfTurn * (step + 0.5) / steps;
        const double band = std::cos(halfTurn * step / steps) - std::cos(halfTurn * (step + 1) / steps);
        const BeamRing ring = profile.at(angle / halfTurn);
        for (int sector = 0; sector < beamSectors; ++sector)
            sum += band * ring[sector] * weightAt(angle, 2 * halfTurn * (sector + 0.5) / beamSectors);
    }
    return float(sum * 2 * halfTurn / beamSectors);
}

struct MeasuredProfile : BeamRings {
    explicit MeasuredProfile(const AssetContents& contents)
    {
        const LightImage& image = static_cast<const Profile&>(contents).image;
        rings = averagedRings(image.height, 1, [&](double out, double round) {
                    return luminanceNear(image, round, out);
                }).rings;
        bare = overSphere(*this, [](double, double) { return 1.0; });
        flat = overSphere(*this, [](double angle, double) { return std::max(std::cos(angle), 0.0); });
        tube = overSphere(*this, [](double angle, double round) {
            return std::hypot(std::cos(angle), std::sin(angle) * std::sin(round));
        });
    }

    /// The solid angles of a point, of a rectangle or disc, and of a tube with this profile.
    float bare = 0;
    float flat = 0;
    float tube = 0;
};

struct MeasuredGobo : BeamRings {
    explicit MeasuredGobo(const AssetContents& contents)
    {
        const LightImage& image = static_cast<const Gobo&>(contents).image;
        rings = averagedRings(96, 3, [&](double out, double round) {
                    const double angle = 2 * halfTurn * round;
                    return luminanceNear(image, (1 + out * std::cos(angle)) / 2, (1 - out * std::sin(angle)) / 2);
                }).rings;
    }
};

/// Measures each file once, because thousands of lights mostly share a few. Returns null if it is not loaded.
template <typename Measured>
std::shared_ptr<const Measured> measuredOnce(const Asset& asset)
{
    using Key = std::weak_ptr<const AssetContents>;
    thread_local std::map<Key, std::shared_ptr<const Measured>, std::owner_less<>> known;
    if (!asset.isSet() || !asset.loaded)
        return nullptr;
    if (const auto found = known.find(asset.loaded); found != known.end())
        return found->second;
    std::erase_if(known, [](const auto& entry) { return entry.first.expired(); });
    return known[asset.loaded] = std::make_shared<const Measured>(*asset.loaded);
}

/// The solid angle of the part of a cone that is within `angle` radians of its axis, weighted by its fade.
double coneSolidAngle(const Light& light, double angle)
{
    const double cosInner = std::cos(glm::radians(double(light.innerAngle)));
    const double cosOuter = std::cos(glm::radians(double(light.outerAngle)));
    const double cosine = std::max(std::cos(angle), cosOuter);
    if (cosine >= cosInner)
        return 2 * halfTurn * (1 - cosine);
    // Solid angle is linear in the cosine, so the penumbra counts with the integral of t, or of t², up to 1.
    const double power = light.edge == ConeEdge::Linear ? 2 : 3;
    const double fade = (cosine - cosOuter) / (cosInner - cosOuter);
    return 2 * halfTurn * (1 - cosInner + (cosInner - cosOuter) * (1 - std::pow(fade, power)) / power);
}

float patternedSolidAngle(const Light& light, const BeamRings* profile, const BeamRings* gobo)
{
    constexpr int steps = 128;
    const double outer = glm::radians(double(light.outerAngle));
    BeamRing open;
    open.fill(1);
    double sum = 0;
    double within = 0;
    for (int step = 0; step < steps && outer > 0; ++step) {
        const double angle = outer * (step + 0.5) / steps;
        const double before = std::exchange(within, coneSolidAngle(light, outer * (step + 1) / steps));
        const BeamRing sent = profile ? profile->at(angle / halfTurn) : open;
        const BeamRing passed = gobo ? gobo->at(std::tan(angle) / std::tan(outer)) : open;
        sum += (within - before) * std::inner_product(sent.begin(), sent.end(), passed.begin(), 0.0f);
    }
    return float(sum / beamSectors);
}

/// Caches its answers, because thousands of spots are mostly copies of a few.
float spotSolidAngle(const Light& light, const std::shared_ptr<const BeamRings>& profile)
{
    const std::shared_ptr<const BeamRings> gobo = measuredOnce<MeasuredGobo>(light.gobo);
    if (!profile && !gobo)
        return float(coneSolidAngle(light, halfTurn));
    constexpr std::size_t maxKnown = 1024;
    const auto beam = std::make_tuple(profile, gobo, light.innerAngle, light.outerAngle, light.edge);
    thread_local std::map<std::decay_t<decltype(beam)>, float> known;
    if (const auto found = known.find(beam); found != known.end())
        return found->second;
    if (known.size() == maxKnown)
        known.clear();
    return known[beam] = patternedSolidAngle(light, profile.get(), gobo.get());
}

} // namespace

float solidAngle(const Light& light)
{
    const auto profile = hasProfile(light) ? measuredOnce<MeasuredProfile>(light.profile) : nullptr;
    switch (light.type) {
    case LightType::Point:
        return profile ? profile->bare : float(4 * halfTurn);
    case LightType::Spot:
        return spotSolidAngle(light, profile);
    case LightType::Area:
        if (light.shape == AreaShape::Tube)
            return profile ? profile->tube : float(halfTurn * halfTurn);
        return profile ? profile->flat : float(halfTurn);
    case LightType::Directional:
    case LightType::Environment:
        break;
    }
    return 0;
}

} // namespace chiaro
