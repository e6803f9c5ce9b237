#pragma once

#include <QByteArray>
#include <glm/vec3.hpp>

#include <span>
#include <string_view>

/// Assimp reads coordinates as floats, whose steps are half a metre at 5,000 km. So points in survey coordinates are
/// moved near the origin before it sees them, and the offset is carried on in double precision.
namespace chiaro {

class TextEdits;

/// `coordinates` holds x, y and z for each point. Subtracts their surveyOffset() from them, and returns it.
glm::dvec3 moveNearOrigin(std::span<double> coordinates);

/// Does the same for coordinates that are words in the text of `edits`.
glm::dvec3 moveNearOrigin(std::span<const std::string_view> words, TextEdits& edits);

/// Does the same for a file with one point on a line. `lines` is a view into `text`. The lines that count start with
/// the word `keyword`, unless that is empty, and have their x in the word with the index `column`.
glm::dvec3 moveLinesNearOrigin(QByteArray& text, std::string_view lines, std::string_view keyword, std::size_t column);

} // namespace chiaro
