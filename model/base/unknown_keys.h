#pragma once

#include <QByteArray>

namespace chiaro {

/// The keys of a document that this version does not know, as the text of a JSON object, or empty. Saving writes them
/// back, so that a newer version's values are not lost.
using UnknownKeys = QByteArray;

} // namespace chiaro
