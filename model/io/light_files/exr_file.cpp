#include "model/io/light_files/exr_file.h"

#include "model/base/messages.h"
#include "model/io/light_files/panorama_rows.h"

#include <IexBaseExc.h>
#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfIO.h>
#include <ImfInputFile.h>
#include <ImfRgbaFile.h>
#include <ImfStandardAttributes.h>
#include <QIODevice>

#include <algorithm>
#include <mutex>

namespace chiaro {
namespace {

class ExrSource : public Imf::IStream {
public:
    explicit ExrSource(QIODevice& file) : IStream(""), m_file(file) {}

    bool read(char* bytes, int size) override
    {
        if (m_file.read(bytes, size) != size) {
            m_isCutOff = true;
            throw Iex::InputExc("");
        }
        return !m_file.atEnd();
    }
    std::uint64_t tellg() override { return m_file.pos(); }
    void seekg(std::uint64_t position) override
    {
        m_file.seek(qint64(std::min<std::uint64_t>(position, m_file.size())));
    }

    bool isCutOff() const { return m_isCutOff; }

private:
    QIODevice& m_file;
    bool m_isCutOff = false;
};

/// The names of the channels for red, green and blue, or of the one channel of a grey picture.
std::vector<std::string> colorChannelsOf(const Imf::ChannelList& channels)
{
    std::set<std::string> layers;
    channels.layers(layers);
    std::vector<std::string> prefixes{""};
    // Blender keeps the finished picture of a file with many layers in one called Combined.
    for (const std::string& layer : layers)
        prefixes.insert(layer.ends_with("Combined") ? prefixes.begin() + 1 : prefixes.end(), layer + '.');
    for (const std::string& prefix : prefixes) {
        std::vector<std::string> rgb{prefix + 'R', prefix + 'G', prefix + 'B'};
        if (std::ranges::all_of(rgb, [&](const std::string& name) { return channels.findChannel(name); }))
            return rgb;
        if (channels.findChannel(prefix + 'Y'))
            return {prefix + 'Y'};
    }
    if (auto second = channels.begin(); second != channels.end() && ++second == channels.end())
        return {channels.begin().name()};
    throw Error(IoText::tr("it has neither R, G and B channels nor a Y channel"));
}

/// Calls readBand(window, texels) for a few rows at a time.
template <typename ReadBand>
LightImage readInBands(const Imath::Box2i& window, const Progress& progress, const ReadBand& readBand)
{
    constexpr int bandRows = 64;
    const qint64 width = qint64(window.max.x) - window.min.x + 1;
    PanoramaRows rows(width, qint64(window.max.y) - window.min.y + 1, progress);
    std::vector<glm::vec3> texels(width * bandRows);
    for (int top = window.min.y; top <= window.max.y; top += bandRows) {
        const Imath::Box2i band({window.min.x, top}, {window.max.x, std::min(top + bandRows - 1, window.max.y)});
        readBand(band, texels);
        for (int y = top; y <= band.max.y; ++y)
            rows.add(y - window.min.y, std::span(texels).subspan((y - top) * width, width));
    }
    return std::move(rows).finished();
}

LightImage readColorChannels(Imf::InputFile& file, const Progress& progress)
{
    const std::vector<std::string> names = colorChannelsOf(file.header().channels());
    return readInBands(
        file.header().dataWindow(), progress, [&](const Imath::Box2i& band, std::span<glm::vec3> texels) {
            Imf::FrameBuffer buffer;
            for (int channel = 0; channel < std::ssize(names); ++channel)
                buffer.insert(names[channel],
                              Imf::Slice::Make(Imf::FLOAT, &texels[0][channel], band, sizeof(glm::vec3)));
            file.setFrameBuffer(buffer);
            file.readPixels(band.min.y, band.max.y);
            if (names.size() == 1)
                for (glm::vec3& texel : texels)
                    texel = glm::vec3(texel.r);
        });
}

/// Only this interface of the library turns luminance and chroma into RGB. It is no use for others, as it gives halves.
LightImage readLuminanceAndChroma(Imf::IStream& source, const Progress& progress)
{
    source.seekg(0);
    Imf::RgbaInputFile file(source);
    std::vector<Imf::Rgba> halves;
    return readInBands(file.dataWindow(), progress, [&](const Imath::Box2i& band, std::span<glm::vec3> texels) {
        halves.resize(texels.size());
        const Imf::Slice slice = Imf::Slice::Make(Imf::HALF, halves.data(), band, sizeof(Imf::Rgba));
        file.setFrameBuffer(reinterpret_cast<Imf::Rgba*>(slice.base), 1, band.size().x + 1);
        file.readPixels(band.min.y, band.max.y);
        std::ranges::transform(halves, texels.begin(), [](const Imf::Rgba& half) {
            return glm::vec3(float(half.r), float(half.g), float(half.b));
        });
    });
}

} // namespace

LightImage readExr(QIODevice& file, const Progress& progress)
{
    // The library allocates by the sizes in the header, before we can see them.
    static std::once_flag limited;
    std::call_once(limited, [] {
        Imf::Header::setMaxImageSize(maxPanoramaPixelsPerSide, maxPanoramaPixelsPerSide);
        Imf::Header::setMaxTileSize(4096, 4096);
    });
    ExrSource source(file);
    try {
        Imf::InputFile exr(source);
        if (Imf::hasEnvmap(exr.header()) && Imf::envmap(exr.header()) == Imf::ENVMAP_CUBE)
            throw Error(IoText::tr("it is a cube map, not an equirectangular picture"));
        return exr.header().channels().findChannel("RY") ? readLuminanceAndChroma(source, progress)
                                                         : readColorChannels(exr, progress);
    } catch (const Iex::BaseExc& error) {
        // The library's messages start by naming the file, whose name it does not have.
        throw Error(
            source.isCutOff()
                ? IoText::tr("the file is cut off")
                : IoText::tr("OpenEXR refuses it: %1").arg(QString::fromUtf8(error.what()).section("\"\". ", -1)));
    }
}

} // namespace chiaro
