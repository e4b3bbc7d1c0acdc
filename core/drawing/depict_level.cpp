// A floor plan with its chains, names and marks.
#include <algorithm>
#include "core/derive/box_shape.h"
#include "core/dimension/chains.h"
#include "core/drawing/depiction.h"
#include "core/query/anchor.h"

namespace clearspan {
namespace {

/// Paler than on the screen, so that a dimension shows where it crosses a wall.
constexpr Colour kMasonryOnPaper{0x8D95A3};

bool saysTheSame(const Measure& first, const Measure& second) {
    const Line line{first.from, glm::normalize(first.to - first.from)};
    return std::abs(first.metres - second.metres) < 5e-4 &&
           nearlyParallel(line.direction, glm::normalize(second.to - second.from)) &&
           std::abs(line.stationOf((second.from + second.to) / 2.0) - first.metres / 2.0) < 5e-3;
}

void addMeasures(Depiction& depiction, const Plan& plan, const Building& building, LevelId level) {
    for (const auto derive : {outsideChains, insideChains}) {
        for (const Chain& chain : derive(plan, building, level)) {
            for (const Dimension& link : chain) {
                if (link.value > kTolerance) {
                    depiction.measures.push_back({onPlan(link.edges[0].from), onPlan(link.edges[0].to), link.value,
                                                  link.planSide, link.chainRow.value_or(0)});
                }
            }
        }
    }
    for (const auto& [id, measurement] : plan.all<Measurement>()) {
        const TapeReading reading = measurement.level == level ? readingOf(plan, building, measurement) : TapeReading{};
        // A sloping one would not scale off the plan. It is in the schedule.
        if (reading.metres < 1e-3 || std::abs(reading.to.y - reading.from.y) > 1e-6) {
            continue;
        }
        const Vec2 left = leftOf(glm::normalize(onPlan(reading.to - reading.from)));
        const Measure kept{onPlan(reading.from),
                           onPlan(reading.to),
                           reading.metres,
                           measurement.offset < 0.0 ? -left : left,
                           0,
                           std::abs(measurement.offset),
                           caveatOf(measurement, reading)};
        if (std::ranges::none_of(depiction.measures, [&](const Measure& other) { return saysTheSame(kept, other); })) {
            depiction.measures.push_back(kept);
        }
    }
}

}  // namespace

Topic depictLevel(const Plan& plan, const Building& building, const Marks& marks, LevelId level, bool withFurniture) {
    Depiction depiction;
    if (!building.bounds().empty()) {
        depiction.figures = drawPlan(plan, building, level, building.bounds(), {});
    }
    std::erase_if(depiction.figures, [&](const Figure& figure) {
        return !withFurniture && figure.element.kind == ElementKind::Box && !isBuiltIn(plan, BoxId{figure.element.id});
    });
    for (Figure& figure : depiction.figures) {
        if (figure.ink == Ink::Wall) {
            figure.colour = kMasonryOnPaper;
        } else if (figure.ink == Ink::Floor && figure.colour) {
            // Halfway to white, which saves ink and keeps small text clear.
            figure.colour->rgb = (figure.colour->rgb >> 1U & 0x7F7F7FU) + 0x808080U;
        }
    }
    addMeasures(depiction, plan, building, level);
    for (const RoomId id : roomsOn(building, level)) {
        const Room& room = building.rooms().at(id);
        depiction.rooms.push_back({marks.byElement.at(ElementRef::of(id)), room.hasFloor ? room.name : room.title(),
                                   formatArea(room.clear.area(), plan.units()), room.clear, room.middle});
    }
    for (const auto& [id, mark] : marks.openings) {
        if (plan[plan[id].wall].level == level) {
            const OpeningPlace place = placeOf(plan, id);
            // A window's is outside, and a door's is on the side that it does not sweep.
            Vec2 way = leftOf(place.along) * -leftward(plan[id].swing);
            way *= plan[id].kind == OpeningKind::Window &&
                           building.roomAt(level, place.centre + way * (place.depth / 2.0 + 0.05))
                       ? -1.0
                       : 1.0;
            depiction.callouts.push_back(
                {mark, Purpose::Mark, place.centre + way * (place.depth / 2.0), way, std::abs(place.along.y) > 0.9});
        }
    }
    for (const auto& [id, note] : plan.all<Note>()) {
        if (note.level == level) {
            depiction.callouts.push_back({note.text, Purpose::Note, note.point});
        }
    }
    return {plan[level].name, {std::move(depiction)}};
}

}  // namespace clearspan
