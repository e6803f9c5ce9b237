#include "model/io/document/settings.h"
#include "tests/fuzz/round_trip.h"

/// Each line is one --set.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using namespace chiaro;
    static const Scene scene = readDocument(R"({"format": "chiaro", "version": 1,
        "objects": [{"name": "Box", "shape": "cube"}, {"name": "Gone", "source": "gone.obj"}],
        "lights": [{"name": "Key", "type": "spot", "group": "Rig"}, {"name": "a.b=c", "type": "point"}],
        "groups": [{"name": "Rig"}, {"name": "Spare"}], "cameras": [{"name": "Main"}],
        "variants": [{"name": "Dusk", "lights": [{"type": "point"}]}]})",
                                            QDir::root())
                                   .scene;
    const QString text = QString::fromUtf8(reinterpret_cast<const char*>(data), qsizetype(size));
    requireRefusalOrRoundTrip([&] { return withSettings(scene, text.split('\n', Qt::SkipEmptyParts)); });
    return 0;
}
