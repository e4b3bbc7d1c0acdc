// Elevations of a room's walls.
#include <algorithm>
#include <ranges>
#include <set>
#include "core/derive/box_place.h"
#include "core/derive/catalogue.h"
#include "core/drawing/depiction.h"
#include "core/phrase.h"
#include "core/query/closeness.h"
#include "core/query/room_faces.h"
#include "core/query/tape.h"

namespace clearspan {
namespace {

/// A shorter face is the end of a wall or a step in one, which the plan gives.
constexpr double kShortestFace = 0.25;
/// A smaller piece is drawn without dimensions.
constexpr double kSmallestUnit = 0.25;
constexpr Vec2 kDown{0.0, 1.0};

/// The face with what is set back above it, as one sees the two from the front.
RoomFace withWhatIsBehind(RoomFace face, const std::vector<RoomFace>& all) {
    for (const RoomFace& behind : all) {
        const double shift = face.stationOf(behind.line[0]);
        const Line front = face.tangentAt(shift + behind.length / 2.0);
        if (!behind.isSetBack || glm::dot(front.direction, behind.tangentAt(0.0).direction) < 0.999 ||
            !Interval{0.0, 1.0}.contains(front.lateralOf(behind.line[0])) ||
            Interval{shift, shift + behind.length}.overlap({0.0, face.length}) < 0.5 * behind.length) {
            continue;
        }
        for (Region region : behind.masonry) {
            for (Vec2& corner : region.outline) {
                corner.x = std::clamp(corner.x + shift, 0.0, face.length);
            }
            for (Vec2& corner : region.holes | std::views::join) {
                corner.x += shift;
            }
            face.masonry.push_back(std::move(region));
        }
        for (const auto& [id, along, heights] : behind.openings) {
            if (std::ranges::count(face.openings, id, &FaceOpening::opening) == 0) {
                face.openings.push_back({id, {along.from + shift, along.to + shift}, heights});
            }
        }
    }
    return face;
}

class Elevation {
public:
    Elevation(const Plan& plan, const Building& building, const Room& room, const RoomFace& face)
        : m_plan(plan), m_building(building), m_room(room), m_face(face) {
        for (const Region& region : face.masonry) {
            Figure& figure = m_drawn.figures.emplace_back(Figure{Ink::Face});
            std::ranges::transform(region.rings(), std::back_inserter(figure.rings), upright);
        }
        m_top = -m_drawn.bounds().low.z;
        m_drawn.figures.push_back({Ink::Rule, {{{0.0, 0.0}, {face.length, 0.0}}}, true});
        if (room.ceiling) {
            m_top = *room.ceiling - room.floor;
            m_drawn.figures.push_back({Ink::Overhead, {{{0.0, -m_top}, {face.length, -m_top}}}, true});
        }
    }

    void addOpenings(const Marks& marks) {
        std::vector<double> jambs{0.0, m_face.length};
        for (const auto& [id, along, heights] : m_face.openings) {
            const Polygon hole =
                rectangle({along.middle(), heights.middle()}, {1.0, 0.0}, along.length(), heights.length());
            addSolids({ElementRef::of(id)}, Ink::Timber, hole);
            jambs.insert(jambs.end(), {along.from, along.to});
            m_drawn.addChain({{along.from + along.length() * 0.3, 0.0}, -kDown}, {0.0, heights.from, heights.to});
            m_drawn.callouts.push_back({marks.byElement.at(ElementRef::of(id)),
                                        Purpose::Mark,
                                        {along.from + along.length() * 0.7, -heights.middle()}});
        }
        for (const Region& region : m_face.masonry) {
            // Where the room is open for part of its side.
            const Bounds extent = Bounds::of(region.outline, 0.0, 0.0);
            jambs.insert(jambs.end(), {extent.low.x, extent.high.x});
        }
        addRow(jambs);
    }

    void addPieces() {
        std::vector<ElementRef> shown;
        std::vector<Bounds> units;
        for (const ElementRef near :
             m_building.elementsWithin(Bounds::of(m_face.line, m_room.floor, m_room.floor + m_top).grown(kAgainst))) {
            const BoxId id{near.id};
            if (near.kind != ElementKind::Box || m_plan[id].level != m_room.level || m_plan[id].use == BoxUse::Roof ||
                !isWholePiece(id)) {
                continue;
            }
            const Block block = blockOf(m_plan, id);
            Bounds extent;
            for (const Vec3 corner : block.corners()) {
                extent.add(onFace(corner));
            }
            if (extent.low.z > kAgainst || extent.centre().z < 0.0 || !m_room.clear.contains(onPlan(block.centre())) ||
                !Interval{0.0, m_face.length}.contains(extent.centre().x)) {
                continue;
            }
            std::ranges::transform(m_plan.familyOf(id), std::back_inserter(shown),
                                   [](BoxId box) { return ElementRef::of(box); });
            const Vec3 back = block.frame.axes[0];
            const bool backsOnto = block.frame.isUpright() &&
                                   std::abs(cross(onPlan(back), m_face.tangentAt(extent.centre().x).direction)) < 0.02;
            if (backsOnto && !m_face.isCurved() && std::min(extent.size().x, extent.size().y) >= kSmallestUnit &&
                extent.low.x > -1e-3 && extent.high.x < m_face.length + 1e-3) {
                units.push_back(extent);
                if (!m_plan[id].name.empty()) {
                    m_drawn.callouts.push_back(
                        {pieceTitle(m_plan[id]), Purpose::Mark, {extent.centre().x, -extent.centre().y}});
                }
            }
        }
        addSolids(shown, Ink::Furniture,
                  rectangle({m_face.length / 2.0, m_top / 2.0}, {1.0, 0.0}, m_face.length, m_top));
        measureUnits(units);
    }

