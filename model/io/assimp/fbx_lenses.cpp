#include "model/io/assimp/fbx_lenses.h"

#include <QtEndian>
#include <glm/trigonometric.hpp>

#include <optional>

namespace chiaro {
namespace {

struct FbxNumber {
    qsizetype at = 0;
    qsizetype size = 0;
    double value = 0;
};

/// Finds a numeric property. In both binary and text FBX, its name is followed by three strings and then the value.
std::optional<FbxNumber> fbxNumber(QByteArrayView list, QByteArrayView name, bool isBinary)
{
    qsizetype at = list.indexOf(name);
    if (at < 0)
        return std::nullopt;
    at += name.size();
    if (!isBinary) {
        const qsizetype end = list.indexOf('\n', at);
        const qsizetype start = list.lastIndexOf(',', end) + 1;
        if (end < 0 || start < at)
            return std::nullopt;
        return FbxNumber{start, end - start, list.sliced(start, end - start).trimmed().toDouble()};
    }
    constexpr qsizetype stringHeader = 1 + sizeof(quint32);
    for (int i = 0; i < 3 && at + stringHeader <= list.size(); ++i)
        at += stringHeader + qFromLittleEndian<quint32>(list.data() + at + 1);
    constexpr qsizetype size = sizeof(double);
    if (at + size >= list.size() || list[at] != 'D')
        return std::nullopt;
    return FbxNumber{at + 1, size, qFromLittleEndian<double>(list.data() + at + 1)};
}

} // namespace

QByteArray withFieldsOfView(QByteArray fbx)
{
    // The two names are equally long, so swapping them keeps the offsets in a binary file valid.
    const QByteArray focalLength = "FocalLength";
    const QByteArray fieldOfView = "FieldOfView";
    const QByteArray listStart = "Properties70";
    const bool isBinary = fbx.startsWith("Kaydara");
    for (qsizetype at = fbx.indexOf(focalLength); at >= 0; at = fbx.indexOf(focalLength, at + 1)) {
        const qsizetype start = std::max<qsizetype>(fbx.lastIndexOf(listStart, at), 0);
        const qsizetype end = fbx.indexOf(listStart, at);
        const QByteArrayView list = QByteArrayView(fbx).sliced(start, (end < 0 ? fbx.size() : end) - start);
        const auto millimetres = fbxNumber(list, focalLength, isBinary);
        const auto filmInches = fbxNumber(list, "FilmWidth", isBinary);
        if (!millimetres || !filmInches || !(millimetres->value > 0) ||
            list.contains(isBinary ? "FieldOfViewS" : "FieldOfView\""))
            continue;
        const double degrees = glm::degrees(2 * std::atan(25.4 * filmInches->value / (2 * millimetres->value)));
        if (isBinary)
            qToLittleEndian(degrees, fbx.data() + start + millimetres->at);
        else
            fbx.replace(start + millimetres->at, millimetres->size, QByteArray::number(degrees));
        fbx.replace(at, focalLength.size(), fieldOfView);
    }
    return fbx;
}

} // namespace chiaro
