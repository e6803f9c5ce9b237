#include "app/cli/terminal_progress.h"

#include <QDeadlineTimer>

#include <cstdio>
#include <memory>
#include <unistd.h>

namespace chiaro::cli {
namespace {

class PercentLine {
public:
    PercentLine() = default;
    Q_DISABLE_COPY_MOVE(PercentLine)
    ~PercentLine()
    {
        if (m_shown >= 0)
            std::fputs("\r    \r", stderr);
    }

    void show(int percent)
    {
        if (percent == m_shown || !m_quiet.hasExpired())
            return;
        m_shown = percent;
        std::fprintf(stderr, "\r%3d%%", percent);
    }

private:
    QDeadlineTimer m_quiet{1000};
    int m_shown = -1;
};

} // namespace

Progress terminalProgress()
{
    if (isatty(STDERR_FILENO) == 0)
        return ignoreProgress;
    return [line = std::make_shared<PercentLine>()](float fraction) { line->show(int(100 * fraction)); };
}

} // namespace chiaro::cli
