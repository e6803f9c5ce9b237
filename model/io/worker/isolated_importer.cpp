#include "model/io/worker/isolated_importer.h"

#include "model/base/file_access.h"
#include "model/base/messages.h"
#include "model/io/import/latin1_paths.h"
#include "model/io/worker/import_serializer.h"

#include <QElapsedTimer>
#include <QLocale>
#include <QProcess>
#include <QScopeGuard>

#include <clocale>
#include <cstdlib>

namespace chiaro {
namespace {

/// The worker sends any number of Progress replies, then a Failure or a Model. Each tag is followed by its value.
enum class WorkerReply : char { Progress, Failure, Model };

constexpr int outOfMemoryExit = 3;

std::optional<ImportLimits> isolation;

[[noreturn]] void exitOutOfMemory()
{
    std::_Exit(outOfMemoryExit);
}

/// The parent's end of the worker's output.
class WorkerOutput {
public:
    WorkerOutput(QProcess& worker, const ImportLimits& limits, const Progress& progress)
        : m_worker(worker), m_limits(limits), m_progress(progress)
    {
        m_sinceLastReply.start();
    }

    void read(char* into, qint64 size)
    {
        while (size > 0) {
            if (m_worker.bytesAvailable() == 0)
                await();
            const qint64 got = std::max<qint64>(m_worker.read(into, size), 0);
            into += got;
            size -= got;
        }
    }

    void reportProgress(float fraction) { m_progress(m_reached = fraction); }

private:
    void await()
    {
        constexpr int pollMilliseconds = 40;
        do {
            m_progress(m_reached);
            if (m_worker.state() == QProcess::NotRunning)
                throw Error(exitReason());
            if (m_sinceLastReply.hasExpired(m_limits.timeout.count()) && m_sinceLastReply.hasExpired(timeout()))
                throw Error(IoText::tr("the importer got stuck on it, and was stopped after %1 s without progress")
                                .arg(m_sinceLastReply.elapsed() / 1000));
            m_worker.waitForReadyRead(pollMilliseconds);
        } while (m_worker.bytesAvailable() == 0);
        m_sinceLastReply.restart();
    }

    /// The timeout in milliseconds. It grows with the worker's memory, because large files take long between reports. A
    /// hung worker that keeps allocating is stopped by the memory limit instead.
    qint64 timeout() const
    {
        constexpr double bytesThatDoubleTimeout = 400e6;
        const auto held = double(platform::residentMemory(m_worker.processId()));
        return qint64(double(m_limits.timeout.count()) * (1 + held / bytesThatDoubleTimeout));
    }

    QString exitReason() const
    {
        if (m_worker.exitStatus() == QProcess::NormalExit && m_worker.exitCode() == outOfMemoryExit)
            return IoText::tr("there is not enough memory to read it: an import may take up to %1")
                .arg(QLocale().formattedDataSize(m_limits.memoryBytes, 1));
        return IoText::tr("the importer crashed on it: the file may be damaged, so try exporting it again");
    }

    QProcess& m_worker;
    const ImportLimits& m_limits;
    const Progress& m_progress;
    QElapsedTimer m_sinceLastReply;
    float m_reached = 0;
};

template <typename Message>
void sendTo(QProcess& worker, Message message)
{
    ImportSerializer serializer(ImportSerializer::Mode::Write,
                                [&worker](char* bytes, qint64 size) { worker.write(bytes, size); });
    serializer(message);
}

void answerRequest(const ImportRequest& request, const ModelReader& read, std::FILE* output)
{
    ImportSerializer serializer(ImportSerializer::Mode::Write,
                                [output](char* bytes, qint64 size) { std::fwrite(bytes, 1, size, output); });
    const auto reply = [&](WorkerReply kind, auto value) {
        serializer(kind, value);
        std::fflush(output);
    };
    float reported = 0;
    try {
        reply(WorkerReply::Model, read(request, [&](float fraction) {
                  // Only real progress is reported, so that a loop that stands still times out.
                  if (fraction > reported)
                      reply(WorkerReply::Progress, reported = fraction);
              }));
    } catch (const Error& error) {
        reply(WorkerReply::Failure, error.message());
    } catch (const std::bad_alloc&) {
        exitOutOfMemory();
    }
}

} // namespace

void isolateImports(const ImportLimits& limits)
{
    isolation = limits;
}

int serveImports(int& argc, char** argv, const ModelReader& read)
{
    std::FILE* output = platform::takeStandardOutput();
    const QCoreApplication application(argc, argv);
    // Qt has set the user's locale, under which Assimp could read 1.5 as 1.
    std::setlocale(LC_NUMERIC, "C");
    ImportSerializer input(ImportSerializer::Mode::Read, [](char* bytes, qint64 size) {
        if (std::fread(bytes, 1, size, stdin) != std::size_t(size))
            throw Cancelled();
    });
    try {
        qint64 memoryBytes = 0;
        input(memoryBytes);
        platform::becomeExpendable(memoryBytes);
        std::set_new_handler(exitOutOfMemory); // Assimp would swallow std::bad_alloc.
        for (;;) {
            ImportRequest request;
            input(request);
            answerRequest(request, read, output);
        }
    } catch (const Cancelled&) {
        return EXIT_SUCCESS;
    }
}

IsolatedImporter::IsolatedImporter() = default;

IsolatedImporter::~IsolatedImporter()
{
    stopWorker();
}

ImportedModel IsolatedImporter::import(const ImportRequest& request, const Progress& progress)
{
    if (!isolation || request.path.startsWith(':'))
        return readModelFile(request, progress);
    const ImportLimits limits = *isolation;
    if (!isSourceFile(request.path))
        checkReadable(request.path);
    if (!m_worker)
        startWorker(limits);
    // Stop the worker after any failure, since even a rejected file may have corrupted its memory.
    auto stop = qScopeGuard([this] { stopWorker(); });
    sendTo(*m_worker, request);

    WorkerOutput output(*m_worker, limits, progress);
    ImportSerializer serializer(ImportSerializer::Mode::Read,
                                [&](char* bytes, qint64 size) { output.read(bytes, size); });
    WorkerReply kind{};
    for (serializer(kind); kind == WorkerReply::Progress; serializer(kind)) {
        float fraction = 0;
        serializer(fraction);
        output.reportProgress(fraction);
    }
    if (kind != WorkerReply::Model) {
        QString failure;
        serializer(failure);
        throw Error(failure);
    }
    ImportedModel imported;
    serializer(imported);
    stop.dismiss();
    return imported;
}

void IsolatedImporter::startWorker(const ImportLimits& limits)
{
    auto worker = std::make_unique<QProcess>();
    worker->setStandardErrorFile(QProcess::nullDevice());
    worker->start(platform::ownProgram(), {importWorkerFlag});
    if (!worker->waitForStarted(-1))
        throw Error(IoText::tr("the importer cannot be started: %1").arg(worker->errorString()));
    sendTo(*worker, limits.memoryBytes);
    m_worker = std::move(worker);
}

void IsolatedImporter::stopWorker()
{
    if (!m_worker)
        return;
    m_worker->kill();
    m_worker->waitForFinished();
    m_worker.reset();
}

} // namespace chiaro
