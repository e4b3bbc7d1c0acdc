// A face is made of many solids, and others cover parts of it. Its corners are therefore found in
// its own plane: the sections of the solids just behind the plane, less those just in front.
#include "core/query/snap.h"

namespace clearspan {
namespace {

/// A model's or a box's own corner is computed, and not cut from other solids, so it is this true.
constexpr double kExactCorner = 1e-8;
/// A gentler bend is a curve or a kink, and no place to hook a tape.
constexpr double kLeastTurn = toRadians(16.0);
constexpr double kInModelPlane = 1e-4;

/// The plane of a face, with the hit point as its origin.
class FacePlane {
public:
    FacePlane(Vec3 origin, Vec3 normal)
        : m_origin(origin),
          m_normal(normal),
          m_u(std::abs(normal.y) > 0.999999 ? Vec3(1.0, 0.0, 0.0) : glm::normalize(glm::cross(kUp, normal))),
          m_v(glm::cross(normal, m_u)) {}

    Vec3 world(Vec2 point) const { return m_origin + m_u * point.x + m_v * point.y; }

    /// The prism's section just in front of the plane (side 1) or just behind it (side -1).
    Polygon section(const Prism& prism, double side, double halfSize) const {
        Polygon polygon = rectangle({}, {1.0, 0.0}, 2.0 * halfSize, 2.0 * halfSize);
        for (std::size_t i = 0; i < prism.faceCount() && !polygon.empty(); ++i) {
            const HalfSpace face = prism.face(i);
            const Vec2 outward(glm::dot(face.outward, m_u), glm::dot(face.outward, m_v));
            const double tilt = glm::length(outward);
            if (tilt > kTrueDirection) {
                polygon = clipped(polygon, {outward * (-face.excess(m_origin) / (tilt * tilt)), outward / tilt});
            } else if (face.excess(m_origin + m_normal * (side * kFlush)) > 0.0) {
                return {};
            }
        }
        return polygon;
    }

private:
    Vec3 m_origin;
    Vec3 m_normal;
    Vec3 m_u;
    Vec3 m_v;
};

/// The corners of the exposed faces in the plane that come within `reach` of `point`.
std::vector<Vec3> faceCorners(const std::vector<const Solid*>& solids, Vec3 point, Vec3 normal, double halfSize,
                              double reach) {
    const FacePlane plane(point, normal);
    std::vector<Polygon> behind;
    std::vector<Polygon> inFront;
    for (const Solid* solid : solids) {
        for (const double side : {-1.0, 1.0}) {
            if (Polygon section = plane.section(solid->prism, side, halfSize); !section.empty()) {
                (side < 0.0 ? behind : inFront).push_back(std::move(section));
            }
        }
    }
    std::vector<Vec3> corners;
    for (const Region& face : difference(behind, inFront)) {
        if (distanceTo(face.outline, {}) > reach) {
            continue;
        }
        for (const Polygon& ring : face.rings()) {
            for (std::size_t i = 0; i < ring.size(); ++i) {
                const Vec2 in = glm::normalize(ring[i] - ring[(i + ring.size() - 1) % ring.size()]);
                const Vec2 out = glm::normalize(ring[(i + 1) % ring.size()] - ring[i]);
                if (glm::dot(in, out) < std::cos(kLeastTurn)) {
                    corners.push_back(plane.world(ring[i]));
                }
            }
        }
    }
    return corners;
}

bool isOnFacetSeam(const std::vector<const Solid*>& solids, Vec3 point) {
    return std::ranges::any_of(solids, [&](const Solid* solid) {
        const Polygon& outline = solid->prism.outline;
        for (std::size_t i = 0; i < outline.size() && solid->role == Role::Wall; ++i) {
            const Vec2 nearest = nearestOnSegment(outline[i], outline[(i + 1) % outline.size()], onPlan(point));
            if (solid->isSeam(i) && glm::distance(nearest, onPlan(point)) < kFlush) {
                return true;
            }
        }
        return false;
    });
}

/// A curved face is many flat ones, and its corners may be on any of them.
std::vector<Vec3> curvedFaceCorners(const std::vector<const Solid*>& solids, const Hit& hit, double halfSize) {
    std::vector<Vec3> corners;
    for (const Solid* solid : solids) {
        for (std::size_t i = 0; i < solid->prism.outline.size() && solid->owner == hit.element; ++i) {
            const HalfSpace side = solid->prism.face(i);
            if (!solid->isSeam(i) && glm::dot(side.outward, hit.normal) > 0.8) {
                const Vec3 abreast = hit.point - side.outward * side.excess(hit.point);
                append(corners, faceCorners(solids, abreast, side.outward, halfSize, halfSize));
            }
        }
    }
    std::erase_if(corners, [&](Vec3 corner) { return isOnFacetSeam(solids, corner); });
    return corners;
}

/// The corners of a piece's box, or of the hole for a door, come first: those are what its sizes are taken from.
Snap snapOnModel(const Plan& plan, const Building& building, const Hit& hit, double range) {
    Snap result{withoutNoise(hit.point), false, hit};
    const auto offer = [&](Vec3 corner, double precision) {
        if (const double distance = glm::distance(corner, hit.point); distance <= range) {
            range = distance;
            result.point = glm::round(corner / precision) / std::round(1.0 / precision) + 0.0;
            result.snapped = true;
        }
    };
    const Solid& first = building.bodyOf(hit.element)->solids.at(0);
    for (int i = 0; i < 8; ++i) {
        if (first.role == Role::Void) {
            offer(atHeight(first.prism.outline.at(static_cast<std::size_t>(i / 2)),
                           i % 2 == 0 ? first.prism.bottom : first.prism.top.height),
                  kExactCorner);
        } else if (plan[BoxId{hit.element.id}].use == BoxUse::Furniture) {
            offer(hit.skin->at(Bounds{Vec3(0.0), Vec3(1.0)}.corner(i)), kExactCorner);
        }
    }
    for (const Facet& facet : result.snapped ? std::vector<Facet>{} : hit.skin->facets()) {
        if (std::ranges::all_of(facet.corners, [&](Vec3 corner) {
                return std::abs(glm::dot(corner - hit.point, hit.normal)) < kInModelPlane;
            })) {
            for (const Vec3 corner : facet.corners) {
                offer(corner, kHair);
            }
        }
    }
    return result;
}

}  // namespace

double snapRadius(double hitDistance) { return std::clamp(hitDistance * std::tan(toRadians(1.5)), 0.04, 0.25); }

std::optional<Snap> snap(const Plan& plan, const Building& building, const Ray& ray, const Visibility& visibility) {
    const SolidFilter visible = visibleSurfaces(building, visibility);
    const std::optional<Hit> hit = castSight(building, ray, visibility, visible);
    if (!hit) {
        return std::nullopt;
    }
    double range = snapRadius(hit->distance);
    if (hit->skin != nullptr) {
        return snapOnModel(plan, building, *hit, range);
    }
    const double halfSize = range * 1.1;  // the cut edges of the sections stay out of range
    std::vector<const Solid*> solids = building.solidsWithin(Bounds::around(hit->point, halfSize * 1.5));
    // Furniture that stands against a wall gives the wall no corners.
    std::erase_if(solids, [&](const Solid* solid) {
        return !visible(*solid) || (stopsTape(hit->role) ? !stopsTape(solid->role) : solid->owner != hit->element);
    });
    bool curved = false;
    if (hit->role == Role::Wall) {
        const CentreLine line = plan.centreLine(WallId{hit->element.id});
        const Vec2 across = leftOf(line.tangentNear(onPlan(hit->point)).direction);
        curved = line.isArc() && std::abs(glm::dot(across, onPlan(hit->normal))) > 0.99;
    }
    Snap result{withoutNoise(hit->point), false, *hit};
    for (const Vec3 corner : curved ? curvedFaceCorners(solids, *hit, halfSize)
                                    : faceCorners(solids, hit->point, hit->normal, halfSize, kHair)) {
        if (const double distance = glm::distance(corner, hit->point); distance <= range) {
            range = distance;
            // The face is found to the nanometre, so its last digit is noise.
            result.point = glm::round(corner * 1e8) / 1e8 + 0.0;
            result.snapped = true;
        }
    }
    return result;
}

}  // namespace clearspan
