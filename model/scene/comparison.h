#pragma once

#include "model/scene/scene.h"

#include <QStringList>

#include <span>

namespace chiaro {

/// The scene's look, with the side's overrides applied.
Look lookOf(const Scene& scene, const ComparisonSide& side);

/// The scene as that side shows it.
Scene sceneOf(const Scene& scene, const ComparisonSide& side);

/// Whether one shading pass can draw both: they are real-time pictures that differ at most in their ambient model.
bool canSharePass(const Scene& a, const Scene& b);

QString ambientLabel(AmbientModel model);

/// A short name for each side: its ambient model or renderer, and whatever else sets it apart from the others.
QStringList sideTitles(const Scene& scene, std::span<const ComparisonSide> sides);

/// Puts the variant's lights and groups in place of the scene's. Throws Error if there is none of that name.
void restoreVariant(Scene& scene, const QString& name);

/// Comparison sides that show the variant keep showing it. `name` is numbered if it is taken. Throws Error if it is
/// blank.
void renameVariant(Scene& scene, int row, const QString& name);

/// Comparison sides that showed the variant go back to the scene's own lights.
void removeVariant(Scene& scene, int row);

/// Throws Error, naming the key, if a side names a variant that the scene lacks.
void requireKnownVariants(const Scene& scene);

} // namespace chiaro
