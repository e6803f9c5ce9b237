#include "model/io/light_files/radiance_file.h"

#include "model/base/messages.h"
#include "model/io/light_files/panorama_rows.h"

#include <QIODevice>
#include <QRegularExpression>
#include <glm/ext/vector_uint4_sized.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace chiaro {
namespace {

/// Three mantissas and the exponent that they share.
using Rgbe = glm::u8vec4;

/// Reads in large pieces, since QIODevice::getChar() is slow.
class RadianceBytes {
public:
    explicit RadianceBytes(QIODevice& file) : m_file(file) {}

    uchar next()
    {
        if (m_at == m_piece.size()) {
            m_piece = m_file.read(1 << 16);
            m_at = 0;
            if (m_piece.isEmpty())
                throw Error(IoText::tr("the file is cut off"));
        }
        return uchar(m_piece.at(m_at++));
    }
    Rgbe nextFour() { return {next(), next(), next(), next()}; }

private:
    QIODevice& m_file;
    QByteArray m_piece;
    qsizetype m_at = 0;
};

[[noreturn]] void refuseDamagedPixels()
{
    throw Error(IoText::tr("its pixels are damaged"));
}

struct RadianceHeader {
    qint64 width = 0;
    qint64 height = 0;
    bool startsAtTop = true;
    bool startsAtLeft = true;
};

RadianceHeader readRadianceHeader(RadianceBytes& bytes)
{
    qsizetype bytesLeft = 1'000'000;
    const auto nextLine = [&] {
        QByteArray line;
        for (uchar byte = bytes.next(); --bytesLeft > 0 && byte != '\n'; byte = bytes.next())
            line += char(byte);
        if (bytesLeft <= 0)
            throw Error(IoText::tr("its header does not end"));
        return QString::fromLatin1(line.trimmed());
    };
    for (QString line = nextLine(); !line.isEmpty(); line = nextLine())
        if (line.startsWith(u"FORMAT=") && !line.endsWith(u"rgbe"))
            throw Error(IoText::tr("its pixels are %1, and only RGBE can be read").arg(excerpt(line.sliced(7))));
    static const QRegularExpression rowsThenColumns(R"(^([-+])Y +(\d{1,18}) +([-+])X +(\d{1,18})$)");
    const QString line = nextLine();
    const QRegularExpressionMatch size = rowsThenColumns.match(line);
    if (!size.hasMatch())
        throw Error(IoText::tr("its size should be like \"-Y 512 +X 1024\", not \"%1\"").arg(excerpt(line)));
    return {size.captured(4).toLongLong(), size.captured(2).toLongLong(), size.captured(1) == u"-",
            size.captured(3) == u"+"};
}

/// Each channel in turn is a series of runs of one value, and of stretches of differing values.
void readRunsByChannel(RadianceBytes& bytes, std::span<Rgbe> row)
{
    for (int channel = 0; channel < 4; ++channel) {
        for (std::size_t x = 0; x < row.size();) {
            const uchar code = bytes.next();
            const bool isRun = code > 128;
            const std::size_t end = x + (isRun ? code - 128 : code);
            if (end == x || end > row.size())
                refuseDamagedPixels();
            for (const uchar repeated = isRun ? bytes.next() : 0; x < end; ++x)
                row[x][channel] = isRun ? repeated : bytes.next();
        }
    }
}

/// Whole pixels, of which (1, 1, 1, n) repeats the one before. Several of those in a row are the digits of one count.
void readWholePixels(RadianceBytes& bytes, const Rgbe& first, std::span<Rgbe> row)
{
    row[0] = first;
    int shift = 0;
    for (std::size_t x = 1; x < row.size();) {
        const Rgbe pixel = bytes.nextFour();
        if (pixel != Rgbe(1, 1, 1, pixel.a)) {
            row[x++] = pixel;
            shift = 0;
            continue;
        }
        const std::size_t count = std::size_t(pixel.a) << shift;
        if (shift > 8 || count > row.size() - x)
            refuseDamagedPixels();
        std::ranges::fill(row.subspan(x, count), row[x - 1]);
        x += count;
        shift += 8;
    }
}

void readRadianceRow(RadianceBytes& bytes, std::span<Rgbe> row)
{
    const Rgbe first = bytes.nextFour();
    if (row.size() < 8 || first.r != 2 || first.g != 2 || first.b >= 128)
        readWholePixels(bytes, first, row);
    else if (std::size_t(first.b) * 256 + first.a == row.size())
        readRunsByChannel(bytes, row);
    else
        refuseDamagedPixels();
}

} // namespace

LightImage readRadiance(QIODevice& file, const Progress& progress)
{
    RadianceBytes bytes(file);
    const RadianceHeader header = readRadianceHeader(bytes);
    PanoramaRows rows(header.width, header.height, progress);
    std::array<float, 256> scaleOf{};
    for (int exponent = 1; exponent < 256; ++exponent)
        scaleOf.at(exponent) = std::ldexp(1.0f, exponent - 136);
    std::vector<Rgbe> encoded(header.width);
    std::vector<glm::vec3> row(header.width);
    for (int y = 0; y < header.height; ++y) {
        readRadianceRow(bytes, encoded);
        std::ranges::transform(encoded, row.begin(), [&](Rgbe pixel) { return glm::vec3(pixel) * scaleOf[pixel.a]; });
        if (!header.startsAtLeft)
            std::ranges::reverse(row);
        rows.add(header.startsAtTop ? y : int(header.height) - 1 - y, row);
    }
    return std::move(rows).finished();
}

} // namespace chiaro
