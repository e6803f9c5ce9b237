#pragma once

#include <QByteArray>

namespace chiaro {

/// An OBJ file: a square floor of side 4, and a square roof of side 2 at this height.
inline QByteArray houseObj(int roofHeight = 2)
{
    return QByteArray("mtllib house.mtl\n"
                      "v -2 0 -2\nv -2 0 2\nv 2 0 2\nv 2 0 -2\nv -1 H -1\nv -1 H 1\nv 1 H 1\nv 1 H -1\n"
                      "o Floor\nusemtl Stone\nf 1 2 3 4\no Roof\nusemtl Slate\nf 5 6 7 8\n")
        .replace('H', QByteArray::number(roofHeight));
}

inline QByteArray houseMtl(const QByteArray& more = {})
{
    return "newmtl Stone\nKd 1 1 1\nnewmtl Slate\nKd 0.5 0.5 0.5\n" + more;
}

} // namespace chiaro
