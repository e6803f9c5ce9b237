#pragma once

#include "model/scene/scene.h"

/// What an object takes from its model once that has been read.
namespace chiaro {

/// Gives an origin to an object whose model is in survey coordinates, unless it has one. It shares the origin of any of
/// `others` from the same survey, so that the two line up.
void chooseOrigin(Object& object, const std::vector<Object>& others);

/// Prepares a scene that has just been made of one model file, so that the model is near the origin and of a size that
/// can be lit. Its lights and cameras move with it. Returns any warnings. Throws Error if it stays too large.
QStringList placeNewModel(Scene& scene);

/// If `imported` is one model from the same survey as an object in `existing`, places it as that object is placed. Its
/// lights and cameras move with it.
void alignWithSurvey(Scene& imported, const Scene& existing);

} // namespace chiaro
