#include "model/io/assimp/text_scanning.h"

#include <algorithm>
#include <charconv>
#include <string>

namespace chiaro {
namespace {

constexpr auto isWhiteSpace = [](char letter) { return static_cast<unsigned char>(letter) <= ' '; };

std::string_view takeUpTo(std::string_view& text, std::string_view::iterator end)
{
    const std::string_view taken(text.begin(), end);
    text.remove_prefix(taken.size());
    return taken;
}

} // namespace

std::string_view takeLine(std::string_view& text)
{
    // Searching for one letter is much faster than for either of two. The window keeps it short where a file has only
    // one.
    constexpr std::size_t window = 256;
    std::size_t length = 0;
    for (std::size_t step = window; step == window; length += step) {
        std::string_view piece = text.substr(length, window);
        piece = piece.substr(0, piece.find('\n'));
        step = std::min(piece.find('\r'), piece.size());
    }
    const std::string_view line = takeUpTo(text, text.begin() + length);
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
    return line;
}

std::string_view takeWord(std::string_view& text)
{
    takeUpTo(text, std::ranges::find_if_not(text, isWhiteSpace));
    return takeUpTo(text, std::ranges::find_if(text, isWhiteSpace));
}

std::vector<std::string_view> wordsOf(std::string_view text)
{
    std::vector<std::string_view> words;
    for (std::string_view word = takeWord(text); !word.empty(); word = takeWord(text))
        words.push_back(word);
    return words;
}

std::string_view trimmed(std::string_view text)
{
    takeUpTo(text, std::ranges::find_if_not(text, isWhiteSpace));
    while (!text.empty() && isWhiteSpace(text.back()))
        text.remove_suffix(1);
    return text;
}

std::optional<double> numberIn(std::string_view word)
{
    std::string plain(word.substr(word.starts_with('+') ? 1 : 0));
    std::ranges::replace(plain, ',', '.');
    double number = 0;
    const auto [end, error] = std::from_chars(plain.data(), plain.data() + plain.size(), number);
    return error == std::errc() && end == plain.data() + plain.size() ? std::optional(number) : std::nullopt;
}

} // namespace chiaro
