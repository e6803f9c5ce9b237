#include "model/io/assimp/collada_text.h"

#include "model/io/assimp/far_points.h"
#include "model/io/assimp/text_edits.h"
#include "model/io/assimp/text_scanning.h"
#include "model/io/import/survey_offset.h"

#include <QXmlStreamReader>

// Nearly all of a large file is lists of numbers, and an XML parser would take as long over them as Assimp does. So the
// few elements that matter are found by searching, and only those are parsed.
namespace chiaro {
namespace {

constexpr std::size_t notFound = std::string_view::npos;

struct XmlElement {
    std::string_view startTag;
    std::string_view content;

    QString attribute(const char* name) const
    {
        QXmlStreamReader reader(bytesOf(startTag));
        reader.readNextStartElement();
        return reader.attributes().value(QLatin1StringView(name)).toString();
    }
};

/// Removes everything up to the end of the next start tag with this name, and returns the tag. It is empty at the end.
std::string_view takeStartTag(std::string_view& xml, const std::string& name)
{
    for (std::size_t at = xml.find('<' + name); at != notFound; at = xml.find('<' + name, at + 1)) {
        const std::size_t end = xml.find('>', at);
        const std::size_t afterName = at + 1 + name.size();
        if (end != notFound && (afterName == end || trimmed(xml.substr(afterName, 1)).empty())) {
            const std::string_view tag = xml.substr(at, end + 1 - at);
            xml.remove_prefix(end + 1);
            return tag;
        }
    }
    return {};
}

/// The elements must be of a kind that does not nest.
std::vector<XmlElement> elementsNamed(std::string_view xml, const std::string& name)
{
    std::vector<XmlElement> elements;
    for (std::string_view tag = takeStartTag(xml, name); !tag.empty(); tag = takeStartTag(xml, name))
        elements.push_back({tag, xml.substr(0, tag.ends_with("/>") ? 0 : xml.find("</" + name))});
    return elements;
}

/// Assimp refuses a colour or a number that has white space before it.
QByteArray withoutLeadingSpace(const QByteArray& text)
{
    TextEdits edits(text);
    const std::string_view xml = viewOf(text);
    for (std::size_t at = xml.find('>'); at != notFound; at = xml.find('>', at + 1)) {
        const std::size_t value = xml.find_first_not_of(" \t\r\n", at + 1);
        if (value != notFound && value > at + 1 && xml[value] != '<')
            edits.replace(xml.substr(at + 1, value - at - 1), {});
    }
    return edits.finish();
}

/// Assimp ignores orthographic cameras, and loses a vertical angle that comes without an aspect ratio.
QByteArray withNumberedOptics(const QByteArray& text, QList<ColladaOptics>& all)
{
    TextEdits edits(text);
    for (const XmlElement& element : elementsNamed(viewOf(text), "camera")) {
        ColladaOptics& optics = all.emplace_back();
        for (const char* name : {"xfov", "yfov", "xmag", "ymag", "aspect_ratio"})
            for (const XmlElement& value : elementsNamed(element.content, name))
                if (const double number = numberIn(trimmed(value.content)).value_or(0); number > 0)
                    optics.insert(name, number);
        // Assimp reads nothing from a camera that has no name.
        if (element.startTag.find("name=") == notFound)
            edits.replace(element.startTag.substr(0, std::size("<camera") - 1), R"(<camera name="camera")");
        edits.replace(element.content, "<optics><technique_common><perspective><znear>" + std::to_string(all.size()) +
                                           "</znear></perspective></technique_common></optics>");
    }
    return edits.finish();
}

/// COLLADA's lights have no size. Blender adds it in a technique of its own, which Assimp skips.
QByteArray withNumberedBlenderLights(const QByteArray& text, QList<BlenderLight>& all)
{
    TextEdits edits(text);
    for (const XmlElement& element : elementsNamed(viewOf(text), "light")) {
        for (const XmlElement& technique : elementsNamed(element.content, "technique")) {
            if (technique.attribute("profile") != u"blender" || elementsNamed(technique.content, "type").empty())
                continue;
            BlenderLight& light = all.emplace_back();
            for (const char* name : {"type", "radius", "area_shape", "area_size", "area_sizey", "linear_attenuation"})
                for (const XmlElement& value : elementsNamed(element.content, name))
                    light.insert(name, numberIn(trimmed(value.content)).value_or(0));
            // Assimp takes the last element of a name, wherever in the light it is.
            edits.replace(technique.content.substr(technique.content.size()),
                          "<linear_attenuation>" + std::to_string(-all.size()) + "</linear_attenuation>");
            break;
        }
    }
    return edits.finish();
}

std::string_view positionsOf(const XmlElement& geometry)
{
    for (const XmlElement& vertices : elementsNamed(geometry.content, "vertices"))
        for (const XmlElement& input : elementsNamed(vertices.content, "input"))
            if (input.attribute("semantic") == u"POSITION")
                for (const XmlElement& source : elementsNamed(geometry.content, "source"))
                    if ('#' + source.attribute("id") == input.attribute("source"))
                        for (const XmlElement& array : elementsNamed(source.content, "float_array"))
                            return array.content;
    return {};
}

glm::dvec3 firstPointIn(std::string_view numbers)
{
    glm::dvec3 point(0);
    for (int axis = 0; axis < 3; ++axis)
        point[axis] = numberIn(takeWord(numbers)).value_or(0);
    return point;
}

QByteArray withMeshesNearOrigin(const QByteArray& text, QHash<QString, glm::dvec3>& offsets)
{
    TextEdits edits(text);
    for (const XmlElement& geometry : elementsNamed(viewOf(text), "geometry")) {
        const auto isFar = [](const XmlElement& array) { return mayNeedOffset(firstPointIn(array.content)); };
        if (std::ranges::any_of(elementsNamed(geometry.content, "float_array"), isFar))
            offsets.insert(geometry.attribute("id"), moveNearOrigin(wordsOf(positionsOf(geometry)), edits));
    }
    return edits.finish();
}

QHash<QString, glm::dvec3> farTranslations(std::string_view xml)
{
    QHash<QString, glm::dvec3> translations;
    for (std::string_view tag = takeStartTag(xml, "node"); !tag.empty(); tag = takeStartTag(xml, "node")) {
        const std::string_view own = xml.substr(0, xml.find("node"));
        glm::dvec3 translation(0);
        for (const XmlElement& translate : elementsNamed(own, "translate"))
            translation += firstPointIn(translate.content);
        for (const XmlElement& matrix : elementsNamed(own, "matrix"))
            if (const std::vector<std::string_view> cells = wordsOf(matrix.content); cells.size() == 16)
                for (int row = 0; row < 3; ++row)
                    translation[row] += numberIn(cells[4 * row + 3]).value_or(0);
        if (mayNeedOffset(translation))
            translations.insert(XmlElement{tag, {}}.attribute("id"), translation);
    }
    return translations;
}

} // namespace

ColladaOutline prepareCollada(QByteArray& text)
{
    ColladaOutline outline;
    text = withNumberedOptics(withoutLeadingSpace(text), outline.optics);
    text = withNumberedBlenderLights(text, outline.blenderLights);
    text = withMeshesNearOrigin(text, outline.meshOffsets);
    outline.translations = farTranslations(viewOf(text));
    return outline;
}

} // namespace chiaro
