#include "core/query/plan_snap.h"

#include <algorithm>

#include "core/derive/box_shape.h"
#include "core/derive/wall_section.h"

namespace clearspan {
namespace {

/// A gentler bend is a curve or a kink, and no corner.
constexpr double kLeastCornerTurn = toRadians(16.0);
/// Walls further off than this many snap radii are out of sight, and nothing lines up with them.
constexpr double kSight = 120.0;

struct Track {
    Line line;  // its point is what lengths along it are counted from
    SnapKind kind = SnapKind::Face;
};

Vec2 nearestAxis(Vec2 direction) {
    while (direction.x < std::sqrt(0.5) - kRoundOff) {
        direction = leftOf(direction);
    }
    return std::abs(direction.y) < kTolerance ? Vec2(1.0, 0.0) : direction;
}

class Snapper {
public:
    Snapper(const Plan& plan, const Building& building, Vec2 point, const SnapRules& rules)
        : m_plan(plan), m_building(building), m_point(point), m_rules(rules) {
        for (const LevelId level : rules.levels) {
            addOutlines(level);
            addLinework(level);
            if (!rules.forTape) {
                addAlignments(level);
            }
        }
        for (const Vec2 own : rules.ownPoints) {
            addCorner(own, rules.axis);
            addTrack({{own, rules.axis}, SnapKind::Aligned});
            addTrack({{own, leftOf(rules.axis)}, SnapKind::Aligned});
        }
        if (rules.isLineEnd) {
            const Vec2 run = point - rules.origin.value();
            const double turn = std::round(toDegrees(angleBetween(rules.axis, run)) / 45.0) * 45.0;
            addTrack({{*rules.origin, rotated(rules.axis, toRadians(turn))}, SnapKind::Angle});
        }
    }

    PlanSnap result() {
        if (m_corner) {
            return *m_corner;
        }
        if (m_tracks.empty()) {
            return onGrid();
        }
        std::ranges::stable_sort(m_tracks, {}, [&](const Track& track) {
            return std::tuple(track.kind != SnapKind::Face, track.kind != SnapKind::Angle,
                              withoutNoise(std::abs(track.line.lateralOf(m_point))),
                              glm::distance(track.line.point, m_point));
        });
        const Track& first = m_tracks.front();
        const double zero = m_rules.origin ? first.line.stationOf(*m_rules.origin) : 0.0;
        PlanSnap snap{first.line.at(zero + roundedTo(first.line.stationOf(m_point) - zero, m_rules.step)),
                      first.kind,
                      {},
                      nearestAxis(first.line.direction)};
        std::vector<const Track*> used{&first};
        for (const Track& other : m_tracks) {
            const std::optional<Vec2> crossing = nearlyParallel(first.line.direction, other.line.direction)
                                                     ? std::nullopt
                                                     : intersection(first.line, other.line);
            if (crossing && glm::distance(*crossing, m_point) < 1.5 * m_rules.radius) {
                snap.point = *crossing;
                snap.kind = std::max(first.kind, other.kind);
                used.push_back(&other);
                break;
            }
        }
        snap.point = withoutNoise(snap.point);
        for (const Track* track : used) {
            if (track->kind != SnapKind::Face) {
                snap.guides.push_back({track->line.point, snap.point});
            }
        }
        return snap;
    }

private:
    std::vector<WallId> wallsWithin(LevelId level, double reach) const {
        std::vector<WallId> walls = m_building.wallsOver(level, Bounds::near(m_point, reach));
        std::erase_if(walls,
                      [&](WallId wall) { return m_rules.ignored.contains(wall) || m_plan[wall].base > kCutHeight; });
        return walls;
    }

    void addOutlines(LevelId level) {
        const std::vector<WallId> walls = wallsWithin(level, 2.0 * m_rules.radius);
        for (const Region& masonry :
             m_rules.forTape ? sectionOf(m_plan, m_building, walls) : unionOf(m_building, walls)) {
            for (const Polygon& ring : masonry.rings()) {
                addRing(ring);
            }
        }
        for (const ElementRef near : m_building.elementsWithin(Bounds::near(m_point, m_rules.radius))) {
            if (m_building.bodyOf(near)->level != level) {
                continue;
            }
            if (near.is<Box>() && m_rules.forTape) {
                addBox(BoxId{near.id});
            } else if (near.is<Separator>() && !m_rules.forTape) {
                addRing({m_plan[SeparatorId{near.id}].from, m_plan[SeparatorId{near.id}].to});
            }
        }
    }

    /// Structure has its true outline, where a piece has that of its box.
    void addBox(BoxId id) {
        if (m_plan[id].use == BoxUse::Furniture) {
            addRing(envelopeOf(m_plan, id).outline);
            return;
        }
        const double floor = m_plan[m_plan[id].level].elevation;
        std::vector<Polygon> outlines;
        for (const Solid& solid : m_building.bodyOf(id)->solids) {
            if (const std::optional<Prism> part = solid.role == Role::Ceiling
                                                      ? std::nullopt
                                                      : uprightPart(solid.prism, {floor - 0.01, floor + kCutHeight})) {
                outlines.push_back(part->outline);
            }
        }
        for (const Polygon& ring : ringsOf(difference(outlines, {}))) {
            addRing(ring);
        }
    }

