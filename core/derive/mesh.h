// Turns solids into vertices.
#pragma once

#include <map>
#include "core/derive/solid.h"

namespace clearspan {

/// What the shaders are given.
struct Vertex {
    std::array<float, 3> position;       // from the scene's origin
    std::array<std::uint8_t, 4> normal;  // 127 is zero; the fourth is the angle of a floor's pattern
    std::array<std::uint8_t, 4> colour;  // the fourth is the Pattern
    float element;                       // negative while it is selected
    std::array<float, 2> texturePoint;

    std::uint32_t rgb() const { return std::uint32_t{colour[0]} << 16U | std::uint32_t{colour[1]} << 8U | colour[2]; }
};

/// The values that surface.frag knows.
enum class Pattern : std::uint8_t { None, Boards, Tiles, Roofing };

/// Solids that are shown, hidden and blended together.
enum class Layer : std::uint8_t { Opaque, Ceiling, Glass };
/// For the formats that need it as a number.
inline constexpr double kGlassOpacity = 0.35;

/// What a mesh is drawn with. Solids have flat faces, a pattern and an outside; the rest have none of those.
struct Coat {
    Layer layer = Layer::Opaque;
    bool isSolid = true;
    Blob picture;

    bool operator<(const Coat& other) const {
        return std::tuple(layer, isSolid, picture.bytes().data()) <
               std::tuple(other.layer, other.isSolid, other.picture.bytes().data());
    }
};

struct Mesh {
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> corners;  // three for each triangle

    void append(const Mesh& other);
};
using CoatedMeshes = std::map<Coat, Mesh>;

CoatedMeshes meshOf(const Body& body, Vec3 origin);

/// A level square about the origin.
Mesh groundMesh(double height, double halfSize);

/// What the shader tells elements apart by.
float shaderIdOf(ElementRef element);

}  // namespace clearspan
