#include "model/io/assimp/obj_text.h"

#include "model/base/messages.h"
#include "model/io/assimp/text_edits.h"
#include "model/io/assimp/text_scanning.h"

#include <QLocale>

#include <algorithm>
#include <array>

namespace chiaro {
namespace {

bool isVertexKeyword(std::string_view keyword)
{
    return keyword == "v" || keyword == "vt" || keyword == "vn";
}

std::string_view withoutComment(std::string_view line)
{
    return line.substr(0, line.find('#'));
}

/// Whether a line that has no line end stops before it is complete.
bool stopsShort(std::string_view line)
{
    const std::vector<std::string_view> words = wordsOf(withoutComment(line));
    if (words.empty())
        return false;
    const std::string_view keyword = words.front();
    if (isVertexKeyword(keyword))
        return words.size() < (keyword == "vt" ? 3 : 4) || !numberIn(words.back());
    if (keyword == "f")
        return words.size() < 4 || std::ranges::count(words.back(), '/') < std::ranges::count(words[1], '/') ||
               (words.back().ends_with('/') && !words[1].ends_with('/')) || words.back().ends_with('-') ||
               words.back().ends_with('\\');
    return words.size() == 1 && std::string_view("usemtl").starts_with(keyword);
}

/// Whether the text ends with vertices that no face uses, as it does when the faces of its last object are lost.
bool endsInUnusedVertices(std::string_view text)
{
    double vertices = 0;
    double highestUsed = 0;
    int trailing = 0;
    while (!text.empty()) {
        std::string_view line = takeLine(text);
        const std::string_view keyword = takeWord(line);
        vertices += keyword == "v" ? 1 : 0;
        trailing += keyword == "v" ? 1 : 0;
        if (keyword != "f" && keyword != "l" && keyword != "p")
            continue;
        trailing = 0;
        for (const std::string_view corner : wordsOf(line))
            highestUsed = std::max(highestUsed, numberIn(corner.substr(0, corner.find('/'))).value_or(0));
    }
    return trailing >= 3 && highestUsed <= vertices - trailing;
}

/// The format has no end mark, and many whole files lack a last line end, so only the content can show a cut.
void checkObjIsWhole(std::string_view text)
{
    text = text.substr(0, text.find_last_not_of('\0') + 1);
    std::string_view last = text.substr(text.find_last_of("\r\n") + 1);
    if (stopsShort(last))
        throw Error(IoText::tr("the file is cut off in the middle of its last line: %1")
                        .arg(excerpt(QString::fromUtf8(bytesOf(last)))));
    if (isVertexKeyword(takeWord(last)) && endsInUnusedVertices(text))
        throw Error(IoText::tr("the file is cut off: it ends with vertices that no face uses"));
}

/// Whether Assimp reads these numbers rightly as they stand, which is so for nearly every line of every file.
bool arePlainNumbers(std::string_view numbers, bool isPosition)
{
    // This runs over most of a large file, so it looks each letter up in tables and does not branch.
    enum Kind : std::uint8_t { Other, Space, Start, Inner };
    static constexpr auto kinds = [] {
        std::array<Kind, 256> table{};
        for (const char letter : std::string_view("-0123456789"))
            table[letter] = Start;
        table[' '] = Space;
        table['.'] = table['e'] = Inner;
        return table;
    }();
    // The start of a number counts 1, and anything unusual counts too much. The row says whether a space came before.
    constexpr std::uint8_t odd = 100;
    static constexpr std::array<std::array<std::uint8_t, 4>, 2> scores{{{odd, 0, 0, 0}, {odd, 0, 1, odd}}};
    std::size_t count = 0;
    Kind before = Space;
    for (const char letter : numbers) {
        const Kind kind = kinds[uchar(letter)];
        count += scores[before == Space][kind];
        before = kind;
    }
    return count == 3 || count == (isPosition ? 6 : 2);
}

/// Assimp takes a position with a weight or with a colour, but not with a colour and its alpha. It needs two texture
/// coordinates where the format allows one.
QByteArray plainNumbers(std::string_view keyword, std::string_view numbers, qint64 lineNumber)
{
    std::vector<std::string_view> words = wordsOf(withoutComment(numbers));
    if (keyword == "vt" && words.size() == 1)
        words.emplace_back("0");
    const std::size_t needed = keyword == "vt" ? 2 : 3;
    const std::size_t kept = keyword == "v" && words.size() >= 6 ? 6 : keyword == "v" && words.size() == 4 ? 4 : needed;
    QByteArray plain;
    for (std::size_t i = 0; i < kept; ++i) {
        const std::optional<double> number = i < words.size() ? numberIn(words[i]) : std::nullopt;
        // Exporters write all manner of words for a normal or a texture coordinate that they could not work out.
        if (!number && keyword == "v")
            throw Error(IoText::tr("the vertex on line %1 must have three numbers, not: %2")
                            .arg(QString::number(lineNumber), excerpt(QString::fromUtf8(bytesOf(trimmed(numbers))))));
        plain += ' ' + QByteArray::number(number.value_or(0), 'g', QLocale::FloatingPointShortest);
    }
    return plain;
}

/// Joins each line that ends in a backslash to the next.
QByteArray withoutContinuations(QByteArray text)
{
    return text.contains('\\') ? text.replace("\\\r\n", " ").replace("\\\n", " ") : text;
}

} // namespace

QByteArray plainObj(const QByteArray& text)
{
    const QByteArray joined = withoutContinuations(text);
    checkObjIsWhole(viewOf(joined));
    TextEdits edits(joined);
    QByteArray lateLibraries;
    bool hasUsedMaterial = false;
    std::string_view rest = viewOf(joined);
    for (qint64 lineNumber = 1; !rest.empty(); ++lineNumber) {
        const std::string_view line = takeLine(rest);
        std::string_view values = line;
        const std::string_view keyword = takeWord(values);
        if (keyword.data() != line.data())
            edits.replace({line.data(), keyword.data()}, {});
        hasUsedMaterial = hasUsedMaterial || keyword == "usemtl";
        if (keyword == "mtllib") {
            // Assimp takes one library from a line. Reading one changes the material of the mesh before it.
            const QByteArray lines = "mtllib" + bytesOf(trimmed(values)).prepend(' ').replace(".mtl ", ".mtl\nmtllib ");
            if (hasUsedMaterial)
                lateLibraries += lines + '\n';
            edits.replace({keyword.data(), line.data() + line.size()}, hasUsedMaterial ? "" : viewOf(lines));
        } else if (isVertexKeyword(keyword) && !arePlainNumbers(values, keyword == "v"))
            edits.replace(values, viewOf(plainNumbers(keyword, values, lineNumber)));
        else if (const std::size_t comment = values.find('#'); keyword == "f" && comment != std::string_view::npos)
            edits.replace(values.substr(comment), {});
    }
    return edits.finish().prepend(lateLibraries);
}

} // namespace chiaro
