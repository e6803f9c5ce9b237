#pragma once

#include <QString>

#include <cstdio>

/// The calls that are specific to Linux. A port to another system replaces platform.cpp.
namespace chiaro::platform {

/// A path that starts this same program again, even after an upgrade has replaced its file.
QString ownProgram();

/// The machine's memory, in bytes.
qint64 physicalMemory();

/// The memory that a process uses, in bytes. It is 0 if the process has ended.
qint64 residentMemory(qint64 processId);

/// Limits this process to `bytes` more memory, and makes it the first to be killed when the system runs out. It will
/// leave no core file, and will end with the thread that started it.
void becomeExpendable(qint64 bytes);

/// Returns standard output for the caller's exclusive use. Whatever libraries print from now on goes to standard error.
std::FILE* takeStandardOutput();

} // namespace chiaro::platform
