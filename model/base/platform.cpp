#include "model/base/platform.h"

#include <QFile>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <fcntl.h>
#include <linux/limits.h>
#include <semaphore.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <thread>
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

sem_t terminationRequested;
std::atomic<int> terminationSignal = 0;

void noteTermination(int number)
{
    terminationSignal = number;
    sem_post(&terminationRequested); // Unlike a condition variable, a semaphore may be used in a signal handler.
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

bool copyAccessRights(const QString& model, int descriptor)
{
    const QByteArray name = QFile::encodeName(model);
    struct stat old = {};
    if (stat(name.constData(), &old) != 0)
        return true;
    // Only root may give a file away, but any member of a group may give it that group.
    const bool hasChanged = fchown(descriptor, old.st_uid, old.st_gid) == 0 || fchown(descriptor, -1, old.st_gid) == 0;

    constexpr auto aclKey = "system.posix_acl_access";
    QByteArray acl(XATTR_SIZE_MAX, 0);
    if (const ssize_t size = getxattr(name.constData(), aclKey, acl.data(), acl.size()); size > 0)
        fsetxattr(descriptor, aclKey, acl.constData(), size, 0);
    else
        fremovexattr(descriptor, aclKey); // The new file may have inherited one from its folder.
    fchmod(descriptor, old.st_mode & ALLPERMS);

    // Some file systems refuse every change of owner, but give all files the same group.
    struct stat fresh = {};
    const bool keepsGroup = hasChanged || (fstat(descriptor, &fresh) == 0 && fresh.st_gid == old.st_gid);
    return keepsGroup || (old.st_mode & S_IRWXG) >> 3 == (old.st_mode & S_IRWXO);
}

bool reserveSpace(int descriptor, qint64 bytes)
{
    // The size is kept, so that a failure leaves the file as it was.
    return bytes == 0 || fallocate(descriptor, FALLOC_FL_KEEP_SIZE, 0, bytes) == 0 || errno == EOPNOTSUPP;
}

void beforeTermination(std::function<void()> lastWork)
{
    sem_init(&terminationRequested, 0, 0);
    std::thread([lastWork = std::move(lastWork)] {
        while (sem_wait(&terminationRequested) != 0) {
        }
        lastWork();
        const int number = terminationSignal;
        std::signal(number, SIG_DFL);
        kill(getpid(), number);
    }).detach();
    for (const int number : {SIGTERM, SIGHUP, SIGINT})
        if (std::signal(number, noteTermination) == SIG_IGN)
            std::signal(number, SIG_IGN);
}

} // namespace chiaro::platform
