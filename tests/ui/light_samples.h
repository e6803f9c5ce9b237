#pragma once

#include "tests/scratch_folder.h"

#include <QImage>

/// Small files for lights, with values that a test can know.
namespace chiaro {

/// Level with the lamp, it gives a half of its peak towards C0, a quarter towards C90 and C270, and nothing towards
/// C180.
inline QString writeSampleProfile(const ScratchFolder& folder, const QString& name = "lamp.ies", int peak = 800)
{
    return folder.write(name, QString("IESNA:LM-63-2002\nTILT=NONE\n1 -1 %1 3 3 1 2 0 0 0\n1 1 10\n0 90 180\n0 90 180\n"
                                      "1 0.5 0\n1 0.25 0\n1 0 0\n")
                                  .arg(peak)
                                  .toLatin1());
}

/// Its left half is red and its right half blue.
inline QString writeSampleGobo(const ScratchFolder& folder, const QString& name = "flag.png")
{
    QImage picture(16, 16, QImage::Format_RGB32);
    for (int pixel = 0; pixel < 16 * 16; ++pixel)
        picture.setPixelColor(pixel % 16, pixel / 16, pixel % 16 < 8 ? Qt::red : Qt::blue);
    picture.save(folder.path(name));
    return folder.path(name);
}

/// Its left half is red and its right half blue.
inline QString writeSampleEnvironment(const ScratchFolder& folder, const QString& name = "room.hdr")
{
    const QByteArray row = QByteArray::fromHex("80000081 80000081 00008081 00008081");
    return folder.write(name, "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 2 +X 4\n" + row + row);
}

} // namespace chiaro
