#include "model/base/error.h"
#include "model/io/light_files/ies_file.h"

#include <algorithm>
#include <cmath>

/// An IES file is refused, or gives a profile that the lighting equations can use.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using namespace chiaro;
    try {
        const Profile profile = profileOf(parseIes(QByteArray(reinterpret_cast<const char*>(data), qsizetype(size))));
        const auto isFraction = [](const glm::vec3& texel) { return texel.r >= 0 && texel.r <= 1; };
        if (!std::isnormal(profile.peakCandela) || !std::ranges::all_of(profile.image.texels, isFraction))
            qFatal("The profile has a value that is out of range.");
    } catch (const Error& error) {
        if (error.message().isEmpty())
            qFatal("The refusal gives no cause.");
    }
    return 0;
}
