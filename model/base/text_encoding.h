#pragma once

#include <QStringDecoder>

namespace chiaro {

/// Converts text that starts with a byte order mark, as Windows tools save it, to UTF-8 without one. Other text is
/// returned as it is.
inline QByteArray asPlainUtf8(const QByteArray& text)
{
    const auto marked = QStringConverter::encodingForData(text);
    if (!marked)
        return text;
    return *marked == QStringConverter::Utf8 ? text.sliced(3) : QString(QStringDecoder(*marked)(text)).toUtf8();
}

} // namespace chiaro
