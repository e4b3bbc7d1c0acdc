#include "core/io/ifc/faces.h"

#include <algorithm>
#include <array>
#include <glm/matrix.hpp>
#include "core/base/error.h"
#include "core/base/phrase.h"
#include "core/geometry/prism.h"
#include "core/geometry/triangulate.h"

namespace clearspan::ifc {

namespace {

constexpr std::size_t kMostPieces = 5'000'000;

bool isConvex(const Path& ring, Vec3 normal) {
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const Vec3 next = ring[(i + 1) % ring.size()];
        if (glm::dot(glm::cross(next - ring[i], ring[(i + 2) % ring.size()] - next), normal) < 0.0) {
            return false;
        }
    }
    return true;
}

Faces flipped(Faces faces) {
    for (Face& face : faces) {
        std::ranges::reverse(face.corners);
    }
    return faces;
}

HalfSpace planeOf(const Face& face) { return {face.corners[0], glm::normalize(areaVectorOf(face.corners))}; }

/// Divides space by the planes of a solid's faces, until each part is wholly inside it or outside.
class Partition {
public:
    explicit Partition(Faces solid) {
        std::vector<std::pair<std::size_t, Faces>> pending;
        const auto grow = [&](Faces faces) {
            if (faces.empty()) {
                return kLeaf;
            }
            m_nodes.push_back({planeOf(faces[faces.size() / 2])});
            faces.erase(faces.begin() + std::ssize(faces) / 2);
            pending.emplace_back(m_nodes.size() - 1, std::move(faces));
            return m_nodes.size() - 1;
        };
        grow(std::move(solid));
        while (!pending.empty()) {
            const auto [node, faces] = std::move(pending.back());
            pending.pop_back();
            std::array<Faces, 3> sides;
            for (const Face& face : faces) {
                divide(face, m_nodes[node].plane, sides);
            }
            const std::array next{grow(std::move(sides[kFront])), grow(std::move(sides[kBack]))};
            m_nodes[node].next = next;
        }
    }

    /// The parts of the faces that would be inside the solid, or outside it, if they sank a hair into their own.
    /// With `rise`, they move outwards instead.
    Faces partsOf(const Faces& faces, bool inside, bool rise) {
        Faces kept;
        std::vector<std::pair<std::size_t, Faces>> pending{{0, faces}};
        while (!pending.empty() && !m_nodes.empty()) {
            const auto [node, arriving] = std::move(pending.back());
            pending.pop_back();
            std::array<Faces, 3> sides;
            for (const Face& face : arriving) {
                divide(face, m_nodes[node].plane, sides);
            }
            for (Face& face : sides[kOn]) {
                const bool looksOut = glm::dot(areaVectorOf(face.corners), m_nodes[node].plane.outward) > 0.0;
                sides.at(looksOut == rise ? kFront : kBack).push_back(std::move(face));
            }
            for (const std::size_t side : {kFront, kBack}) {
                if (const std::size_t next = m_nodes[node].next.at(side); next != kLeaf && !sides.at(side).empty()) {
                    pending.emplace_back(next, std::move(sides.at(side)));
                } else if ((side == kBack) == inside) {
                    append(kept, sides.at(side));
                }
            }
        }
        return m_nodes.empty() && !inside ? faces : kept;
    }

private:
    static constexpr std::size_t kFront = 0;
    static constexpr std::size_t kBack = 1;
    static constexpr std::size_t kOn = 2;
    static constexpr std::size_t kLeaf = 0;  // the root is nobody's child

    struct Node {
        HalfSpace plane;
        std::array<std::size_t, 2> next{};
    };

    void divide(const Face& face, const HalfSpace& plane, std::array<Faces, 3>& sides) {
        if (++m_pieces > kMostPieces) {
            throw Error(phrase("a cut is too intricate"));
        }
        std::array<Face, 2> parts{Face{{}, face.colour, face.opacity}, Face{{}, face.colour, face.opacity}};
        std::array<bool, 2> reaches{};
        for (std::size_t i = 0; i < face.corners.size(); ++i) {
            const Vec3 from = face.corners[i];
            const Vec3 to = face.corners[(i + 1) % face.corners.size()];
            const double here = plane.excess(from);
            const double there = plane.excess(to);
            for (const std::size_t side : {kFront, kBack}) {
                const double depth = side == kFront ? here : -here;
                reaches.at(side) = reaches.at(side) || depth > kFlush;
                if (depth >= -kFlush) {
                    parts.at(side).corners.push_back(from);
                }
                if (std::min(here, there) < -kFlush && std::max(here, there) > kFlush) {
                    parts.at(side).corners.push_back(from + (to - from) * (here / (here - there)));
                }
            }
        }
        if (!reaches[kFront] && !reaches[kBack]) {
            sides[kOn].push_back(face);
        }
        for (const std::size_t side : {kFront, kBack}) {
            if (reaches.at(side) && glm::length(areaVectorOf(parts.at(side).corners)) > kNoise) {
                sides.at(side).push_back(std::move(parts.at(side)));
            }
        }
    }

