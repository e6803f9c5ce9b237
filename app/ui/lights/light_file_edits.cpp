#include "app/ui/lights/light_file_edits.h"

#include "app/ui/lights/light_file_choices.h"
#include "app/ui/shell/background_work.h"
#include "model/assets/light_file.h"
#include "model/document/document.h"
#include "model/document/scene_edits.h"
#include "model/document/selection.h"
#include "model/placement/placement.h"
#include "model/scene/scene_assets.h"
#include "model/shading/light_image.h"
#include "viewport/tools/scene_rays.h"
#include "viewport/widget/viewport.h"

#include <QCoreApplication>
#include <QFileInfo>

#include <algorithm>

namespace chiaro {
namespace {

struct FileEditText {
    Q_DECLARE_TR_FUNCTIONS(FileEditText)
};

constexpr float sunDiameter = 0.53f;
constexpr float skyPerSun = 0.2f; // On a clear day, the sky gives about a fifth as much light as the sun.

/// The selected directional light, or else the first one.
std::optional<Light> sunToFollow(const Document& document)
{
    const std::vector<Light>& lights = document.scene().lights;
    for (const int row : document.selection().lights())
        if (isSun(lights[row]))
            return lights[row];
    const Light* first = followedSun({}, lights);
    return first ? std::optional(*first) : std::nullopt;
}

void addSky(Document& document, const Viewport& viewport, Light sky)
{
    const std::optional<Light> known = sunToFollow(document);
    Light sun = known ? *known : viewport.placedLight(LightType::Directional);
    int row = 0;
    document.edit(FileEditText::tr("Add Daylight Sky"), [&](Scene& scene) {
        if (!known) {
            sun.angularDiameter = sunDiameter;
            sun.ambient = glm::vec3(0); // The sky fills its shadows.
            appendNamed(scene.lights, sun, FileEditText::tr("Sun"));
            assignIds(scene);
            sun = scene.lights.back();
        }
        sky.sun = sun.id;
        sky.visible = true;
        if (sun.intensity > 0)
            sky.intensity = roundedToTwoDigits(skyPerSun * sun.intensity);
        row = appendNamed(scene.lights, sky, FileEditText::tr("Sky"));
    });
    document.selection().selectLights({row});
}

/// It hangs just under the ceiling over the surface, and far enough from a wall to draw its beam there.
Light downlightOver(const std::optional<Hit>& surface, Viewport& viewport)
{
    Light light = viewport.placedLight(LightType::Point);
    light.direction = {0, -1, 0};
    light.range.reset();
    if (surface) {
        const float reach = glm::distance(viewport.camera().position, surface->position);
        const Ray up{surface->position + 0.05f * reach * surface->normal, {0, 1, 0}};
        const std::optional<Hit> ceiling = viewport.rays().current().firstHit(up, reach);
        light.position = up.at(ceiling ? 0.97f * ceiling->distance : 0.4f * reach);
    }
    return light;
}

Light spotOn(const std::optional<Hit>& surface, const Scene& scene, Viewport& viewport)
{
    if (!surface)
        return viewport.placedLight(LightType::Spot);
    const Projector view(viewport.camera(), viewport.size());
    return placeLight(LightType::Spot, scene, viewport.rays().current(), view, view.pixelOf(surface->position));
}

void addSelectedLight(Document& document, const Light& light, const QString& name, const QString& step)
{
    int row = 0;
    document.edit(step, [&](Scene& scene) { row = appendNamed(scene.lights, light, name); });
    document.selection().selectLights({row});
}

QString nameForLightWith(const Asset& file)
{
    const QString name = file.path.startsWith(':') ? lightFileName(file.kind, file.path)
                                                   : QFileInfo(file.path).completeBaseName().trimmed();
    return name.isEmpty() ? FileEditText::tr("Environment") : name;
}

void addLightFor(Document& document, Viewport& viewport, const Asset& file, std::optional<QPointF> position)
{
    if (file.kind == AssetKind::Environment) {
        addEnvironment(document, viewport, file);
        return;
    }
    const std::optional<Hit> surface = viewport.surfaceAt(position.value_or(QRectF(viewport.rect()).center()));
    const bool isProfile = file.kind == AssetKind::Profile;
    Light light = isProfile ? downlightOver(surface, viewport) : spotOn(surface, document.scene(), viewport);
    giveFile(light, file);
    const QString name = isProfile ? FileEditText::tr("Downlight") : FileEditText::tr("Spot");
    addSelectedLight(document, light, name, FileEditText::tr("Add %1").arg(name));
}

std::vector<int> takersOf(const Document& document, AssetKind kind)
{
    const std::vector<Light>& lights = document.scene().lights;
    std::vector<int> takers = document.selection().lights();
    std::erase_if(takers, [&](int row) { return !lightFileField(kind).isUsed(lights[row]); });
    if (takers.empty() && kind == AssetKind::Environment && std::ranges::count_if(lights, isEnvironment) == 1)
        takers.push_back(int(std::ranges::find_if(lights, isEnvironment) - lights.begin()));
    return takers;
}

} // namespace

Asset fetchLightFile(QWidget* parent, const Scene& scene, AssetKind kind, const QString& path)
{
    Asset file{kind};
    if (path.isEmpty())
        return file;
    // The worker gets its own copy, because a reload may change the document's scene meanwhile.
    runInBackground(parent, FileEditText::tr("Reading %1…").arg(lightFileName(kind, path)),
                    [&, known = scene](const Progress& progress) {
                        file = loadLightFile(known, kind, path, progress);
                        progress(1); // This is the last chance to cancel.
                    });
    return file;
}

void giveFile(Light& light, const Asset& file)
{
    if (file.kind == AssetKind::Profile && file.loaded && file.path != light.profile.path) {
        light.intensity = static_cast<const Profile&>(*file.loaded).peakCandela;
        light.constant = light.linear = 0;
        light.quadratic = 1;
    }
    light.*lightFileField(file.kind).asset = file;
}

void addEnvironment(Document& document, Viewport& viewport, const Asset& image)
{
    Light light = viewport.placedLight(LightType::Environment);
    giveFile(light, image);
    if (isSky(light))
        addSky(document, viewport, light);
    else
        addSelectedLight(document, light, nameForLightWith(image), FileEditText::tr("Add Environment"));
}

QString useLightFile(Document& document, Viewport& viewport, const Asset& file, std::optional<QPointF> position)
{
    const QString name = lightFileName(file.kind, file.path);
    if (const std::vector<int> takers = takersOf(document, file.kind); takers.empty()) {
        addLightFor(document, viewport, file, position);
    } else {
        document.edit(FileEditText::tr("Use %1").arg(name), [&](Scene& scene) {
            for (const int row : takers)
                giveFile(scene.lights[row], file);
        });
        document.selection().selectLights(takers);
    }
    const std::vector<int> rows = document.selection().lights();
    const QString outcome =
        rows.size() == 1 ? FileEditText::tr("“%1” uses %2.").arg(document.scene().lights[rows.front()].name, name)
                         : FileEditText::tr("%L1 lights use %2.").arg(rows.size()).arg(name);
    return file.kind == AssetKind::Profile
               ? outcome + ' ' + FileEditText::tr("The brightness is the real lamp's; Shift+I sets the exposure.")
               : outcome;
}

} // namespace chiaro
