#include "model/files/samples.h"

#include <QCoreApplication>

namespace chiaro {

std::vector<Sample> samples()
{
    return {{QCoreApplication::translate("Samples", "Still Life"), ":/samples/still-life.chiaro"},
            {QCoreApplication::translate("Samples", "Rotunda"), ":/samples/rotunda.chiaro"},
            {QCoreApplication::translate("Samples", "Endgame"), ":/samples/endgame.chiaro"}};
}

} // namespace chiaro
