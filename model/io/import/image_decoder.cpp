#include "model/io/import/image_decoder.h"

#include "model/io/import/oiio_module.h"
#include "model/io/import/texture_size.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QFileInfo>
#include <QImageReader>
#include <QLibrary>
#include <QtEndian>
#include <stb/stb_image.h>

#include <mutex>

namespace chiaro {
namespace {

// This fits the largest texture at 16 bits a channel. Qt's default limit rejects 8,192 pixels a side.
constexpr int maxTextureMegabytes = 2049;

QImage decodeWithQt(const QByteArray& bytes, const QByteArray& formatHint)
{
    static std::once_flag limitRaised;
    std::call_once(limitRaised, QImageReader::setAllocationLimit, maxTextureMegabytes);
    QBuffer buffer;
    buffer.setData(bytes);
    QImageReader reader(&buffer, formatHint);
    checkTextureSize(reader.size());
    QImage image = reader.read();
    if (image.isNull())
        throw Error(reader.errorString());
    // The size is checked again, because not every format reports it before decoding.
    checkTextureSize(image.size());
    return image;
}

QImage decodeWithStb(const QByteArray& bytes)
{
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.constData());
    const int length = int(std::min<qsizetype>(bytes.size(), std::numeric_limits<int>::max()));
    QSize size;
    if (stbi_info_from_memory(data, length, &size.rwidth(), &size.rheight(), nullptr))
        checkTextureSize(size);
    stbi_uc* texels = stbi_load_from_memory(data, length, &size.rwidth(), &size.rheight(), nullptr, STBI_rgb_alpha);
    if (!texels)
        throw Error(QString::fromUtf8(stbi_failure_reason()));
    return {texels, size.width(), size.height(), QImage::Format_RGBA8888, stbi_image_free, texels};
}

/// TGA has no signature, but its second and third bytes can have only these values.
bool mayBeTga(const QByteArray& bytes)
{
    constexpr qsizetype headerBytes = 18;
    return bytes.size() > headerBytes && uchar(bytes[1]) <= 1 &&
           QByteArrayView("\1\2\3\x09\x0a\x0b").contains(bytes[2]);
}

QImage decodeTga(const QByteArray& bytes)
{
    QImage image = decodeWithStb(bytes);
    const auto descriptor = uchar(bytes[17]);
    // Some programs write a fourth channel of zeroes that is not alpha.
    bool isBlank = true;
    for (qsizetype alpha = 3; isBlank && alpha < image.sizeInBytes(); alpha += 4)
        isBlank = image.constBits()[alpha] == 0;
    for (qsizetype alpha = 3; isBlank && alpha < image.sizeInBytes(); alpha += 4)
        image.bits()[alpha] = 255;
    constexpr uchar rightToLeft = 0x10; // stb heeds only the flag for the order of the rows.
    return descriptor & rightToLeft ? std::move(image).mirrored(true, false) : image;
}

bool isRgbPsd(const QByteArray& bytes)
{
    constexpr qsizetype depthAt = 22;
    constexpr qsizetype modeAt = 24;
    constexpr quint16 rgb = 3;
    const auto field = [&](qsizetype at) { return qFromBigEndian<quint16>(bytes.constData() + at); };
    return bytes.size() >= modeAt + 2 && field(modeAt) == rgb && field(depthAt) == 8;
}

QImage decodeWithOiio(const QByteArray& bytes, const char* format)
{
    static const auto decode = [] {
        const QString installed = QCoreApplication::applicationDirPath() + "/" CHIARO_INSTALLED_OIIO_MODULE;
        QLibrary module(QFileInfo::exists(installed) ? installed : QString(CHIARO_BUILT_OIIO_MODULE));
        const auto function = reinterpret_cast<decltype(&chiaroDecodeImage)>(module.resolve("chiaroDecodeImage"));
        if (!function)
            throw Error(module.errorString());
        return function;
    }();
    QImage image;
    decode(bytes, format, image);
    return image;
}

} // namespace

QImage decodeImage(const QByteArray& bytes, const QByteArray& formatHint)
{
    QImage image;
    if (bytes.startsWith("DDS "))
        image = decodeWithOiio(bytes, "dds");
    else if (bytes.startsWith("8BPS"))
        image = isRgbPsd(bytes) ? decodeWithStb(bytes) : decodeWithOiio(bytes, "psd");
    else if (mayBeTga(bytes) && formatHint != "ico")
        image = decodeTga(bytes);
    else
        image = decodeWithQt(bytes, formatHint);
    image.convertTo(QImage::Format_RGBA8888);
    if (image.isNull())
        throw std::bad_alloc();
    return image;
}

} // namespace chiaro
