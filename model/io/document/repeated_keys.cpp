#include "model/io/document/repeated_keys.h"

#include "model/base/messages.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>
#include <span>
#include <string_view>
#include <vector>

namespace chiaro {
namespace {

struct JsonKey {
    std::string_view name;
    std::size_t at = 0; ///< Where it starts in the document, in bytes.

    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 mistakes the 0 in the generated comparison for a pointer.
    auto operator<=>(const JsonKey&) const = default;
};

void checkDistinct(std::span<JsonKey> keys, const QByteArray& json)
{
    std::ranges::sort(keys);
    const auto first = std::ranges::adjacent_find(keys, {}, &JsonKey::name);
    if (first == keys.end())
        return;
    const auto lineOf = [&](const JsonKey& key) {
        return QString::number(json.left(qsizetype(key.at)).count('\n') + 1);
    };
    throw Error(IoText::tr("the key \"%1\" on line %2 repeats the one on line %3: merge them or remove one")
                    .arg(excerpt(QString::fromStdString(std::string(first->name))), lineOf(first[1]), lineOf(*first)));
}

} // namespace

void checkNoKeyRepeats(const QByteArray& json)
{
    const std::string_view text(json.constData(), std::size_t(json.size()));
    std::vector<JsonKey> keys;       // These belong to the objects that are still open.
    std::vector<std::size_t> starts; // Each open object has the index of its first key here.
    QByteArrayList unescaped;
    JsonKey string;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '"') {
            string.at = at++;
            while (text[at] != '"')
                at += text[at] == '\\' ? 2 : 1;
            string.name = text.substr(string.at + 1, at - string.at - 1);
        } else if (text[at] == ':') {
            if (string.name.find('\\') != std::string_view::npos) {
                const QByteArray list = "[\"" + QByteArrayView(string.name).toByteArray() + "\"]";
                unescaped << QJsonDocument::fromJson(list)[0].toString().toUtf8();
                string.name = {unescaped.last().constData(), std::size_t(unescaped.last().size())};
            }
            keys.push_back(string);
        } else if (text[at] == '{') {
            starts.push_back(keys.size());
        } else if (text[at] == '}') {
            checkDistinct(std::span(keys).subspan(starts.back()), json);
            keys.resize(starts.back());
            starts.pop_back();
        }
    }
}

} // namespace chiaro
