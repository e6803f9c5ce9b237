#include "viewport/export/glsl_text.h"

#include "model/scene/property.h"

#include <QRegularExpression>

namespace chiaro {

QString glslNumber(float number)
{
    const QString text = numberText(std::min(number, std::numeric_limits<float>::max()));
    return text.contains('.') || text.contains('e') ? text : text + ".0";
}

QString glslValue(std::span<const float> numbers)
{
    QStringList texts;
    for (const float number : numbers)
        texts << glslNumber(number);
    return texts.size() == 1
               ? texts.front()
               : (texts.size() <= 4 ? QString("vec%1(").arg(texts.size()) : "mat3(") + texts.join(", ") + ')';
}

// GLSL allows only a subset of ASCII, and a line break, a backslash or a trigraph
// could end or extend the comment.
QString commentText(const QString& name)
{
    static const QRegularExpression unsafe(R"([^A-Za-z0-9 _.,:+()\[\]-])");
    static const QRegularExpression accents(R"(\p{Mn})");
    return name.normalized(QString::NormalizationForm_KD).remove(accents).replace(unsafe, "_");
}

} // namespace chiaro
