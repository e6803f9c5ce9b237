#pragma once

#include "model/base/error.h"

#include <QCoreApplication>
#include <QStringList>

namespace chiaro {

struct IoText {
    Q_DECLARE_TR_FUNCTIONS(IoText)
};

/// Runs `work`, and puts `prefix` before the message of any Error that it throws.
template <typename Work>
auto withErrorPrefix(const QString& prefix, const Work& work)
{
    try {
        return work();
    } catch (const Error& error) {
        throw Error(prefix + error.message());
    }
}

/// Returns ` (did you mean "intensity"?)` with the nearest of the `known` names, or nothing if none is near.
QString didYouMean(const QString& name, const QStringList& known);

/// Shortens a piece of the user's input so that it can be quoted in a message.
QString excerpt(const QString& text);

} // namespace chiaro
