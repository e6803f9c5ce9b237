#pragma once

#include <QString>

#include <cstdio>

/// Everything that only Linux offers. A port replaces platform.cpp.
namespace chiaro::platform {

/// Starts this very program again, even after an upgrade has replaced its file.
QString ownProgram();

/// In bytes.
qint64 physicalMemory();

/// In bytes; 0 for a process that has ended.
qint64 residentMemory(qint64 processId);

/// Lets this process allocate `bytes` more and no further, and makes it the first to go when the system runs out.
/// It leaves no core file, and ends with the thread that started it.
void becomeExpendable(qint64 bytes);

/// Standard output, for the caller alone: what libraries print from now on goes to standard error.
std::FILE* takeStandardOutput();

} // namespace chiaro::platform
