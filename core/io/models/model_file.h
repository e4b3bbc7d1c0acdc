// Reads OBJ and glTF models. Each function throws an Error that gives the cause.
#pragma once

#include <functional>
#include "core/io/models/model_builder.h"

namespace clearspan {

/// Gives a file that a model names, by its path from the model's folder; empty if there is none.
using Companions = std::function<std::optional<Blob>(const std::string& path)>;

LoadedModel readObj(std::string_view text, const Companions& companions);
/// Takes both the JSON and the binary form.
LoadedModel readGltf(std::string_view bytes, const Companions& companions);

/// Reads nothing outside the model's own folder. The Error names the file.
LoadedModel openModel(const std::string& path);

/// A sentence about the files that it names and that were not found.
std::string describeMissing(const LoadedModel& loaded);

/// In pixels; empty if the bytes are no picture.
std::optional<Vec2> sizeOfPicture(const Blob& picture);

/// Each channel runs from 0 to 1.
Colour colourOf(Vec3 channels);

}  // namespace clearspan
