#include "model/io/assimp/textures.h"

#include "model/base/in_parallel.h"
#include "model/base/limits.h"
#include "model/base/messages.h"
#include "model/io/assimp/material_source.h"
#include "model/io/gltf/gltf_outline.h"
#include "model/io/import/file_finder.h"

#include <QBuffer>
#include <QFile>
#include <QImageReader>

#include <map>
#include <mutex>

namespace chiaro {
namespace {

// This fits the largest texture at 16 bits a channel. Qt's default limit rejects 8,192 pixels a side.
constexpr int maxTextureMegabytes = 2049;

struct TextureJob {
    const aiTexture* embedded = nullptr;
    QString path;
    QByteArray encoded;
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
    if (!job.encoded.isEmpty()) {
        QBuffer buffer(&job.encoded);
        decodeFrom(buffer, {}, job);
        return;
    }
    if (!job.embedded) {
        QFile file(job.path);
        decodeFrom(file, {}, job);
        return;
    }
    const aiTexture& texture = *job.embedded;
    if (texture.mHeight > 0) {
        const QImage texels(reinterpret_cast<const uchar*>(texture.pcData), int(texture.mWidth), int(texture.mHeight),
                            QImage::Format_ARGB32);
        if (checkTextureSize(texels.size(), job))
            job.image = texels.convertToFormat(QImage::Format_RGBA8888);
        return;
    }
    QByteArray bytes = QByteArray::fromRawData(reinterpret_cast<const char*>(texture.pcData), texture.mWidth);
    QBuffer buffer(&bytes);
    decodeFrom(buffer, texture.achFormatHint, job);
}

} // namespace

QHash<QString, QImage> loadTextures(const SourceFile& file, QStringList references, Model& model,
                                    const Progress& progress)
{
    static std::once_flag limitRaised;
    std::call_once(limitRaised, QImageReader::setAllocationLimit, maxTextureMegabytes);

    references.removeDuplicates();
    FileFinder finder(file.path, file.relinks);
    QHash<QString, QByteArray> gltfImages;
    if (std::ranges::any_of(references, [](const QString& name) { return name.startsWith(gltfImagePrefix); })) {
        const QHash<int, QByteArray> byIndex = embeddedGltfImages(file.path);
        for (auto image = byIndex.begin(); image != byIndex.end(); ++image)
            gltfImages.insert(gltfImagePrefix + QString::number(image.key()), image.value());
    }
    std::vector<TextureJob> jobs;
    std::map<std::pair<const aiTexture*, QString>, std::size_t> jobByOrigin;
    for (const QString& reference : references) {
        const bool isRelinked = file.relinks.contains(reference);
        const QByteArray encoded = isRelinked ? QByteArray() : gltfImages.value(reference);
        const aiTexture* embedded = isRelinked || reference.startsWith(gltfImagePrefix)
                                        ? nullptr
                                        : file.scene->GetEmbeddedTexture(reference.toUtf8().constData());
        const QString path = embedded ? QString() : encoded.isEmpty() ? finder.find(reference) : reference;
        if (!embedded && path.isEmpty()) {
            model.missingFiles.push_back({reference, IoText::tr("The texture %1 was not found").arg(reference)});
            continue;
        }
        const auto [place, isNew] = jobByOrigin.try_emplace({embedded, path}, jobs.size());
        if (isNew)
            jobs.push_back({embedded, path, encoded});
        jobs[place->second].references << reference;
    }

    inParallel(jobs.size(), progress, [&](std::size_t i) { decodeTexture(jobs[i]); });

    QHash<QString, QImage> images;
    for (const TextureJob& job : jobs) {
        if (!job.image.isNull() && !job.embedded && job.encoded.isEmpty())
            model.files << job.path;
        for (const QString& reference : job.references) {
            images.insert(reference, job.image);
            if (job.image.isNull())
                model.missingFiles.push_back(
                    {reference, IoText::tr("The texture %1 cannot be read: %2").arg(reference, job.failure)});
        }
    }
    return images;
}

} // namespace chiaro
