#pragma once

#include <optional>
#include <string_view>
#include <vector>

/// Scanning of text formats without copying. Each result is a view into the text that was passed in.
namespace chiaro {

/// Removes the first line from `text`, with its line end, and returns it without. Any of the three line ends will do.
std::string_view takeLine(std::string_view& text);

/// Removes the first word from `text`, with the white space before it. The word is empty at the end of the text.
std::string_view takeWord(std::string_view& text);

std::vector<std::string_view> wordsOf(std::string_view text);
std::string_view trimmed(std::string_view text);

/// Accepts a plus sign and a decimal comma, as Assimp does.
std::optional<double> numberIn(std::string_view word);

} // namespace chiaro
