// The colour and picture of a glTF material, from its own fields or from its extensions.
#pragma once

#include <glm/ext/vector_double4.hpp>
#include "core/model/appearance.h"

namespace tinygltf {
struct Material;
class Value;
}  // namespace tinygltf

namespace clearspan {

struct GltfSurface {
    /// Linear, with alpha.
    glm::dvec4 factor{1.0};
    bool blends = false;
    /// The share of the light that passes through it, as through glass.
    double transmission = 0.0;
    int texture = -1;
    int textureSet = 0;
    Vec2 textureOffset{};
    Vec2 textureScale{1.0};
    double textureTurn = 0.0;

    static GltfSurface of(const tinygltf::Material& material);

    /// Without its picture. `tint` is the colour of the points, and is linear too.
    Material tinted(glm::dvec4 tint) const;
    /// From the file's texture coordinates to a model's.
    glm::vec2 onPicture(Vec2 point) const;
};

/// A null value if it is no object or has no such member.
const tinygltf::Value& memberOf(const tinygltf::Value& object, const char* name);

}  // namespace clearspan
