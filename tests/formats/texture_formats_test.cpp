#include "model/io/import/image_decoder.h"
#include "tests/model/import_checks.h"

#include <QtEndian>

using namespace chiaro;

namespace {

QByteArray hex(const char* digits)
{
    return QByteArray::fromHex(digits);
}

/// A picture of 4 by 4 texels. `pixelFormat` holds the flags, the four-letter code, the bit count and four masks.
QByteArray dds(const std::array<quint32, 7>& pixelFormat, const QByteArray& body)
{
    std::array<quint32, 31> header{124, 0x1007, 4, 4};
    header[18] = 32;
    std::ranges::copy(pixelFormat, header.begin() + 19);
    header[26] = 0x1000;
    QByteArray bytes(sizeof header, 0);
    qToLittleEndian<quint32>(header.data(), header.size(), bytes.data());
    return "DDS " + bytes + body;
}

QByteArray dds(const char* code, const QByteArray& body)
{
    return dds({4, qFromLittleEndian<quint32>(code)}, body);
}

QByteArray dx10(char format, const QByteArray& body)
{
    return dds("DX10", format + hex("000000 03000000 00000000 01000000 00000000") + body);
}

/// Packs fields, each a value and its width in bits, into a block of 16 bytes, lowest bit first.
QByteArray block(std::initializer_list<std::pair<int, int>> fields)
{
    QByteArray bytes(16, 0);
    int at = 0;
    for (const auto& [value, width] : fields)
        for (int bit = 0; bit < width; ++bit, ++at)
            bytes[at / 8] = char(bytes[at / 8] | (value >> bit & 1) << at % 8);
    return bytes;
}

/// A picture of 2 by 1 texels.
QByteArray tga(char type, char bits, char descriptor, const QByteArray& body)
{
    const bool isMapped = type % 8 == 1;
    return hex(isMapped ? "0001" : "0000") + type + hex(isMapped ? "0000 0200 18" : "0000 0000 00") +
           hex("0000 0000 0200 0100") + bits + descriptor + body;
}

/// A picture of 1 texel.
QByteArray psd(char channels, char depth, char mode, const QByteArray& body)
{
    return "8BPS" + hex("0001 000000000000 00") + channels + hex("00000001 00000001 00") + depth + '\0' + mode +
           QByteArray(12, 0) + body;
}

} // namespace

class TextureFormatsTest : public QObject {
    Q_OBJECT

private slots:
    void modelShowsFourColors_data();
    void modelShowsFourColors();
    void decodesFirstTexel_data();
    void decodesFirstTexel();
    void damagedTextureIsReported();
};

void TextureFormatsTest::modelShowsFourColors_data()
{
    QTest::addColumn<QString>("model");
    QTest::newRow("TGA") << "tex_tga.obj";
    QTest::newRow("DDS") << "tex_dds.obj";
}

void TextureFormatsTest::modelShowsFourColors()
{
    QFETCH(QString, model);
    const auto [scene, warnings] = loadScene(casePath(model));
    QCOMPARE(warnings, QStringList());
    QCOMPARE(firstMaterial(scene).map(MapKind::Color).image,
             QImage(casePath("quads.png")).convertToFormat(QImage::Format_RGBA8888));
}

