#include "core/schedule/schedule.h"

#include <algorithm>
#include "core/derive/box_place.h"
#include "core/derive/box_shape.h"
#include "core/derive/catalogue.h"
#include "core/query/anchor.h"
#include "core/query/room_faces.h"
#include "core/schedule/cut_list.h"
#include "core/schedule/marks.h"

namespace clearspan {
namespace {

using enum ColumnKind;

struct Clerk {
    const Plan& plan;
    const Building& building;
    std::optional<LevelId> only;

    bool takes(LevelId level) const { return !only || level == *only; }
    std::vector<LevelId> levels() const { return only ? std::vector{*only} : plan.levelsUpward(); }
    Selection subjectOf(ElementRef element) const { return selectionOf(plan, building, element); }

    Schedule rooms() const {
        Schedule schedule{"Rooms",
                          {{"mark", "Mark"},
                           {"level", "Level"},
                           {"name", "Room"},
                           {"area", "Clear area", Area},
                           {"perimeter", "Perimeter", Length},
                           {"ceiling", "Ceiling height", Length},
                           {"wallArea", "Wall area, net of openings", Area}}};
        for (const auto& [id, mark] : marksOf(plan, building).rooms) {
            const Room& room = building.rooms().at(id);
            if (!takes(room.level)) {
                continue;
            }
            double round = 0.0;
            double walls = 0.0;
            for (const RoomFace& face : facesOf(plan, building, room)) {
                round += face.isSetBack ? 0.0 : face.length;
                for (const Region& part : face.masonry) {
                    walls += part.area();
                }
            }
            schedule.rows.push_back(
                {{mark, plan[room.level].name,
                  room.hasFloor || room.name.empty() ? room.title() : room.name + " (void)", room.clear.area(), round,
                  room.ceiling ? Cell(*room.ceiling - room.floor) : Cell(), walls},
                 subjectOf(ElementRef::of(id))});
        }
        return schedule;
    }

    /// From the one face to the other of the host and any linings.
    Interval masonryAt(OpeningId id, const Line& through) const {
        const OpeningPlace place = placeOf(plan, id);
        Interval masonry{-place.depth / 2.0, place.depth / 2.0};
        for (const WallId wall : building.wallsOver(plan[plan[id].wall].level, place.cutBounds())) {
            const Polygon& facet = building.footprint(wall).facets[0];
            if (const std::optional<Interval> inside = crossing(facet, through);
                inside && cuts(plan, id, place, wall) && penetration(facet, place.cutOutline()) >= kTolerance &&
                heightsOf(plan, wall).contains(place.heights.middle())) {
                masonry = {std::min(masonry.from, inside->from), std::max(masonry.to, inside->to)};
            }
        }
        return masonry;
    }

    Schedule openings() const {
        Schedule schedule{"Doors and windows",
                          {{"mark", "Mark"},
                           {"level", "Level"},
                           {"kind", "Kind"},
                           {"name", "Name"},
                           {"rooms", "Between"},
                           {"width", "Width", Length},
                           {"height", "Height", Length},
                           {"sill", "Sill", Length},
                           {"wall", "Wall", Length},
                           {"swing", "Opens"}}};
        std::vector<std::pair<OpeningId, std::string>> marked = marksOf(plan, building).openings;
        std::ranges::stable_sort(marked, {}, [&](const auto& entry) { return plan[entry.first].kind; });
        for (const auto& [id, mark] : marked) {
            const Opening& opening = plan[id];
            const Wall& wall = plan[opening.wall];
            if (!takes(wall.level)) {
                continue;
            }
            const OpeningPlace place = placeOf(plan, id);
            const Line through{place.centre, leftOf(place.along)};
            const Interval masonry = masonryAt(id, through);
            const auto roomOn = [&](Side side) {
                const std::optional<RoomId> room = building.roomAt(
                    wall.level, through.at(side == Side::Left ? masonry.to + 0.01 : masonry.from - 0.01));
                return room ? building.rooms().at(*room).title() : "outside";
            };
            const std::size_t leaves = swingsOf(plan, id).size();
            // For someone whom the door opens towards.
            const bool hingesLeft = (opening.hinge == End::Start) == (opening.swing == Side::Right);
            const std::string swing = "Towards " + roomOn(opening.swing) +
                                      (leaves == 2  ? ", a pair"
                                       : hingesLeft ? ", hinges on the left from there"
                                                    : ", hinges on the right from there");
            schedule.rows.push_back(
                {{mark, plan[wall.level].name,
                  std::array{"Door", "Window", "Passage"}.at(static_cast<std::size_t>(opening.kind)), opening.name,
                  roomOn(Side::Right) + " and " + roomOn(Side::Left), opening.width, opening.height, opening.sill,
                  wall.bulge != 0.0 ? wall.thickness : withoutNoise(masonry.length()), leaves > 0 ? swing : ""},
                 subjectOf(ElementRef::of(id))});
        }
        return schedule;
    }

