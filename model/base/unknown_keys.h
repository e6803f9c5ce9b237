#pragma once

#include <QByteArray>

namespace chiaro {

/// What a document said that this version does not understand, as a JSON object or empty. Saving writes it back.
using UnknownKeys = QByteArray;

} // namespace chiaro
