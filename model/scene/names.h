#pragma once

#include <QHash>
#include <QSet>
#include <QString>

#include <vector>

namespace chiaro {

/// Hands out names that can be told apart, in constant time each.
class UniqueNames {
public:
    UniqueNames() = default;

    /// Starts with the names of these lights, objects or cameras taken.
    template <typename Item>
    explicit UniqueNames(const std::vector<Item>& items)
    {
        for (const Item& item : items)
            m_taken.insert(item.name);
    }

    /// `wanted` if it is free, else the next free one in its series: "Key" gives "Key 2", and "Key 2" gives "Key 3".
    QString claim(const QString& wanted);
    /// Takes `name` if it is free, and returns whether it was.
    bool tryClaim(const QString& name);

private:
    QSet<QString> m_taken;
    QHash<QString, int> m_lastNumber; ///< By stem.
};

} // namespace chiaro
