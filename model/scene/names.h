#pragma once

#include <QHash>
#include <QSet>
#include <QString>

#include <vector>

namespace chiaro {

/// Hands out unique names, each in constant time.
class UniqueNames {
public:
    UniqueNames() = default;

    /// Starts with the names of these items already taken.
    template <typename Item>
    explicit UniqueNames(const std::vector<Item>& items)
    {
        for (const Item& item : items)
            m_taken.insert(item.name);
    }

    /// Takes and returns `wanted` if it is free. Otherwise it takes the next free name in the series: "Key" gives "Key
    /// 2", and "Key 2" gives "Key 3".
    QString claim(const QString& wanted);
    /// Takes `name` if it is free, and returns whether it was.
    bool tryClaim(const QString& name);

private:
    QSet<QString> m_taken;
    QHash<QString, int> m_lastNumber; ///< The last number given out for each stem.
};

} // namespace chiaro
