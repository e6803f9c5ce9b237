#include "model/base/messages.h"

#include <numeric>

namespace chiaro {
namespace {

constexpr qsizetype longestExcerpt = 80;

qsizetype editDistance(const QString& from, const QString& to)
{
    std::vector<qsizetype> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : from) {
        qsizetype diagonal = row[0]++;
        for (qsizetype i = 1; i <= to.size(); ++i) {
            const qsizetype replaced = diagonal + (letter.toCaseFolded() == to[i - 1].toCaseFolded() ? 0 : 1);
            diagonal = std::exchange(row[i], std::min({replaced, row[i] + 1, row[i - 1] + 1}));
        }
    }
    return row.back();
}

} // namespace

QString didYouMean(const QString& name, const QStringList& known)
{
    const QString start = name.left(longestExcerpt);
    qsizetype least = start.size() / 2 + 1;
    QString nearest;
    for (const QString& candidate : known) {
        const qsizetype distance = editDistance(start, candidate.left(longestExcerpt));
        if (distance < least) {
            least = distance;
            nearest = candidate;
        }
    }
    return nearest.isEmpty() ? QString() : IoText::tr(" (did you mean \"%1\"?)").arg(nearest);
}

QString excerpt(const QString& text)
{
    QString shown = text.size() <= longestExcerpt ? text : text.left(longestExcerpt) + u'…';
    return shown.replace(QChar(0), u'␀'); // A null character would end the message.
}

} // namespace chiaro
