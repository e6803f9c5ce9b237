#include "model/io/assimp/ply_check.h"

#include "model/base/messages.h"

#include <QRegularExpression>

namespace chiaro {

void checkPlyIsWhole(const QByteArray& bytes)
{
    const qsizetype headerEnd = bytes.indexOf("end_header");
    if (headerEnd < 0)
        throw Error(IoText::tr("the file is cut off: its header has no end_header"));
    const QString header = QString::fromLatin1(bytes.left(headerEnd));
    const QRegularExpression element(R"([\r\n]element\s+\S+\s+(\d+))");
    double promised = 0;
    for (const QRegularExpressionMatch& match : element.globalMatch(header))
        promised += match.captured(1).toDouble();

    // An element takes one line in a text file, and at least one byte in a binary file.
    const QByteArrayView body = QByteArrayView(bytes).sliced(headerEnd).trimmed();
    const qsizetype room =
        header.contains(u"format ascii") ? std::max(body.count('\n'), body.count('\r')) : body.size();
    if (promised > double(room))
        throw Error(IoText::tr("the file is cut off: its header promises %1 elements").arg(promised, 0, 'f', 0));
}

} // namespace chiaro
