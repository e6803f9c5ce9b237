#pragma once

#include <QBuffer>
#include <QImage>

/// The contents of small files for lights.
namespace chiaro {

/// An IES file of a downlight with this peak.
inline QByteArray downlightIes(int peakCandela)
{
    return "IESNA:LM-63-2002\nTILT=NONE\n1 -1 1 3 1 1 2 0 0 0\n1 1 10\n0 45 90\n0\n" + QByteArray::number(peakCandela) +
           " 1 0\n";
}

inline QByteArray plainPng(const QColor& color)
{
    QImage image(4, 4, QImage::Format_RGB32);
    image.fill(color);
    QBuffer buffer;
    image.save(&buffer, "png");
    return buffer.data();
}

/// A Radiance file whose texels are all 1.
inline QByteArray whiteHdr()
{
    return "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 2 +X 4\n" + QByteArray("\x80\x80\x80\x81").repeated(8);
}

} // namespace chiaro
