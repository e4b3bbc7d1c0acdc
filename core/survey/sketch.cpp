// Traces the spaces that the built walls leave, so that the sketch has just the corners that a tape finds.
#include "core/survey/sketch.h"

#include <boost/pending/disjoint_sets.hpp>

#include "core/derive/box_place.h"
#include "core/derive/opening_shape.h"
#include "core/edit/reshape_walls.h"
#include "core/edit/wall_graph.h"
#include "core/geometry/extent.h"
#include "core/geometry/open_space.h"
#include "core/query/marks.h"
#include "core/query/reading_ends.h"
#include "core/survey/flush_faces.h"

namespace clearspan::survey {
namespace {

constexpr double kClearOfCorner = 0.005;
/// Nobody measures to a slighter bend.
constexpr double kLeastBend = toRadians(1.0);

/// One side of a ring, with the walls whose face it is.
struct Stretch {
    Vec2 start;
    Vec2 end;
    std::vector<WallSide> walls;
};

/// Clockwise from the top left, as the ring runs.
std::vector<Corner> cornersOf(const std::vector<const Face*>& all) {
    const auto faces = filtered(all, [](const Face* face) { return face->length() >= kLeastStep; });
    std::vector<Corner> corners;
    for (std::size_t i = 0; i < faces.size(); ++i) {
        const Face& before = *faces[(i + faces.size() - 1) % faces.size()];
        const Face& face = *faces[i];
        if (glm::distance(before.end, face.start) >= kLeastStep) {
            corners.insert(corners.end(), {{before.end}, {face.start}});
        } else if (glm::dot(before.line().direction, face.line().direction) < std::cos(kLeastBend)) {
            corners.push_back({face.start});
        }
    }
    // The tilt keeps a room that lies diagonally from changing its first corner at every reading.
    std::ranges::rotate(corners, std::ranges::min_element(corners, {}, [](const Corner& corner) {
                            return corner.at.x + 1.37 * corner.at.y;
                        }));
    return corners;
}

}  // namespace

class Tracer {
public:
    Tracer(const Plan& plan, const Building& building, Sketch& sketch)
        : m_plan(plan), m_building(building), m_sketch(sketch), m_level(sketch.level) {}

    void trace() {
        if (m_building.bounds().empty()) {
            return;
        }
        findSpaces();
        std::vector<std::vector<std::vector<Stretch>>> stretches;
        stretches.reserve(m_sketch.spaces.size());
        for (const Space& space : m_sketch.spaces) {
            stretches.push_back(
                mapped<std::vector<Stretch>>(space.isOutdoors ? space.region.holes : space.region.rings(),
                                             [&](const Polygon& ring) { return stretchesOf(ring); }));
        }
        addWallEdges(std::views::join(std::views::join(stretches)));
        addOtherEdges();
        for (std::size_t space = 0; space < stretches.size(); ++space) {
            for (const std::vector<Stretch>& ring : stretches[space]) {
                addRing(space, ring);
            }
        }
    }

private:
    void findSpaces() {
        std::vector<Polygon> barriers;
        for (const WallId wall : m_building.wallsOver(m_level, m_building.bounds())) {
            append(barriers, m_plan[wall].base == 0.0 ? m_building.footprint(wall).facets : std::vector<Polygon>());
            if (m_plan[wall].bulge == 0.0) {
                m_lines[wall] = faceLinesOf(m_plan, wall);
            }
        }
        for (const auto& [id, box] : m_plan.allOn<Box>(m_level)) {
            if (isSurveyedMember(m_plan, m_building, id)) {
                m_sketch.members[id] = {};
                barriers.push_back(blockOf(m_plan, id).shadow());
            }
        }
        std::vector<Space>& spaces = m_sketch.spaces;
        const Bounds frame = m_building.bounds().grown(1.0);
        for (Region& region : openSpace(frame, barriers)) {
            const bool isOutdoors = Bounds::of(region.outline).low.x < frame.low.x + 0.5;
            spaces.push_back(
                {.region = std::move(region), .isOutdoors = isOutdoors, .title = isOutdoors ? phrase("Outside") : ""});
        }
        indexSpaces();
        for (const RoomId id : roomsOn(m_building, m_level)) {
            const Space* found = m_sketch.spaceAt(m_building[id].middle);
            if (found == nullptr || found->isOutdoors) {
                continue;
            }
            Space& space = spaces[static_cast<std::size_t>(found - spaces.data())];
            if (space.rooms.empty()) {
                space.mark = markOf(m_plan, m_building, ElementRef::of(id));
                space.title = m_building[id].name.empty() ? space.mark : m_building[id].name;
            }
            space.rooms.push_back(id);
        }
        std::ranges::stable_sort(spaces, {}, [](const Space& space) {
            return std::tuple(space.isDuct(), space.isOutdoors, space.mark.size(), space.mark);
        });
        indexSpaces();
    }

