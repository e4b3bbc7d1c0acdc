#include "core/io/ifc/storeys.h"

#include <algorithm>
#include <functional>
#include "core/base/phrase.h"
#include "core/derive/box_shape.h"
#include "core/io/ifc/shapes.h"
#include "core/io/import/assembly.h"

namespace clearspan::ifc {

namespace {

/// A share of a room that is too small to count.
constexpr double kTraceShare = 1e-3;
/// Of the upward part of a face's normal. Outside these, the face is upright or level.
constexpr Interval kSlopeLimits{1e-3, 1.0 - 1e-8};
constexpr double kLowestCeiling = 1.8;
/// Between these heights above a level, the top of a slab is its floor.
constexpr Interval kFloorTop{-0.2, 0.06};
constexpr double kSmallestVoid = 0.3;  // square metres

bool isFlat(const Product& product) {
    return !product.body.empty() && product.bounds.size().y < 1.5 &&
           std::ranges::all_of(product.body, [](const Face& face) {
               return !kSlopeLimits.contains(std::abs(glm::normalize(areaVectorOf(face.corners)).y));
           });
}

std::vector<Region> uncovered(const Room& room, const std::vector<Region>& regions) {
    std::vector<Polygon> cover;
    for (const Region& region : regions) {
        if (Bounds::of(region.outline).overlaps(Bounds::of(room.clear.outline))) {
            append(cover, region.rings());
        }
    }
    return cover.empty() ? std::vector{room.clear} : difference(room.clear.rings(), cover);
}

/// What the stair takes out of a slab at those heights.
std::vector<Polygon> wellThrough(const Plan& plan, BoxId stair, Interval slab) {
    std::vector<Polygon> outlines;
    for (const Prism& well : wellOf(plan, stair)) {
        if (slab.from < well.top.height - kTolerance && slab.to > well.bottom + 0.5) {
            outlines.push_back(well.outline);
        }
    }
    return outlines;
}

Interval slabOf(const Level& level) { return {level.elevation - level.floorThickness, level.elevation}; }

/// What the stairs that are in the plan take out of the room's floor, or of a ceiling at the given height.
std::vector<Region> stairwellsIn(const Plan& plan, const Building& building, const Room& room,
                                 std::optional<double> ceiling = std::nullopt) {
    std::vector<Region> wells;
    for (const BoxId id : building.within<Box>(Bounds::of(room.clear.outline).column())) {
        if (isStair(plan[id]) && (ceiling || plan[id].use == BoxUse::Furniture)) {
            for (Polygon& well :
                 wellThrough(plan, id, ceiling ? Interval{*ceiling, *ceiling} : slabOf(plan[room.level]))) {
                wells.push_back({std::move(well), {}});
            }
        }
    }
    return wells;
}

void reportLevelled(double step, DisplayUnits units, Report& report) {
    if (step > kSliver) {
        report.tally(NoticeKind::Alteration, 1,
                     "Levelled %n floor lying %1 above the storey; heights there are out by that much.",
                     "Levelled %n floors lying %1 above the storey; heights there are out by that much.",
                     formatLength(step, units));
    } else if (step < -kSliver) {
        report.tally(NoticeKind::Alteration, 1,
                     "Levelled %n floor lying %1 below the storey; heights there are out by that much.",
                     "Levelled %n floors lying %1 below the storey; heights there are out by that much.",
                     formatLength(-step, units));
    }
}

}  // namespace

Storeys::Storeys(Plan& plan, const Levels& levels, const std::vector<Product>& products, Report& report)
    : m_plan(plan), m_levels(levels), m_products(products), m_report(report) {
    findPlates();
    sizeLevels();
}

void Storeys::findPlates() {
    for (std::size_t i = 0; i < m_products.size(); ++i) {
        const Product& product = m_products[i];
        if (product.kind == Kind::Space && !product.body.empty()) {
            m_inhabited.insert(m_levels.holding(product, product.bounds.low.y));
        }
        if ((product.kind != Kind::Slab && product.kind != Kind::Covering) || product.isPartOfStair ||
            !isFlat(product)) {
            continue;
        }
        const Interval heights{product.bounds.low.y, product.bounds.high.y};
        const bool isCeiling = product.kind == Kind::Covering && product.has("CEILING");
        Plate plate{Plate::Use::Ceiling, m_levels.holding(product, isCeiling ? heights.from - 1.0 : heights.to),
                    heights};
        const double floor = m_plan[plate.level].elevation;
        if (!isCeiling && !kFloorTop.contains(heights.to - floor)) {
            continue;
        }
        if (!isCeiling) {
            plate.use = heights.from > floor - 0.01 ? Plate::Use::Finish : Plate::Use::Floor;
            m_inhabited.insert(plate.level);
            m_floored.insert(plate.level);
            reportLevelled(heights.to - floor, m_plan.units(), m_report);
        }
        plate.regions = shadowOf(cutBodyOf(product, m_products, m_report));
        m_plates[i] = std::move(plate);
        m_plateIndex.set(i, product.bounds);
    }
}

void Storeys::sizeLevels() {
    std::map<LevelId, double> largest;
    for (const auto& [index, plate] : m_plates) {
        if (const double area = areaOf(plate.regions); plate.use == Plate::Use::Floor && area > largest[plate.level]) {
            largest[plate.level] = area;
            m_plan.modify(plate.level, [&, bottom = plate.heights.from](Level& level) {
                level.floorThickness = toMicron(level.elevation - bottom);
            });
        }
    }
    const std::vector<LevelId> levels = m_plan.levelsUpward();
    for (auto level = levels.begin(); level != levels.end(); ++level) {
        const double floor = m_plan[*level].elevation;
        const auto above = std::find_if(level + 1, levels.end(), [&](LevelId other) {
            return largest.contains(other) && m_plan[other].elevation - m_plan[other].floorThickness > floor + kStep;
        });
        const std::optional<double> walls = commonestOfWalls(m_products, [&](const Product& wall) {
            return m_levels.holding(wall, wall.bounds.low.y) == *level && wall.bounds.high.y > floor + kLowestCeiling
                       ? std::optional(wall.bounds.high.y - floor)
                       : std::nullopt;
        });
        const double height = above != levels.end() ? m_plan[*above].elevation - m_plan[*above].floorThickness - floor
                                                    : walls.value_or(Level{}.height);
        m_plan.modify(*level, [&](Level& data) { data.height = withoutNoise(height); });
    }
}

std::vector<SpatialIndex::Key> Storeys::platesOver(const Room& room) const {
    return m_plateIndex.within(Bounds::of(room.clear.outline).column());
}

std::vector<SourceRoom> Storeys::spaces() const {
    std::vector<SourceRoom> rooms;
    for (const Product& space : m_products) {
        std::vector<Region> regions = space.kind == Kind::Space ? shadowOf(space.body) : std::vector<Region>{};
        std::ranges::stable_sort(regions, {}, [](const Region& region) { return -region.area(); });
        for (const Region& region : regions) {
            if (&region == regions.data() || isRoomSized(region)) {
                rooms.push_back({.tag = {.level = m_levels.holding(space, space.bounds.low.y), .name = space.name},
                                 .outline = region.outline,
                                 .holes = region.holes});
            }
        }
    }
    return rooms;
}

std::vector<Region> Storeys::holesIn(const Room& room) const {
    std::vector<Region> floors;
    for (const SpatialIndex::Key index : platesOver(room)) {
        if (const Plate& plate = m_plates.at(index); plate.level == room.level && plate.use != Plate::Use::Ceiling) {
            append(floors, plate.regions);
        }
    }
    return uncovered(room, floors);
}

void Storeys::openWells(const std::vector<Stairway>& stairs, const Building& building) {
    // Stairs that share a hole are judged together, so all are tried at once and then some are taken back.
    std::map<BoxId, Box> shapes;
    for (const Stairway& stair : stairs) {
        shapes[stair.shape] = m_plan[stair.shape];
        m_plan.put(stair.shape, stair.withWell);
    }
    std::set<BoxId> needed;
    std::set<BoxId> misfits;
    for (const auto& [id, room] : building.rooms()) {
        const std::vector<Polygon> wells = ringsOf(stairwellsIn(m_plan, building, room));
        const std::vector<Region> holes = wells.empty() ? std::vector<Region>{} : holesIn(room);
        // A room with no floor at all tells nothing of a well, unless it is one.
        if (wells.empty() || (isCovered(room.clear.rings(), ringsOf(holes)) && !isCovered(room.clear.rings(), wells))) {
            continue;
        }
        for (const Stairway& stair : stairs) {
            const std::vector<Polygon> well = wellThrough(m_plan, stair.shape, slabOf(m_plan[room.level]));
            const auto isReached = [&](const Region& region) {
                return !well.empty() && !isCovered(region.rings(), ringsOf(difference(region.rings(), well)));
            };
            if (!isReached(room.clear)) {
                continue;
            }
            const bool cutsFloor = std::ranges::any_of(uncovered(room, holes), isReached);
            const bool leavesSome = std::ranges::any_of(
                holes, [&](const Region& hole) { return isReached(hole) && !isCovered(hole.rings(), wells); });
            (cutsFloor || leavesSome ? misfits : needed).insert(stair.shape);
        }
    }
    for (const auto& [id, shape] : shapes) {
        if (misfits.contains(id) || (!needed.contains(id) && m_plan[id].appearance)) {
            m_plan.put(id, shape);
        }
    }
}

std::vector<SourceRoom> Storeys::voids(const Building& building) const {
    std::vector<SourceRoom> rooms;
    for (const auto& [id, room] : building.rooms()) {
        const std::vector<Region> open = holesIn(room);
        for (const Region& hole : areaOf(open) < room.clear.area() - kSmallestVoid ? open : std::vector<Region>{}) {
            if (hole.area() > kSmallestVoid && isRoomSized(hole) &&
                !isCovered(hole.rings(), ringsOf(stairwellsIn(m_plan, building, room)))) {
                rooms.push_back(
                    {.tag = {.level = room.level, .hasFloor = false}, .outline = hole.outline, .isVoid = true});
            }
        }
    }
    return rooms;
}

void Storeys::describe(RoomTag& tag, const Room& room, const Building& building) const {
    const Level& level = m_plan[room.level];
    double floored = 0.0;
    std::map<double, double> ceilings;  // the share that is covered at each height
    for (const SpatialIndex::Key index : platesOver(room)) {
        const Plate& plate = m_plates.at(index);
        const bool isUnderfoot = plate.level == room.level && plate.use != Plate::Use::Ceiling;
        const double height = toMicron(plate.heights.from - level.elevation);
        if (!isUnderfoot &&
            (plate.use == Plate::Use::Finish || !Interval{kStep, level.height + kStep}.contains(height))) {
            continue;
        }
        const double share = 1.0 - areaOf(uncovered(room, plate.regions)) / room.clear.area();
        (isUnderfoot ? floored : ceilings[height]) += share;
        if (isUnderfoot && share > 0.5 && plate.use == Plate::Use::Finish) {
            tag.floorColour = m_products[index].finish();
        }
    }
    // A stairwell is no sign that the rest is missing.
    const auto shareBeside = [&](std::optional<double> ceiling) {
        return areaOf(uncovered(room, stairwellsIn(m_plan, building, room, ceiling))) / room.clear.area();
    };
    const auto lowest = std::ranges::find_if(ceilings, [&](const auto& entry) {
        return entry.second > 0.85 * shareBeside(level.elevation + entry.first) + kTraceShare;
    });
    const bool isLowest = level.elevation == m_plan[m_plan.levelsUpward().front()].elevation;
    tag.finish = FloorFinish::Plain;
    tag.hasFloor = m_floored.contains(room.level) ? floored > 0.4 * shareBeside(std::nullopt) + kTraceShare
                                                  : isLowest || m_plates.empty();
    tag.hasCeiling = lowest != ceilings.end();
    tag.ceilingHeight = tag.hasCeiling ? std::optional(lowest->first) : std::nullopt;
}

void Storeys::addRest(const Product& product, const Plate& plate, const Building& building) {
    std::vector<Polygon> shown;
    for (const ElementRef near : building.elementsWithin(product.bounds.grown(0.01).column())) {
        if (near.is<Wall>() && building.boundsOf(near).overlaps(product.bounds.grown(kSliver))) {
            append(shown, building.footprint(WallId{near.id}).facets);
        } else if (near.is<Room>() && building.bodyOf(near)->level == plate.level) {
            const Room& room = building[RoomId{near.id}];
            const bool isDrawn = plate.use == Plate::Use::Ceiling
                                     ? room.ceiling && std::abs(*room.ceiling - plate.heights.from) < kSliver
                                     : !room.tags.empty() && m_plan[room.tags[0]].hasFloor;
            append(shown, isDrawn ? room.clear.rings() : std::vector<Polygon>{});
        }
    }
    Faces rest;
    for (const Region& region : difference(ringsOf(plate.regions), shown)) {
        if (!isRoomSized(region)) {
            continue;
        }
        for (Face& face : extruded(ringsAt(region, plate.heights.from), kUp * plate.heights.length())) {
            rest.push_back({std::move(face.corners), product.body[0].colour});
        }
    }
    addShape(m_plan, m_levels, product, rest);
}

void Storeys::adoptCeilings(const Building& building) {
    std::map<LevelId, std::map<double, double>> areas;
    for (const auto& [id, room] : building.rooms()) {
        if (const std::optional<double> height =
                room.tags.empty() ? std::nullopt : m_plan[room.tags[0]].ceilingHeight) {
            areas[room.level][*height] += room.clear.area();
        }
    }
    for (const auto& [level, byHeight] : areas) {
        const double usual =
            std::ranges::max_element(byHeight, {}, [](const auto& entry) { return entry.second; })->first;
        m_plan.modify(level, [&](Level& data) { data.height = usual; });
    }
    for (const auto& [id, tag] : m_plan.all<RoomTag>()) {
        if (tag.ceilingHeight == m_plan[tag.level].height) {
            m_plan.modify(id, [](RoomTag& data) { data.ceilingHeight.reset(); });
        }
    }
}

void Storeys::addFactsOfSpaces(const Building& building, bool roomsAreSpaces) {
    const auto change = [&](std::optional<RoomId> room, const std::function<void(RoomTag&)>& edit) {
        for (const RoomTagId tag : room ? building[*room].tags : std::vector<RoomTagId>{}) {
            m_plan.modify(tag, edit);
        }
    };
    for (const Product& space : m_products) {
        if (space.kind != Kind::Space) {
            continue;
        }
        if (space.body.empty() && !space.name.empty()) {
            const std::optional<RoomId> room = roomMarkedBy(space, building);
            change(room, [&](RoomTag& tag) { tag.name += (tag.name.empty() ? "" : " / ") + space.name; });
            m_report.tally(NoticeKind::Omission, room ? 0 : 1,
                           "Left out the name of %n space that has no shape and lies in no room.",
                           "Left out the names of %n spaces that have no shape and lie in no room.");
        } else if (roomsAreSpaces && space.hasFloorArea && !space.body.empty()) {
            // A floor that is all stairwell, or has no thickness, has no slab to show for it.
            const Vec2 inside = interiorPoint(std::ranges::max(shadowOf(space.body), {}, &Region::area));
            change(building.roomAt(m_levels.holding(space, space.bounds.low.y), inside),
                   [](RoomTag& tag) { tag.hasFloor = true; });
        }
    }
}

std::optional<RoomId> Storeys::roomMarkedBy(const Product& space, const Building& building) const {
    // A placement that is the storey's own, or is in a corner, does not tell which room is meant.
    constexpr double kWellInside = 0.05;
    const Vec3 point = space.marker.value_or(Vec3(space.placement[3]));
    const Vec2 origin = space.storey ? onPlan(Vec3(m_products[*space.storey].placement[3])) : Vec2();
    if (!space.marker && (!space.entity[5] || glm::distance(onPlan(point), origin) < kWellInside)) {
        return std::nullopt;
    }
    const std::optional<RoomId> room = building.roomAt(m_levels.holding(space, point.y), onPlan(point));
    return room && glm::distance(nearestOnBoundary(building[*room].clear.outline, onPlan(point)), onPlan(point)) >
                       kWellInside
               ? room
               : std::nullopt;
}

void Storeys::addRooms(const std::vector<Stairway>& stairs, bool roomsAreSpaces) {
    std::vector<SourceRoom> rooms = spaces();
    {
        const Building enclosed(m_plan);
        openWells(stairs, enclosed);
        append(rooms, voids(enclosed));
    }
    importRooms(m_plan, rooms, m_report, Neighbours::AlwaysApart);
    m_plan.takeJournal();
    Building building(m_plan);
    for (const auto& [id, room] : building.rooms()) {
        m_report.step(term("Finding floors and ceilings"), id.value, building.rooms().size());
        for (const RoomTagId tag : room.tags) {
            m_plan.modify(tag, [&, &which = room](RoomTag& data) { describe(data, which, building); });
        }
    }
    addFactsOfSpaces(building, roomsAreSpaces);
    adoptCeilings(building);
    building.update(m_plan, m_plan.takeJournal());
    for (const auto& [index, plate] : m_plates) {
        addRest(m_products[index], plate, building);
    }
}

}  // namespace clearspan::ifc
