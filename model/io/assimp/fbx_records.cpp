#include "model/io/assimp/fbx_records.h"

#include "model/base/messages.h"
#include "model/io/assimp/text_edits.h"
#include "model/io/assimp/text_scanning.h"

#include <QtEndian>

#include <algorithm>

namespace chiaro {
namespace {

constexpr int maxFbxDepth = 64;

void requireSoundFbx(bool isSound)
{
    if (!isSound)
        throw Error(IoText::tr("the file is cut off or damaged"));
}

void requireReadableVersion(qint64 version)
{
    constexpr qint64 fbx2011 = 7100;
    if (version > 0 && version < fbx2011)
        throw Error(IoText::tr("it is in the old FBX format %1: export it as FBX 2011 or later")
                        .arg(double(version) / 1000, 0, 'f', 1));
}

class BinaryFbxReader {
public:
    explicit BinaryFbxReader(std::string_view bytes) : m_bytes(bytes) {}

    FbxRecord read()
    {
        constexpr std::size_t signatureBytes = 23;
        take(signatureBytes);
        const auto version = take<quint32>();
        requireReadableVersion(version);
        m_hasWideSizes = version >= 7500;
        FbxRecord root;
        readChildren(root, m_bytes.size(), 0);
        return root;
    }

private:
    std::string_view take(std::size_t size)
    {
        requireSoundFbx(size <= m_bytes.size() - m_at);
        m_at += size;
        return m_bytes.substr(m_at - size, size);
    }

    template <typename Number>
    Number take()
    {
        return qFromLittleEndian<Number>(take(sizeof(Number)).data());
    }

    std::size_t takeSize() { return m_hasWideSizes ? take<quint64>() : take<quint32>(); }

    FbxValue takeValue()
    {
        switch (const char type = take(1).front()) {
        case 'C':
            return qint64(take<quint8>());
        case 'Y':
            return qint64(take<qint16>());
        case 'I':
            return qint64(take<qint32>());
        case 'L':
            return take<qint64>();
        case 'F':
            return double(take<float>());
        case 'D':
            return take<double>();
        case 'S':
        case 'R':
            return take(take<quint32>());
        default:
            const auto count = take<quint32>();
            const bool isCompressed = take<quint32>() != 0;
            return FbxArray{take(take<quint32>()), type, count, isCompressed};
        }
    }

    /// Each record starts with the position of its end. A record of zeroes ends the list.
    void readChildren(FbxRecord& parent, std::size_t parentEnd, int depth)
    {
        while (m_at < parentEnd) {
            const std::size_t end = takeSize();
            if (end == 0)
                return;
            const std::size_t valueCount = takeSize();
            takeSize();
            FbxRecord& record = parent.children.emplace_back(FbxRecord{take(take<quint8>())});
            for (std::size_t i = 0; i < valueCount; ++i)
                record.values.push_back(takeValue());
            requireSoundFbx(end >= m_at && end <= parentEnd && depth < maxFbxDepth);
            readChildren(record, end, depth + 1);
            m_at = end;
        }
    }

