#pragma once

#include <array>

namespace chiaro::render {

/// Dynamic resolution: chooses by how much to reduce an interactive frame so that it keeps up with the mouse.
class PreviewScale {
public:
    int divisor() const { return divisors.at(m_step); }

    /// Takes the times of a frame that was drawn at divisor(). Fewer pixels hardly speed up the G-buffer pass, which is
    /// bound by triangles, so beyond the first halving only the time of the lights counts.
    void learn(float gBufferMs, float lightsMs)
    {
        const float total = gBufferMs + lightsMs;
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
