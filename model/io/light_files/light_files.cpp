#include "model/io/light_files/light_files.h"

#include "model/base/file_access.h"
#include "model/base/messages.h"
#include "model/environment/daylight_sky.h"
#include "model/environment/environment_map.h"
#include "model/environment/studio.h"
#include "model/io/import/image_decoder.h"
#include "model/io/light_files/drawn_gobos.h"
#include "model/io/light_files/exr_file.h"
#include "model/io/light_files/gobo_picture.h"
#include "model/io/light_files/ies_file.h"
#include "model/io/light_files/radiance_file.h"
#include "model/scene/light.h"

#include <QFile>
#include <QFileInfo>
#include <QImageReader>

#include <array>

namespace chiaro {
namespace {

struct BuiltInFile {
    AssetKind kind;
    QLatin1StringView path;
    const char* label;
    LightImage (*compute)();
};

LightImage skyOfMidMorning()
{
    return daylightSky({0, 1, 1});
}

constexpr std::array<BuiltInFile, 5> builtInFiles{{
    {AssetKind::Gobo, QLatin1StringView(":/gobos/window"), QT_TRANSLATE_NOOP("IoText", "Window"), windowGobo},
    {AssetKind::Gobo, QLatin1StringView(":/gobos/blinds"), QT_TRANSLATE_NOOP("IoText", "Blinds"), blindsGobo},
    {AssetKind::Gobo, QLatin1StringView(":/gobos/leaves"), QT_TRANSLATE_NOOP("IoText", "Leaves"), leavesGobo},
    {AssetKind::Environment, studioPath, QT_TRANSLATE_NOOP("IoText", "Studio"), studioPanorama},
    {AssetKind::Environment, skyPath, QT_TRANSLATE_NOOP("IoText", "Daylight sky"), skyOfMidMorning},
}};

LightImage computeBuiltIn(AssetKind kind, const QString& path)
{
    QStringList known;
    for (const BuiltInFile& file : builtInFiles) {
        if (file.kind == kind && file.path == path)
            return file.compute();
        if (file.kind == kind)
            known << file.path;
    }
    throw Error(IoText::tr("nothing of that name is built in") + didYouMean(path, known));
}

Profile readProfile(const QString& path)
{
    if (QFileInfo(path).size() > maxIesBytes)
        throw Error(IoText::tr("an IES file can have %1 MB").arg(maxIesBytes / 1'000'000));
    return profileOf(parseIes(readFile(path)));
}

/// The contents decide the format, since downloads often have the wrong suffix.
LightImage readPanorama(const QString& path, const Progress& progress)
{
    checkReadable(path);
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(file.errorString());
    const QByteArray start = file.peek(4);
    if (start.startsWith("#?"))
        return readRadiance(file, progress);
    if (start == "v/1\1")
        return readExr(file, progress);
    throw Error(start.isEmpty() ? IoText::tr("the file is empty")
                                : IoText::tr("it is not a Radiance HDR or OpenEXR picture"));
}

LightImage readGobo(const QString& path, const Progress& progress)
{
    return goboImageOf(decodeImage(readFile(path), suffixOf(path).toUtf8()), progress);
}

} // namespace

std::shared_ptr<const AssetContents> readLightFile(AssetKind kind, const QString& path, const Progress& progress)
{
    const bool isBuiltIn = path.startsWith(u":/");
    const AssetContents read{.files = isBuiltIn ? QStringList() : QStringList{path}};
    const auto share = [&]<typename Contents>(Contents contents) {
        static_cast<AssetContents&>(contents) = read;
        progress(1);
        return std::make_shared<const Contents>(std::move(contents));
    };
    try {
        switch (kind) {
        case AssetKind::Profile:
            return share(readProfile(path));
        case AssetKind::Gobo:
            return share(Gobo{{}, isBuiltIn ? computeBuiltIn(kind, path) : readGobo(path, progress)});
        case AssetKind::Environment:
            return share(EnvironmentMap(isBuiltIn ? computeBuiltIn(kind, path) : readPanorama(path, progress)));
        case AssetKind::Model:
            break;
        }
    } catch (const std::bad_alloc&) {
        throw Error(IoText::tr("there is not enough memory"));
    }
    throw Error(IoText::tr("a light cannot use a model"));
}

QStringList lightFileSuffixes(AssetKind kind)
{
    switch (kind) {
    case AssetKind::Profile:
        return {"ies"};
    case AssetKind::Gobo: {
        QStringList suffixes{"png", "jpg", "jpeg", "bmp", "tga", "psd", "dds"};
        for (const char* byPlugin : {"gif", "tif", "tiff", "webp", "svg"})
            if (QImageReader::supportedImageFormats().contains(byPlugin))
                suffixes << byPlugin;
        return suffixes;
    }
    case AssetKind::Environment:
        return {"hdr", "exr"};
    case AssetKind::Model:
        break;
    }
    return {};
}

std::vector<Choice> builtInLightFiles(AssetKind kind)
{
    std::vector<Choice> choices;
    for (const BuiltInFile& file : builtInFiles)
        if (file.kind == kind)
            choices.push_back({file.path, IoText::tr(file.label)});
    return choices;
}

} // namespace chiaro
