#include "app/ui/lights/light_file_choices.h"

#include "app/ui/shell/file_dialogs.h"
#include "model/io/light_files/light_files.h"
#include "model/scene/scene_assets.h"

#include <QCoreApplication>
#include <QFileInfo>

#include <algorithm>

namespace chiaro {
namespace {

struct LightFileText {
    Q_DECLARE_TR_FUNCTIONS(LightFileText)
};

struct LightFileWords {
    QString none;
    QString plural;
    QString question;
};

LightFileWords wordsFor(AssetKind kind)
{
    switch (kind) {
    case AssetKind::Profile:
        return {LightFileText::tr("None"), LightFileText::tr("IES profiles"), LightFileText::tr("Choose a Profile")};
    case AssetKind::Gobo:
        return {LightFileText::tr("None"), LightFileText::tr("Pictures"), LightFileText::tr("Choose a Gobo")};
    case AssetKind::Environment:
        return {LightFileText::tr("None (even)"), LightFileText::tr("Environments"),
                LightFileText::tr("Choose an Environment")};
    case AssetKind::Model:
        break;
    }
    return {};
}

} // namespace

std::vector<Choice> lightFileChoices(const Scene& scene, AssetKind kind, const QString& current)
{
    constexpr std::size_t maxChoices = 16;
    std::vector<Choice> choices = builtInLightFiles(kind);
    choices.insert(choices.begin(), {{}, wordsFor(kind).none});
    for (const Asset* asset : assetsOf(scene)) {
        const bool offered =
            asset->kind == kind && (asset->path == current || (asset->loaded && choices.size() < maxChoices));
        if (!offered || std::ranges::find(choices, asset->path, &Choice::key) != choices.end())
            continue;
        const QString name = QFileInfo(asset->path).fileName();
        choices.push_back({asset->path, asset->loaded ? name : LightFileText::tr("Missing: %1").arg(name)});
    }
    choices.push_back({chooseFileKey, LightFileText::tr("Choose File…")});
    return choices;
}

QString lightFileName(AssetKind kind, const QString& path)
{
    const std::vector<Choice> builtIn = builtInLightFiles(kind);
    const auto found = std::ranges::find(builtIn, path, &Choice::key);
    return found == builtIn.end() ? QFileInfo(path).fileName() : found->label;
}

std::optional<AssetKind> lightFileKindOf(const QString& path)
{
    for (const LightFileField& field : lightFileFields)
        if (lightFileSuffixes(field.kind).contains(QFileInfo(path).suffix().toLower()))
            return field.kind;
    return std::nullopt;
}

QStringList allLightFileSuffixes()
{
    QStringList suffixes;
    for (const LightFileField& field : lightFileFields)
        suffixes << lightFileSuffixes(field.kind);
    return suffixes;
}

QString lightFileFilter(AssetKind kind)
{
    return nameFilter(wordsFor(kind).plural, lightFileSuffixes(kind));
}

QString askForLightFile(QWidget* parent, AssetKind kind)
{
    return askOpenPath(parent, wordsFor(kind).question, lightFileFilter(kind));
}

} // namespace chiaro
