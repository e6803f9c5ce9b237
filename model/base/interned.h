#pragma once

#include <map>
#include <memory>
#include <mutex>

namespace chiaro {

/// Hands out the same object for the same key, for as long as anyone holds it. Equal objects can then be told by their
/// address, and are made only once. Threads may share it.
template <typename Key, typename Object>
class Interned {
public:
    /// Calls make() if there is no object for `key`.
    template <typename Make>
    std::shared_ptr<const Object> get(const Key& key, const Make& make)
    {
        const std::scoped_lock lock(m_mutex);
        if (m_objects.size() >= m_tidyAt) {
            std::erase_if(m_objects, [](const auto& entry) { return entry.second.expired(); });
            m_tidyAt = 2 * m_objects.size() + 8;
        }
        std::weak_ptr<const Object>& known = m_objects[key];
        std::shared_ptr<const Object> object = known.lock();
        if (!object)
            known = object = std::make_shared<const Object>(make());
        return object;
    }

private:
    std::mutex m_mutex;
    std::map<Key, std::weak_ptr<const Object>> m_objects;
    std::size_t m_tidyAt = 0;
};

} // namespace chiaro
