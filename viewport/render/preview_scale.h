#pragma once

#include <array>

namespace chiaro::render {

/// Learns by how much to reduce the resolution for a full frame to keep up with the mouse.
class PreviewScale {
public:
    int divisor() const { return divisors.at(m_step); }

    /// Takes the times of a frame drawn at divisor(). Fewer pixels hardly speed the surfaces up, so beyond the first
    /// halving only the lights count.
    void learn(float surfacesMs, float lightsMs)
    {
        const float total = surfacesMs + lightsMs;
        const bool isSlow = m_step == 0 ? total > 45 : lightsMs > 35;
        const bool isQuick = m_step == 1 ? total < 12 : lightsMs < 12;
        if (isSlow && m_step + 1 < divisors.size())
            ++m_step;
        else if (!isSlow && isQuick && m_step > 0)
            --m_step;
    }

private:
    static constexpr std::array divisors{1, 2, 3, 4, 6, 8};
    std::size_t m_step = 1;
};

} // namespace chiaro::render
