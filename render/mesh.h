// Turns solids into vertices.
#pragma once

#include "core/derive/solid.h"

namespace clearspan {

/// What the shaders are given. Triangles share no vertices, since every face is flat.
struct Vertex {
    std::array<float, 3> position;       // from the scene's origin
    std::array<std::uint8_t, 4> normal;  // 127 is zero; the fourth is the angle of a floor's pattern
    std::array<std::uint8_t, 4> colour;  // the fourth is the Pattern
    float element;                       // negative while it is selected
};

/// The values that surface.frag knows.
enum class Pattern : std::uint8_t { None, Boards, Tiles, Ground };

/// Solids that are shown, hidden and blended together.
enum class Layer : std::uint8_t { Opaque, Ceiling, Glass };
inline constexpr std::array<Layer, 3> kLayers{Layer::Opaque, Layer::Ceiling, Layer::Glass};

using Mesh = std::vector<Vertex>;
using LayeredMesh = std::array<Mesh, kLayers.size()>;

LayeredMesh meshOf(const Body& body, Vec3 origin);

/// A level square about the origin.
Mesh groundMesh(double height, double halfSize);

/// What the shader tells elements apart by.
float shaderIdOf(ElementRef element);

}  // namespace clearspan
