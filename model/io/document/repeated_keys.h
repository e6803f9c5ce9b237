#pragma once

#include <QByteArray>

namespace chiaro {

/// Throws an Error that names the key and its line if an object in `json` has a key twice. Qt's parser would keep the
/// last value without a word. `json` must be valid.
void checkNoKeyRepeats(const QByteArray& json);

} // namespace chiaro
