#pragma once

#include "model/io/image_difference.h"
#include "model/io/json_text.h"

namespace chiaro::cli {

inline QStringList differenceMembers(const ImageDifference& difference)
{
    return {jsonMember("meanDeltaE", numberText(difference.meanDeltaE)),
            jsonMember("maxDeltaE", numberText(difference.maxDeltaE)),
            jsonMember("changedFraction", numberText(difference.changedFraction))};
}

} // namespace chiaro::cli
