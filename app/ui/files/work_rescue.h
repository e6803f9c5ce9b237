#pragma once

#include <QObject>

namespace chiaro {

class Autosave;

/// While it lives, the latest unsaved work is stored when the process is ended from outside: by SIGTERM, SIGHUP or
/// SIGINT, by logging out, or by the loss of the display. Make one, on the main thread.
class WorkRescue : public QObject {
public:
    /// `autosave` must outlive it.
    explicit WorkRescue(Autosave& autosave);
    ~WorkRescue() override;
};

} // namespace chiaro
