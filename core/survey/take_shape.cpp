#include "core/survey/take_shape.h"

#include "core/derive/catalogue.h"
#include "core/derive/opening_shape.h"
#include "core/edit/levels.h"
#include "core/edit/reshape_walls.h"
#include "core/edit/roofs.h"
#include "core/edit/room_heights.h"
#include "core/edit/room_keeper.h"
#include "core/edit/wall_run.h"
#include "core/query/ceilings.h"
#include "core/query/reading_ends.h"
#include "core/survey/carry_contents.h"

namespace clearspan::survey {
namespace {

bool hasMoved(const Sketch& sketch, const Shape& shape, EdgeId edge) {
    const Line& before = sketch.network.start()[edge];
    return shape[edge].point != before.point || shape[edge].direction != before.direction;
}

/// Alcoves of two depths turn a chimney breast a little. It then reaches into its wall, and leaves no crack behind it.
void seatMembers(const Sketch& sketch, Shape& shape) {
    for (const Seat& seat : seatsOf(sketch)) {
        const auto widestIn = [&](const Shape& each) {
            return std::max(sketch.network.valueOf(seat.gaps[0], each), sketch.network.valueOf(seat.gaps[1], each));
        };
        const bool isTurned = widestIn(shape) - std::min(sketch.network.valueOf(seat.gaps[0], shape),
                                                         sketch.network.valueOf(seat.gaps[1], shape)) >
                              kHair;
        const double before = widestIn(sketch.network.start());
        // At a slant, the least gap would be a long crack.
        const double wanted = isTurned && before < kSliver ? std::min(before, -kTouching) : before;
        if (const double grown = widestIn(shape) - wanted; std::abs(grown) > kRoundOff) {
            shape[seat.side].point += leftOf(shape[seat.side].direction) * grown;
        }
    }
}

void placeMembers(Plan& plan, const Sketch& sketch, const Shape& shape) {
    for (const auto& [id, sides] : sketch.members) {
        if (std::ranges::none_of(sides, [&](EdgeId side) { return hasMoved(sketch, shape, side); })) {
            continue;
        }
        const auto [left, right, back, front] = sides;
        const Vec2 first = pointOf({back, left}, shape);
        const Vec2 last = pointOf({front, right}, shape);
        const Vec2 across = shape[back].direction;
        const Vec2 size(glm::dot(last - first, across), -glm::dot(last - first, leftOf(across)));
        if (std::min(size.x, size.y) < kSliver) {
            throw Error(phrase("%1 would be left with no size.", pieceTitle(plan[id])));
        }
        plan.modify(id, [&](Box& box) {
            box.position = withoutNoise(atHeight((first + last) / 2.0, box.position.y));
            box.size = withoutNoise(atHeight(size, box.size.y));
            box.angle = angleOf(across);
        });
    }
}

/// Also gives the openings their new widths.
Reshaping reshapingOf(Plan& plan, const Sketch& sketch, const Shape& shape, const Displacement& moved) {
    Reshaping reshaping;
    for (const auto& [wall, edges] : sketch.walls) {
        const auto lineOf = [&, way = directionOf(plan, wall)](EdgeId edge) {
            return Line{
                shape[edge].point,
                shape[edge].direction * std::copysign(1.0, glm::dot(sketch.network.start()[edge].direction, way))};
        };
        const WallFaces faces{lineOf(edges[0]), lineOf(edges[1])};
        const auto onCentre = [&](EdgeId across) { return intersection(faces.centre(), shape[across]).value(); };
        const bool isNeeded = hasMoved(sketch, shape, edges[0]) || hasMoved(sketch, shape, edges[1]);
        for (const End end : kEnds) {
            const auto tip = sketch.tips.find(plan[wall].at(end).joint);
            if (tip != sketch.tips.end() && (isNeeded || hasMoved(sketch, shape, tip->second)) &&
                straightWallsAt(plan, tip->first)[0] == wall) {
                reshaping.tips[tip->first] = onCentre(tip->second);
            }
        }
        for (const OpeningId id : plan.openingsIn(wall)) {
            const auto [first, second] = sketch.jambs.at(id);
            if (hasMoved(sketch, shape, first) || hasMoved(sketch, shape, second) || isNeeded) {
                const double width = glm::dot(onCentre(second) - onCentre(first), faces.centre().direction);
                if (width < kSliver) {
                    throw Error(phrase("The two jambs of %1 would pass each other.", plan[id].mark));
                }
                plan.modify(id, [&](Opening& data) {
                    data.width = std::abs(width - data.width) < kHair ? data.width : withoutNoise(width);
                });
                reshaping.openings[id] = (onCentre(first) + onCentre(second)) / 2.0;
            }
        }
        if (isNeeded) {
            reshaping.faces[wall] = faces;
        }
    }
    for (const auto& [id, wall] : plan.allOn<Wall>(sketch.level)) {
        for (const End end : wall.bulge != 0.0 ? kEnds : std::span<const End>()) {
            if (const JointId joint = wall.at(end).joint; straightWallsAt(plan, joint).empty()) {
                reshaping.tips[joint] = moved(plan[joint].position);
            }
        }
    }
    return reshaping;
}

/// Notes how the walls were drawn, for those that the fit is about to change, and forgets it for those that are so
/// again.
void rememberDrawing(Plan& plan, const Posed& posed, const Reshaping& reshaping) {
    for (const auto& [id, faces] : reshaping.faces) {
        const double drawn =
            posed.drawn.isRemembered ? plan[id].drawnThickness.value_or(plan[id].thickness) : plan[id].thickness;
        const bool isAsDrawn = std::abs(cross(faces.left.direction, faces.right.direction)) < kTolerance &&
                               std::abs(faces.right.lateralOf(faces.left.point) - drawn) < kFlush;
        // A taper that was typed has no parallel drawing to go back to.
        const bool wasParallel = plan[id].taper == 0.0 || (posed.drawn.isRemembered && plan[id].drawnThickness);
        plan.modify(id, [&](Wall& wall) {
            wall.drawnThickness = isAsDrawn || !wasParallel ? std::nullopt : std::optional(drawn);
        });
        for (const End end : kEnds) {
            const JointId joint = plan[id].at(end).joint;
            plan.modify(joint, [&](Joint& data) { data.isDrawnSquare = posed.drawn.squareJoints.contains(joint); });
        }
    }
}

/// For each ceiling that is read, a point that it must have.
std::vector<Vec3> ceilingsOf(const Plan& plan, const Building& building, const Posed& posed, const Shape& shape,
                             const Displacement& moved) {
    std::map<HeightTop, Vec3> ceilings;
    for (std::size_t i = 0; i < posed.readings.size(); ++i) {
        const Reading& reading = plan[posed.readings[i]];
        const Gauge& gauge = posed.problem.observations[i].gauge;
        if (const std::optional<HeightTop> top =
                gauge.form == Gauge::Form::Rise ? topOfHeight(building, reading) : std::nullopt;
            top && top->part == FacePart::Ceiling) {
            ceilings.try_emplace(
                *top, atHeight(moved(onPlan(reading.to.point)),
                               reading.to.point.y + shape.rises.at(static_cast<std::size_t>(gauge.to.edge))));
        }
    }
    return mapped<Vec3>(std::views::values(ceilings), std::identity());
}

/// A ceiling that is higher than its storey raises all of that, so that the walls stay of one height.
void placeCeilings(Transaction& transaction, LevelId level, const std::vector<Vec3>& ceilings) {
    const Plan& plan = transaction.plan();
    double highest = plan[level].height;
    for (const Vec3 point : ceilings) {
        const std::optional<RoofId> roof = roofOver(plan, transaction.building(), level, onPlan(point));
        highest = roof ? highest : std::max(highest, withoutNoise(point.y - plan[level].elevation));
    }
    if (highest > plan[level].height + kFlush) {
        raiseCeiling(transaction, level, plan[level].height, highest - plan[level].height);
    }
    for (const Vec3 point : ceilings) {
        const std::optional<RoomId> room = transaction.building().roomAt(level, onPlan(point));
        if (const double rise = point.y - ceilingOver(plan, transaction.building(), level, onPlan(point));
            room && std::abs(rise) > kHair) {
            moveCeiling(transaction, *room, onPlan(point), rise);
        }
    }
}

void raiseOpenings(Plan& plan, const Posed& posed, const Shape& shape) {
    for (const auto& [overhead, index] : posed.rises) {
        const double rise = shape.rises.at(static_cast<std::size_t>(index));
        if (overhead.part != FacePart::Ceiling && std::abs(rise) > kFlush) {
            plan.modify(OpeningId{overhead.element.id},
                        [&, isSill = overhead.part == FacePart::Sill](Opening& opening) {
                            opening.sill = withoutNoise(opening.sill + (isSill ? rise : 0.0));
                            opening.height = withoutNoise(opening.height + (isSill ? -rise : rise));
                        });
        }
    }
    for (const HeightTop& overhead : std::views::keys(posed.rises)) {
        const OpeningId id{overhead.element.id};
        const auto isOfHead = [&](const Observation& each) {
            return each.gauge.form == Gauge::Form::Rise && each.gauge.to.edge == posed.rises.at(overhead);
        };
        // A window that was sketched too high for its real sill gives way, since its head is read next.
        if (overhead.part == FacePart::Head && std::ranges::none_of(posed.problem.observations, isOfHead)) {
            const double room = plan.topOf(plan[id].wall).at(placeOf(plan, id).centre) -
                                plan[posed.sketch.level].elevation - plan[id].sill;
            plan.modify(id, [&](Opening& opening) { opening.height = std::min(opening.height, withoutNoise(room)); });
        }
        if (overhead.part == FacePart::Head && plan[id].height < kSliver) {
            throw Error(phrase("The head of %1 would be below its sill.", plan[id].mark));
        }
    }
}

/// Each reading with its ends where the shape has them.
std::map<ReadingId, Reading> readingsMoved(const Plan& plan, const Posed& posed, const Shape& shape,
                                           const Displacement& moved) {
    std::map<ReadingId, Gauge> gauges;
    for (std::size_t i = 0; i < posed.readings.size(); ++i) {
        gauges[posed.readings[i]] = posed.problem.observations[i].gauge;
    }
    std::map<ReadingId, Reading> readings;
    for (auto [id, reading] : plan.allOn<Reading>(posed.sketch.level)) {
        const Gauge gauge = gauges.contains(id) && reading.kind != ReadingKind::Height ? gauges[id] : Gauge();
        for (const auto& [end, node] : {std::pair(&reading.from, gauge.from), std::pair(&reading.to, gauge.to)}) {
            end->point =
                atHeight(node.across != kNoEdge ? pointOf(node, shape) : moved(onPlan(end->point)), end->point.y);
        }
        readings[id] = reading;
    }
    return readings;
}

}  // namespace

bool takeShape(Transaction& transaction, const Posed& posed, Shape shape) {
    Plan& plan = transaction.plan();
    const Building& building = transaction.building();
    const Sketch& sketch = posed.sketch;
    shape = putBack(posed.problem, std::move(shape));
    seatMembers(sketch, shape);
    const Displacement moved(sketch, shape);
    const std::map<ReadingId, Reading> readings = readingsMoved(plan, posed, shape, moved);
    RoomKeeper rooms(transaction, sketch.level, building.bounds());
    rooms.expectCorners(moved);

    const std::vector<Vec3> ceilings = ceilingsOf(plan, building, posed, shape, moved);
    raiseOpenings(plan, posed, shape);
    carryContents(plan, building, moved);
    placeMembers(plan, sketch, shape);
    const Reshaping reshaping = reshapingOf(plan, sketch, shape, moved);
    rememberDrawing(plan, posed, reshaping);
    reshapeWalls(plan, reshaping);
    rooms.keepRooms();
    placeCeilings(transaction, sketch.level, ceilings);

    const Building& built = transaction.building();
    for (const auto& [id, reading] : readings) {
        plan.put(id, followed(plan, built, reading));
    }
    bool agrees = true;
    for (std::size_t i = 0; i < posed.readings.size(); ++i) {
        plan.modify(posed.readings[i], [&](Reading& reading) {
            if (reading.isLost()) {
                throw Error(phrase("One wall would run into another, or a corner would be lost."));
            }
            reading.fitted = withoutNoise(reading.present());
            agrees = agrees && std::abs(reading.fitted -
                                        posed.problem.network.valueOf(posed.problem.observations[i].gauge, shape)) <
                                   kSameReading / 2.0;
        });
    }
    return agrees;
}

}  // namespace clearspan::survey
