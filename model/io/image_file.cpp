#include "model/io/image_file.h"

#include "model/io/file_access.h"
#include "model/io/messages.h"

#include <QBuffer>
#include <QImageWriter>
#include <tinyexr.h>

#include <array>
#include <memory>

namespace chiaro {
namespace {

QByteArray encodedAsExr(const QImage& image)
{
    // OpenEXR wants one plane per channel, in alphabetical order.
    constexpr int channelCount = 3;
    const QImage linear = image.convertToFormat(QImage::Format_RGBX32FPx4);
    const auto* pixels = reinterpret_cast<const float*>(linear.constBits());
    std::array<std::vector<float>, channelCount> planes;
    std::array<unsigned char*, channelCount> planeData{};
    std::array<EXRChannelInfo, channelCount> channels{};
    std::array<int, channelCount> types{};
    for (int channel = 0; channel < channelCount; ++channel) {
        std::vector<float>& plane = planes[channel];
        plane.resize(std::size_t(linear.width()) * linear.height());
        for (std::size_t i = 0; i < plane.size(); ++i)
            plane[i] = pixels[4 * i + 2 - channel];
        planeData[channel] = reinterpret_cast<unsigned char*>(plane.data());
        channels[channel].name[0] = "BGR"[channel];
        types[channel] = TINYEXR_PIXELTYPE_FLOAT;
    }

    EXRHeader header;
    InitEXRHeader(&header);
    header.num_channels = channelCount;
    header.channels = channels.data();
    header.pixel_types = header.requested_pixel_types = types.data();
    header.compression_type = TINYEXR_COMPRESSIONTYPE_ZIP;
    EXRImage exr;
    InitEXRImage(&exr);
    exr.num_channels = channelCount;
    exr.images = planeData.data();
    exr.width = linear.width();
    exr.height = linear.height();

    unsigned char* bytes = nullptr;
    const std::size_t size = SaveEXRImageToMemory(&exr, &header, &bytes, nullptr);
    const std::unique_ptr<unsigned char, void (*)(void*)> owner(bytes, std::free);
    if (size == 0)
        throw Error(IoText::tr("the picture could not be encoded"));
    return {reinterpret_cast<const char*>(bytes), qsizetype(size)};
}

QByteArray encodedByQt(const QImage& image, const QString& suffix)
{
    QBuffer buffer;
    QImageWriter writer(&buffer, suffix.toLatin1());
    if (suffix != u"png")
        writer.setQuality(95);
    if (!writer.write(image))
        throw Error(writer.errorString());
    return buffer.data();
}

} // namespace

void saveImage(const QImage& image, const QString& path)
{
    const QByteArray bytes = withErrorPrefix(path + ": ", [&] {
        const QString suffix = suffixOf(path);
        if (!imageSuffixes().contains(suffix))
            throw Error(IoText::tr("the name must end in one of .%1").arg(imageSuffixes().join(", .")));
        return isLinearImagePath(path) ? encodedAsExr(image) : encodedByQt(image, suffix);
    });
    replaceFile(path, bytes);
}

bool isLinearImagePath(const QString& path)
{
    return suffixOf(path) == u"exr";
}

QStringList imageSuffixes()
{
    return {"png", "jpg", "jpeg", "exr"};
}

} // namespace chiaro
