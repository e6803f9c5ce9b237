#pragma once

#include <glm/glm.hpp>

#include <cstdint>

namespace chiaro {

/// The random numbers of one path: points of the two-dimensional Sobol sequence, shuffled and Owen-scrambled anew for
/// each draw (Burley, "Practical Hash-based Owen Scrambling", 2020). They depend only on the constructor's arguments.
class Sampler {
public:
    Sampler(std::uint32_t seed, std::uint32_t pixel, std::uint32_t sample)
        : m_state(mixed(mixed(seed) + pixel)), m_reversedSample(glm::bitfieldReverse(sample))
    {
    }

    /// The next number, in [0, 1).
    float number() { return unit(scrambled(shuffledSample())); }

    /// Passes over the next number, so that later ones have the same use in all paths, and returns 0.
    float skip()
    {
        m_state += 2 * step;
        return 0;
    }

    /// A sampler with numbers of its own, which can draw any number of them without shifting this one's.
    Sampler branch()
    {
        Sampler other = *this;
        other.m_state = mixed(m_state += step);
        return other;
    }

    glm::vec2 pair()
    {
        const std::uint32_t index = shuffledSample();
        const float first = unit(scrambled(index));
        return {first, unit(scrambled(timesPascalMatrix(index)))};
    }

private:
    static constexpr std::uint32_t step = 0x9e3779b9U;

    static std::uint32_t mixed(std::uint32_t x)
    {
        x = (x ^ (x >> 16)) * 0x21f0aaadU;
        x = (x ^ (x >> 15)) * 0x735a2d97U;
        return x ^ (x >> 15);
    }

    /// Sobol's second dimension, with its digits in reverse.
    static std::uint32_t timesPascalMatrix(std::uint32_t x)
    {
        x ^= (x >> 1) & 0x55555555U;
        x ^= (x >> 2) & 0x33333333U;
        x ^= (x >> 4) & 0x0f0f0f0fU;
        x ^= (x >> 8) & 0x00ff00ffU;
        return x ^ (x >> 16);
    }

    static float unit(std::uint32_t x) { return float(x >> 8) * 0x1p-24f; }

    /// Flips each bit by a hash of those below it, then reverses them.
    std::uint32_t scrambled(std::uint32_t x)
    {
        const std::uint32_t key = mixed(m_state += step);
        x ^= x * 0x3d20adeaU;
        x = (x + key) * ((key >> 16) | 1);
        x ^= x * 0x05526c56U;
        x ^= x * 0x53a22864U;
        return glm::bitfieldReverse(x);
    }

    std::uint32_t shuffledSample() { return scrambled(m_reversedSample); }

    std::uint32_t m_state;
    std::uint32_t m_reversedSample;
};

} // namespace chiaro