    std::string_view m_bytes;
    std::size_t m_at = 0;
    bool m_hasWideSizes = false;
};

/// Removes the text up to and including `end`, and returns what came before it.
std::string_view takeUntil(std::string_view& text, char end)
{
    const std::size_t at = text.find(end);
    requireSoundFbx(at != std::string_view::npos);
    const std::string_view taken = text.substr(0, at);
    text.remove_prefix(at + 1);
    return taken;
}

FbxValue valueOfWord(std::string_view word)
{
    bool isWhole = false;
    const qint64 whole = QByteArrayView(word).toLongLong(&isWhole);
    return isWhole ? FbxValue(whole) : FbxValue(numberIn(word).value_or(0));
}

void readTextChildren(FbxRecord& parent, std::string_view& text, int depth)
{
    requireSoundFbx(depth < maxFbxDepth);
    FbxRecord unnamed;
    FbxRecord* record = &unnamed;
    while (!text.empty()) {
        const std::string_view word = text.substr(0, text.find_first_of(" \t\r\n,:;\"{}*"));
        if (!word.empty()) {
            text.remove_prefix(word.size());
            if (text.starts_with(':'))
                record = &parent.children.emplace_back(FbxRecord{word});
            else
                record->values.push_back(valueOfWord(word));
            continue;
        }
        const char mark = text.front();
        text.remove_prefix(1);
        if (mark == '}')
            return;
        if (mark == ';') {
            takeLine(text);
        } else if (mark == '"') {
            record->values.emplace_back(takeUntil(text, '"'));
        } else if (mark == '{') {
            readTextChildren(*record, text, depth + 1);
        } else if (mark == '*') {
            // An array has the form "*3 { a: 1,2,3 }".
            const std::string_view block = takeUntil(text, '}');
            record->values.emplace_back(FbxArray{block.substr(std::min(block.find(':'), block.size() - 1) + 1)});
        }
    }
    requireSoundFbx(depth == 0);
}

} // namespace

const FbxRecord& FbxRecord::child(std::string_view wanted) const
{
    static const FbxRecord none;
    const auto found = std::ranges::find(children, wanted, &FbxRecord::name);
    return found == children.end() ? none : *found;
}

qint64 FbxRecord::id(std::size_t index) const
{
    const auto* whole = index < values.size() ? std::get_if<qint64>(&values[index]) : nullptr;
    return whole ? *whole : 0;
}

double FbxRecord::number(std::size_t index) const
{
    const auto* real = index < values.size() ? std::get_if<double>(&values[index]) : nullptr;
    return real ? *real : double(id(index));
}

std::string_view FbxRecord::text(std::size_t index) const
{
    const auto* view = index < values.size() ? std::get_if<std::string_view>(&values[index]) : nullptr;
    return view ? *view : std::string_view();
}

FbxArray FbxRecord::array() const
{
    const auto* first = values.empty() ? nullptr : std::get_if<FbxArray>(&values.front());
    return first ? *first : FbxArray();
}

FbxRecord readFbxRecords(std::string_view bytes)
{
    if (bytes.starts_with("Kaydara FBX Binary"))
        return BinaryFbxReader(bytes).read();
    FbxRecord root;
    readTextChildren(root, bytes, 0);
    requireReadableVersion(root.child("FBXHeaderExtension").child("FBXVersion").id(0));
    return root;
}

std::vector<std::string_view> wordsOf(const FbxArray& array)
{
    std::vector<std::string_view> words;
    for (std::string_view rest = array.data; !trimmed(rest).empty();) {
        const std::size_t comma = std::min(rest.find(','), rest.size());
        words.push_back(trimmed(rest.substr(0, comma)));
        rest.remove_prefix(std::min(comma + 1, rest.size()));
    }
    return words;
}

std::vector<double> numbersOf(const FbxArray& array)
{
    std::vector<double> numbers;
    if (array.type == 0) {
        for (const std::string_view word : wordsOf(array))
            numbers.push_back(numberIn(word).value_or(0));
        return numbers;
    }
    const std::size_t size = array.type == 'd' ? sizeof(double) : sizeof(float);
    QByteArray bytes = bytesOf(array.data);
    if (array.isCompressed) {
        // Qt expects the size of the result in front of a zlib stream.
        bytes.prepend(sizeof(quint32), '\0');
        qToBigEndian(quint32(array.count * size), bytes.data());
        bytes = qUncompress(bytes);
    }
    if (std::size_t(bytes.size()) != array.count * size)
        return {};
    for (const char* at = bytes.constBegin(); at != bytes.constEnd(); at += size)
        numbers.push_back(array.type == 'd' ? qFromLittleEndian<double>(at) : qFromLittleEndian<float>(at));
    return numbers;
}

QByteArray encodedInPlaceOf(const FbxArray& array, std::span<const double> numbers)
{
    if (array.type != 'd')
        return {};
    // Rounding to floats, as Assimp will anyway, leaves zeroes that make the array compress better than before.
    QByteArray bytes(qsizetype(numbers.size_bytes()), '\0');
    for (std::size_t i = 0; i < numbers.size(); ++i)
        qToLittleEndian(double(float(numbers[i])), bytes.data() + i * sizeof(double));
    if (array.isCompressed)
        bytes = qCompress(bytes, 9).sliced(sizeof(quint32));
    return bytes.size() <= std::ssize(array.data) ? bytes.leftJustified(std::ssize(array.data), '\0') : QByteArray();
}

} // namespace chiaro
