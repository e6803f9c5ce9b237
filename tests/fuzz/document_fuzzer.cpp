#include "tests/fuzz/round_trip.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using namespace chiaro;
    const QByteArray bytes(reinterpret_cast<const char*>(data), qsizetype(size));
    requireRefusalOrRoundTrip([&] { return readDocument(bytes, QDir::root()).scene; });
    return 0;
}
