#pragma once

#include "model/io/light_files/photometric_web.h"

#include <QByteArray>

namespace chiaro {

/// A measurement at every half degree takes a twentieth of this.
constexpr qint64 maxIesBytes = 50'000'000;

/// Reads IES LM-63 of any year. The candelas include the file's multiplier and ballast factors. Throws Error.
PhotometricWeb parseIes(const QByteArray& bytes);

} // namespace chiaro