    void indexSpaces() {
        for (std::size_t i = 0; i < m_sketch.spaces.size(); ++i) {
            m_sketch.m_spaceIndex.set(i, Bounds::of(m_sketch.spaces[i].region.outline));
        }
    }

    std::vector<Stretch> stretchesOf(const Polygon& ring) const {
        return mapped<Stretch>(sidesOf(ring), [&](const std::pair<Vec2, Vec2>& ends) {
            Stretch stretch{ends.first, ends.second};
            const Line line{stretch.start, glm::normalize(stretch.end - stretch.start)};
            for (const WallId wall :
                 m_plan.wallsNear(m_level, Bounds::of({stretch.start, stretch.end}).grown(kTouching))) {
                const auto lines = m_lines.find(wall);
                if (lines == m_lines.end() || m_plan[wall].base != 0.0) {
                    continue;
                }
                const bool isRight = glm::dot(lines->second.left.direction, line.direction) > 0.0;
                if (!runsAlong(isRight ? lines->second.right : lines->second.left, stretch.start, stretch.end)) {
                    continue;
                }
                const Polygon flush = filtered(m_building.footprint(wall).facets[0], [&](Vec2 corner) {
                    return std::abs(line.lateralOf(corner)) < 5.0 * kAlongFace;
                });
                if (stationsOf(flush, line).overlap({0.0, line.stationOf(stretch.end)}) > kAlongFace) {
                    stretch.walls.push_back({wall, isRight ? Side::Right : Side::Left});
                }
            }
            return stretch;
        });
    }

    void addWallEdges(auto&& stretches) {
        std::map<WallId, std::size_t> numbers;
        for (const WallId wall : std::views::keys(m_lines)) {
            numbers.emplace(wall, numbers.size());
        }
        const auto numberOf = [&](WallSide face) {
            return 2 * numbers.at(face.wall) + static_cast<std::size_t>(face.side);
        };
        boost::disjoint_sets_with_storage<> flush(2 * numbers.size());
        for (const Stretch& stretch : stretches) {
            for (const WallSide face : stretch.walls) {
                flush.union_set(numberOf(stretch.walls[0]), numberOf(face));
            }
        }
        for (const auto& [one, other] : flushBehindLinings(m_plan, m_building, m_level)) {
            if (numbers.contains(one.wall) && numbers.contains(other.wall)) {
                flush.union_set(numberOf(one), numberOf(other));
            }
        }
        std::vector<EdgeId> edges(2 * numbers.size(), kNoEdge);
        for (auto& [wall, lines] : m_lines) {
            for (const Side side : {Side::Left, Side::Right}) {
                EdgeId& edge = edges[flush.find_set(numberOf({wall, side}))];
                edge = edge == kNoEdge ? m_sketch.network.add(lines.on(side)) : edge;
                entryFor(m_sketch.walls[wall], side) = edge;
            }
        }
    }

    void addOtherEdges() {
        Network& network = m_sketch.network;
        for (const auto& [wall, edges] : m_sketch.walls) {
            const CentreLine line = m_plan.centreLine(wall);
            const Vec2 across = leftOf(line.chordDirection());
            for (const End end : kEnds) {
                const JointId joint = m_plan[wall].at(end).joint;
                const std::optional<WallId> crossing = wallCrossing(m_plan, wall, joint);
                if (!crossing && !m_sketch.tips.contains(joint)) {
                    m_sketch.tips[joint] = network.add({tipAt(m_plan, joint), across}, edges);
                }
                entryFor(m_sketch.m_stops[wall], end) =
                    crossing ? m_sketch.walls.at(*crossing)[0] : m_sketch.tips[joint];
            }
            for (const OpeningId id : m_plan.openingsIn(wall)) {
                const auto jambAt = [&, leaders = edges](double way) {
                    return network.add({line.pointAt(m_plan[id].position + way * m_plan[id].width / 2.0), across},
                                       leaders);
                };
                m_sketch.jambs[id] = {jambAt(-1.0), jambAt(1.0)};
                m_places[id] = placeOf(m_plan, id);
            }
        }
        for (auto& [box, edges] : m_sketch.members) {
            const Block block = blockOf(m_plan, box);
            // Each runs with the open on its left.
            const auto sideAt = [&](Vec3 half) {
                return Line{onPlan(block.centre() + half), -leftOf(glm::normalize(onPlan(half)))};
            };
            const EdgeId first = network.add(sideAt(-block.half(0)));
            edges = {first, network.add(sideAt(block.half(0)), {first, first}),
                     network.add(sideAt(-block.half(2)), {first, first}),
                     network.add(sideAt(block.half(2)), {first, first})};
        }
    }

