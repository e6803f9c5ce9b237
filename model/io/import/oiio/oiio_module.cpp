#include "model/io/import/oiio_module.h"

#include "model/io/import/texture_size.h"

#include <OpenImageIO/filesystem.h>
#include <OpenImageIO/imageio.h>
#include <QtEndian>
#include <glm/ext/vector_uint4_sized.hpp>
#include <glm/glm.hpp>
#include <glm/gtc/color_space.hpp>

#include <array>

namespace chiaro {
namespace {

// These are positions in a DDS file, in bytes.
constexpr qsizetype pixelFlagsAt = 80;
constexpr qsizetype fourCcAt = 84;
constexpr qsizetype masksAt = 92;
constexpr qsizetype dxgiFormatAt = 128;
constexpr qsizetype dx10HeaderBytes = 20;

/// A range of uncompressed DXGI formats, with the same layout as the older header describes it.
struct DxgiLayout {
    quint32 first = 0;
    quint32 last = 0;
    quint32 bits = 0;
    std::array<quint32, 4> masks{};
};

constexpr std::array<DxgiLayout, 14> dxgiLayouts{{
    {23, 24, 32, {0x3ff, 0xffc00, 0x3ff00000, 0xc0000000}},
    {27, 29, 32, {0xff, 0xff00, 0xff0000, 0xff000000}},
    {35, 35, 32, {0xffff, 0xffff0000, 0, 0}},
    {48, 49, 16, {0xff, 0xff00, 0, 0}},
    {56, 56, 16, {0xffff, 0xffff, 0xffff, 0}},
    {60, 61, 8, {0xff, 0xff, 0xff, 0}},
    {65, 65, 8, {0xff, 0xff, 0xff, 0xff}},
    {85, 85, 16, {0xf800, 0x7e0, 0x1f, 0}},
    {86, 86, 16, {0x7c00, 0x3e0, 0x1f, 0x8000}},
    {87, 87, 32, {0xff0000, 0xff00, 0xff, 0xff000000}},
    {88, 88, 32, {0xff0000, 0xff00, 0xff, 0}},
    {90, 91, 32, {0xff0000, 0xff00, 0xff, 0xff000000}},
    {92, 93, 32, {0xff0000, 0xff00, 0xff, 0}},
    {115, 115, 16, {0xf00, 0xf0, 0xf, 0xf000}},
}};

/// Adds 128 to the two end points of each block, which makes signed BC4 or BC5 the same picture as unsigned.
void makeBlocksUnsigned(QByteArray& dds, qsizetype start)
{
    constexpr qsizetype blockBytes = 8;
    for (qsizetype at = start; at + 1 < dds.size(); at += blockBytes)
        for (const qsizetype end : {at, at + 1})
            dds[end] = char(dds[end] ^ 0x80);
}

/// OpenImageIO 2.4 reads uncompressed pixels and BC1 to BC3 only under the older header, and only the plain kind of
/// each compression.
QByteArray plainDds(QByteArray dds)
{
    const QByteArray fourCc = dds.mid(fourCcAt, 4);
    if (fourCc == "BC4S" || fourCc == "BC5S") {
        dds[fourCcAt + 3] = 'U';
        makeBlocksUnsigned(dds, dxgiFormatAt);
    }
    if (fourCc != "DX10" || dds.size() < dxgiFormatAt + dx10HeaderBytes)
        return dds;
    const auto format = qFromLittleEndian<quint32>(dds.constData() + dxgiFormatAt);
    // Each of BC1 to BC5 has three numbers in a row: typeless, plain, and then sRGB or signed.
    constexpr quint32 firstBc1 = 70;
    constexpr quint32 signedBc4 = 81;
    constexpr quint32 signedBc5 = 84;
    constexpr quint32 firstBc4 = 79;
    if (format >= firstBc1 && format < firstBc4) {
        dds.replace(fourCcAt, 4, std::array{"DXT1", "DXT3", "DXT5"}.at((format - firstBc1) / 3));
        dds.remove(dxgiFormatAt, dx10HeaderBytes);
    }
    if (format >= firstBc4 && format <= signedBc5)
        qToLittleEndian(format - (format - firstBc1) % 3 + 1, dds.data() + dxgiFormatAt);
    constexpr quint32 plainBc7 = 98;
    if (format == plainBc7 - 1 || format == plainBc7 + 1)
        qToLittleEndian(plainBc7, dds.data() + dxgiFormatAt);
    if (format == signedBc4 || format == signedBc5)
        makeBlocksUnsigned(dds, dxgiFormatAt + dx10HeaderBytes);
    for (const auto& [first, last, bits, masks] : dxgiLayouts) {
        if (format < first || format > last)
            continue;
        constexpr quint32 hasColor = 0x40;
        constexpr quint32 hasAlpha = 0x1;
        const std::array<quint32, 7> pixelFormat{
            masks[3] ? hasColor | hasAlpha : hasColor, 0, bits, masks[0], masks[1], masks[2], masks[3]};
        qToLittleEndian<quint32>(pixelFormat.data(), pixelFormat.size(), dds.data() + pixelFlagsAt);
        dds.remove(dxgiFormatAt, dx10HeaderBytes);
    }
    return dds;
}

/// OpenImageIO hangs on uncompressed pixels that have red and green but no blue. This lends them their red as a blue,
/// and returns whether it did.
bool lendBlueChannel(QByteArray& dds)
{
    const QByteArray none(4, '\0');
    const auto mask = [&](qsizetype channel) { return dds.mid(masksAt + 4 * channel, 4); };
    if (dds.mid(fourCcAt, 4) != none || mask(1) == none || mask(2) != none)
        return false;
    dds.replace(masksAt + 8, 4, mask(0));
    return true;
}

/// OpenImageIO would fill in the missing part of a cut file with whatever is in memory.
void checkDdsIsWhole(const QByteArray& dds, const OIIO::ImageSpec& spec)
{
    const std::string compression = spec.get_string_attribute("compression");
    const qint64 bits = compression.empty() ? qFromLittleEndian<quint32>(dds.constData() + masksAt - 4)
                        : compression == "DXT1" || compression == "BC4" ? 4
                                                                        : 8;
    if (dds.size() - dxgiFormatAt < bits * spec.width * spec.height / 8)
        throw Error(IoText::tr("the file is cut off"));
}

/// A normal map with two channels leaves out the third component, since the vector's length is 1.
float normalZ(float red, float green)
{
    const glm::vec2 across = 2.0f * glm::vec2(red, green) - 1.0f;
    return 0.5f + 0.5f * std::sqrt(std::max(0.0f, 1 - glm::dot(across, across)));
}

glm::vec4 colorOf(const float* channels, const OIIO::ImageSpec& spec, bool lacksBlue)
{
    const int colors = spec.alpha_channel > 0 ? spec.alpha_channel : spec.nchannels;
    glm::vec3 color(channels[0]);
    if (colors > 1)
        color = {channels[0], channels[1], colors > 2 && !lacksBlue ? channels[2] : normalZ(channels[0], channels[1])};
    // Floating-point formats, such as BC6H, hold linear light.
    if (spec.format.is_floating_point())
        color = glm::convertLinearToSRGB(color);
    return {color, spec.alpha_channel > 0 ? channels[spec.alpha_channel] : 1};
}

} // namespace
} // namespace chiaro

