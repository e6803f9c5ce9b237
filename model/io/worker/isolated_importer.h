#pragma once

#include "model/base/platform.h"
#include "model/io/assimp/model_file.h"

#include <chrono>

class QProcess;

namespace chiaro {

/// A program that is started with just this argument must return serveImports() from main().
constexpr QLatin1StringView importWorkerFlag("--import-worker");

struct ImportLimits {
    /// Half, since the finished model is copied to the process that asked.
    qint64 memoryBytes = platform::physicalMemory() / 2;
    /// How long a worker may go without progress. One that holds much data gets longer.
    std::chrono::milliseconds patience = std::chrono::seconds(20);
};

/// From now on, model files are read in a child process that runs this same program. Call it before any thread reads.
void isolateImports(const ImportLimits& limits = {});

using ModelReader = std::function<ImportedModel(const ImportRequest&, const Progress&)>;

/// The worker: answers requests from standard input until it closes. Returns the exit code.
int serveImports(int& argc, char** argv, const ModelReader& read = readModelFile);

/// Reads models so that a crash, a hang or a lack of memory is only an Error. One worker serves file after file.
/// Resources are trusted, and read in this process, as all files are before isolateImports(). For one thread.
class IsolatedImporter {
public:
    IsolatedImporter();
    ~IsolatedImporter();

    /// Throws Error with the cause alone, or whatever `progress` throws, which it hears at least 20 times a second.
    ImportedModel import(const ImportRequest& request, const Progress& progress);

private:
    void startWorker(const ImportLimits& limits);
    void stopWorker();

    std::unique_ptr<QProcess> m_worker;
};

} // namespace chiaro
