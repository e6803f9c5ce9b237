#pragma once

#include <QString>

#include <cstdio>
#include <functional>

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

/// Gives the open file the mode, access control list and group of the file at `model`, and its owner where the system
/// allows that. Returns false if the group cannot be given and has rights that differ from everyone else's.
bool copyAccessRights(const QString& model, int descriptor);

/// Makes sure that the disk has room for the open file to grow to `bytes`. Sets errno if it has not.
bool reserveSpace(int descriptor, qint64 bytes);

/// After SIGTERM, SIGHUP or SIGINT, calls `lastWork` on a thread of its own and then lets the signal end the process.
/// A signal that the process ignores, as under nohup, stays ignored. Call it once.
void beforeTermination(std::function<void()> lastWork);

} // namespace chiaro::platform
