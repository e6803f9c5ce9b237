#include "model/io/light_files/photometric_web.h"

#include <glm/glm.hpp>

#include <algorithm>

namespace chiaro {
namespace {

/// Makers round their angles, and write 89.9 or 179.99 for the end of a range.
constexpr double roundingDegrees = 0.11;

/// A place between two entries of a list of angles.
struct Between {
    std::size_t below = 0;
    std::size_t above = 0;
    double fraction = 0;
};

/// Beyond either end of the list, it is that end.
Between placeAmong(const std::vector<double>& angles, double angle)
{
    const auto above = std::size_t(std::ranges::upper_bound(angles, angle) - angles.begin());
    if (above == 0)
        return {};
    if (above == angles.size())
        return {above - 1, above - 1};
    return {above - 1, above, (angle - angles[above - 1]) / (angles[above] - angles[above - 1])};
}

/// Planes that span a quarter or a half of the circle are mirrored. Others go all round, and the last joins the first.
Between placeAmongPlanes(const std::vector<double>& planes, double angle)
{
    const double span = planes.back() - planes.front();
    double turned = glm::mod(angle - planes.front(), 360.0);
    if (span <= 180 + roundingDegrees)
        turned = std::min(turned, 360 - turned);
    else if (turned > span)
        return {planes.size() - 1, 0, (turned - span) / (360 - span)};
    if (span <= 90 + roundingDegrees)
        turned = std::min(turned, 180 - turned);
    return placeAmong(planes, planes.front() + turned);
}

double candelaBetween(const PhotometricWeb& web, const Between& horizontal, const Between& vertical)
{
    const auto inPlane = [&](std::size_t plane) {
        const std::size_t start = plane * web.verticalAngles.size();
        return glm::mix(web.candelas[start + vertical.below], web.candelas[start + vertical.above], vertical.fraction);
    };
    return glm::mix(inPlane(horizontal.below), inPlane(horizontal.above), horizontal.fraction);
}

bool isWithin(const std::vector<double>& angles, double angle)
{
    return angle >= angles.front() && angle <= angles.back();
}

double candelaOfTypeC(const PhotometricWeb& web, double fromNadir, double around)
{
    const std::vector<double>& angles = web.verticalAngles;
    // A list that stops just short of a pole leaves no black dot there.
    const bool reachesPole = fromNadir < angles.front() ? angles.front() <= 1 : angles.back() >= 179;
    if (!isWithin(angles, fromNadir) && !reachesPole)
        return 0;
    return candelaBetween(web, placeAmongPlanes(web.horizontalAngles, around), placeAmong(angles, fromNadir));
}

/// The beam's axis is the nadir. Horizontal angles rise toward the width axis, and vertical ones toward the height
/// axis.
double candelaOfTypeAOrB(const PhotometricWeb& web, double fromNadir, double around)
{
    const double off = glm::radians(fromNadir);
    const double right = std::sin(off) * std::cos(glm::radians(around));
    const double up = std::sin(off) * std::sin(glm::radians(around));
    const bool isTypeB = web.goniometer == Goniometer::TypeB;
    double horizontal = glm::degrees(isTypeB ? std::asin(right) : std::atan2(right, std::cos(off)));
    double vertical = glm::degrees(isTypeB ? std::atan2(up, std::cos(off)) : std::asin(up));
    // A list that starts on the axis holds one half of a symmetric beam.
    if (web.horizontalAngles.front() == 0)
        horizontal = std::abs(horizontal);
    if (web.verticalAngles.front() == 0)
        vertical = std::abs(vertical);
    if (!isWithin(web.horizontalAngles, horizontal) || !isWithin(web.verticalAngles, vertical))
        return 0;
    return candelaBetween(web, placeAmong(web.horizontalAngles, horizontal), placeAmong(web.verticalAngles, vertical));
}

bool isSameAllRound(const PhotometricWeb& web)
{
    const auto secondPlane = web.candelas.begin() + std::ssize(web.verticalAngles);
    return web.goniometer == Goniometer::TypeC && std::equal(secondPlane, web.candelas.end(), web.candelas.begin());
}

} // namespace

Profile profileOf(const PhotometricWeb& web)
{
    const double peak = std::ranges::max(web.candelas);
    const auto candelaAt = web.goniometer == Goniometer::TypeC ? candelaOfTypeC : candelaOfTypeAOrB;
    LightImage image = isSameAllRound(web) ? LightImage{1, 1440, false, {}} : LightImage{144, 720, true, {}};
    image.texels.reserve(std::size_t(image.width) * image.height);
    for (int y = 0; y < image.height; ++y)
        for (int x = 0; x < image.width; ++x)
            image.texels.emplace_back(
                float(candelaAt(web, 180 * (y + 0.5) / image.height, 360 * (x + 0.5) / image.width) / peak));
    return {{}, std::move(image), float(peak)};
}

} // namespace chiaro