    void addLinework(LevelId level) {
        const std::optional<LineworkId> id = onlyOn<Linework>(m_plan, level);
        if (!id || !m_plan[*id].shown) {
            return;
        }
        for (const Polygon& stroke : *m_plan[*id].strokes) {
            for (std::size_t i = 0; i + 1 < stroke.size(); ++i) {
                const Vec2 run = stroke[i + 1] - stroke[i];
                if (run == Vec2() || distanceToSegment(stroke[i], stroke[i + 1], m_point) > m_rules.radius) {
                    continue;
                }
                const Vec2 out = glm::normalize(run);
                addTrack({{stroke[i], out}});
                if (i == 0 || glm::dot(stroke[i] - stroke[i - 1], out) <
                                  std::cos(kLeastCornerTurn) * glm::distance(stroke[i], stroke[i - 1])) {
                    addCorner(stroke[i], out);
                }
                if (i + 2 == stroke.size()) {
                    addCorner(stroke.back(), out);
                }
            }
        }
    }

    void addRing(const Polygon& ring) {
        for (std::size_t i = 0; i < ring.size(); ++i) {
            const Vec2 next = ring[(i + 1) % ring.size()];
            const Vec2 out = glm::normalize(next - ring[i]);
            if (glm::dot(glm::normalize(ring[i] - ring[(i + ring.size() - 1) % ring.size()]), out) <
                std::cos(kLeastCornerTurn)) {
                addCorner(ring[i], out);
            }
            if (distanceToSegment(ring[i], next, m_point) <= m_rules.radius) {
                addTrack({{glm::distance(ring[i], m_point) < glm::distance(next, m_point) ? ring[i] : next, out}});
            }
        }
    }

    /// The faces of walls, carried on past their ends, and the free ends of walls.
    void addAlignments(LevelId level) {
        for (const WallId wall : wallsWithin(level, kSight * m_rules.radius)) {
            const CentreLine line = m_plan.centreLine(wall);
            // A wall that is in line with the old place would pull the point back, or half a thickness aside.
            if (line.isArc() ||
                (m_rules.oldPlace && std::abs(line.lateralOf(*m_rules.oldPlace)) < m_plan[wall].thickness / 2.0)) {
                continue;
            }
            const double station = line.stationOf(m_point);
            for (const Side side : {Side::Right, Side::Left}) {
                addTrack({m_plan.faceLine(wall, side, line.pointAt(std::clamp(station, 0.0, line.length()))),
                          SnapKind::Aligned});
            }
            for (const End end : kEnds) {
                if (m_plan.wallsAt(m_plan[wall].at(end).joint).size() == 1) {
                    addTrack(
                        {{m_plan.pointOf(m_plan[wall].at(end)), leftOf(line.chordDirection())}, SnapKind::Aligned});
                }
            }
        }
    }

    void addCorner(Vec2 corner, Vec2 direction) {
        const bool isOld = m_rules.oldPlace && glm::distance(corner, *m_rules.oldPlace) < kFlush;
        if (!isOld &&
            glm::distance(corner, m_point) < (m_corner ? glm::distance(m_corner->point, m_point) : m_rules.radius)) {
            m_corner = {withoutNoise(corner), SnapKind::Corner, {}, nearestAxis(direction)};
        }
    }

    void addTrack(const Track& track) {
        const bool isOld = m_rules.oldPlace && std::abs(track.line.lateralOf(*m_rules.oldPlace)) < kFlush;
        if (!isOld && std::abs(track.line.lateralOf(m_point)) <= m_rules.radius) {
            m_tracks.push_back(track);
        }
    }

    PlanSnap onGrid() const {
        const Vec2 origin = m_rules.origin.value_or(Vec2());
        const Vec2 run = m_point - origin;
        if (m_rules.step == 0.0) {
            return {m_point, SnapKind::Free, {}, m_rules.axis};
        }
        const Vec2 down = -leftOf(m_rules.axis);
        const Vec2 local(glm::dot(run, m_rules.axis), glm::dot(run, down));
        const Vec2 round = m_rules.isLineEnd ? rotated({roundedTo(glm::length(run), m_rules.step), 0.0},
                                                       toRadians(std::round(toDegrees(std::atan2(local.y, local.x)))))
                                             : Vec2(roundedTo(local.x, m_rules.step), roundedTo(local.y, m_rules.step));
        return {withoutNoise(origin + m_rules.axis * round.x + down * round.y), SnapKind::Grid, {}, m_rules.axis};
    }

    const Plan& m_plan;
    const Building& m_building;
    Vec2 m_point;
    const SnapRules& m_rules;
    std::optional<PlanSnap> m_corner;
    std::vector<Track> m_tracks;
};

}  // namespace

PlanSnap snapOnPlan(const Plan& plan, const Building& building, Vec2 point, const SnapRules& rules) {
    return rules.radius > 0.0 ? Snapper(plan, building, point, rules).result()
                              : PlanSnap{point, SnapKind::Free, {}, rules.axis};
}

double roundedTo(double metres, double step) {
    return step > 0.0 ? withoutNoise(std::round(metres / step) * step) : metres;
}

double roundStep(double metres, DisplayUnits units) {
    const std::array steps =
        isImperial(units.unit)
            ? std::array{kInch / 16, kInch / 4,  kInch / 2,   kInch,       3 * kInch,    6 * kInch,
                         12 * kInch, 60 * kInch, 120 * kInch, 600 * kInch, 1200 * kInch, 6000 * kInch}
            : std::array{0.001, 0.005, 0.01, 0.05, 0.1, 0.5, 1.0, 5.0, 10.0, 50.0, 100.0, 500.0};
    const auto* fitting = std::ranges::find_if(steps, [&](double step) { return step >= metres; });
    return fitting != steps.end() ? *fitting : steps.back();
}

}  // namespace clearspan
