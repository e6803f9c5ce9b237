#include "model/io/import/texture_loader.h"

#include "model/base/in_parallel.h"
#include "model/base/limits.h"
#include "model/base/messages.h"
#include "model/io/import/file_finder.h"

#include <QBuffer>
#include <QFile>
#include <QImageReader>
#include <QSet>

#include <map>
#include <mutex>

namespace chiaro {
namespace {

// This fits the largest texture at 16 bits a channel. Qt's default limit rejects 8,192 pixels a side.
constexpr int maxTextureMegabytes = 2049;

struct TextureJob {
    const TextureSource* embedded = nullptr;
    QString path;
    QStringList references{};
    QImage image{};
    QString failure{};
};

/// Returns whether a texture of this size is allowed. If it is not, records the failure in `job`.
bool checkTextureSize(QSize size, TextureJob& job)
{
    if (std::max(size.width(), size.height()) <= maxTexturePixelsPerSide)
        return true;
    job.failure = IoText::tr("a texture can have %1 pixels a side, not %2 x %3")
                      .arg(maxTexturePixelsPerSide)
                      .arg(size.width())
                      .arg(size.height());
    return false;
}

void decodeFrom(QIODevice& device, const QByteArray& formatHint, TextureJob& job)
{
    QImageReader reader(&device, formatHint);
    if (!checkTextureSize(reader.size(), job))
        return;
    QImage decoded = reader.read();
    job.failure = reader.errorString();
    // The size is checked again, because not every format reports it before decoding.
    if (decoded.isNull() || !checkTextureSize(decoded.size(), job))
        return;
    job.image = std::move(decoded).convertToFormat(QImage::Format_RGBA8888);
    if (job.image.isNull())
        throw std::bad_alloc();
}

void decodeTexture(TextureJob& job)
{
    if (!job.embedded) {
        QFile file(job.path);
        decodeFrom(file, {}, job);
    } else if (job.embedded->decoded.isNull()) {
        QBuffer buffer;
        buffer.setData(job.embedded->encoded);
        decodeFrom(buffer, job.embedded->formatHint, job);
    } else if (checkTextureSize(job.embedded->decoded.size(), job)) {
        job.image = job.embedded->decoded.convertToFormat(QImage::Format_RGBA8888);
    }
}

} // namespace

QHash<QString, QImage> loadTextures(const QString& modelPath, const Relinks& relinks,
                                    const std::vector<TextureSource>& sources, AssetContents& contents,
                                    const Progress& progress)
{
    static std::once_flag limitRaised;
    std::call_once(limitRaised, QImageReader::setAllocationLimit, maxTextureMegabytes);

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