    Depiction finish(std::string caption) {
        m_drawn.addChain({{}, {1.0, 0.0}}, {0.0, m_face.length}, kDown, ++m_rows);
        const double left = topAt(0.0);
        const double right = topAt(m_face.length);
        m_drawn.addChain({{}, -kDown}, {0.0, left}, {-1.0, 0.0}, 1);
        if (m_top > std::max(left, right) + 5e-4) {
            m_drawn.addChain({{}, -kDown}, {0.0, m_top}, {-1.0, 0.0}, 2);
        }
        for (const Region& region : m_face.masonry) {
            // The top of a ledge, which is the foot of the wall behind it.
            if (const double foot = Bounds::of(region.outline, 0.0, 0.0).low.z;
                foot > 1e-3 && m_face.masonry.size() > 1) {
                m_heightChains[0].push_back(foot);
            }
        }
        int row = 0;
        for (std::vector<double>& heights : m_heightChains) {
            if (!heights.empty()) {
                heights.push_back(0.0);
                m_drawn.addChain({{m_face.length, 0.0}, -kDown}, heights, {1.0, 0.0}, ++row);
            }
        }
        addKnees();
        if (std::abs(left - right) > 5e-4) {
            m_drawn.addChain({{m_face.length, 0.0}, -kDown}, {0.0, right}, {1.0, 0.0}, ++row);
        }
        m_drawn.caption = std::move(caption);
        return std::move(m_drawn);
    }

private:
    /// Along the face, up from the floor, and out into the room.
    Vec3 onFace(Vec3 point) const {
        const double station = m_face.stationOf(onPlan(point));
        return {station, point.y - m_room.floor, -m_face.tangentAt(station).lateralOf(onPlan(point))};
    }

    /// A row of widths for those that stand, one for those that hang, and the gaps between the two.
    void measureUnits(const std::vector<Bounds>& units) {
        const auto hangs = [](const Bounds& unit) { return unit.low.y > 1.0; };
        const auto addWidth = [this](std::vector<double>& row, const Bounds& unit) {
            row.insert(row.end(), {std::max(0.0, unit.low.x), std::min(m_face.length, unit.high.x)});
        };
        std::vector<double> standing{0.0, m_face.length};
        std::vector<double> hung = standing;
        std::set<std::pair<double, double>> gaps;
        for (const Bounds& unit : units) {
            addWidth(hangs(unit) ? hung : standing, unit);
            std::vector<double>& heights = m_heightChains.at(hangs(unit) ? 1 : 0);
            heights.insert(heights.end(), {std::max(0.0, unit.low.y), std::min(m_top, unit.high.y)});
            std::optional<Vec2> under;
            for (const Bounds& other : hangs(unit) ? units : std::vector<Bounds>{}) {
                const Interval shared{std::max(unit.low.x, other.low.x), std::min(unit.high.x, other.high.x)};
                if (other.high.y > unit.low.y + 1e-3 && !hangs(other)) {
                    addWidth(hung, other);  // a tall unit, at which a tape would stop
                } else if (other.high.y < unit.low.y + 1e-3 && shared.length() > 1e-3 &&
                           (!under || other.high.y > under->y)) {
                    under = Vec2(shared.middle(), other.high.y);
                }
            }
            if (under && gaps.emplace(withoutNoise(under->y), withoutNoise(unit.low.y)).second) {
                m_drawn.addChain({{under->x, 0.0}, -kDown}, {under->y, unit.low.y});
            }
        }
        addRow(standing);
        if (hung.size() > 2) {
            m_drawn.addChain({{0.0, -m_top}, {1.0, 0.0}}, hung, -kDown, ++m_rowsAbove);
        }
    }

    bool isWholePiece(BoxId id) const {
        return std::ranges::all_of(m_plan.ancestryOf(id),
                                   [&](BoxId each) { return (m_plan[each].shape == kGroupShape) == (each != id); });
    }

