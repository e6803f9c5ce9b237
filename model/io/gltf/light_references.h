#pragma once

#include "model/io/gltf/gltf_objects.h"
#include "model/scene/scene.h"

/// Carries what lights refer to through a glTF file, which comes back as one model with a part for each node.
namespace chiaro {

/// Before an export, makes the links name nodes. A link to something that has no node names its object instead.
void linkToNodes(Scene& scene, const std::vector<Object>& objects, const QHash<ItemId, NodesOfParts>& nodes);

/// After an import, makes the links that name nodes name those parts of `model`.
void linkToModel(Scene& scene, const ItemId& model);

/// Looks near the glTF file for the lights' files that are no longer where they were, as for a model's textures.
void findMovedLightFiles(Scene& scene, const QString& gltfPath);

} // namespace chiaro
