#pragma once

#include "model/io/document/json_text.h"
#include "model/io/images/image_difference.h"

namespace chiaro::cli {

inline QStringList differenceMembers(const ImageDifference& difference)
{
    return {jsonMember("meanDeltaE", numberText(difference.meanDeltaE)),
            jsonMember("maxDeltaE", numberText(difference.maxDeltaE)),
            jsonMember("changedFraction", numberText(difference.changedFraction))};
}

} // namespace chiaro::cli
