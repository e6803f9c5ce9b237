#include "model/io/import/texture_loader.h"

#include "model/base/file_access.h"
#include "model/base/in_parallel.h"
#include "model/base/messages.h"
#include "model/io/import/file_finder.h"
#include "model/io/import/image_decoder.h"
#include "model/io/import/latin1_paths.h"
#include "model/io/import/texture_size.h"

#include <QSet>

#include <map>

namespace chiaro {
namespace {

struct TextureJob {
    const TextureSource* embedded = nullptr;
    QString path;
    QStringList references{};
    QImage image{};
    QString failure{};
};

void decodeTexture(TextureJob& job)
{
    try {
        if (!job.embedded) {
            job.image = decodeImage(readSourceFile(job.path), suffixOf(job.path).toUtf8());
        } else if (job.embedded->decoded.isNull()) {
            job.image = decodeImage(job.embedded->encoded, job.embedded->formatHint);
        } else {
            checkTextureSize(job.embedded->decoded.size());
            job.image = job.embedded->decoded.convertToFormat(QImage::Format_RGBA8888);
        }
    } catch (const Error& error) {
        job.failure = error.message();
    }
}

} // namespace

QHash<QString, QImage> loadTextures(const QString& modelPath, const Relinks& relinks,
                                    const std::vector<TextureSource>& sources, AssetContents& contents,
                                    const Progress& progress)
{

    FileFinder finder(modelPath, relinks);
    std::vector<TextureJob> jobs;
    std::map<std::pair<const TextureSource*, QString>, std::size_t> jobByOrigin;
    QSet<QString> seen;
    for (const TextureSource& source : sources) {
        const QString& reference = source.reference;
        if (seen.contains(reference))
            continue;
        seen.insert(reference);
        const bool isEmbedded = (!source.encoded.isEmpty() || !source.decoded.isNull()) && !relinks.contains(reference);
        const TextureSource* embedded = isEmbedded ? &source : nullptr;
        const QString path = embedded ? QString() : finder.find(reference);
        if (!embedded && path.isEmpty()) {
            contents.missingFiles.push_back({reference, IoText::tr("The texture %1 was not found").arg(reference)});
            continue;
        }
        const auto [place, isNew] = jobByOrigin.try_emplace({embedded, path}, jobs.size());
        if (isNew)
            jobs.push_back({embedded, path});
        jobs[place->second].references << reference;
    }
    inParallel(jobs.size(), progress, [&](std::size_t i) { decodeTexture(jobs[i]); });

    QHash<QString, QImage> images;
    for (const TextureJob& job : jobs) {
        if (!job.image.isNull() && !job.embedded)
            contents.files << job.path;
        for (const QString& reference : job.references) {
            images.insert(reference, job.image);
            if (job.image.isNull())
                contents.missingFiles.push_back(
                    {reference, IoText::tr("The texture %1 cannot be read: %2").arg(reference, job.failure)});
        }
    }
    return images;
}

} // namespace chiaro
