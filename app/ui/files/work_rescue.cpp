#include "app/ui/files/work_rescue.h"

#include "app/ui/files/autosave.h"
#include "model/base/platform.h"

#include <QGuiApplication>
#include <QScopeGuard>

#include <cstdio>
#include <mutex>

namespace chiaro {
namespace {

std::mutex rescueMutex;
Autosave* rescuedAutosave = nullptr;
QtMessageHandler handlerBeforeRescue = nullptr;

void rescueWork()
{
    const std::lock_guard lock(rescueMutex);
    if (const QString cause = rescuedAutosave ? rescuedAutosave->storeNow() : QString(); !cause.isEmpty())
        std::fprintf(stderr, "chiaro: unsaved work could not be kept: %s\n", qUtf8Printable(cause));
}

/// Qt has no signal for a lost display. It prints one of these warnings, on any thread, and then ends the process.
/// Under Wayland it does not even run exit handlers.
void rescueOnLostDisplay(QtMsgType type, const QMessageLogContext& context, const QString& message)
{
    if (message.startsWith(u"The X11 connection") || message.startsWith(u"The Wayland connection"))
        rescueWork();
    handlerBeforeRescue(type, context, message);
}

} // namespace

WorkRescue::WorkRescue(Autosave& autosave)
{
    {
        const std::lock_guard lock(rescueMutex);
        rescuedAutosave = &autosave;
    }
    platform::beforeTermination(rescueWork);
    connect(qGuiApp, &QGuiApplication::commitDataRequest, this, &rescueWork, Qt::DirectConnection);
    handlerBeforeRescue = qInstallMessageHandler(rescueOnLostDisplay);
    // This covers a library that calls exit() without a warning. A thread's own objects are destroyed before the static
    // tables that writing a document needs, which an atexit() handler could not count on.
    thread_local const auto onExit = qScopeGuard(&rescueWork);
}

WorkRescue::~WorkRescue()
{
    qInstallMessageHandler(handlerBeforeRescue);
    const std::lock_guard lock(rescueMutex);
    rescuedAutosave = nullptr;
}

} // namespace chiaro