void chiaroDecodeImage(const QByteArray& bytes, const char* format, QImage& image)
{
    using namespace chiaro;
    const bool isDds = qstrcmp(format, "dds") == 0;
    QByteArray plain = isDds ? plainDds(bytes) : bytes;
    const bool lacksBlue = isDds && lendBlueChannel(plain);
    OIIO::Filesystem::IOMemReader reader(plain.data(), std::size_t(plain.size()));
    OIIO::ImageSpec settings;
    settings["oiio:UnassociatedAlpha"] = 1;
    const auto input = OIIO::ImageInput::create(format);
    OIIO::ImageSpec spec;
    if (!input || !input->set_ioproxy(&reader) || !input->open(format, spec, settings))
        throw Error(QString::fromStdString(input ? input->geterror() : OIIO::geterror()));
    checkTextureSize({spec.width, spec.height});
    if (isDds)
        checkDdsIsWhole(plain, spec);
    if (spec.tile_width > 0 || spec.depth > 1)
        throw Error(IoText::tr("it is a cube map or a volume"));
    image = QImage(spec.width, spec.height, QImage::Format_RGBA8888);
    if (image.isNull())
        throw std::bad_alloc();
    std::vector<float> row(std::size_t(spec.width) * spec.nchannels);
    auto* texel = reinterpret_cast<glm::u8vec4*>(image.bits());
    for (int y = 0; y < spec.height; ++y) {
        if (!input->read_scanline(spec.y + y, 0, row.data()))
            throw Error(QString::fromStdString(input->geterror()));
        for (std::size_t at = 0; at < row.size(); at += spec.nchannels)
            *texel++ = 255.0f * glm::clamp(colorOf(&row[at], spec, lacksBlue), 0.0f, 1.0f) + 0.5f;
    }
}
