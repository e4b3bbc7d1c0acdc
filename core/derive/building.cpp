#include "core/derive/building.h"

#include "core/derive/box_shape.h"
#include "core/derive/wall_frame.h"

#include <utility>
#include "core/base/parallel.h"
#include "core/base/phrase.h"

namespace clearspan {
namespace {

/// Calls `visit` with the element as it was and as it is.
template <class Element, class Visit>
void forEachState(const ChangeSet& changes, Visit visit) {
    for (const auto& [id, change] : changes.of<Element>()) {
        for (const auto* state : {&change.before, &change.after}) {
            if (*state) {
                visit(**state);
            }
        }
    }
}

/// The longest stock decides where every plate and rim is joined.
bool changesStock(const ChangeSet& changes) {
    return std::ranges::any_of(std::views::values(changes.of<Job>()), [](const auto& change) {
        return change.before.value_or(Job()).longestTimber != change.after.value_or(Job()).longestTimber;
    });
}

Body bodyUnderRoofs(const Plan& plan, const Building& building, BoxId box) {
    return isCutByRoofs(plan[box])
               ? boxBody(plan, box, building.roofsOver(plan, plan[box].level, envelopeOf(plan, box).bounds()))
               : boxBody(plan, box);
}

/// A box carries its children, and may be cloned by any box round it, so a family is rebuilt as one.
std::set<BoxId> boxesToRebuild(const Plan& plan, const ChangeSet& changes) {
    std::set<BoxId> boxes;
    const auto addFamilyOf = [&](BoxId box) {
        if (plan.has(box) && !boxes.contains(box)) {
            append(boxes, plan.familyOf(plan.ancestryOf(box).back()));
        }
    };
    forEachState<Box>(changes, [&](const Box& box) { addFamilyOf(box.parent); });
    for (const auto& [id, change] : changes.of<Box>()) {
        addFamilyOf(id);
        boxes.insert(id);
    }
    return boxes;
}

/// The bindings name every member, so that a new one cannot be overlooked.
bool looksTheSame(const Solid& one, const Solid& other) {
    const auto& [prism, owner, role, paint, seams, lining, standIn, isTrim] = one;
    const auto& [outline, bottom, top, frame, soffit] = prism;
    return std::tie(owner, role, paint, seams, lining, standIn, isTrim) ==
               std::tie(other.owner, other.role, other.paint, other.seams, other.lining, other.standIn, other.isTrim) &&
           std::tie(bottom, top, frame, soffit) ==
               std::tie(other.prism.bottom, other.prism.top, other.prism.frame, other.prism.soffit) &&
           std::ranges::equal(outline, other.prism.outline,
                              [](Vec2 a, Vec2 b) { return glm::distance(a, b) < kNoise; });
}

/// False is no answer for a body with a model or a picture.
bool looksTheSame(const Body& one, const Body& other) {
    const auto isPlain = [](const Body& body) { return body.skins.empty() && !body.textures[0] && !body.textures[1]; };
    return one.level == other.level && isPlain(one) && isPlain(other) &&
           std::ranges::equal(one.solids, other.solids,
                              [](const Solid& a, const Solid& b) { return looksTheSame(a, b); });
}

template <class Element, class Value>
std::vector<Id<Element>> idsOf(const std::map<Id<Element>, Value>& table) {
    std::vector<Id<Element>> ids;
    ids.reserve(table.size());
    for (const auto& [id, value] : table) {
        ids.push_back(id);
    }
    return ids;
}

}  // namespace

std::set<WallId> wallsToRecut(const Plan& plan, const ChangeSet& changes) {
    std::set<WallId> walls;
    std::set<JointId> joints;
    const auto addJointsOf = [&](const Wall& wall) { joints.insert({wall.start.joint, wall.finish.joint}); };
    forEachState<Wall>(changes, addJointsOf);
    for (const auto& [id, change] : changes.of<Wall>()) {
        walls.insert(id);
    }
    for (const auto& [id, change] : changes.of<Joint>()) {
        for (const WallId wall : plan.wallsAt(id)) {
            addJointsOf(plan[wall]);
        }
    }
    for (const JointId joint : joints) {
        const std::vector<WallId> meeting = plan.wallsAt(joint);
        walls.insert(meeting.begin(), meeting.end());
    }
    return walls;
}

Building::Built::Built(Body shape, const Bounds& reserved) : body(std::move(shape)), bounds(reserved) {
    body.solids.shrink_to_fit();
    for (const Solid& solid : body.solids) {
        bounds.add(solid.prism.bounds());
    }
    for (const Skin& skin : body.skins) {
        bounds.add(skin.bounds());
    }
}

Building::Building(const Plan& plan, const Progress& progress) { rebuildAll(plan, progress); }

template <class Element, class Build>
void Building::rebuild(const Plan& plan, const std::vector<Id<Element>>& ids, const Build& build) {
    std::vector<Built> built = mapInParallel(ids, [&](Id<Element> id) { return plan.has(id) ? build(id) : Built(); });
    for (std::size_t i = 0; i < ids.size(); ++i) {
        plan.has(ids[i]) ? store(ElementRef::of(ids[i]), std::move(built[i])) : remove(ElementRef::of(ids[i]));
    }
}

void Building::rebuildWalls(const Plan& plan, const std::vector<WallId>& walls) {
    storeShells(plan, walls);
    rebuild(plan, walls, [&](WallId wall) {
        const std::vector<Prism> shell = shellOf(plan, wall);
        Bounds reserved =
            footprint(wall).bounds(shell.empty() ? heightsOf(plan, wall) : Interval{shell[0].bottom, shell[0].bottom});
        for (const Prism& prism : shell) {
            reserved.add(prism.bounds());
        }
        return Built(wallBody(plan, wall, footprint(wall), shell, within<Opening>(reserved), frameOf(plan, wall)),
                     reserved);
    });
}

template <Flat Kind>
void Building::rebuildFlat(const Plan& plan, const std::vector<Id<Kind>>& ids) {
    rebuild(plan, ids, [&](Id<Kind> id) {
        const double floor = plan[plan[id].level].elevation;
        return Built({plan[id].level}, Bounds::of(plan[id].outline(), floor, floor));
    });
}

void Building::rebuildAll(const Plan& plan, const Progress& progress) {
    const auto reach = [&](double share) {
        if (progress) {
            progress(term("Building"), share);
        }
    };
    while (!m_rooms.empty()) {
        retireRoom(m_rooms.begin()->first);
    }
    for (const auto& [key, body] : m_bodies) {
        m_rebuilt.insert(ElementRef::fromKey(key));
    }
    m_bodies.clear();
    m_footprints.clear();
    m_roofs.clear();
    m_shells.clear();
    m_index = {};
    m_levelReach.clear();
    m_rebuiltAreas = {};

    RoomDamage damage;
    reach(0.0);
    rebuildOpenings(plan, idsOf(plan.all<Opening>()));
    reach(0.1);
    rebuildFootprints(
        plan, idsOf(plan.all<Wall>()), [](WallId) { return true; }, damage);
    rebuildRoofs(plan, {}, {});
    reach(0.3);
    rebuildWalls(plan, idsOf(plan.all<Wall>()));
    reach(0.5);
    rebuild(plan, idsOf(plan.all<Box>()),
            [&](BoxId id) { return Built(bodyUnderRoofs(plan, *this, id), reachOfBox(plan, id)); });
    reach(0.6);
    for (const auto& [id, separator] : plan.all<Separator>()) {
        damage[separator.level].add(Bounds::of({separator.from, separator.to}));
    }
    StoredKinds::forEach([&]<class Kind>() {
        if constexpr (Flat<Kind>) {
            rebuildFlat(plan, idsOf(plan.all<Kind>()));
        } else {
            static_assert(!PlacedKinds::kHas<Kind> || KindList<Wall, Opening, Box, Roof, RoofOpening>::kHas<Kind>,
                          "Make the kind Flat, or build its body here and in update().");
        }
    });
    double done = 0.0;
    for (const auto& [level, area] : damage) {
        rebuildRooms(plan, level, searchFor(plan, level, area));
        reach(0.6 + 0.4 * ++done / static_cast<double>(damage.size()));
    }
    followSunkenFloors(plan);
    followFramedFloors(plan);
}

void Building::update(const Plan& plan, const ChangeSet& changes) {
    if (!changes.of<Level>().empty() || changesStock(changes)) {
        rebuildAll(plan, {});
        return;
    }
    RoomDamage damage;
    // A frame depends on the walls that meet it, even where its outline does not.
    const auto isEdited = [&](WallId id) {
        return changes.of<Wall>().contains(id) || plan[id].framing || std::ranges::any_of(kEnds, [&](End end) {
                   return changes.of<Joint>().contains(plan[id].at(end).joint);
               });
    };
    const std::set<WallId> recut = wallsToRecut(plan, changes);
    const std::set<WallId> walls = rebuildFootprints(plan, {recut.begin(), recut.end()}, isEdited, damage);
    forEachState<RoomTag>(changes, [&](const RoomTag& tag) { damage[tag.level].add(atHeight(tag.point, 0.0)); });
    forEachState<Separator>(changes, [&](const Separator& s) { damage[s.level].add(Bounds::of({s.from, s.to})); });
    const Bounds reroofed = rebuildRoofs(plan, changes, damage);
    std::vector<Bounds> doorways;
    std::map<LevelId, RoomSearch> searches = findSpacesDuring(
        plan, damage, walls, [&] { doorways = rebuildWallsAndOpenings(plan, changes, walls, reroofed); });
    std::set<BoxId> boxes = boxesToRebuild(plan, changes);
    for (const BoxId box : reroofed.empty() ? std::vector<BoxId>{} : within<Box>(reroofed.column())) {
        if (plan.has(box) && isCutByRoofs(plan[box])) {
            boxes.insert(box);
        }
    }
    for (const BoxId box : boxes) {
        rebuildBox(plan, box, damage);
    }
    StoredKinds::forEach([&]<class Kind>() {
        if constexpr (Flat<Kind>) {
            rebuildFlat(plan, idsOf(changes.of<Kind>()));
        }
    });
    const RoomId firstNew{m_nextRoomId};
    for (const auto& [level, area] : damage) {
        // A stair or a column that has moved may since have widened the damage.
        RoomSearch& early = searches[level];
        rebuildRooms(plan, level,
                     !area.empty() && early.damage == area ? std::move(early) : searchFor(plan, level, area));
    }
    refreshRoomsOver(plan, reroofed, firstNew);
    refreshSkirtingOver(plan, doorways, firstNew);
    followSunkenFloors(plan);
    followFramedFloors(plan);
}

std::vector<Bounds> Building::rebuildWallsAndOpenings(const Plan& plan, const ChangeSet& changes,
                                                      std::set<WallId> walls, const Bounds& reroofed) {
    std::set<OpeningId> moved = openingsRelinedBy(plan, changes, walls);
    append(moved, idsOf(changes.of<Opening>()));
    for (const WallId wall : walls) {
        append(moved, plan.openingsIn(wall));
    }
    const std::vector<OpeningId> openings(moved.begin(), moved.end());
    std::vector<Bounds> doorways;
    const auto noteOpenings = [&] {
        addWallsCutBy(openings, walls);
        append(doorways, mapped<Bounds>(openings, [&](OpeningId id) { return boundsOf(id); }));
    };
    noteOpenings();
    rebuildOpenings(plan, openings);
    noteOpenings();
    addWallsReshapedOver(plan, reroofed, walls);
    rebuildWallsWithFrames(plan, std::move(walls));
    return doorways;
}

std::set<WallId> Building::rebuildFootprints(const Plan& plan, const std::vector<WallId>& walls,
                                             const std::function<bool(WallId)>& isEdited, RoomDamage& damage) {
    std::vector<Footprint> fresh = footprintsOf(plan, walls);
    std::set<WallId> reshaped;
    for (std::size_t i = 0; i < walls.size(); ++i) {
        const WallId wall = walls[i];
        if (!isEdited(wall) && footprint(wall) == fresh[i]) {
            continue;
        }
        reshaped.insert(reshaped.end(), wall);
        if (const auto old = m_footprints.extract(wall.value)) {
            damage[bodyOf(wall)->level].add(old.mapped().bounds());
        }
        if (plan.has(wall)) {
            damage[plan[wall].level].add(fresh[i].bounds());
            m_footprints[wall.value] = std::move(fresh[i]);
        }
    }
    return reshaped;
}

std::set<OpeningId> Building::openingsRelinedBy(const Plan& plan, const ChangeSet& changes,
                                                const std::set<WallId>& walls) const {
    std::vector<Bounds> areas;
    for (const WallId wall : walls) {
        // The index still has the wall where it was.
        areas.insert(areas.end(),
                     {boundsOf(wall), plan.has(wall) ? footprint(wall).bounds(heightsOf(plan, wall)) : Bounds{}});
    }
    std::vector<OpeningId> near = withinAny<Opening>(areas, kCavitySlack + kWidestCavity);
    std::erase_if(near, [&](OpeningId id) { return changes.of<Opening>().contains(id); });
    std::erase_if(near, [&](OpeningId id) {
        if (walls.contains(plan[id].wall)) {
            return true;
        }
        const OpeningPlace place = placeOf(plan, id);
        const std::vector<Solid>& solids = bodyOf(id)->solids;
        return !place.isLined() &&
               std::ranges::find(solids, Role::Void, &Solid::role)->prism.outline == place.outline();
    });
    return {near.begin(), near.end()};
}

void Building::rebuildOpenings(const Plan& plan, const std::vector<OpeningId>& openings) {
    rebuild(plan, openings,
            [&](OpeningId id) { return Built(openingBody(plan, id, doorSwing(id)), placeOf(plan, id).cutBounds()); });
}

void Building::addWallsCutBy(const std::vector<OpeningId>& openings, std::set<WallId>& walls) const {
    append(walls, withinAny<Wall>(mapped<Bounds>(openings, [&](OpeningId id) { return boundsOf(id); }), 0.0));
}

void Building::rebuildBox(const Plan& plan, BoxId box, RoomDamage& damage) {
    const ElementRef element = ElementRef::of(box);
    const auto noteRoomsRound = [&] {
        const Body* body = bodyOf(element);
        const auto shapesRooms = [](const Solid& solid) {
            return solid.role == Role::Stair || solid.role == Role::Baluster || solid.role == Role::Member;
        };
        if (body != nullptr && std::ranges::any_of(body->solids, shapesRooms)) {
            for (const LevelId level : plan.levelsUpward()) {
                damage[level].add(boundsOf(element));
            }
        }
    };
    noteRoomsRound();
    if (plan.has(box)) {
        store(element, {bodyUnderRoofs(plan, *this, box), reachOfBox(plan, box)});
        noteRoomsRound();
    } else {
        remove(element);
    }
}

double Building::doorSwing(OpeningId door) const {
    const auto found = m_doorSwings.find(door);
    return found != m_doorSwings.end() ? found->second : 0.0;
}

void Building::setDoorSwing(const Plan& plan, OpeningId door, double swing) {
    m_doorSwings[door] = swing;
    rebuildOpenings(plan, {door});
}

void Building::store(ElementRef element, Built built) {
    Bounds area = boundsOf(element);
    area.add(built.bounds);
    m_rebuiltAreas.note(element, area);
    m_index.set(element.key(), built.bounds);
    m_levelReach[built.body.level].add(built.bounds);
    Body& body = m_bodies[element.key()];
    // A door is built again whenever its wall is stretched, but mostly it stays where it was.
    if (!element.is<Opening>() || !looksTheSame(body, built.body)) {
        m_rebuilt.insert(element);
    }
    body = std::move(built.body);
}

void Building::remove(ElementRef element) {
    m_rebuiltAreas.note(element, boundsOf(element));
    m_index.set(element.key(), {});
    m_bodies.erase(element.key());
    m_rebuilt.insert(element);
}

const Body* Building::bodyOf(ElementRef element) const {
    const auto found = m_bodies.find(element.key());
    return found != m_bodies.end() ? &found->second : nullptr;
}

Bounds Building::partOn(LevelId level, Bounds area) const {
    const auto found = m_levelReach.find(level);
    const Bounds reach = found != m_levelReach.end() ? found->second.grown(kSliver) : Bounds();
    area.low.y = std::max(area.low.y, reach.low.y);
    area.high.y = std::min(area.high.y, reach.high.y);
    return area.low.y <= area.high.y ? area : Bounds();
}

std::vector<ElementRef> Building::elementsWithin(const Bounds& area) const {
    return mapped<ElementRef>(m_index.within(area), [&](SpatialIndex::Key key) { return ElementRef::fromKey(key); });
}

std::vector<ElementRef> Building::elementsAlong(Vec3 from, Vec3 to) const {
    return mapped<ElementRef>(m_index.along(from, to), ElementRef::fromKey);
}

std::vector<const Solid*> Building::solidsWithin(const Bounds& area, bool (*isWanted)(Role)) const {
    std::vector<const Solid*> solids;
    for (const SpatialIndex::Key key : m_index.within(area)) {
        for (const Solid& solid : m_bodies.at(key).solids) {
            if ((isWanted == nullptr || isWanted(solid.role)) && solid.prism.bounds().overlaps(area)) {
                solids.push_back(&solid);
            }
        }
    }
    return solids;
}

std::vector<const Solid*> Building::solidsAlong(Vec3 from, Vec3 to) const {
    std::vector<const Solid*> solids;
    for (const SpatialIndex::Key key : m_index.along(from, to)) {
        for (const Solid& solid : m_bodies.at(key).solids) {
            solids.push_back(&solid);
        }
    }
    return solids;
}

std::set<ElementRef> Building::takeRebuilt() { return std::exchange(m_rebuilt, {}); }

Polygon wallOutline(const Building& building, WallId wall) {
    const Footprint& footprint = building.footprint(wall);
    std::vector<Polygon> covering;
    for (const WallId other : footprint.buriedIn) {
        append(covering, building.footprint(other).facets);
    }
    if (covering.empty() && footprint.facets.size() == 1) {
        return footprint.facets[0];
    }
    std::vector<Region> parts = difference(footprint.facets, covering);
    // A corner of a buried end may show between two other walls. Leaving it out is truer than keeping the overlap.
    if (parts.size() > 1) {
        constexpr double kSpeck = 0.01;
        std::erase_if(parts, [](const Region& part) { return part.area() < kSpeck; });
    }
    if (parts.size() != 1) {
        parts = difference(footprint.facets, {});
    }
    return parts.empty() ? footprint.facets[0] : parts[0].outline;
}

}  // namespace clearspan
