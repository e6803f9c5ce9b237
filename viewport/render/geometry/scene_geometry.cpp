#include "viewport/render/geometry/scene_geometry.h"

#include "model/base/color_measures.h"
#include "model/base/r2_sequence.h"
#include "model/geometry/coplanar.h"

#include <set>

namespace chiaro::render {
namespace {

bool castSameShadows(const Object& a, const Object& b)
{
    if (&modelOf(a) != &modelOf(b) || transformOf(a) != transformOf(b))
        return false;
    if (a.whole == b.whole && a.parts == b.parts && a.material.has_value() == b.material.has_value())
        return true;
    // An object's own material has no cut-outs, and an edit can turn a part to glass.
    const auto blockingOf = [](const Object& object, const Part& part) {
        const Model& model = modelOf(object);
        const ModelMaterial material =
            changedMaterialOf(object, part).value_or(model.materials[model.meshes[part.mesh].material]);
        return std::tuple(overrideOf(object, part).castsShadows, material.isUnlit, material.alphaMode,
                          material.transmission, material.transmission > 0 ? material.pbr.metallic : 0,
                          overrideOf(object, part).visible);
    };
    return std::ranges::all_of(modelOf(a).parts,
                               [&](const Part& part) { return blockingOf(a, part) == blockingOf(b, part); });
}

/// A lower bound on the distance to a triangle: the larger of the distances to its box and to its plane.
float minTriangleDistance(const glm::vec3& a, const glm::vec3& b, const glm::vec3& c, const glm::vec3& point)
{
    const float toBox = Bounds{glm::min(a, glm::min(b, c)), glm::max(a, glm::max(b, c))}.distanceTo(point);
    const glm::vec3 normal = glm::cross(b - a, c - a);
    const float area = glm::length(normal);
    return area > 0 ? std::max(toBox, std::abs(glm::dot(normal, point - a)) / area)
                    : std::numeric_limits<float>::infinity();
}

/// Gives each instance a level above those of the earlier ones whose boxes it touches.
std::vector<int> stackingLevels(const std::vector<Instance*>& bottomFirst)
{
    constexpr std::size_t mostCompared = 512;
    std::vector<int> levels(bottomFirst.size());
    for (std::size_t upper = 0; upper < levels.size(); ++upper) {
        const Bounds& box = bottomFirst[upper]->bounds;
        const float margin = 1e-3f * box.radius();
        for (std::size_t lower = 0; lower < upper; lower += upper / mostCompared + 1) {
            const Bounds& other = bottomFirst[lower]->bounds;
            if (glm::all(glm::lessThanEqual(glm::max(box.min, other.min), glm::min(box.max, other.max) + margin)))
                levels[upper] = std::max(levels[upper], levels[lower] + 1);
        }
    }
    return levels;
}

} // namespace

void Instance::draw(const Frustum& frustum) const
{
    const glm::mat4 transform = toWorld;
    std::uint32_t first = 0;
    std::uint32_t count = 0;
    for (const Cluster& cluster : mesh->clusters) {
        if (mesh->clusters.size() > 1 && !frustum.touches(cluster.bounds.transformed(transform)))
            continue;
        if (cluster.firstIndex != first + count) {
            if (count > 0)
                gpu->draw(meshIndex, first, count);
            first = cluster.firstIndex;
            count = 0;
        }
        count += cluster.indexCount;
    }
    if (count > 0)
        gpu->draw(meshIndex, first, count);
}

std::vector<Bounds> SceneGeometry::update(const std::vector<Object>& objects)
{
    std::vector<Bounds> changedBounds;
    if (objects == m_objects)
        return changedBounds;
    for (std::size_t i = 0; i < std::max(objects.size(), m_objects.size()); ++i) {
        if (i < objects.size() && i < m_objects.size() && castSameShadows(objects[i], m_objects[i]))
            continue;
        if (i < objects.size())
            changedBounds.push_back(worldBounds(objects[i]));
        if (i < m_objects.size())
            changedBounds.push_back(worldBounds(m_objects[i]));
    }

    std::set<const Model*> used;
    for (const Object& object : objects)
        used.insert(&modelOf(object));
    std::erase_if(m_models, [&](const auto& entry) { return !used.contains(entry.first); });
    m_objects = objects;
    placeInstances();
    measureInstances();
    biasInstances();
    ++m_revision;
    return changedBounds;
}

void SceneGeometry::placeInstances()
{
    m_instances.clear();
    m_objectMaterials.clear();
    int partCount = 0;
    for (const Object& object : m_objects) {
        const Model& model = modelOf(object);
        const GpuModel& gpu = m_models.try_emplace(&model, model).first->second;
        const glm::dmat4 modelToWorld = transformOf(object);
        for (const Part& part : model.parts) {
            const Mesh& mesh = model.meshes[part.mesh];
            const int number = partCount++;
            const PartOverride override = overrideOf(object, part);
            if (mesh.indices.empty() || !override.visible)
                continue;
            const glm::dmat4 toWorld = modelToWorld * glm::dmat4(part.transform);
            std::optional<ModelMaterial> changed = changedMaterialOf(object, part);
            const ModelMaterial& material =
                changed ? m_objectMaterials.emplace_back(std::move(*changed)) : model.materials[mesh.material];
            const Bounds bounds = mesh.bounds.transformed(toWorld);
            m_instances.push_back({&gpu, &mesh, part.mesh, toWorld, bounds, &material,
                                   object.material ? MapTextures{} : gpu.maps(mesh.material),
                                   override.castsShadows && !material.isUnlit, coplanarRank(material, bounds), number});
        }
    }
}

void SceneGeometry::measureInstances()
{
    m_bounds = {};
    m_seeThroughBounds.clear();
    m_hasTranslucency = false;
    m_maxReflectance = 1; // a PBR highlight, or the clay of the inspection views
    for (const Instance& instance : m_instances) {
        m_bounds.add(instance.bounds);
        m_hasTranslucency |= instance.material->translucency > 0;
        const Material& phong = instance.material->phong;
        const glm::vec3 most = glm::max(phong.ambient, glm::max(phong.diffuse, phong.specular));
        m_maxReflectance = std::max(m_maxReflectance, maxComponent(most));
        if (instance.material->isSeeThrough())
            for (const Cluster& cluster : instance.mesh->clusters)
                m_seeThroughBounds.push_back(cluster.bounds.transformed(instance.toWorld));
    }
}

void SceneGeometry::biasInstances()
{
    // A larger bias would let hidden things show through walls.
    constexpr float maxSolidBias = 10;
    constexpr float maxSeeThroughBias = 12;
    std::vector<Instance*> seeThrough;
    for (Instance& instance : m_instances) {
        const float halvings = std::log2(m_bounds.radius() / std::max(instance.bounds.radius(), 1e-30f));
        instance.solidBias =
            std::min(std::floor(std::max(0.0f, halvings)), maxSolidBias) + (instance.material->isOpaque() ? 0 : 2);
        instance.ditherOffset = r2Point(int(&instance - m_instances.data())).x;
        if (instance.material->isSeeThrough())
            seeThrough.push_back(&instance);
    }
    std::ranges::sort(seeThrough, [](const Instance* a, const Instance* b) { return b->liesOver(*a); });
    // Some drivers compile code for each new bias, so there must be few different ones.
    constexpr int mostLevels = 24;
    const std::vector<int> levels = stackingLevels(seeThrough);
    const float step = std::ranges::count(levels, int(maxSeeThroughBias)) > 0 ? maxSeeThroughBias / mostLevels : 1;
    for (std::size_t i = 0; i < seeThrough.size(); ++i)
        seeThrough[i]->seeThroughBias = 1 + step * float(levels[i] % mostLevels);
}

float SceneGeometry::nearestTo(const glm::vec3& point, float limit) const
{
    struct Candidate {
        float distance;
        const Instance* instance;
        const Cluster* cluster;
    };
    std::vector<Candidate> candidates;
    float withinReach = limit;
    for (const Instance& instance : m_instances) {
        if (instance.bounds.distanceTo(point) > withinReach)
            continue;
        const glm::mat4 toWorld = instance.toWorld;
        for (const Cluster& cluster : instance.mesh->clusters) {
            const Bounds box = cluster.bounds.transformed(toWorld);
            withinReach = std::min(withinReach, box.farthestFrom(point));
            if (const float distance = box.distanceTo(point); distance <= withinReach)
                candidates.push_back({distance, &instance, &cluster});
        }
    }
    std::ranges::sort(candidates, {}, &Candidate::distance);

    float nearest = limit;
    for (const auto& [distance, instance, cluster] : candidates) {
        if (distance >= nearest)
            break;
        const glm::mat4 toWorld = instance->toWorld;
        const auto corner = [&, &mesh = *instance->mesh](std::uint32_t i) {
            return glm::vec3(toWorld * glm::vec4(mesh.vertices[mesh.indices[i]].position, 1));
        };
        for (std::uint32_t i = cluster->firstIndex; i < cluster->firstIndex + cluster->indexCount; i += 3)
            nearest = std::min(nearest, minTriangleDistance(corner(i), corner(i + 1), corner(i + 2), point));
    }
    return nearest;
}

float SceneGeometry::farthestFrom(const glm::vec3& point) const
{
    return m_bounds.isEmpty() ? 1 : std::max(m_bounds.farthestFrom(point), 1e-6f);
}

} // namespace chiaro::render
