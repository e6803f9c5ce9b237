#include "model/io/light_files/ies_file.h"

#include "model/base/messages.h"
#include "model/base/text_encoding.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace chiaro {
namespace {

constexpr int maxIesAngles = 10'000;
/// The strongest searchlights reach a few thousand million.
constexpr double maxIesCandela = 1e12;
constexpr double minIesCandela = 1e-12;

/// Whether the numbers are like "0,5 1,0". Commas that separate come in chains, or next to spaces or full stops.
bool hasDecimalCommas(const QString& numbers)
{
    static const QRegularExpression separator(R"(\.|,\d++,|,(?!\d)|(?<!\d),)");
    return numbers.contains(',') && !numbers.contains(separator);
}

/// The numbers after the TILT line. Line breaks among them mean nothing.
class IesNumbers {
public:
    explicit IesNumbers(QString text) : m_text(std::move(text))
    {
        if (hasDecimalCommas(m_text))
            m_text.replace(',', '.');
    }

    /// `what` names the part of the file for a message.
    double next(const QString& what)
    {
        const auto separates = [](QChar letter) {
            return letter.isSpace() || letter < u' ' || letter == u',' || letter == u';';
        };
        const auto start = std::find_if_not(m_text.cbegin() + m_at, m_text.cend(), separates);
        const auto end = std::find_if(start, m_text.cend(), separates);
        m_at = end - m_text.cbegin();
        const QStringView word(start, end);
        if (word.isEmpty() || word == u"END")
            throw Error(IoText::tr("the file is cut off in its %1").arg(what));
        bool isNumber = false;
        const double number = word.toDouble(&isNumber);
        if (!isNumber || !std::isfinite(number))
            throw Error(IoText::tr("\"%1\" in its %2 is not a number").arg(excerpt(word.toString()), what));
        return number;
    }

    std::vector<double> next(std::size_t count, const QString& what)
    {
        std::vector<double> numbers;
        while (numbers.size() < count)
            numbers.push_back(next(what));
        return numbers;
    }

private:
    QString m_text;
    qsizetype m_at = 0;
};

std::size_t angleCount(double number, int fewest, const QString& what)
{
    if (number < fewest || number > maxIesAngles || number != std::floor(number))
        throw Error(
            IoText::tr("it claims %1 %2, but a profile has %3 to %4")
                .arg(QString::number(number, 'g', 12), what, QString::number(fewest), QString::number(maxIesAngles)));
    return std::size_t(number);
}

void checkAngles(const std::vector<double>& angles, double lowest, double highest, const QString& what)
{
    if (const auto fall = std::ranges::is_sorted_until(angles); fall != angles.end())
        throw Error(IoText::tr("its %1 are out of order: %2 follows %3").arg(what).arg(*fall).arg(*(fall - 1)));
    if (angles.front() < lowest || angles.back() > highest)
        throw Error(IoText::tr("its %1 run from %2 to %3, which is out of range")
                        .arg(what)
                        .arg(angles.front())
                        .arg(angles.back()));
}

/// The edition of 1995 allows planes that run from 270 through 0 to 90.
void unwrapPlanes(std::vector<double>& planes)
{
    if (planes.front() == 270 && planes.back() == 90)
        for (double& plane : planes)
            plane -= plane >= 270 ? 360 : 0;
}

Goniometer goniometerOf(double type, const PhotometricWeb& web)
{
    if (type != 1 && type != 2 && type != 3)
        throw Error(IoText::tr("its photometric type is %1, not 1, 2 or 3").arg(type));
    // Some files name the wrong type. These angles make sense only for type C.
    const bool isLikeTypeC =
        web.verticalAngles.front() >= 0 && web.horizontalAngles.front() >= 0 &&
        (web.verticalAngles.back() > 90 || web.horizontalAngles.back() > 180 || web.horizontalAngles.size() == 1);
    return isLikeTypeC ? Goniometer::TypeC : Goniometer(int(type));
}

void scaleCandelas(std::vector<double>& candelas, double factor)
{
    // Small negative values are the meter's noise.
    for (double& candela : candelas)
        candela = candela > 0 && factor > 0 ? candela * factor : 0;
    const double peak = std::ranges::max(candelas);
    if (peak < minIesCandela)
        throw Error(IoText::tr("it gives no light: all its candela values are zero"));
    if (peak > maxIesCandela)
        throw Error(IoText::tr("its peak of %1 candela is more than any lamp gives").arg(peak));
}

[[noreturn]] void refuseAsNotIes(const QString& text)
{
    // After the maker's name come the kind of lamp, its symmetry, and the number of planes.
    static const QRegularExpression eulumdat(R"(\A[^\r\n]*+\R *+[0-4] *+\R *+[0-4] *+\R *+\d++ *+\R)");
    if (text.trimmed().isEmpty())
        throw Error(IoText::tr("the file is empty"));
    if (text.contains(eulumdat))
        throw Error(IoText::tr("it is an EULUMDAT (.ldt) file. Ask its maker for the IES version, or convert it"));
    if (text.trimmed().startsWith('<'))
        throw Error(IoText::tr("it holds XML or a web page, not IES LM-63"));
    if (text.startsWith(u"IES"))
        throw Error(IoText::tr("the file has no TILT line followed by numbers, so it may be cut off"));
    throw Error(IoText::tr("it is not an IES LM-63 file: it has no TILT line followed by numbers"));
}

} // namespace

