#pragma once

#include <QString>

#include <vector>

namespace chiaro {

/// A scene that is compiled into the program.
struct Sample {
    QString title;
    QString path; ///< A resource path that loadScene() opens.
};

/// The first sample is opened when no file is given.
std::vector<Sample> samples();

} // namespace chiaro
