#include "model/io/assimp/ply_stl_files.h"

#include "model/base/messages.h"
#include "model/base/text_encoding.h"
#include "model/io/assimp/far_points.h"
#include "model/io/assimp/text_edits.h"
#include "model/io/assimp/text_scanning.h"

#include <QtEndian>

#include <algorithm>

namespace chiaro {
namespace {

struct PlyProperty {
    std::string_view name;
    std::string_view type;
};

struct PlyElement {
    std::string_view name;
    double count = 0;
    std::vector<PlyProperty> properties{};
};

struct PlyFile {
    std::string_view format;
    std::vector<PlyElement> elements;
    std::string_view body;
};

PlyFile splitPly(std::string_view text)
{
    PlyFile ply;
    while (!text.empty()) {
        const std::string_view line = takeLine(text);
        const std::vector<std::string_view> words = wordsOf(line);
        // Assimp skips a line that it does not understand, and with it perhaps all the faces.
        const auto isOdd = [](uchar letter) { return letter > '~' || (letter < ' ' && letter != '\t'); };
        if (!line.starts_with("comment") && !line.starts_with("obj_info") && std::ranges::any_of(line, isOdd))
            throw Error(IoText::tr("its header has a character that is not plain ASCII in the line: %1")
                            .arg(excerpt(bytesOf(line).toPercentEncoding(" "))));
        if (!words.empty() && words[0] == "end_header") {
            ply.body = text;
            return ply;
        }
        if (words.size() < 3)
            continue;
        if (words[0] == "format")
            ply.format = words[1];
        else if (words[0] == "element")
            ply.elements.push_back({words[1], numberIn(words[2]).value_or(0)});
        else if (words[0] == "property" && !ply.elements.empty())
            ply.elements.back().properties.push_back({words.back(), words[1]});
    }
    throw Error(IoText::tr("the file is cut off: its header has no end_header"));
}

/// A list counts as one byte, which is the least that it takes.
std::size_t bytesOfProperty(const PlyProperty& property)
{
    const std::string_view type = property.type;
    if (type == "double" || type.ends_with("64"))
        return 8;
    if (type == "float" || type.ends_with("int") || type.ends_with("32"))
        return 4;
    return type.ends_with("short") || type.ends_with("16") ? 2 : 1;
}

std::size_t bytesOfProperties(std::span<const PlyProperty> properties)
{
    std::size_t bytes = 0;
    for (const PlyProperty& property : properties)
        bytes += bytesOfProperty(property);
    return bytes;
}

[[noreturn]] void refuseShortPly(const PlyElement& element)
{
    throw Error(IoText::tr("the file is cut off: its header promises %1 of the element \"%2\"")
                    .arg(QString::number(element.count, 'f', 0), QString::fromUtf8(bytesOf(element.name))));
}

bool holdsAllValues(std::string_view line, const PlyElement& element)
{
    const std::vector<std::string_view> words = wordsOf(line);
    double needed = 0;
    for (const PlyProperty& property : element.properties) {
        if (property.type == "list" && needed < double(words.size()))
            needed += std::max(0.0, numberIn(words[std::size_t(needed)]).value_or(0));
        ++needed;
    }
    return needed <= double(words.size());
}

/// The index of the property x, if the file starts with its vertices and y and z follow x, as they do in practice.
std::optional<std::size_t> positionColumn(const PlyFile& ply)
{
    if (ply.elements.empty() || ply.elements[0].name != "vertex")
        return std::nullopt;
    const std::vector<PlyProperty>& all = ply.elements[0].properties;
    for (std::size_t i = 0; i + 2 < all.size(); ++i)
        if (all[i].name == "x" && all[i + 1].name == "y" && all[i + 2].name == "z")
            return i;
    return std::nullopt;
}

/// Assimp takes an empty line for an element, and drops a last line that has no line end.
QByteArray withoutEmptyLines(const QByteArray& text)
{
    TextEdits edits(text);
    for (std::string_view rest = viewOf(text); !rest.empty();) {
        const std::string_view line = takeLine(rest);
        if (trimmed(line).empty())
            edits.replace({line.data(), rest.data()}, {});
    }
    const QByteArray plain = edits.finish();
    return plain.endsWith('\n') ? plain : plain + '\n';
}

glm::dvec3 prepareTextPly(QByteArray& bytes)
{
    bytes = withoutEmptyLines(bytes);
    const PlyFile ply = splitPly(viewOf(bytes));
    std::string_view rest = ply.body;
    std::string_view firstElements;
    for (const PlyElement& element : ply.elements) {
        for (std::size_t i = 0; double(i) < element.count; ++i) {
            const std::string_view line = takeLine(rest);
            if (rest.empty() && (line.empty() || !holdsAllValues(line, element)))
                refuseShortPly(element);
        }
        if (&element == &ply.elements.front())
            firstElements = {ply.body.data(), rest.data()};
    }
    const std::optional<std::size_t> column = positionColumn(ply);
    return column ? moveLinesNearOrigin(bytes, firstElements, {}, *column) : glm::dvec3(0);
}

glm::dvec3 prepareBinaryPly(QByteArray& bytes, const PlyFile& ply)
{
    double needed = 0;
    for (const PlyElement& element : ply.elements) {
        needed += element.count * double(bytesOfProperties(element.properties));
        if (element.count < 0 || needed > double(ply.body.size()))
            refuseShortPly(element);
    }
    const std::optional<std::size_t> column = positionColumn(ply);
    if (!column)
        return glm::dvec3(0);
    const std::span<const PlyProperty> properties = ply.elements[0].properties;
    if (bytesOfProperties(properties.subspan(*column, 3)) != 3 * sizeof(double) ||
        std::ranges::count(properties, "list", &PlyProperty::type) > 0)
        return glm::dvec3(0);

    const bool isBigEndian = ply.format == "binary_big_endian";
    const std::size_t stride = bytesOfProperties(properties);
    const std::size_t start = ply.body.data() - bytes.constData() + bytesOfProperties(properties.first(*column));
    std::vector<double> coordinates(3 * std::size_t(ply.elements[0].count));
    const auto at = [&](std::size_t i) { return bytes.data() + start + i / 3 * stride + i % 3 * sizeof(double); };
    for (std::size_t i = 0; i < coordinates.size(); ++i)
        coordinates[i] = isBigEndian ? qFromBigEndian<double>(at(i)) : qFromLittleEndian<double>(at(i));
    const glm::dvec3 offset = moveNearOrigin(coordinates);
    for (std::size_t i = 0; offset != glm::dvec3(0) && i < coordinates.size(); ++i)
        isBigEndian ? qToBigEndian(coordinates[i], at(i)) : qToLittleEndian(coordinates[i], at(i));
    return offset;
}

} // namespace

glm::dvec3 preparePly(QByteArray& bytes)
{
    bytes = asPlainUtf8(bytes);
    const PlyFile ply = splitPly(viewOf(bytes));
    return ply.format == "ascii" ? prepareTextPly(bytes) : prepareBinaryPly(bytes, ply);
}

glm::dvec3 prepareStl(QByteArray& bytes)
{
    // A binary file may start with "solid" too, so it is known by its size: a header, a count and 50 bytes a triangle.
    constexpr qint64 header = 80;
    const qint64 triangles = bytes.size() >= header + 4 ? qFromLittleEndian<quint32>(bytes.constData() + header) : 0;
    const qint64 binarySize = header + 4 + 50 * triangles;
    if (bytes.size() == binarySize)
        return glm::dvec3(0);
    const QByteArray text = asPlainUtf8(bytes);
    if (text.left(2 * header).contains('\0')) {
        if (bytes.size() < binarySize)
            throw Error(IoText::tr("the file is cut off: its header promises %1 triangles").arg(triangles));
        bytes.truncate(binarySize);
        return glm::dvec3(0);
    }
    // Assimp knows the keywords only in lower case.
    bytes = text.left(header).trimmed().startsWith("SOLID") ? text.toLower() : text;
    const qsizetype lastFacet = std::max(bytes.lastIndexOf("endfacet"), bytes.lastIndexOf("facet normal"));
    if (bytes.contains("solid") && bytes.indexOf("endsolid", std::max<qsizetype>(lastFacet, 0)) < 0)
        throw Error(IoText::tr("the file is cut off: it does not end with endsolid"));
    return moveLinesNearOrigin(bytes, viewOf(bytes), "vertex", 1);
}

} // namespace chiaro