    /// A group, or a row of ready-made pieces, is listed by what it holds.
    void addPieces(std::map<std::vector<Cell>, std::pair<std::size_t, BoxId>>& pieces, BoxId id,
                   const Frame& around) const {
        const Box& box = plan[id];
        const Block local = localBlockOf(plan, id);
        const Block block{around.place(local.frame), local.size};
        if (box.shape == kGroupShape ||
            (box.repeater && (plan[box.repeater->item].appearance || !plan[box.repeater->item].shape.empty()))) {
            for (const BoxId child : plan.childrenOf(id)) {
                for (const Vec3 offset : isTemplate(plan, child) ? repeatOffsets(plan, id) : std::vector<Vec3>(1)) {
                    addPieces(pieces, child, block.frame.movedBy(offset));
                }
            }
        } else if (!isBuiltIn(plan, id)) {
            const Vec3 size = withoutNoise(block.size);
            ++pieces
                  .try_emplace({plan[box.level].name, roomTitleAt(building, box.level, onPlan(block.centre())),
                                box.name.empty() ? "Box" : box.name, size.x, size.z, size.y},
                               0, id)
                  .first->second.first;
        }
    }

    Schedule furniture() const {
        Schedule schedule{"Furniture",
                          {{"level", "Level"},
                           {"room", "Room"},
                           {"name", "Piece"},
                           {"width", "Width", Length},
                           {"depth", "Depth", Length},
                           {"height", "Height", Length},
                           {"count", "Count", Count}}};
        for (const LevelId level : levels()) {
            std::map<std::vector<Cell>, std::pair<std::size_t, BoxId>> pieces;
            for (const auto& [id, box] : plan.all<Box>()) {
                if (box.level == level && !box.parent) {
                    addPieces(pieces, id, frameAround(plan, box));
                }
            }
            for (const auto& [cells, lot] : pieces) {
                schedule.rows.push_back({cells, subjectOf(ElementRef::of(lot.second))});
                schedule.rows.back().cells.emplace_back(static_cast<double>(lot.first));
            }
        }
        return schedule;
    }

    Schedule measurements() const {
        Schedule schedule{
            "Measurements",
            {{"level", "Level"}, {"room", "Room"}, {"length", "Length", Length}, {"run", "Run"}, {"note", "Note"}}};
        for (const LevelId level : levels()) {
            for (const auto& [id, measurement] : plan.all<Measurement>()) {
                if (measurement.level == level) {
                    const TapeReading reading = readingOf(plan, building, measurement);
                    const Vec3 run = reading.to - reading.from;
                    schedule.rows.push_back(
                        {{plan[level].name, roomTitleAt(building, level, onPlan(reading.from + run / 2.0)),
                          reading.metres,
                          std::abs(run.y) < 1e-6            ? "Level"
                          : glm::length(onPlan(run)) < 1e-6 ? "Upright"
                                                            : "Sloping",
                          caveatOf(measurement, reading)}});
                }
            }
        }
        return schedule;
    }

    Schedule cutList() const {
        Schedule schedule{"Cut list",
                          {{"level", "Level"},
                           {"assembly", "For"},
                           {"mark", "Mark"},
                           {"piece", "Piece"},
                           {"count", "Count", Count},
                           {"length", "Length", Length},
                           {"width", "Width", Length},
                           {"thickness", "Thickness", Length},
                           {"note", "Note"}}};
        const auto add = [&](ElementRef element, LevelId level, const std::string& title,
                             const std::vector<CutLot>& lots) {
            for (const auto& [mark, cut, count] : lots) {
                schedule.rows.push_back({{plan[level].name, title, mark, cut.piece, static_cast<double>(count),
                                          cut.length, cut.width, cut.thickness, cut.note},
                                         subjectOf(element)});
            }
        };
        const std::vector<TimberFrame> frames = timberFramesOf(plan, building);
        for (const LevelId level : levels()) {
            for (const TimberFrame& frame : frames) {
                if (frame.level == level && frame.element.kind == ElementKind::Wall) {
                    add(frame.element, level, frame.title, cutsOf(frame));
                }
            }
            for (const auto& [id, box] : plan.all<Box>()) {
                if (box.level == level && !box.parent) {
                    add(ElementRef::of(id), level, box.name.empty() ? "Box" : box.name, cutsOf(plan, id));
                }
            }
        }
        return schedule;
    }
};

}  // namespace

Schedule scheduleOf(const Plan& plan, const Building& building, ScheduleKind kind, std::optional<LevelId> level) {
    constexpr std::array kMakers{&Clerk::rooms, &Clerk::openings, &Clerk::furniture, &Clerk::measurements,
                                 &Clerk::cutList};
    return (Clerk{plan, building, level}.*kMakers.at(static_cast<std::size_t>(kind)))();
}

std::string formatCell(const Cell& cell, ColumnKind kind, DisplayUnits units) {
    const double* number = std::get_if<double>(&cell);
    return number == nullptr ? std::get<std::string>(cell)
           : kind == Area    ? formatArea(*number, units)
                             : formatValue(*number, kind == Length ? Quantity::Length : Quantity::Count, units);
}

std::string roomTitleAt(const Building& building, LevelId level, Vec2 point) {
    for (const Vec2 nudge : {Vec2(0.0), Vec2(0.01), Vec2(-0.01), Vec2(0.01, -0.01), Vec2(-0.01, 0.01)}) {
        if (const std::optional<RoomId> room = building.roomAt(level, point + nudge)) {
            return building.rooms().at(*room).title();
        }
    }
    return {};
}

}  // namespace clearspan
