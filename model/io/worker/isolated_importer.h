#pragma once

#include "model/base/platform.h"
#include "model/io/worker/model_reader.h"

#include <chrono>

class QProcess;

namespace chiaro {

/// A program that is started with just this argument must return serveImports() from main().
constexpr QLatin1StringView importWorkerFlag("--import-worker");

struct ImportLimits {
    /// The default is half the memory, since the finished model is copied to the parent process.
    qint64 memoryBytes = platform::physicalMemory() / 2;
    /// The timeout: how long a worker may go without progress. It is extended for a worker that holds much data.
    std::chrono::milliseconds timeout = std::chrono::seconds(20);
};

/// From now on, model files are read in a child process that runs this same program. Call it before any thread reads.
void isolateImports(const ImportLimits& limits = {});

using ModelReader = std::function<ImportedModel(const ImportRequest&, const Progress&)>;

/// Runs the worker, which answers requests from standard input until that closes. Returns the exit code.
int serveImports(int& argc, char** argv, const ModelReader& read = readModelFile);

/// Reads models in a worker process, so that a crash, a hang or a lack of memory is only an Error. The worker is reused
/// for each file. Qt resources are trusted and read in this process, as are all files until isolateImports() is called.
/// An instance must be used from one thread only.
class IsolatedImporter {
public:
    IsolatedImporter();
    ~IsolatedImporter();

    /// Throws an Error that does not name the file, or whatever `progress` throws. It calls `progress` at least 20
    /// times a second.
    ImportedModel import(const ImportRequest& request, const Progress& progress);

private:
    void startWorker(const ImportLimits& limits);
    void stopWorker();

    std::unique_ptr<QProcess> m_worker;
};

} // namespace chiaro
