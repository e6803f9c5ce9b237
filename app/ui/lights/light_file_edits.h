#pragma once

#include "model/scene/scene.h"

#include <QPointF>

class QWidget;

/// These functions read profiles, gobos and environments, and give them to lights.
namespace chiaro {

class Document;
class Viewport;

/// Reads the file in the background, unless the scene has it already. An empty path gives an asset that is not set.
/// Throws Error or Cancelled.
Asset fetchLightFile(QWidget* parent, const Scene& scene, AssetKind kind, const QString& path);

/// A new profile also makes the light as bright as the real lamp, with an inverse-square falloff.
void giveFile(Light& light, const Asset& file);

/// Adds and selects an environment with that image, which need not be set. The daylight sky follows the selected
/// directional light or the first one, and brings its own if there is none.
void addEnvironment(Document& document, Viewport& viewport, const Asset& image);

/// Gives the file to the selected lights that can take it, or to the only environment. Failing that, it adds a light
/// for it: a downlight or a spot goes to the surface at `position` in the viewport. Returns a sentence on what
/// happened.
QString useLightFile(Document& document, Viewport& viewport, const Asset& file, std::optional<QPointF> position);

} // namespace chiaro