void TextureFormatsTest::decodesFirstTexel_data()
{
    QTest::addColumn<QByteArray>("file");
    QTest::addColumn<QRgb>("texel");
    QTest::newRow("TGA") << tga(2, 24, 0, hex("302010 000000")) << 0xff102030;
    QTest::newRow("TGA with alpha") << tga(2, 32, 8, hex("30201080 00000000")) << 0x80102030;
    QTest::newRow("TGA with padding") << tga(2, 32, 0, hex("30201000 00000000")) << 0xff102030;
    QTest::newRow("TGA right to left") << tga(2, 24, 0x10, hex("000000 302010")) << 0xff102030;
    QTest::newRow("TGA of 16 bits") << tga(2, 16, 0, hex("007c 0000")) << 0xffff0000;
    QTest::newRow("TGA in runs") << tga(10, 24, 0, hex("81 302010")) << 0xff102030;
    QTest::newRow("TGA in grey") << tga(3, 8, 0, hex("40 00")) << 0xff404040;
    QTest::newRow("TGA with a palette") << tga(1, 8, 0, hex("000000 302010 01 00")) << 0xff102030;
    QTest::newRow("PSD") << psd(3, 8, 3, hex("0000 10 20 30")) << 0xff102030;
    QTest::newRow("PSD in runs") << psd(3, 8, 3, hex("0001 0002 0002 0002 0010 0020 0030")) << 0xff102030;
    QTest::newRow("PSD of 16 bits") << psd(3, 16, 3, hex("0000 1010 2020 3030")) << 0xff102030;
    QTest::newRow("PSD in grey") << psd(1, 8, 1, hex("0000 40")) << 0xff404040;

    const QByteArray red = hex("00f8 0000 00000000");
    const auto level = [](const char* digits) { return hex(digits).repeated(2) + QByteArray(6, 0); };
    QTest::newRow("BC1") << dds("DXT1", red) << 0xffff0000;
    QTest::newRow("BC1 in sRGB") << dx10(72, red) << 0xffff0000;
    QTest::newRow("BC2") << dds("DXT3", QByteArray(8, 0x44) + red) << 0x44ff0000u;
    QTest::newRow("BC3") << dds("DXT5", level("80") + red) << 0x80ff0000;
    QTest::newRow("BC4") << dx10(80, level("40")) << 0xff404040;
    // The normal is (0.6, 0, 0.8).
    QTest::newRow("BC5") << dx10(83, level("cc") + level("80")) << 0xffcc80e5;
    QTest::newRow("BC5 as ATI2") << dds("ATI2", level("cc") + level("80")) << 0xffcc80e5;
    QTest::newRow("BC5 signed") << dx10(84, level("4c") + level("00")) << 0xffcc80e5;
    // The end point 462 stands for about 0.5, which is 188 in sRGB.
    QTest::newRow("BC6H") << dx10(95, block({{3, 5}, {462, 10}})) << 0xffbc0000;
    QTest::newRow("BC7") << dx10(99, block({{64, 7}, {8, 14}, {16, 14}, {24, 14}, {64, 14}})) << 0x80102030;
    QTest::newRow("BGR") << dds({0x40, 0, 24, 0xff0000, 0xff00, 0xff}, hex("302010").repeated(16)) << 0xff102030;
    QTest::newRow("luminance") << dds({0x20000, 0, 8, 0xff}, QByteArray(16, 0x40)) << 0xff404040;
    QTest::newRow("DX10 RGBA") << dx10(28, hex("10203080").repeated(16)) << 0x80102030;
    QTest::newRow("DX10 BGRA") << dx10(91, hex("30201080").repeated(16)) << 0x80102030;
    QTest::newRow("DX10 BGRX") << dx10(88, hex("30201000").repeated(16)) << 0xff102030;
    QTest::newRow("DX10 565") << dx10(85, hex("e007").repeated(16)) << 0xff00ff00;
    QTest::newRow("DX10 R") << dx10(61, QByteArray(16, 0x40)) << 0xff404040;
    QTest::newRow("DX10 RG") << dx10(49, hex("cc80").repeated(16)) << 0xffcc80e5;
}

void TextureFormatsTest::decodesFirstTexel()
{
    QFETCH(QByteArray, file);
    QFETCH(QRgb, texel);
    QImage image;
    QCOMPARE(errorFrom([&] { image = decodeImage(file, {}); }), QString());
    QCOMPARE(QString::number(image.pixel(0, 0), 16), QString::number(texel, 16));
}

void TextureFormatsTest::damagedTextureIsReported()
{
    const ScratchFolder folder;
    folder.write("cut.dds", dds("DXT1", "abc"));
    VERIFY_CONTAINS(openQuadWith(folder, "map_Kd cut.dds").warnings.join('\n'), "cut.dds cannot be read");
}

QTEST_GUILESS_MAIN(TextureFormatsTest)
#include "texture_formats_test.moc"
