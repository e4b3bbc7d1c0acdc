#include "render/mesh.h"

#include "core/derive/palette.h"

namespace clearspan {
namespace {

/// Maps -1 … 1 to a byte, with an exact zero.
std::uint8_t packed(double value) { return static_cast<std::uint8_t>(std::lround(value * 127.0 + 127.0)); }

Vertex surface(Vec3 normal, Colour colour, float element) {
    const auto channel = [&](unsigned shift) { return static_cast<std::uint8_t>(colour.rgb >> shift); };
    return {{},
            {packed(normal.x), packed(normal.y), packed(normal.z), packed(0.0)},
            {channel(16), channel(8), channel(0), 0},
            element};
}

/// `corners` run anticlockwise, seen from outside.
void addFace(Mesh& mesh, const std::vector<Vec3>& corners, Vertex vertex, Vec3 origin) {
    for (std::size_t i = 1; i + 1 < corners.size(); ++i) {
        for (const std::size_t corner : {std::size_t{0}, i, i + 1}) {
            const Vec3 local = corners[corner] - origin;
            vertex.position = {static_cast<float>(local.x), static_cast<float>(local.y), static_cast<float>(local.z)};
            mesh.push_back(vertex);
        }
    }
}

void addSolid(Mesh& mesh, const Solid& solid, Vec3 origin) {
    const Prism& prism = solid.prism;
    const Paint& paint = solid.paint;
    const float element = shaderIdOf(solid.owner);
    const std::size_t count = prism.outline.size();
    std::vector<Vec3> bottom;
    std::vector<Vec3> top;
    for (const Vec2 corner : prism.outline) {
        bottom.push_back(prism.inWorld(atHeight(corner, prism.bottom)));
        top.push_back(prism.inWorld(atHeight(corner, prism.top.at(corner))));
    }
    for (std::size_t i = 0; i < count; ++i) {
        if (!solid.isSeam(i)) {
            const Vec3 normal = prism.face(i).outward;
            const double facing = glm::dot(onPlan(normal), paint.leftward);
            const Colour colour = std::abs(facing) < 0.9 ? paint.rest : facing > 0.0 ? paint.left : paint.right;
            const std::size_t next = (i + 1) % count;
            addFace(mesh, {bottom[i], top[i], top[next], bottom[next]}, surface(normal, colour, element), origin);
        }
    }
    // The undersides of floors and upstairs walls are the ceiling below, and must not show on it, even when selected.
    addFace(mesh, bottom,
            surface(prism.face(count).outward, solid.role == Role::Wall ? palette::kCeiling : paint.rest,
                    stopsTape(solid.role) ? 0.0F : element),
            origin);
    Vertex upper = surface(prism.face(count + 1).outward, paint.top, element);
    if (paint.finish != FloorFinish::Plain) {
        upper.colour[3] =
            static_cast<std::uint8_t>(paint.finish == FloorFinish::Boards ? Pattern::Boards : Pattern::Tiles);
        upper.normal[3] = packed(std::atan2(paint.leftward.y, paint.leftward.x));
    }
    addFace(mesh, {top.rbegin(), top.rend()}, upper, origin);
}

}  // namespace

LayeredMesh meshOf(const Body& body, Vec3 origin) {
    LayeredMesh meshes;
    for (const Solid& solid : body.solids) {
        const Layer layer = solid.role == Role::Glass     ? Layer::Glass
                            : solid.role == Role::Ceiling ? Layer::Ceiling
                                                          : Layer::Opaque;
        if (solid.isSeen()) {
            addSolid(meshes.at(static_cast<std::size_t>(layer)), solid, origin);
        }
    }
    return meshes;
}

Mesh groundMesh(double height, double halfSize) {
    Vertex vertex = surface(kUp, Colour{0xD6DADC}, 0.0F);
    vertex.colour[3] = static_cast<std::uint8_t>(Pattern::Ground);
    Mesh mesh;
    addFace(mesh,
            {{-halfSize, height, -halfSize},
             {-halfSize, height, halfSize},
             {halfSize, height, halfSize},
             {halfSize, height, -halfSize}},
            vertex, {});
    return mesh;
}

float shaderIdOf(ElementRef element) {
    // A float holds 24 bits exactly.
    return static_cast<float>((element.id & 0x3FFFFFU) << 2U | static_cast<std::uint32_t>(element.kind));
}

}  // namespace clearspan