PhotometricWeb parseIes(const QByteArray& bytes)
{
    // Only ASCII matters, so the keywords' encoding does not. Without its zeroes, unmarked UTF-16 is ASCII too.
    const QString text = QString::fromLatin1(asPlainUtf8(bytes)).remove(QChar(0));
    static const QRegularExpression tiltLine(
        R"((?<![^\r\n])[ \t]*+TILT[ \t]*+=[ \t]*+(?>NONE(?=[\s,])|(<?INCLUDE>?)(?=[\s,])|[^\r\n]*)(?=[\s,]*+[-+.\d]))",
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch tilt = tiltLine.match(text);
    if (!tilt.hasMatch())
        refuseAsNotIes(text);
    IesNumbers numbers(text.sliced(tilt.capturedEnd()));
    // Tilt data says how a lamp dims when it burns at a slant. It does not change the beam's shape.
    if (tilt.hasCaptured(1)) {
        const QString what = IoText::tr("tilt data");
        numbers.next(2 * angleCount(numbers.next(2, what).back(), 0, IoText::tr("tilt angles")), what);
    }

    enum { Multiplier = 2, VerticalCount, HorizontalCount, Type, Ballast = 10, BallastLamp, HeaderSize = 13 };
    const std::vector<double> header = numbers.next(HeaderSize, IoText::tr("header"));
    const QString vertical = IoText::tr("vertical angles");
    const QString horizontal = IoText::tr("horizontal angles");
    const std::size_t verticalCount = angleCount(header[VerticalCount], 2, vertical);
    const std::size_t horizontalCount = angleCount(header[HorizontalCount], 1, horizontal);

    PhotometricWeb web;
    web.verticalAngles = numbers.next(verticalCount, vertical);
    web.horizontalAngles = numbers.next(horizontalCount, horizontal);
    web.candelas = numbers.next(verticalCount * horizontalCount, IoText::tr("candela values"));
    unwrapPlanes(web.horizontalAngles);
    web.goniometer = goniometerOf(header[Type], web);
    checkAngles(web.verticalAngles, web.goniometer == Goniometer::TypeC ? -1 : -181, 181, vertical);
    checkAngles(web.horizontalAngles, -361, 361, horizontal);

    // From 1995 on, the place of the ballast-lamp factor holds other things. Makers write 0 for an unknown factor.
    static const QRegularExpression laterEdition(R"(\A[^\r\n]*LM-?63\W*(1995|20\d\d))");
    const bool hasBallastLamp = !text.left(100).trimmed().contains(laterEdition);
    const auto factor = [&](int field) { return header[field] > 0 ? header[field] : 1; };
    scaleCandelas(web.candelas, header[Multiplier] * factor(Ballast) * (hasBallastLamp ? factor(BallastLamp) : 1));
    return web;
}

} // namespace chiaro
