#include "app/ui/shell/background_work.h"

#include "app/ui/theme/theme.h"

#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QEventLoop>
#include <QLabel>
#include <QProgressBar>
#include <QThread>
#include <QTimer>
#include <QVBoxLayout>

#include <atomic>
#include <memory>

namespace chiaro {
namespace {

constexpr int quietMilliseconds = 400; // Quicker work would only make the dialog flash.

/// Unlike QProgressDialog, it stays up, and modal, until cancelled work has really stopped.
class WorkDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(WorkDialog)

public:
    WorkDialog(QWidget* parent, const QString& description, const std::atomic<float>& fraction,
               std::atomic<bool>& cancelled)
        : QDialog(parent), m_cancelled(cancelled), m_label(theme::label(description)),
          m_buttons(new QDialogButtonBox(QDialogButtonBox::Cancel))
    {
        setObjectName("progress");
        setMinimumWidth(360);
        auto* bar = new QProgressBar;
        bar->setTextVisible(false);
        bar->setAccessibleName(description);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(18, 18, 18, 14);
        layout->setSpacing(14);
        layout->addWidget(m_label);
        layout->addWidget(bar);
        layout->addWidget(m_buttons);
        connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

        auto* poll = new QTimer(this);
        connect(poll, &QTimer::timeout, bar, [bar, &fraction] { bar->setValue(qRound(100 * fraction)); });
        poll->start(50);
    }

    void reject() override
    {
        m_cancelled = true;
        m_label->setText(tr("Cancelling…"));
        m_buttons->setEnabled(false);
    }

private:
    std::atomic<bool>& m_cancelled;
    QLabel* m_label;
    QDialogButtonBox* m_buttons;
};

} // namespace

void runInBackground(QWidget* parent, const QString& description, const std::function<void(const Progress&)>& work)
{
    std::atomic<float> fraction = 0;
    std::atomic<bool> cancelled = false;
    std::exception_ptr failure;
    const std::unique_ptr<QThread> thread(QThread::create([&] {
        try {
            work([&](float done) {
                fraction = done;
                if (cancelled)
                    throw Cancelled();
            });
        } catch (...) {
            failure = std::current_exception();
        }
    }));

    QEventLoop quietWait;
    bool finished = false;
    QObject::connect(thread.get(), &QThread::finished, &quietWait, [&] {
        finished = true;
        quietWait.quit();
    });
    QTimer::singleShot(quietMilliseconds, &quietWait, &QEventLoop::quit);
    thread->start();
    quietWait.exec(QEventLoop::ExcludeUserInputEvents);
    if (!finished) {
        WorkDialog dialog(parent, description, fraction, cancelled);
        dialog.setModal(true);
        dialog.show();
        quietWait.exec();
    }
    thread->wait();
    if (failure)
        std::rethrow_exception(failure);
}

} // namespace chiaro