    /// The face of a wall, the side of a member, or the end of a wall. None for a curve.
    EdgeId edgeOf(const Stretch& stretch, bool& isOfMember) const {
        if (!stretch.walls.empty()) {
            return entryFor(m_sketch.walls.at(stretch.walls[0].wall), stretch.walls[0].side);
        }
        const Shape& shape = m_sketch.network.start();
        const Bounds near = Bounds::near((stretch.start + stretch.end) / 2.0, kTouching);
        for (const BoxId box : m_building.within<Box>(near, m_level)) {
            for (const EdgeId edge :
                 m_sketch.members.contains(box) ? std::span(m_sketch.members.at(box)) : std::span<const EdgeId>()) {
                if (runsAlong(shape[edge], stretch.start, stretch.end)) {
                    isOfMember = true;
                    return edge;
                }
            }
        }
        for (const WallId wall : m_plan.wallsNear(m_level, near)) {
            for (const End end : kEnds) {
                const auto tip = m_sketch.tips.find(m_plan[wall].at(end).joint);
                if (tip != m_sketch.tips.end() && runsAlong(shape[tip->second], stretch.start, stretch.end)) {
                    return tip->second;
                }
            }
        }
        return kNoEdge;
    }

    /// The end of the stretch's walls that is nearest to the point.
    std::optional<std::pair<WallSide, End>> wallEndNear(const Stretch& stretch, Vec2 point) const {
        std::optional<std::pair<WallSide, End>> nearest;
        double least = 1e18;
        for (const WallSide face : stretch.walls) {
            for (const End end : kEnds) {
                if (const double distance = glm::distance(m_plan.pointOf(m_plan[face.wall].at(end)), point);
                    distance < least) {
                    least = distance;
                    nearest = {face, end};
                }
            }
        }
        return nearest;
    }

    /// Where no edge crosses at the corner, the corner keeps its distance from one that does.
    std::optional<Node> cornerOn(const Stretch& stretch, EdgeId edge, EdgeId next, Vec2 point,
                                 EdgeId otherNeighbour) const {
        const Shape& shape = m_sketch.network.start();
        const auto crosses = [&](EdgeId other) {
            return other != kNoEdge && !nearlyParallel(shape[edge].direction, shape[other].direction);
        };
        if (crosses(next)) {
            return Node{edge, next};
        }
        const auto end = wallEndNear(stretch, point);
        if (!end && !crosses(otherNeighbour)) {
            return std::nullopt;
        }
        Node node = end ? m_sketch.endOf(end->first.wall, end->first.side, end->second) : Node{edge, otherNeighbour};
        node.offset = glm::dot(point - pointOf(node, shape), shape[edge].direction);
        return node;
    }

    void addJambs(Face& face) const {
        const Line line = face.line();
        const Shape& shape = m_sketch.network.start();
        std::vector<std::array<Jamb, 2>> pairs;
        for (const OpeningId id :
             m_building.within<Opening>(Bounds::of({face.start, face.end}).grown(kSliver).column(), m_level)) {
            if (!m_places.contains(id) || !nearlyParallel(m_places.at(id).along, line.direction)) {
                continue;
            }
            const OpeningPlace& place = m_places.at(id);
            const double leftwards = glm::dot(place.along, line.direction) > 0.0 ? -1.0 : 1.0;
            const auto jambAt = [&](End end) {
                Jamb jamb{id, {face.edge(), entryFor(m_sketch.jambs.at(id), end)}};
                const double splay = (place.widthOn(leftwards) - place.width) / 2.0 * (end == End::Start ? -1.0 : 1.0);
                jamb.node.offset = splay / glm::dot(place.along, shape[face.edge()].direction);
                jamb.at = pointOf(jamb.node, shape);
                const double station = line.stationOf(jamb.at);
                jamb.aim = station < kSliver                   ? line.at(kClearOfCorner)
                           : station > face.length() - kSliver ? line.at(face.length() - kClearOfCorner)
                                                               : jamb.at;
                return jamb;
            };
            const std::array pair = leftwards < 0.0 ? std::array{jambAt(End::Start), jambAt(End::Finish)}
                                                    : std::array{jambAt(End::Finish), jambAt(End::Start)};
            const bool opensHere =
                std::abs(line.lateralOf(place.centre + leftOf(place.along) * place.faceOn(leftwards))) < 0.02;
            if (opensHere && line.stationOf(pair[0].at) > -kSliver &&
                line.stationOf(pair[1].at) < face.length() + kSliver) {
                pairs.push_back(pair);
            }
        }
        std::ranges::stable_sort(pairs, {}, [&](const auto& pair) { return line.stationOf(pair[0].at); });
        append(face.jambs, std::views::join(pairs));
    }

