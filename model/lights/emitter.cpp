#include "model/lights/emitter.h"

#include "model/base/interned.h"
#include "model/environment/daylight_sky.h"

namespace chiaro {
namespace {

static_assert(int(AreaShape::Rectangle) == glsl::outlineRectangle && int(AreaShape::Disc) == glsl::outlineDisc &&
              int(AreaShape::Tube) == glsl::outlineTube);

template <typename Contents>
glsl::Image imageOf(const Asset& asset)
{
    return asset.loaded ? glsl::Image(asset.loaded, &static_cast<const Contents&>(*asset.loaded).image) : nullptr;
}

void setSize(Emitter& emitter, const Light& light)
{
    switch (light.type) {
    case LightType::Directional:
        emitter.halfSize = glm::vec2(std::sin(glm::radians(light.angularDiameter / 2)));
        break;
    case LightType::Point:
    case LightType::Spot:
        emitter.halfSize = glm::vec2(light.radius);
        break;
    case LightType::Area:
        emitter.form = glsl::formPanel;
        emitter.outline = int(light.shape);
        emitter.halfSize = {light.width / 2, light.shape == AreaShape::Rectangle ? light.height / 2
                                             : light.shape == AreaShape::Disc    ? light.width / 2
                                                                                 : light.radius};
        return;
    case LightType::Environment:
        emitter.form = glsl::formEnvironment;
        return;
    }
    // The square of anything smaller would be too small for a float.
    constexpr float smallest = 1e-6f;
    emitter.form = emitter.halfSize.x >= smallest ? glsl::formBall : glsl::formPoint;
}

} // namespace

float Emitter::extent() const
{
    if (isSun || form == glsl::formEnvironment)
        return 0;
    return form == glsl::formPanel && outline != glsl::outlineDisc ? glm::length(halfSize) : halfSize.x;
}

std::vector<glsl::Image> Emitter::images() const
{
    std::vector all{profile, gobo, links, radiance, blurred, beams};
    std::erase(all, nullptr);
    return all;
}

bool Emitter::operator==(const Emitter& other) const
{
    const auto valuesOf = [](const Emitter& emitter) {
        return std::tie(emitter.form, emitter.isSun, emitter.outline, emitter.widthAxis, emitter.halfSize,
                        emitter.profile, emitter.gobo, emitter.links, emitter.environment, emitter.isVisible);
    };
    return valuesOf(*this) == valuesOf(other);
}

std::shared_ptr<const Emitter> EmitterResolver::emitterOf(const Light& light)
{
    const bool isLinked = !light.only.isEmpty() || !light.except.isEmpty();
    if (!hasSize(light) && !hasProfile(light) && !hasGobo(light) && !isLinked)
        return nullptr;
    Emitter emitter{};
    emitter.isSun = isSun(light);
    emitter.widthAxis = hasDirection(light) || isEnvironment(light) ? axesOf(light)[0] : glm::vec3(1, 0, 0);
    setSize(emitter, light);
    emitter.isVisible = light.visible && emitter.form != glsl::formPoint;
    if (hasProfile(light))
        emitter.profile = imageOf<Profile>(light.profile);
    if (hasGobo(light))
        emitter.gobo = imageOf<Gobo>(light.gobo);
    if (isLinked)
        emitter.links = linksOf(light);
    if (isEnvironment(light)) {
        const std::shared_ptr<const EnvironmentMap>& map = emitter.environment = environmentOf(light);
        emitter.radiance = {map, &map->image};
        emitter.blurred = {map, &map->blurred};
        emitter.beams = {map, &map->beams};
        emitter.meanLuminance = map->sampler.meanLuminance();
    }
    if (emitter.form == glsl::formPoint && emitter.images().empty())
        return nullptr;
    return std::make_shared<const Emitter>(std::move(emitter));
}

std::shared_ptr<const EnvironmentMap> EmitterResolver::environmentOf(const Light& light) const
{
    if (const Light* sun = isSky(light) ? followedSun(light, m_scene.lights) : nullptr) {
        static Interned<std::array<float, 3>, EnvironmentMap> skies;
        const glm::vec3 toSun = -glm::normalize(glm::dvec3(sun->direction));
        return skies.get({toSun.x, toSun.y, toSun.z}, [&] { return EnvironmentMap(daylightSky(toSun)); });
    }
    if (light.image.loaded)
        return std::static_pointer_cast<const EnvironmentMap>(light.image.loaded);
    static const auto even = std::make_shared<const EnvironmentMap>(LightImage());
    return even;
}

QList<int> EmitterResolver::partsOf(const LightLink& link)
{
    const auto [model, first] = m_firstParts.value(link.object);
    QHash<QString, QList<int>>& named = m_namedParts[link.object];
    if (model && named.isEmpty()) {
        for (int index = 0; index < std::ssize(model->parts); ++index) {
            named[QString()] << first + index;
            if (const QString& name = model->parts[index].name; !name.isEmpty())
                named[name] << first + index;
        }
    }
    return named.value(link.part);
}

glsl::Image EmitterResolver::linksOf(const Light& light)
{
    if (m_firstParts.isEmpty()) {
        for (const Object& object : m_scene.objects) {
            m_firstParts.insert(object.id.isEmpty() ? object.name : object.id, {&modelOf(object), m_partCount});
            m_partCount += int(modelOf(object).parts.size());
        }
    }
    constexpr unsigned allLit = (1U << glsl::linksPerChannel) - 1;
    const std::size_t texels = m_partCount / (3 * glsl::linksPerChannel) + 1;
    std::vector<unsigned> words(3 * texels, light.only.isEmpty() ? allLit : 0);
    for (const LightLink& link : light.only)
        for (const int part : partsOf(link))
            words[part / glsl::linksPerChannel] |= 1U << part % glsl::linksPerChannel;
    for (const LightLink& link : light.except)
        for (const int part : partsOf(link))
            words[part / glsl::linksPerChannel] &= ~(1U << part % glsl::linksPerChannel);

    static Interned<std::vector<unsigned>, LightImage> tables;
    return tables.get(words, [&] {
        LightImage table{int(texels), 1, false, {}};
        for (std::size_t word = 0; word < words.size(); word += 3)
            table.texels.emplace_back(words[word], words[word + 1], words[word + 2]);
        return table;
    });
}

} // namespace chiaro
