#pragma once

#include "model/base/limits.h"
#include "model/base/messages.h"

#include <QSize>

namespace chiaro {

/// Throws Error for a texture that is too large.
inline void checkTextureSize(QSize size)
{
    if (std::max(size.width(), size.height()) > maxTexturePixelsPerSide)
        throw Error(IoText::tr("a texture can have %1 pixels a side, not %2 x %3")
                        .arg(maxTexturePixelsPerSide)
                        .arg(size.width())
                        .arg(size.height()));
}

} // namespace chiaro
