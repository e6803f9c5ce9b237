#include "model/scene/names.h"

#include <QRegularExpression>

namespace chiaro {

QString UniqueNames::claim(const QString& wanted)
{
    QString name = wanted;
    if (m_taken.contains(name)) {
        static const QRegularExpression numbered("^(.+) ([1-9][0-9]{0,7})$");
        const QRegularExpressionMatch match = numbered.match(wanted);
        const QString stem = match.hasMatch() ? match.captured(1) : wanted;
        int& number = m_lastNumber[stem];
        number = std::max({number, 1, match.captured(2).toInt()});
        while (m_taken.contains(name))
            name = stem + ' ' + QString::number(++number);
    }
    m_taken.insert(name);
    return name;
}

bool UniqueNames::tryClaim(const QString& name)
{
    const qsizetype before = m_taken.size();
    m_taken.insert(name);
    return m_taken.size() > before;
}

} // namespace chiaro