    /// Where a sloping top starts, ends or turns, as at a ridge.
    void addKnees() {
        std::vector<double> stations{0.0, m_face.length};
        for (const Region& region : m_face.isCurved() ? std::vector<Region>{} : m_face.masonry) {
            for (std::size_t i = 0; i < region.outline.size(); ++i) {
                const Vec2 next = region.outline[(i + 1) % region.outline.size()];
                if (const Vec2 run = glm::abs(next - region.outline[i]); std::min(run.x, run.y) > 0.01) {
                    stations.insert(stations.end(), {region.outline[i].x, next.x});
                }
            }
        }
        if (dividesFace(stations)) {
            m_drawn.addChain({{0.0, -m_top}, {1.0, 0.0}}, stations, -kDown, ++m_rowsAbove);
        }
    }

    bool dividesFace(const std::vector<double>& stations) const {
        return std::ranges::any_of(stations, [&](double station) {
            return Interval{0.0, m_face.length}.contains(station, -5e-4);
        });
    }

    void addRow(const std::vector<double>& stations) {
        if (dividesFace(stations)) {
            m_drawn.addChain({{}, {1.0, 0.0}}, stations, kDown, ++m_rows);
        }
    }

    /// Each solid's silhouette, cut to the convex `window`, from the wall towards the viewer.
    void addSolids(const std::vector<ElementRef>& elements, Ink ink, const Polygon& window) {
        std::vector<std::pair<double, Figure>> figures;
        for (const ElementRef element : elements) {
            for (const Solid& solid : m_building.bodyOf(element)->solids) {
                Polygon points;
                double nearest = -1e18;
                for (const Vec2 corner : solid.isSeen() ? solid.prism.outline : Polygon{}) {
                    for (const double height : {solid.prism.bottom, solid.prism.top.at(corner)}) {
                        const Vec3 point = onFace(solid.prism.inWorld(atHeight(corner, height)));
                        points.emplace_back(point);
                        nearest = std::max(nearest, point.z);
                    }
                }
                const Polygon outline = points.empty() ? points : clippedTo(convexHull(points), window);
                if (!outline.empty()) {
                    figures.emplace_back(withoutNoise(nearest),
                                         Figure{ink, {upright(outline)}, false, solid.paint.rest, element});
                }
            }
        }
        std::ranges::stable_sort(figures, {}, [](const auto& entry) { return entry.first; });
        for (auto& [depth, figure] : figures) {
            m_drawn.figures.push_back(std::move(figure));
        }
    }

    /// The wall's height at one of its ends, or as far up it as a tape gets under a roof.
    double topAt(double station) const {
        double top = 0.0;
        for (const Region& region : m_face.masonry) {
            for (const Vec2 corner : region.outline) {
                top = std::abs(corner.x - station) < 1e-4 ? std::max(top, corner.y) : top;
            }
        }
        const Line end = m_face.tangentAt(std::clamp(station, 1e-4, m_face.length - 1e-4));
        const std::optional<SpanEnd> above = masonryAhead(
            m_building, {atHeight(end.point - leftOf(end.direction) * 1e-4, m_room.floor + 1e-3), kUp}, top);
        return above && above->element.kind == ElementKind::Box ? std::min(top, above->point.y - m_room.floor) : top;
    }

    const Plan& m_plan;
    const Building& m_building;
    const Room& m_room;
    const RoomFace& m_face;
    Depiction m_drawn;
    double m_top = 0.0;
    int m_rows = 0;
    /// Of what stands, and of what hangs.
    std::array<std::vector<double>, 2> m_heightChains;
    int m_rowsAbove = 0;
};

}  // namespace

Topic depictRoom(const Plan& plan, const Building& building, const Marks& marks, RoomId room, bool withFurniture) {
    const Room& data = building.rooms().at(room);
    Topic topic{phrase("%1: walls of %2", plan[data.level].name, data.title())};
    Depiction key{.figures = {{Ink::Face, data.clear.rings()}}, .isKey = true};
    const std::vector<RoomFace> faces = facesOf(plan, building, data);
    for (const RoomFace& front : faces) {
        if (front.isSetBack || front.masonry.empty() || front.length < kShortestFace) {
            continue;
        }
        const RoomFace face = withWhatIsBehind(front, faces);
        const std::string letter = letterFor(topic.depictions.size());
        Elevation elevation(plan, building, data, face);
        elevation.addOpenings(marks);
        if (withFurniture) {
            elevation.addPieces();
        }
        topic.depictions.push_back(
            elevation.finish(face.isCurved() ? phrase("Wall %1, unrolled", letter) : phrase("Wall %1", letter)));
        const Line middle = face.tangentAt(face.length / 2.0);
        key.callouts.push_back({letter, Purpose::Heading, middle.point, leftOf(middle.direction)});
        for (const FaceOpening& opening : face.openings) {
            key.figures.push_back({Ink::Tick,
                                   {{face.tangentAt(opening.along.from).point, face.tangentAt(opening.along.to).point}},
                                   true});
        }
    }
    if (!topic.depictions.empty()) {
        topic.depictions.push_back(std::move(key));
    }
    return topic;
}

}  // namespace clearspan
