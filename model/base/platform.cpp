#include "model/base/platform.h"

#include <QFile>

#include <algorithm>
#include <csignal>
#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

namespace chiaro::platform {
namespace {

enum class MemoryColumn { Resident = 1, Data = 5 };

qint64 processMemory(qint64 processId, MemoryColumn column)
{
    QFile file(QString("/proc/%1/statm").arg(processId));
    const QByteArray pages = file.open(QIODevice::ReadOnly) ? file.readLine() : QByteArray();
    return pages.split(' ').value(int(column)).toLongLong() * sysconf(_SC_PAGESIZE);
}

void lowerLimit(decltype(RLIMIT_DATA) resource, rlim_t most)
{
    rlimit limit{};
    getrlimit(resource, &limit);
    limit.rlim_cur = std::min(limit.rlim_cur, most);
    setrlimit(resource, &limit);
}

} // namespace

QString ownProgram()
{
    return "/proc/self/exe";
}

qint64 physicalMemory()
{
    return qint64(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGESIZE);
}

qint64 residentMemory(qint64 processId)
{
    return processMemory(processId, MemoryColumn::Resident);
}

void becomeExpendable(qint64 bytes)
{
    // The limit is on top of what is mapped already, which under a sanitizer is terabytes.
    lowerLimit(RLIMIT_DATA, processMemory(getpid(), MemoryColumn::Data) + bytes);
    lowerLimit(RLIMIT_CORE, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    prctl(PR_SET_NAME, "chiaro-worker");
    if (QFile score("/proc/self/oom_score_adj"); score.open(QIODevice::WriteOnly))
        score.write("1000");
}

std::FILE* takeStandardOutput()
{
    const int taken = dup(STDOUT_FILENO);
    dup2(STDERR_FILENO, STDOUT_FILENO);
    fcntl(taken, F_SETPIPE_SZ, 1 << 20); // A larger pipe means fewer context switches.
    return fdopen(taken, "wb");
}

} // namespace chiaro::platform
