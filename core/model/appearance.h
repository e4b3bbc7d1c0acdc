// How things look: colours, textures and 3D models. None of it decides a size.
#pragma once

#include <cstdint>
#include <glm/ext/vector_float2.hpp>
#include <glm/ext/vector_float3.hpp>
#include <vector>
#include "core/geometry/vec.h"
#include "core/model/shared.h"
#include "core/model/traits.h"

namespace clearspan {

/// sRGB, as 0xRRGGBB.
struct Colour {
    std::uint32_t rgb = 0;

    bool operator==(const Colour&) const = default;
};

/// A picture that is repeated over a surface.
struct Texture {
    Blob image;
    /// Of one repeat, in metres. Zero on a model that says itself where the picture goes.
    Vec2 size{};
    double angle = 0.0;  // degrees, anticlockwise

    bool operator==(const Texture&) const = default;

    void fields(auto& file) {
        file.pooled("picture", image);
        file.optional("size", size, Vec2(0.0), kSizeOrZero);
        file.optional("angle", angle, 0.0, kAnywhere);
    }
};

struct Material {
    Colour colour{0xC9C2B6};
    double opacity = 1.0;
    std::optional<Texture> texture;  // shown in place of the colour

    bool operator==(const Material&) const = default;

    void fields(auto& file) {
        file.required("colour", colour);
        file.optional("opacity", opacity, 1.0, Range{0.0, 1.0});
        file.nested("texture", texture);
    }
};

/// The triangles of one material. They share a point only where the surface is smooth.
struct ModelPart {
    std::vector<glm::vec3> points;
    /// One texture point for each point, from the picture's bottom left; or none.
    std::vector<glm::vec2> texturePoints;
    std::vector<std::uint32_t> corners;  // three points for each triangle

    bool operator==(const ModelPart&) const = default;

    void fields(auto& file) {
        file.required("points", points);
        file.optional("texturePoints", texturePoints, std::vector<glm::vec2>());
        file.required("triangles", corners);
    }
};

/// A model fills the cube from 0 to 1, with y up and its front towards z, and is stretched to whatever wears it.
using ModelParts = std::vector<ModelPart>;

struct Appearance {
    Shared<ModelParts> model;
    std::vector<Material> materials;  // one for each part

    bool operator==(const Appearance&) const = default;

    void fields(auto& file) {
        file.pooled("model", model);
        file.list("materials", materials);
    }
};

}  // namespace clearspan
