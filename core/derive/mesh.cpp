#include "core/derive/mesh.h"

#include <algorithm>
#include "core/derive/palette.h"

namespace clearspan {
namespace {

constexpr double kOpaqueEnough = 0.9;
/// The cosine of the least pitch at which a roof is shown tiled, which is about 12 degrees.
constexpr double kFlattestTiling = 0.978;

/// Maps -1 … 1 to a byte, with an exact zero.
std::uint8_t packed(double value) { return static_cast<std::uint8_t>(static_cast<int>(value * 127.0 + 127.5)); }

Vertex surface(Vec3 normal, Colour colour, float element) {
    const auto channel = [&](unsigned shift) { return static_cast<std::uint8_t>(colour.rgb >> shift); };
    return {{},
            {packed(normal.x), packed(normal.y), packed(normal.z), packed(0.0)},
            {channel(16), channel(8), channel(0), 0},
            element};
}

void place(Vertex& vertex, Vec3 local) {
    vertex.position = {static_cast<float>(local.x), static_cast<float>(local.y), static_cast<float>(local.z)};
}

/// Lays the picture upright on a face, as seen from outside. A floor is seen as on the plan.
std::array<float, 2> laidOn(const Texture& texture, Vec3 point, Vec3 normal) {
    const Vec3 right = std::abs(normal.y) > 0.8 ? Vec3(1.0, 0.0, 0.0) : glm::normalize(glm::cross(kUp, normal));
    const Vec2 onFace(glm::dot(point, right), glm::dot(point, glm::cross(normal, right)));
    const Vec2 repeats = rotated(onFace, -toRadians(texture.angle)) / glm::max(texture.size, Vec2(kSliver));
    return {static_cast<float>(repeats.x), static_cast<float>(repeats.y)};
}

/// `corners` run anticlockwise, seen from outside.
void addFace(Mesh& mesh, std::span<const Vec3> corners, Vertex vertex, Vec3 origin) {
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (const Vec3 corner : corners) {
        place(vertex, corner - origin);
        mesh.vertices.push_back(vertex);
    }
    for (std::uint32_t i = 1; i + 1 < corners.size(); ++i) {
        for (const std::uint32_t corner : {first, first + i, first + i + 1}) {
            mesh.corners.push_back(corner);
        }
    }
}

Layer layerOf(const Solid& solid) {
    return solid.role == Role::Glass                               ? Layer::Glass
           : solid.role == Role::Ceiling || solid.owner.is<Roof>() ? Layer::Ceiling
                                                                   : Layer::Opaque;
}

/// Makes room at once for all of the body's solids, most of which have the same coat.
Mesh& plainMeshOf(CoatedMeshes& meshes, const Body& body, Layer layer) {
    const auto [entry, isNew] = meshes.try_emplace({layer});
    if (isNew) {
        std::size_t corners = 0;
        for (const Solid& solid : body.solids) {
            corners += solid.isSeen() && !solid.standIn && layerOf(solid) == layer ? solid.prism.outline.size() : 0;
        }
        entry->second.vertices.reserve(6 * corners);
        entry->second.corners.reserve(12 * corners);
    }
    return entry->second;
}

/// `ring` is only space to work in.
void addSolid(CoatedMeshes& meshes, const Body& body, const Solid& solid, Vec3 origin, std::vector<Vec3>& ring) {
    const Prism& prism = solid.prism;
    const Paint& paint = solid.paint;
    const Layer layer = layerOf(solid);
    Mesh* plain = nullptr;
    const float element = shaderIdOf(solid.owner);
    const std::size_t count = prism.outline.size();
    const auto add = [&](std::span<const Vec3> corners, std::size_t face, const Vertex& vertex,
                         std::optional<std::size_t> slot) {
        if (!slot || !body.textures.at(*slot)) {
            plain = plain != nullptr ? plain : &plainMeshOf(meshes, body, layer);
            addFace(*plain, corners, vertex, origin);
            return;
        }
        const Texture& texture = body.textures.at(*slot).value();
        Mesh& mesh = meshes[{layer, false, texture.image}];
        addFace(mesh, corners, vertex, origin);
        for (std::size_t i = 0; i < corners.size(); ++i) {
            mesh.vertices[mesh.vertices.size() - corners.size() + i].texturePoint =
                laidOn(texture, corners[i] - origin, prism.face(face).outward);
        }
    };
    const auto slotIf = [](bool isTextured, std::size_t slot) {
        return isTextured ? std::optional(slot) : std::nullopt;
    };

    // A room's ceiling is often in the very plane of the floor above, and two colours in one plane show as stripes.
    constexpr double kCeilingDrop = 4e-4;
    const double drop = solid.role == Role::Ceiling && solid.owner.is<Room>() ? kCeilingDrop : 0.0;
    ring.resize(2 * count);
    const std::span bottom = std::span(ring).first(count);
    const std::span top = std::span(ring).last(count);
    for (std::size_t i = 0; i < count; ++i) {
        const Vec2 corner = prism.outline[i];
        bottom[i] = prism.inWorld(atHeight(corner, prism.bottomAt(corner) - drop));
        top[i] = prism.inWorld(atHeight(corner, prism.top.at(corner)));
    }
    for (std::size_t i = 0; i < count; ++i) {
        if (!solid.isSeam(i)) {
            const Vec3 normal = prism.face(i).outward;
            const double facing = glm::dot(onPlan(normal), paint.leftward);
            const Colour colour = std::abs(facing) < 0.9 ? paint.rest : facing > 0.0 ? paint.left : paint.right;
            const std::size_t next = (i + 1) % count;
            add(std::array{bottom[i], top[i], top[next], bottom[next]}, i, surface(normal, colour, element),
                slotIf(solid.role == Role::Wall && std::abs(facing) >= 0.9, facing > 0.0 ? 0 : 1));
        }
    }
    // The undersides of floors and upstairs walls are the ceiling below, and must not show on it, even when selected.
    add(bottom, count,
        surface(prism.face(count).outward, solid.role == Role::Wall ? palette::kCeiling : paint.rest,
                stopsTape(solid.role) ? 0.0F : element),
        slotIf(solid.role == Role::Ceiling, 1));
    const bool isRoofing = solid.owner.is<Roof>() || (solid.owner.is<RoofOpening>() && solid.role == Role::Ceiling);
    std::ranges::reverse(top);
    Vertex upper = surface(prism.face(count + 1).outward, paint.top, element);
    if (paint.finish != FloorFinish::Plain) {
        upper.colour[3] =
            static_cast<std::uint8_t>(paint.finish == FloorFinish::Boards ? Pattern::Boards : Pattern::Tiles);
        upper.normal[3] = packed(std::atan2(paint.leftward.y, paint.leftward.x));
    } else if (isRoofing && prism.face(count + 1).outward.y < kFlattestTiling) {
        upper.colour[3] = static_cast<std::uint8_t>(Pattern::Roofing);
    }
    add(top, count + 1, upper, slotIf(solid.role == Role::Floor, 0));
}

Mesh meshOfPart(const Skin& skin, const ModelPart& part, const Material& material, float element, Vec3 origin) {
    Mesh mesh;
    std::vector<Vec3> points(part.points.size());
    std::ranges::transform(part.points, points.begin(), [&](Vec3 share) { return skin.at(share) - origin; });
    std::vector<Vec3> normals(points.size(), kUp * kNoise * kFlush);
    for (std::size_t i = 0; i < part.corners.size(); i += 3) {
        const std::array corners{part.corners[i], part.corners[i + 1], part.corners[i + 2]};
        const Vec3 area = Facet{{points[corners[0]], points[corners[1]], points[corners[2]]}}.areaVector();
        for (const std::uint32_t corner : corners) {
            normals[corner] += area;
        }
        if (skin.keeps(part, i)) {
            append(mesh.corners, corners);
        }
    }
    mesh.vertices.reserve(points.size());
    for (std::size_t i = 0; i < points.size(); ++i) {
        const Vec3 normal = glm::normalize(normals[i]);
        Vertex& vertex = mesh.vertices.emplace_back(surface(normal, material.colour, element));
        place(vertex, points[i]);
        if (material.texture && material.texture->size == Vec2() && !part.texturePoints.empty()) {
            vertex.texturePoint = {part.texturePoints[i].x, part.texturePoints[i].y};
        } else if (material.texture) {
            vertex.texturePoint = laidOn(*material.texture, points[i] + origin - skin.corner, normal);
        }
    }
    return mesh;
}

void addSkin(CoatedMeshes& meshes, const Skin& skin, float element, Vec3 origin) {
    for (std::size_t i = 0; i < skin.appearance.model->size(); ++i) {
        Material material = skin.appearance.materials[i];
        Coat coat{skin.isOverhead ? Layer::Ceiling : Layer::Opaque, false};
        if (material.opacity < kOpaqueEnough) {
            coat.layer = Layer::Glass;
            material.texture.reset();
        } else if (skin.paint) {
            material = {*skin.paint};
        } else if (material.texture) {
            coat.picture = material.texture->image;
        }
        if (material.opacity > 0.0) {
            meshes[coat].append(meshOfPart(skin, (*skin.appearance.model)[i], material, element, origin));
        }
    }
}

}  // namespace

void Mesh::append(const Mesh& other) {
    const auto first = static_cast<std::uint32_t>(vertices.size());
    clearspan::append(vertices, other.vertices);
    const std::size_t before = corners.size();
    clearspan::append(corners, other.corners);
    for (std::uint32_t& corner : std::span(corners).subspan(before)) {
        corner += first;
    }
}

CoatedMeshes meshOf(const Body& body, Vec3 origin) {
    CoatedMeshes meshes;
    std::vector<Vec3> ring;
    for (const Solid& solid : body.solids) {
        if (solid.isSeen() && !solid.standIn) {
            addSolid(meshes, body, solid, origin, ring);
        }
    }
    for (const Skin& skin : body.skins) {
        addSkin(meshes, skin, shaderIdOf(body.solids.at(0).owner), origin);
    }
    return meshes;
}

Mesh groundMesh(double height, double halfSize) {
    Mesh mesh;
    addFace(mesh,
            std::vector<Vec3>{{-halfSize, height, -halfSize},
                              {-halfSize, height, halfSize},
                              {halfSize, height, halfSize},
                              {halfSize, height, -halfSize}},
            surface(kUp, {}, 0.0F), {});
    return mesh;
}

float shaderIdOf(ElementRef element) {
    // A float holds 24 bits exactly.
    return static_cast<float>((element.id & 0x3FFFFFU) << 2U | static_cast<std::uint32_t>(element.kind));
}

}  // namespace clearspan