    std::vector<Node> m_nodes;
    std::size_t m_pieces = 0;
};

}  // namespace

Vec3 areaVectorOf(const Path& ring) {
    Vec3 sum{};
    for (std::size_t i = 1; i + 1 < ring.size(); ++i) {
        sum += glm::cross(ring[i] - ring[0], ring[i + 1] - ring[0]);
    }
    return sum;
}

std::vector<Region> shadowOf(const Faces& faces) {
    /// In square metres: a face whose shadow is smaller stands upright.
    constexpr double kUprightShadow = 1e-8;
    std::vector<Polygon> shadows;
    for (const Face& face : faces) {
        Polygon shadow = mapped<Vec2>(face.corners, onPlan);
        if (signedArea(shadow) < 0.0) {
            std::ranges::reverse(shadow);
        }
        if (signedArea(shadow) > kUprightShadow) {
            shadows.push_back(std::move(shadow));
        }
    }
    return difference(shadows, {});
}

double volumeOf(const Faces& body) {
    double volume = 0.0;
    for (const Face& face : body) {
        volume += glm::dot(areaVectorOf(face.corners), face.corners[0] - body[0].corners[0]) / 6.0;
    }
    return std::abs(volume);
}

std::vector<Path> ringsAt(const Region& region, double height) {
    std::vector<Path> rings;
    for (const Polygon& ring : region.rings()) {
        std::ranges::transform(ring, std::back_inserter(rings.emplace_back()),
                               [&](Vec2 point) { return atHeight(point, height); });
    }
    return rings;
}

Faces filled(const std::vector<Path>& rings) {
    const Vec3 area = rings.empty() ? Vec3() : areaVectorOf(rings[0]);
    if (!Interval{kNoise, 1e14}.contains(glm::length(area))) {
        return {};
    }
    const Vec3 normal = glm::normalize(area);
    if (rings.size() == 1 && isConvex(rings[0], normal)) {
        return {{rings[0]}};
    }
    const Vec3 u =
        glm::normalize(glm::cross(normal, std::abs(normal.x) < 0.9 ? Vec3(1.0, 0.0, 0.0) : Vec3(0.0, 1.0, 0.0)));
    const Vec3 v = glm::cross(normal, u);
    Region region;
    for (const Path& ring : rings) {
        Polygon& flat = region.outline.empty() ? region.outline : region.holes.emplace_back();
        for (const Vec3 point : ring) {
            flat.emplace_back(glm::dot(point - rings[0][0], u), glm::dot(point - rings[0][0], v));
        }
    }
    Faces faces;
    for (const Triangle& triangle : triangulate(region)) {
        Face& face = faces.emplace_back();
        for (const Vec2 corner : triangle.corners) {
            face.corners.push_back(rings[0][0] + u * corner.x + v * corner.y);
        }
    }
    return faces;
}

Faces swept(const std::vector<std::vector<Path>>& sections) {
    if (sections.size() < 2 || sections[0].empty()) {
        return {};
    }
    Faces faces = flipped(filled(sections.front()));
    append(faces, filled(sections.back()));
    const Vec3 facing = areaVectorOf(sections[0][0]);
    for (std::size_t r = 0; r < sections[0].size(); ++r) {
        const bool isReversed = r > 0 && glm::dot(areaVectorOf(sections[0][r]), facing) > 0.0;
        for (std::size_t s = 0; s + 1 < sections.size(); ++s) {
            const Path& near = sections[isReversed ? s + 1 : s][r];
            const Path& far = sections[isReversed ? s : s + 1][r];
            for (std::size_t i = 0; i < near.size(); ++i) {
                const std::size_t next = (i + 1) % near.size();
                append(faces, filled({{near[i], near[next], far[next], far[i]}}));
            }
        }
    }
    double volume = 0.0;
    for (const Face& face : faces) {
        volume += glm::dot(areaVectorOf(face.corners), face.corners[0] - faces[0].corners[0]);
    }
    return volume < 0.0 ? flipped(std::move(faces)) : faces;
}

Faces extruded(const std::vector<Path>& rings, Vec3 run) {
    std::vector<Path> moved = rings;
    for (Path& ring : moved) {
        for (Vec3& point : ring) {
            point += run;
        }
    }
    return swept({rings, moved});
}

Faces placed(const Matrix& matrix, Faces faces) {
    for (Face& face : faces) {
        face.corners = placed(matrix, std::move(face.corners));
    }
    return glm::determinant(matrix) < 0.0 ? flipped(std::move(faces)) : faces;
}

Faces without(const Faces& solid, const Faces& cutter) {
    Faces rest = Partition(cutter).partsOf(solid, false, false);
    for (const Face& wound : flipped(Partition(solid).partsOf(cutter, true, true))) {
        rest.push_back({wound.corners, solid[0].colour, solid[0].opacity});
    }
    return rest;
}

Bounds boundsOf(const Faces& faces) {
    Bounds bounds;
    for (const Face& face : faces) {
        for (const Vec3 corner : face.corners) {
            bounds.add(corner);
        }
    }
    return bounds;
}

}  // namespace clearspan::ifc
