#include "model/io/images/image_difference.h"

#include "model/base/messages.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <array>

namespace chiaro {
namespace {

double decodedSrgb(int level)
{
    static const auto table = [] {
        std::array<double, 256> linear{};
        for (std::size_t i = 0; i < linear.size(); ++i) {
            const double encoded = double(i) / 255;
            linear[i] = encoded <= 0.04045 ? encoded / 12.92 : std::pow((encoded + 0.055) / 1.055, 2.4);
        }
        return linear;
    }();
    return table[level];
}

double labCurve(double fraction)
{
    constexpr double knee = 6.0 / 29;
    return fraction > knee * knee * knee ? std::cbrt(fraction) : fraction / (3 * knee * knee) + 4.0 / 29;
}

/// This is 0 for grey and approaches 1 for vivid colours.
double vividness(double chroma)
{
    const double power = std::pow(chroma, 7);
    return std::sqrt(power / (power + std::pow(25.0, 7)));
}

double hueDegrees(const glm::dvec2& ab)
{
    return glm::mod(glm::degrees(std::atan2(ab.y, ab.x)), 360.0);
}

double cosDegrees(double angle)
{
    return std::cos(glm::radians(angle));
}

QRgb differenceColor(float difference)
{
    const auto above = std::find_if(differenceScale.begin() + 1, differenceScale.end() - 1,
                                    [&](const auto& stop) { return float(stop.first) >= difference; });
    const auto [from, low] = *std::prev(above);
    const auto [to, high] = *above;
    const float fraction = std::min((difference - float(from)) / float(to - from), 1.0f);
    const auto blend = [&](int first, int second) { return qRound(glm::mix(float(first), float(second), fraction)); };
    return qRgb(blend(qRed(low), qRed(high)), blend(qGreen(low), qGreen(high)), blend(qBlue(low), qBlue(high)));
}

/// Caches differences, because the formula is slow and most pairs of colours in two pictures occur many times.
class DifferenceCache {
public:
    struct Pair {
        QRgb first = 0;
        QRgb second = 0;
        float difference = 0;
        QRgb color = 0;
    };

    const Pair& of(QRgb first, QRgb second)
    {
        Pair& pair = m_pairs[((first * 0x9e3779b1U) ^ (second * 0x85ebca6bU)) >> (32 - bits)];
        if (pair.first != first || pair.second != second) {
            const auto difference = float(deltaE(first, second));
            pair = {first, second, difference, differenceColor(difference)};
        }
        return pair;
    }

private:
    static constexpr int bits = 14;
    std::vector<Pair> m_pairs = std::vector<Pair>(1 << bits);
};

} // namespace

glm::dvec3 labOf(QRgb color)
{
    const glm::dvec3 rgb(decodedSrgb(qRed(color)), decodedSrgb(qGreen(color)), decodedSrgb(qBlue(color)));
    // Computes one of X, Y and Z relative to the white point, and applies the CIELAB curve.
    const auto curved = [&](const glm::dvec3& row) { return labCurve(glm::dot(row, rgb) / (row.r + row.g + row.b)); };
    const double x = curved({0.4124564, 0.3575761, 0.1804375});
    const double y = curved({0.2126729, 0.7151522, 0.0721750});
    const double z = curved({0.0193339, 0.1191920, 0.9503041});
    return {116 * y - 16, 500 * (x - y), 200 * (y - z)};
}

// Sharma, Wu and Dalal, "The CIEDE2000 Color-Difference Formula", 2005.
double deltaE(const glm::dvec3& lab1, const glm::dvec3& lab2)
{
    const double stretch = 1.5 - 0.5 * vividness((std::hypot(lab1.y, lab1.z) + std::hypot(lab2.y, lab2.z)) / 2);
    const glm::dvec2 ab1(stretch * lab1.y, lab1.z);
    const glm::dvec2 ab2(stretch * lab2.y, lab2.z);
    const double chroma1 = glm::length(ab1);
    const double chroma2 = glm::length(ab2);
    const double meanChroma = (chroma1 + chroma2) / 2;
    const double hueTurn = std::remainder(hueDegrees(ab2) - hueDegrees(ab1), 360.0);
    const double meanHue = glm::mod(hueDegrees(ab1) + hueTurn / 2, 360.0);

    const double fromMidGrey = std::pow((lab1.x + lab2.x) / 2 - 50, 2);
    const double hueWeight = 1 - 0.17 * cosDegrees(meanHue - 30) + 0.24 * cosDegrees(2 * meanHue) +
                             0.32 * cosDegrees(3 * meanHue + 6) - 0.20 * cosDegrees(4 * meanHue - 63);
    const double lightness = (lab2.x - lab1.x) / (1 + 0.015 * fromMidGrey / std::sqrt(20 + fromMidGrey));
    const double chroma = (chroma2 - chroma1) / (1 + 0.045 * meanChroma);
    const double hue =
        2 * std::sqrt(chroma1 * chroma2) * std::sin(glm::radians(hueTurn / 2)) / (1 + 0.015 * meanChroma * hueWeight);
    const double blueRotation =
        -2 * vividness(meanChroma) * std::sin(glm::radians(60 * std::exp(-std::pow((meanHue - 275) / 25, 2))));
    return std::sqrt(lightness * lightness + chroma * chroma + hue * hue + blueRotation * chroma * hue);
}

double deltaE(QRgb first, QRgb second)
{
    return first == second ? 0 : deltaE(labOf(first), labOf(second));
}

ImageDifference measureDifference(const QImage& a, const QImage& b)
{
    Q_ASSERT(a.size() == b.size());
    const QImage first = a.convertToFormat(QImage::Format_RGB32);
    const QImage second = b.convertToFormat(QImage::Format_RGB32);
    ImageDifference result;
    result.map = QImage(a.size(), QImage::Format_RGB32);
    if (!a.isNull() && (first.isNull() || second.isNull() || result.map.isNull()))
        throw std::bad_alloc(); // A QImage that cannot be allocated is null.
    const auto* pixelsA = reinterpret_cast<const QRgb*>(first.constBits());
    const auto* pixelsB = reinterpret_cast<const QRgb*>(second.constBits());
    auto* heat = reinterpret_cast<QRgb*>(result.map.bits());
    const qsizetype count = qsizetype(a.width()) * a.height();
    DifferenceCache cache;
    double sum = 0;
    qsizetype changed = 0;
    for (qsizetype i = 0; i < count; ++i) {
        const DifferenceCache::Pair& pair = cache.of(pixelsA[i], pixelsB[i]);
        const float difference = pair.difference;
        heat[i] = pair.color;
        sum += difference;
        changed += difference > noticeableDeltaE ? 1 : 0;
        result.maxDeltaE = std::max(result.maxDeltaE, difference);
    }
    result.meanDeltaE = float(sum / double(count));
    result.changedFraction = float(double(changed) / double(count));
    return result;
}

QString differenceText(const ImageDifference& difference)
{
    return IoText::tr("%1% of the pixels differ visibly. Delta E: mean %2, largest %3.")
        .arg(QString::number(100 * difference.changedFraction, 'f', 1), QString::number(difference.meanDeltaE, 'f', 2),
             QString::number(difference.maxDeltaE, 'f', 2));
}

} // namespace chiaro