    void addRing(std::size_t space, const std::vector<Stretch>& stretches) {
        const std::size_t count = stretches.size();
        std::vector<Face> faces(count);
        std::vector<EdgeId> edges;
        edges.reserve(count);
        for (std::size_t i = 0; i < count; ++i) {
            edges.push_back(edgeOf(stretches[i], faces[i].isOfMember));
        }
        Ring ring;
        for (std::size_t i = 0; i < count; ++i) {
            const Stretch& stretch = stretches[i];
            const EdgeId before = edges[(i + count - 1) % count];
            const EdgeId after = edges[(i + 1) % count];
            const std::optional<Node> from =
                edges[i] != kNoEdge ? cornerOn(stretch, edges[i], before, stretch.start, after) : std::nullopt;
            const std::optional<Node> to =
                from ? cornerOn(stretch, edges[i], after, stretch.end, before) : std::nullopt;
            if (!to) {
                continue;
            }
            Face face{space, stretch.start, stretch.end, *from, *to, {}, {}, faces[i].isOfMember};
            if (const auto end = wallEndNear(stretch, stretch.end)) {
                face.joint = m_plan[end->first.wall].at(end->second).joint;
                addJambs(face);
            }
            ring.faces.push_back(m_sketch.faces.size());
            m_sketch.m_faceIndex.set(m_sketch.faces.size(), Bounds::of({face.start, face.end}));
            m_sketch.faces.push_back(std::move(face));
        }
        ring.corners = cornersOf(mapped<const Face*>(ring.faces, [&](std::size_t i) { return &m_sketch.faces[i]; }));
        // Whatever goes round the room starts from its first corner, as the tracing need not.
        if (!ring.corners.empty()) {
            std::ranges::rotate(ring.faces, std::ranges::find(ring.faces, ring.corners[0].at,
                                                              [&](std::size_t i) { return m_sketch.faces[i].start; }));
        }
        std::size_t lettered = 0;
        for (const Ring& earlier : m_sketch.spaces[space].rings) {
            lettered += earlier.corners.size();
        }
        for (Corner& corner : ring.corners) {
            corner.letter = letterFor(lettered++);
        }
        m_sketch.spaces[space].rings.push_back(std::move(ring));
    }

    const Plan& m_plan;
    const Building& m_building;
    Sketch& m_sketch;
    LevelId m_level;
    std::map<WallId, WallFaces> m_lines;
    std::map<OpeningId, OpeningPlace> m_places;
};

Node Face::nodeAt(Vec2 point) const {
    const double share = line().stationOf(point) / length();
    return {edge(), from.across, std::lerp(from.offset, to.offset, share), to.across, share};
}

Sketch::Sketch(const Plan& plan, const Building& building, LevelId onLevel) : level(onLevel) {
    Tracer(plan, building, *this).trace();
}

Node Sketch::endOf(WallId wall, Side side, End end) const {
    return {entryFor(walls.at(wall), side), entryFor(m_stops.at(wall), end)};
}

std::vector<const Face*> Sketch::facesAt(Vec2 point, double reach) const {
    std::vector<const Face*> found;
    for (const SpatialIndex::Key key : m_faceIndex.within(Bounds::near(point, reach))) {
        if (distanceToSegment(faces[key].start, faces[key].end, point) < reach) {
            found.push_back(&faces[key]);
        }
    }
    return found;
}

const Space* Sketch::spaceAt(Vec2 point) const {
    for (const SpatialIndex::Key key : m_spaceIndex.within(Bounds::near(point, 0.0))) {
        if (!spaces[key].isOutdoors && spaces[key].region.contains(point)) {
            return &spaces[key];
        }
    }
    const auto outdoors = std::ranges::find_if(spaces, &Space::isOutdoors);
    const auto holdsPoint = [&](const Polygon& building) { return contains(building, point); };
    return outdoors != spaces.end() && std::ranges::none_of(outdoors->region.holes, holdsPoint) ? &*outdoors : nullptr;
}

}  // namespace clearspan::survey
