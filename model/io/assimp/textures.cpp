#include "model/io/assimp/textures.h"

#include "model/io/import/texture_loader.h"

namespace chiaro {

QHash<QString, QImage> loadTextures(const SourceFile& file, const QStringList& references, Model& model,
                                    const Progress& progress)
{

    std::vector<TextureSource> sources;
    for (const QString& reference : references) {
        TextureSource& source = sources.emplace_back(TextureSource{reference});
        if (const aiTexture* texture = file.scene->GetEmbeddedTexture(reference.toUtf8().constData())) {
            // Assimp gives a height of 0 to an image that is still encoded, and its length in bytes as the width.
            if (texture->mHeight > 0)
                source.decoded = QImage(reinterpret_cast<const uchar*>(texture->pcData), int(texture->mWidth),
                                        int(texture->mHeight), QImage::Format_ARGB32);
            else
                source.encoded =
                    QByteArray::fromRawData(reinterpret_cast<const char*>(texture->pcData), texture->mWidth);
            source.formatHint = texture->achFormatHint;
        }
    }
    return loadTextures(file.path, file.relinks, sources, model, progress);
}

} // namespace chiaro
