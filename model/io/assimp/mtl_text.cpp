#include "model/io/assimp/mtl_text.h"

#include "model/io/assimp/text_edits.h"
#include "model/io/assimp/text_scanning.h"
#include "model/io/import/latin1_paths.h"

#include <QByteArrayList>

namespace chiaro {
namespace {

/// Takes as many numbers as follow, up to `most`. It leaves the last word, which is the file's name.
std::vector<float> takeNumbers(std::string_view& text, std::size_t most)
{
    std::vector<float> numbers;
    for (std::string_view rest = text; numbers.size() < most; text = rest) {
        const std::optional<double> number = numberIn(takeWord(rest));
        if (!number || trimmed(rest).empty())
            break;
        numbers.push_back(float(*number));
    }
    return numbers;
}

/// Returns false, and takes nothing, if `text` does not start with an option.
bool takeMapOption(std::string_view& text, MtlMap& map)
{
    std::string_view rest = text;
    const QByteArray option = bytesOf(takeWord(rest)).toLower();
    const auto read = [&](std::size_t most, std::initializer_list<float*> fields) {
        const std::vector<float> numbers = takeNumbers(rest, most);
        for (std::size_t i = 0; i < std::min(numbers.size(), fields.size()); ++i)
            *fields.begin()[i] = numbers[i];
    };
    static const QByteArrayList unusedOptions{"-blendu", "-blendv", "-boost", "-cc", "-colorspace", "-texres", "-type"};
    if (option == "-s")
        read(3, {&map.scale.x, &map.scale.y});
    else if (option == "-o")
        read(3, {&map.offset.x, &map.offset.y});
    else if (option == "-t")
        read(3, {});
    else if (option == "-mm")
        read(2, {&map.base, &map.gain});
    else if (option == "-bm")
        read(1, {&map.bumpScale});
    else if (option == "-clamp")
        map.isClamped = takeWord(rest) == "on";
    else if (option == "-imfchan")
        map.channel = *bytesOf(takeWord(rest)).constData();
    else if (unusedOptions.contains(option))
        takeWord(rest);
    else
        return false;
    text = rest;
    return true;
}

MtlMap readMtlMap(std::string_view text)
{
    MtlMap map;
    while (takeMapOption(text, map)) {
    }
    // Some exporters put the options after the file's name.
    for (std::size_t at = text.find(" -", 1); at != std::string_view::npos; at = text.find(" -", at + 1)) {
        const QByteArray padded = bytesOf(text.substr(at)) + " end";
        std::string_view options = viewOf(padded);
        MtlMap withOptions = map;
        while (takeMapOption(options, withOptions)) {
        }
        if (trimmed(options) == "end") {
            map = withOptions;
            text = text.substr(0, at);
        }
    }
    map.reference = decodedName(bytesOf(trimmed(text)));
    return map;
}

/// Scanning programs write "Tr 1" on every material to mean opaque, although it means clear.
bool invertsTransparency(std::string_view text)
{
    int materials = 0;
    int clear = 0;
    while (!text.empty()) {
        std::string_view line = takeLine(text);
        const std::string_view keyword = takeWord(line);
        materials += keyword == "newmtl" ? 1 : 0;
        clear += keyword == "Tr" && numberIn(takeWord(line)) == 1.0 ? 1 : 0;
    }
    return clear >= materials;
}

} // namespace

QByteArray plainMtl(const QByteArray& text, std::vector<MtlMap>& maps)
{
    static const QByteArrayList colors{"Ka", "Kd", "Ks", "Ke"};
    const bool ignoresClear = invertsTransparency(viewOf(text));
    bool hasDissolve = false;
    QByteArray plain;
    for (std::string_view rest = viewOf(text); !rest.empty();) {
        std::string_view values = takeLine(rest);
        const QByteArray keyword = bytesOf(takeWord(values));
        const QByteArray lowered = keyword.toLower();
        const std::vector<std::string_view> words = wordsOf(values.substr(0, values.find('#')));
        const QByteArray last = words.empty() ? QByteArray() : ' ' + bytesOf(words.back());
        hasDissolve = keyword == "d" || (hasDissolve && keyword != "newmtl");
        if (lowered.startsWith("map_") || lowered == "bump" || lowered == "norm") {
            if (const MtlMap map = readMtlMap(values); !map.reference.isEmpty()) {
                plain += keyword + ' ' + QByteArray::number(std::ssize(maps));
                maps.push_back(map);
            }
        } else if (colors.contains(keyword) && words.size() == 1) {
            plain += keyword + last.repeated(3);
        } else if (keyword == "d") {
            plain += keyword + last; // This drops the option -halo.
        } else if (keyword != "Tr" || numberIn(trimmed(viewOf(last))) != 1.0 || !(ignoresClear || hasDissolve)) {
            plain += keyword + bytesOf(values);
        }
        plain += '\n';
    }
    return plain;
}

} // namespace chiaro
