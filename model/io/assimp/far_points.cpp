#include "model/io/assimp/far_points.h"

#include "model/io/assimp/text_edits.h"
#include "model/io/assimp/text_scanning.h"
#include "model/io/import/survey_offset.h"

#include <glm/gtc/type_ptr.hpp>

namespace chiaro {

glm::dvec3 moveNearOrigin(std::span<double> coordinates)
{
    if (coordinates.size() < 3)
        return glm::dvec3(0);
    glm::dvec3 min = glm::make_vec3(coordinates.data());
    glm::dvec3 max = min;
    for (std::size_t i = 0; i + 3 <= coordinates.size(); i += 3) {
        min = glm::min(min, glm::make_vec3(&coordinates[i]));
        max = glm::max(max, glm::make_vec3(&coordinates[i]));
    }
    const glm::dvec3 offset = surveyOffset(min, max);
    for (std::size_t i = 0; i < coordinates.size(); ++i)
        coordinates[i] -= offset[int(i % 3)];
    return offset;
}

glm::dvec3 moveNearOrigin(std::span<const std::string_view> words, TextEdits& edits)
{
    std::vector<double> coordinates;
    for (const std::string_view word : words)
        coordinates.push_back(numberIn(word).value_or(qQNaN()));
    const glm::dvec3 offset = moveNearOrigin(coordinates);
    for (std::size_t i = 0; offset != glm::dvec3(0) && i < words.size(); ++i)
        edits.replace(words[i], viewOf(QByteArray::number(coordinates[i], 'f', 7)));
    return offset;
}

glm::dvec3 moveLinesNearOrigin(QByteArray& text, std::string_view lines, std::string_view keyword, std::size_t column)
{
    std::vector<std::string_view> words;
    while (!lines.empty()) {
        const std::vector<std::string_view> line = wordsOf(takeLine(lines));
        if (line.size() < column + 3 || (!keyword.empty() && line.front() != keyword))
            continue;
        const auto at = [&](std::size_t axis) { return numberIn(line[column + axis]).value_or(0); };
        if (words.empty() && !mayNeedOffset({at(0), at(1), at(2)}))
            break;
        words.insert(words.end(), {line[column], line[column + 1], line[column + 2]});
    }
    TextEdits edits(text);
    const glm::dvec3 offset = moveNearOrigin(words, edits);
    text = edits.finish();
    return offset;
}

} // namespace chiaro
