#include "core/io/roomplan/spaces.h"

#include "core/geometry/region.h"
#include "core/io/roomplan/net.h"

namespace clearspan::roomplan {
namespace {

/// An enclosure that is nowhere wider is the inside of a wall, unless it was scanned from within.
constexpr double kNarrowestRoom = kThickestPair;
constexpr double kOnOutline = 0.02;

struct Circuit {
    Net::Ring sides;
    Polygon outline;
    double area = 0.0;
    /// The enclosure that it looks into, which for a ring round the outside is another ring or none.
    std::optional<std::size_t> enclosure;
    bool isRoom = false;
};

std::vector<Circuit> circuitsOf(const Net& net) {
    std::vector<Circuit> circuits;
    for (Net::Ring& ring : net.rings()) {
        Polygon outline = net.outlineOf(ring);
        const double area = signedArea(outline);
        circuits.push_back({std::move(ring), std::move(outline), area});
    }
    std::ranges::stable_sort(circuits, {}, &Circuit::area);
    SpatialIndex enclosures;
    for (std::size_t i = 0; i < circuits.size(); ++i) {
        if (circuits[i].area > kNoArea) {
            circuits[i].enclosure = i;
            enclosures.set(i, Bounds::of(circuits[i].outline));
        }
    }
    for (Circuit& circuit : circuits) {
        const Vec2 corner = circuit.outline[0];
        for (const SpatialIndex::Key key : enclosures.within(Bounds::near(corner, 0.0))) {
            if (!circuit.enclosure && contains(circuits[key].outline, corner) &&
                distanceToBoundary(circuits[key].outline, corner) > kOnOutline / 2.0) {
                circuit.enclosure = key;
            }
        }
    }
    return circuits;
}

/// Finds the points that lie by an outline, without going through all of them.
class ScatteredPoints {
public:
    explicit ScatteredPoints(const std::vector<Vec2>& points) : m_points(points) {
        for (std::size_t i = 0; i < points.size(); ++i) {
            m_index.set(i, Bounds::of({points[i]}));
        }
    }

    /// Whether `isWanted` holds for one that is within the outline's bounds, or on them.
    bool anyBy(const Polygon& outline, const auto& isWanted) const {
        return std::ranges::any_of(m_index.within(Bounds::of(outline).grown(kOnOutline)),
                                   [&](SpatialIndex::Key key) { return isWanted(m_points[key]); });
    }

private:
    const std::vector<Vec2>& m_points;
    SpatialIndex m_index;
};

}  // namespace

Spaces spacesOf(const std::vector<Surface>& surfaces, const std::vector<Vec2>& indoors,
                const std::vector<Vec2>& doors) {
    Net net(surfaces);
    net.closeRound(indoors);
    std::vector<Circuit> circuits = circuitsOf(net);
    std::vector<const Circuit*> circuitOfSide(net.sideCount());
    for (const Circuit& circuit : circuits) {
        for (const std::size_t side : circuit.sides) {
            circuitOfSide[side] = &circuit;
        }
    }
    const ScatteredPoints doorPoints(doors);
    const ScatteredPoints indoorPoints(indoors);
    for (Circuit& circuit : circuits | std::views::filter([](const Circuit& each) { return each.area > kNoArea; })) {
        double seen = 0.0;
        bool isSurrounded = true;
        for (const std::size_t side : circuit.sides) {
            seen += Net::isFront(side) && net.surfaceOf(side) ? net.lineOf(side).length() : 0.0;
            isSurrounded = isSurrounded && circuitOfSide[Net::backOf(side)]->enclosure;
        }
        const Polygon& outline = circuit.outline;
        const auto hasDoor = [&] {
            return doorPoints.anyBy(outline, [&](Vec2 door) { return distanceToBoundary(outline, door) < kOnOutline; });
        };
        // What stands among rooms and was seen only from them is a pier or a shaft.
        circuit.isRoom =
            shrunk({outline, {}}, kNarrowestRoom / 2.0).empty()
                ? seen > 0.6 * perimeter(outline) && !shrunk({outline, {}}, kNarrowestRoom / 4.0).empty() && hasDoor()
                : !isSurrounded || seen > 0.0 || hasDoor() ||
                      indoorPoints.anyBy(outline, [&](Vec2 point) { return contains(outline, point); });
    }
    const auto hasRoom = [&](std::size_t side) {
        const std::optional<std::size_t> enclosure = circuitOfSide[side]->enclosure;
        return enclosure && circuits[*enclosure].isRoom;
    };

    Spaces spaces;
    std::vector<std::optional<std::size_t>> faceOfSide(net.sideCount());
    for (std::size_t side = 0; side < net.sideCount(); ++side) {
        const std::optional<std::size_t> surface = net.surfaceOf(side);
        // Away from any closed room, the phone was on the side that the surface looks to.
        if (surface && (hasRoom(side) || (Net::isFront(side) && !hasRoom(Net::backOf(side))))) {
            faceOfSide[side] = spaces.faces.size();
            spaces.faces.push_back({net.lineOf(side), *surface});
        } else if (!surface && hasRoom(side) && circuitOfSide[side] != circuitOfSide[Net::backOf(side)] &&
                   (Net::isFront(side) || !hasRoom(Net::backOf(side)))) {
            spaces.gaps.push_back(net.lineOf(side));
        }
    }
    for (const Circuit& circuit : circuits) {
        Space room{circuit.outline, {}};
        for (std::size_t i = 0; i < circuit.sides.size(); ++i) {
            if (const std::optional<std::size_t> face = faceOfSide[circuit.sides[i]]) {
                spaces.faces[*face].next = faceOfSide[circuit.sides[(i + 1) % circuit.sides.size()]];
                spaces.faces[*face].back = faceOfSide[Net::backOf(circuit.sides[i])];
                room.faces.push_back(*face);
            }
        }
        if (circuit.isRoom) {
            for (const Circuit& other : circuits) {
                if (other.area < -kNoArea && other.enclosure == circuit.enclosure) {
                    room.islands.push_back(other.outline);
                }
            }
            spaces.rooms.push_back(std::move(room));
        }
    }
    return spaces;
}

}  // namespace clearspan::roomplan
