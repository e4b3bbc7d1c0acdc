#include "core/io/ifc/storeys.h"

#include <algorithm>
#include <functional>
#include <map>
#include <set>
#include "core/io/ifc/shapes.h"
#include "core/io/import/assembly.h"
#include "core/phrase.h"

namespace clearspan::ifc {

namespace {

constexpr double kStep = 0.3;
constexpr double kLowestCeiling = 1.8;
/// Between these heights above a level, the top of a slab is its floor.
constexpr Interval kFloorTop{-0.2, 0.06};
constexpr double kSmallestVoid = 0.3;  // square metres

/// The height that the greatest length of wall has for `heightOf`, to the millimetre.
std::optional<double> commonest(const std::vector<Product>& products,
                                const std::function<std::optional<double>(const Bounds&)>& heightOf) {
    std::map<long, double> lengths;
    for (const Product& wall : products) {
        if (const std::optional<double> height =
                wall.kind == Kind::Wall && !wall.body.empty() ? heightOf(wall.bounds) : std::nullopt) {
            lengths[std::lround(*height * 1000.0)] += glm::length(onPlan(wall.bounds.size()));
        }
    }
    const auto most = std::ranges::max_element(lengths, {}, [](const auto& entry) { return entry.second; });
    return most != lengths.end() ? std::optional(static_cast<double>(most->first) / 1000.0) : std::nullopt;
}

/// Lowest first, and at least a metre apart.
std::vector<Level> levelsAtFeetOfWalls(const std::vector<Product>& products) {
    std::vector<Level> levels;
    const auto footOf = [&](const Bounds& wall) {
        const bool isServed = std::ranges::any_of(
            levels, [&](const Level& level) { return std::abs(level.elevation - wall.low.y) < 1.0; });
        return isServed || (!levels.empty() && wall.size().y < 1.0) ? std::nullopt : std::optional(wall.low.y);
    };
    while (const std::optional<double> foot = commonest(products, footOf)) {
        levels.push_back({"", *foot});
    }
    std::ranges::sort(levels, {}, &Level::elevation);
    return levels.empty() ? std::vector<Level>(1) : levels;
}

bool isFlat(const Product& product) {
    return !product.body.empty() && product.bounds.size().y < 1.5 &&
           std::ranges::all_of(product.body, [](const Face& face) {
               return !Interval{1e-3, 1.0 - 1e-8}.contains(std::abs(glm::normalize(areaVectorOf(face.corners)).y));
           });
}

double areaOf(const std::vector<Region>& regions) {
    double area = 0.0;
    for (const Region& region : regions) {
        area += region.area();
    }
    return area;
}

std::vector<Region> uncovered(const Room& room, const std::vector<Region>& regions) {
    std::vector<Polygon> cover;
    for (const Region& region : regions) {
        if (Bounds::of(region.outline, 0.0, 0.0).overlaps(Bounds::of(room.clear.outline, 0.0, 0.0))) {
            std::ranges::move(region.rings(), std::back_inserter(cover));
        }
    }
    return cover.empty() ? std::vector{room.clear} : difference(room.clear.rings(), cover);
}

void reportLevelled(double step, DisplayUnits units, Report& report) {
    if (step > 1e-3) {
        report.tally(1, "Levelled %n floor lying %1 above the storey; heights there are out by that much.",
                     "Levelled %n floors lying %1 above the storey; heights there are out by that much.",
                     formatLength(step, units));
    } else if (step < -1e-3) {
        report.tally(1, "Levelled %n floor lying %1 below the storey; heights there are out by that much.",
                     "Levelled %n floors lying %1 below the storey; heights there are out by that much.",
                     formatLength(-step, units));
    }
}

}  // namespace

LevelId levelHolding(const Plan& plan, double height) {
    const std::vector<LevelId> levels = plan.levelsUpward();
    LevelId best = levels.front();
    for (const LevelId level : levels) {
        const double slack = std::max(kStep, plan[level].floorThickness + 0.01);
        const bool isNearer = plan[level].elevation - height < height - plan[best].elevation;
        best = plan[level].elevation <= height + slack && isNearer && plan[level].elevation > plan[best].elevation
                   ? level
                   : best;
    }
    return best;
}

Storeys::Storeys(Plan& plan, const std::vector<Product>& products, Report& report)
    : m_plan(plan), m_products(products), m_report(report) {
    addLevels();
    findPlates();
    sizeLevels();
}

void Storeys::addLevels() {
    std::vector<Level> levels;
    std::set<double> placed;
    for (const Product& storey : m_products) {
        if (storey.kind == Kind::Storey) {
            placed.insert(storey.placement[3].y);
        }
    }
    const bool isStacked = placed.size() == 1 && std::ranges::count(m_products, Kind::Storey, &Product::kind) > 1;
    for (const Product& storey : m_products) {
        // Some programs put every storey at the origin, and give its height only as an attribute.
        const double height =
            storey.placement[3].y +
            (storey.kind == Kind::Storey && (isStacked || !storey.entity[5]) ? storey.elevation : 0.0);
        if (storey.kind == Kind::Storey && std::abs(height) < 5e3) {
            levels.push_back({storey.name, toMicron(height)});
        }
    }
    std::ranges::stable_sort(levels, {}, &Level::elevation);
    if (levels.empty()) {
        levels = levelsAtFeetOfWalls(m_products);
        m_report.tally(levels.size(), "The file has no storeys. Made %n level where the walls stand.",
                       "The file has no storeys. Made %n levels where the walls stand.");
    } else if (const std::optional<double> below = commonest(m_products, [&](const Bounds& wall) {
                   return wall.centre().y < levels[0].elevation ? std::optional(wall.low.y) : std::nullopt;
               })) {
        m_report.say(phrase("Added a level for walls that stand below the lowest storey."));
        levels.insert(levels.begin(), {phrase("Foundations"), *below});
    }
    for (Level& level : levels) {
        level.name = level.name.empty() ? phrase("Level %1", m_plan.all<Level>().size() + 1) : level.name;
        m_plan.add(level);
    }
}

void Storeys::findPlates() {
    for (std::size_t i = 0; i < m_products.size(); ++i) {
        const Product& product = m_products[i];
        if (product.kind == Kind::Space && !product.body.empty()) {
            m_inhabited.insert(levelHolding(m_plan, product.bounds.low.y));
        }
        if ((product.kind != Kind::Slab && product.kind != Kind::Covering) || product.isPartOfStair ||
            !isFlat(product)) {
            continue;
        }
        const Interval heights{product.bounds.low.y, product.bounds.high.y};
        const bool isCeiling = product.kind == Kind::Covering && product.has("CEILING");
        Plate plate{Plate::Use::Ceiling, levelHolding(m_plan, isCeiling ? heights.from - 1.0 : heights.to), heights};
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
        const std::optional<double> walls = commonest(m_products, [&](const Bounds& wall) {
            return levelHolding(m_plan, wall.low.y) == *level && wall.high.y > floor + kLowestCeiling
                       ? std::optional(wall.high.y - floor)
                       : std::nullopt;
        });
        const double height = above != levels.end() ? m_plan[*above].elevation - m_plan[*above].floorThickness - floor
                                                    : walls.value_or(Level{}.height);
        m_plan.modify(*level, [&](Level& data) { data.height = withoutNoise(height); });
    }
}

std::vector<SpatialIndex::Key> Storeys::platesOver(const Room& room) const {
    return m_plateIndex.within(Bounds::of(room.clear.outline, 0.0, 0.0).column());
}

std::vector<SourceRoom> Storeys::sourceRooms() const {
    std::vector<SourceRoom> rooms;
    for (const Product& space : m_products) {
        const std::vector<Region> regions = space.kind == Kind::Space ? shadowOf(space.body) : std::vector<Region>{};
        if (!regions.empty()) {
            rooms.push_back({{.level = levelHolding(m_plan, space.bounds.low.y), .name = space.name},
                             std::ranges::max(regions, {}, &Region::area).outline});
        }
    }
    const Building walls(m_plan);
    for (const auto& [id, room] : walls.rooms()) {
        std::vector<Region> floors;
        for (const SpatialIndex::Key index : platesOver(room)) {
            if (const Plate& plate = m_plates.at(index);
                plate.level == room.level && plate.use != Plate::Use::Ceiling) {
                floors.insert(floors.end(), plate.regions.begin(), plate.regions.end());
            }
        }
        const std::vector<Region> open = uncovered(room, floors);
        for (const Region& hole : areaOf(open) < room.clear.area() - kSmallestVoid ? open : std::vector<Region>{}) {
            if (hole.area() > kSmallestVoid && isRoomSized(hole)) {
                rooms.push_back({{.level = room.level, .hasFloor = false}, hole.outline, true});
            }
        }
    }
    return rooms;
}

void Storeys::describe(RoomTag& tag, const Room& room) const {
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
    const auto lowest = std::ranges::find_if(ceilings, [](const auto& entry) { return entry.second > 0.85; });
    const bool isLowest = level.elevation == m_plan[m_plan.levelsUpward().front()].elevation;
    tag.finish = FloorFinish::Plain;
    tag.hasFloor = m_floored.contains(room.level) ? floored > 0.4 : isLowest || m_plates.empty();
    tag.hasCeiling = lowest != ceilings.end();
    tag.ceilingHeight = tag.hasCeiling ? std::optional(lowest->first) : std::nullopt;
}

void Storeys::addRest(const Product& product, const Plate& plate, const Building& building) {
    std::vector<Polygon> shown;
    for (const ElementRef near : building.elementsWithin(product.bounds.grown(0.01).column())) {
        if (near.kind == ElementKind::Wall && building.boundsOf(near).overlaps(product.bounds.grown(1e-3))) {
            std::ranges::copy(building.footprint(WallId{near.id}).facets, std::back_inserter(shown));
        } else if (near.kind == ElementKind::Room && building.bodyOf(near)->level == plate.level) {
            const Room& room = building.rooms().at(RoomId{near.id});
            const bool isDrawn = plate.use == Plate::Use::Ceiling
                                     ? room.ceiling && std::abs(*room.ceiling - plate.heights.from) < 1e-3
                                     : !room.tags.empty() && m_plan[room.tags[0]].hasFloor;
            std::ranges::move(isDrawn ? room.clear.rings() : std::vector<Polygon>{}, std::back_inserter(shown));
        }
    }
    Faces rest;
    for (const Region& region : difference(ringsOf(plate.regions), shown)) {
        if (!isRoomSized(region)) {
            continue;
        }
        std::vector<Path> rings;
        for (const Polygon& ring : region.rings()) {
            std::ranges::transform(ring, std::back_inserter(rings.emplace_back()),
                                   [&](Vec2 point) { return atHeight(point, plate.heights.from); });
        }
        for (Face& face : extruded(rings, kUp * plate.heights.length())) {
            rest.push_back({std::move(face.corners), product.body[0].colour});
        }
    }
    addShape(m_plan, product, rest);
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

void Storeys::addRooms() {
    importRooms(m_plan, sourceRooms(), m_report);
    m_plan.takeJournal();
    Building building(m_plan);
    for (const auto& [id, room] : building.rooms()) {
        m_report.step(term("Finding floors and ceilings"), id.value, building.rooms().size());
        for (const RoomTagId tag : room.tags) {
            m_plan.modify(tag, [&, &which = room](RoomTag& data) { describe(data, which); });
        }
    }
    adoptCeilings(building);
    building.update(m_plan, m_plan.takeJournal());
    for (const auto& [index, plate] : m_plates) {
        addRest(m_products[index], plate, building);
    }
}

}  // namespace clearspan::ifc
