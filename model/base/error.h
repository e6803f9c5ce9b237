#pragma once

#include <QString>

#include <stdexcept>

namespace chiaro {

/// A failure that the user can act on. The message is plain text and names the cause.
class Error : public std::runtime_error {
public:
    explicit Error(const QString& message) : std::runtime_error(message.toStdString()) {}

    QString message() const { return QString::fromUtf8(what()); }
};

} // namespace chiaro
