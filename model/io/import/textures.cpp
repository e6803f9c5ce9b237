#include "model/io/import/textures.h"

#include "model/io/import/file_finder.h"
#include "model/io/import/in_parallel.h"
#include "model/io/messages.h"

#include <QBuffer>
#include <QFile>
#include <QImageReader>

#include <map>
#include <mutex>

namespace chiaro {
namespace {

// Enough for 16,384 pixels a side. Qt's own limit refuses 8,192.
constexpr int mostTextureMegabytes = 1025;

struct TextureJob {
    const aiTexture* embedded = nullptr;
    QString path;
    QStringList references{};
    QImage image{};
    QString failure{};
};

void decodeFrom(QIODevice& device, const QByteArray& formatHint, TextureJob& job)
{
    QImageReader reader(&device, formatHint);
    job.image = reader.read().convertToFormat(QImage::Format_RGBA8888);
    job.failure = reader.errorString();
}

void decodeTexture(TextureJob& job)
{
    if (!job.embedded) {
        QFile file(job.path);
        decodeFrom(file, {}, job);
        return;
    }
    const aiTexture& texture = *job.embedded;
    if (texture.mHeight > 0) {
        job.image = QImage(reinterpret_cast<const uchar*>(texture.pcData), int(texture.mWidth), int(texture.mHeight),
                           QImage::Format_ARGB32)
                        .convertToFormat(QImage::Format_RGBA8888);
        return;
    }
    QByteArray bytes = QByteArray::fromRawData(reinterpret_cast<const char*>(texture.pcData), texture.mWidth);
    QBuffer buffer(&bytes);
    decodeFrom(buffer, texture.achFormatHint, job);
}

} // namespace

QHash<QString, QImage> loadTextures(const SourceFile& file, QStringList references, QStringList& filesRead,
                                    QStringList& warnings, const Progress& progress)
{
    static std::once_flag limitRaised;
    std::call_once(limitRaised, QImageReader::setAllocationLimit, mostTextureMegabytes);

    references.removeDuplicates();
    FileFinder finder(file.path);
    std::vector<TextureJob> jobs;
    std::map<std::pair<const aiTexture*, QString>, std::size_t> jobByOrigin;
    for (const QString& reference : references) {
        const aiTexture* embedded = file.scene->GetEmbeddedTexture(reference.toUtf8().constData());
        const QString path = embedded ? QString() : finder.find(reference);
        if (!embedded && path.isEmpty()) {
            warnings << IoText::tr("The texture %1 was not found").arg(reference);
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
        if (job.image.isNull())
            warnings << IoText::tr("The texture %1 cannot be read: %2").arg(job.references.first(), job.failure);
        else if (!job.embedded)
            filesRead << job.path;
        for (const QString& reference : job.references)
            images.insert(reference, job.image);
    }
    return images;
}

} // namespace chiaro
