#include "core/edit/group.h"

#include <algorithm>

#include "core/derive/box_place.h"
#include "core/edit/boxes.h"
#include "core/edit/carry_marks.h"
#include "core/edit/edit_guard.h"
#include "core/edit/elements.h"
#include "core/edit/heal.h"
#include "core/edit/move_walls.h"
#include "core/edit/room_keeper.h"
#include "core/edit/wall_graph.h"
#include "core/edit/whole_openings.h"
#include "core/query/opening_fit.h"

namespace clearspan {
namespace {

template <class Element>
std::set<Id<Element>> allOn(const Plan& plan, LevelId level) {
    std::set<Id<Element>> ids;
    for (const auto& [id, element] : plan.all<Element>()) {
        if (element.level == level) {
            ids.insert(id);
        }
    }
    return ids;
}

/// Swaps left and right within a box. A template stays at the start of its row.
void mirrorInside(Plan& plan, BoxId id) {
    plan.modify(id, [](Box& box) {
        box.mirrored = (!box.shape.empty() || box.appearance) && !box.mirrored;
        box.roll = 0.0 - box.roll;
    });
    for (const BoxId child : plan.childrenOf(id)) {
        if (!isTemplate(plan, child)) {
            plan.modify(child, [](Box& box) {
                box.position.x = 0.0 - box.position.x;
                box.angle = 0.0 - box.angle;
            });
            mirrorInside(plan, child);
        }
    }
}

void transformBox(Plan& plan, BoxId id, const Transform& transform) {
    plan.modify(id, [&](Box& box) {
        const Frame around = frameAround(plan, box);
        const Vec3 world = around.point(box.position);
        box.position = withoutNoise(around.localPoint(atHeight(transform.point(onPlan(world)), world.y)));
        if (transform.mirrored || transform.degrees != 0.0) {
            const double outer = around.rotation().angle;
            const double angle = (box.angle + outer) * (transform.mirrored ? -1.0 : 1.0) + transform.degrees - outer;
            box.angle = withoutNoise(std::remainder(angle, 360.0));
        }
    });
    if (transform.mirrored) {
        mirrorInside(plan, id);
    }
}

/// Gives the walls joints of their own, wherever they share one with a wall that is not among them.
void detach(Plan& plan, const std::set<WallId>& walls) {
    for (const WallId wall : walls) {
        for (const End end : kEnds) {
            const JointId joint = plan[wall].at(end).joint;
            const std::vector<WallId> meeting = plan.wallsAt(joint);
            if (std::ranges::all_of(meeting, [&](WallId other) { return walls.contains(other); })) {
                continue;
            }
            const JointId own = plan.add(Joint(plan[joint]));
            for (const WallId other : meeting) {
                if (walls.contains(other)) {
                    plan.modify(other, [&](Wall& data) { data.at(data.endOn(joint)).joint = own; });
                }
            }
            dissolveJoint(plan, joint);
        }
    }
}

/// The group's walls must share no joint with others.
void transformLoose(Plan& plan, const Group& group, const Transform& transform) {
    std::set<JointId> joints;
    for (const WallId id : group.walls) {
        joints.insert({plan[id].start.joint, plan[id].finish.joint});
        plan.modify(id, [&](Wall& wall) {
            wall.start.offset = withoutNoise(transform.direction(wall.start.offset));
            wall.finish.offset = withoutNoise(transform.direction(wall.finish.offset));
            if (transform.mirrored) {
                wall.bulge = 0.0 - wall.bulge;
                std::swap(wall.leftColour, wall.rightColour);
                std::swap(wall.leftTexture, wall.rightTexture);
            }
        });
        for (const OpeningId opening : transform.mirrored ? plan.openingsIn(id) : std::vector<OpeningId>{}) {
            plan.modify(opening, [](Opening& data) { data.swing = opposite(data.swing); });
        }
    }
    for (const JointId joint : joints) {
        plan.put(joint, Joint{transform.point(plan[joint].position)});
    }
    for (const BoxId box : group.boxes) {
        transformBox(plan, box, transform);
    }
    for (const SeparatorId id : group.separators) {
        plan.put(id, Separator{plan[id].level, transform.point(plan[id].from), transform.point(plan[id].to)});
    }
    carryMarks(plan, group, [&](Vec2 point) { return transform.point(point); });
}

/// Joins loose walls to what they meet. No opening, theirs or another's, may then fit worse.
void rejoin(Transaction& transaction, const Group& group, const EditGuard& guard) {
    joinWalls(transaction.plan(), {group.walls.begin(), group.walls.end()});
    guard.checkOpenings();
}

BoxId copyBox(const Plan& from, BoxId id, Plan& to, LevelId level, BoxId parent) {
    Box box = from[id];
    if (box.parent && !parent) {
        const Block block = blockOf(from, id);
        const Rotation rotation = block.frame.rotation();
        box.position = withoutNoise(block.frame.origin - kUp * from[box.level].elevation);
        box.size = block.size;
        std::tie(box.angle, box.tilt, box.roll) = std::tie(rotation.angle, rotation.tilt, rotation.roll);
    }
    box.level = level;
    box.parent = parent;
    const BoxId copy = to.add(box);
    for (const BoxId child : from.childrenOf(id)) {
        const BoxId part = copyBox(from, child, to, level, copy);
        if (isTemplate(from, child)) {
            to.modify(copy, [&](Box& data) { data.repeater.value().item = part; });
        }
    }
    return copy;
}

template <class Element>
std::set<Id<Element>> copyEach(const Plan& from, const std::set<Id<Element>>& ids, Plan& to, LevelId level) {
    std::set<Id<Element>> copies;
    for (const Id<Element> id : ids) {
        Element element = from[id];
        element.level = level;
        copies.insert(to.add(element));
    }
    return copies;
}

/// Locks are not copied.
Group copyGroup(const Plan& from, const Group& group, Plan& to, LevelId level) {
    Group copy;
    std::map<JointId, JointId> joints;
    for (const WallId id : group.walls) {
        Wall wall = from[id];
        wall.level = level;
        for (const End end : kEnds) {
            JointId& joint = joints[wall.at(end).joint];
            joint = joint ? joint : to.add(from[wall.at(end).joint]);
            wall.at(end).joint = joint;
        }
        const WallId added = *copy.walls.insert(to.add(wall)).first;
        for (const OpeningId hosted : from.openingsIn(id)) {
            Opening opening = from[hosted];
            opening.wall = added;
            to.add(opening);
        }
    }
    for (const BoxId box : group.boxes) {
        copy.boxes.insert(copyBox(from, box, to, level, {}));
    }
    copy.separators = copyEach(from, group.separators, to, level);
    copy.notes = copyEach(from, group.notes, to, level);
    copy.tags = copyEach(from, group.tags, to, level);
    return copy;
}

/// A copy of the group has them in the same order.
std::vector<OpeningId> openingsOf(const Plan& plan, const Group& group) {
    std::vector<OpeningId> openings;
    for (const WallId wall : group.walls) {
        std::ranges::copy(plan.openingsIn(wall), std::back_inserter(openings));
    }
    return openings;
}

/// The plan area that the group's walls and separators would cover.
Bounds areaAfter(const Plan& plan, const Group& group, const Transform& transform) {
    Bounds area;
    const auto add = [&](Vec2 point) { area.add(atHeight(transform.point(point), 0.0)); };
    for (const WallId wall : group.walls) {
        const Bounds bounds = plan.planBounds(wall);
        for (int i = 0; i < 8; ++i) {
            add(onPlan(bounds.corner(i)));
        }
    }
    for (const SeparatorId separator : group.separators) {
        add(plan[separator].from);
        add(plan[separator].to);
    }
    return area.empty() ? area : area.column();
}

}  // namespace

Vec2 Transform::direction(Vec2 vector) const {
    return rotated({mirrored ? -vector.x : vector.x, vector.y}, toRadians(degrees));
}

Group groupOfLevel(const Plan& plan, LevelId level) {
    Group group{allOn<Wall>(plan, level), allOn<Box>(plan, level),     allOn<Separator>(plan, level),
                allOn<Note>(plan, level), allOn<RoomTag>(plan, level), allOn<Lock>(plan, level)};
    std::erase_if(group.boxes, [&](BoxId box) { return static_cast<bool>(plan[box].parent); });
    return group;
}

LevelId levelOfLayout(const Plan& plan, const Group& group) {
    if (!group.walls.empty()) {
        return plan[*group.walls.begin()].level;
    }
    return group.separators.empty() ? LevelId{} : plan[*group.separators.begin()].level;
}

void addRoomTo(Group& group, const Plan& plan, const Building& building, RoomId room) {
    const Room& data = building.rooms().at(room);
    const auto isBeside = [&](const CentreLine& line, double lateral) {
        const double station = std::clamp(line.stationOf(data.middle), line.length() * 0.3, line.length() * 0.7);
        return data.clear.contains(line.pointAt(station, lateral)) ||
               data.clear.contains(line.pointAt(station, -lateral));
    };
    for (const ElementRef near :
         building.elementsWithin(building.boundsOf(ElementRef::of(room)).grown(0.01).column())) {
        if (building.bodyOf(near)->level != data.level) {
            continue;
        }
        if (const WallId wall{near.id};
            near.kind == ElementKind::Wall && isBeside(plan.centreLine(wall), plan[wall].thickness / 2.0 + 1e-3)) {
            group.walls.insert(wall);
        } else if (const BoxId box{near.id}; near.kind == ElementKind::Box && !plan[box].parent &&
                                             data.clear.contains(onPlan(plan[box].position))) {
            group.boxes.insert(box);
        } else if (const SeparatorId line{near.id};
                   near.kind == ElementKind::Separator && isBeside({plan[line].from, plan[line].to}, 1e-3)) {
            group.separators.insert(line);
        } else if (const NoteId note{near.id};
                   near.kind == ElementKind::Note && data.clear.contains(plan[note].point)) {
            group.notes.insert(note);
        }
    }
    group.tags.insert(data.tags.begin(), data.tags.end());
    for (const auto& [id, lock] : plan.all<Lock>()) {
        if (lock.level == data.level && lock.element == 0 && data.clear.contains(lock.point)) {
            group.locks.insert(id);
        }
    }
}

Bounds boundsOf(const Building& building, const Group& group) {
    Bounds bounds;
    const auto addAll = [&](const auto& ids) {
        for (const auto id : ids) {
            bounds.add(building.boundsOf(ElementRef::of(id)));
        }
    };
    addAll(group.walls);
    addAll(group.boxes);
    addAll(group.separators);
    addAll(group.notes);
    return bounds;
}

void shiftGroup(Transaction& transaction, const Group& group, Vec2 shift) {
    shiftLayout(transaction, group, shift);
    for (const BoxId box : group.boxes) {
        moveBox(transaction, box, atHeight(shift, 0.0));
    }
}

void transformGroup(Transaction& transaction, const Group& group, const Transform& transform) {
    Plan& plan = transaction.plan();
    for (const BoxId box : group.boxes) {
        requireOwnPlace(plan, box);
    }
    Bounds area = areaAfter(plan, group, transform);
    area.add(areaAfter(plan, group, {}));
    const EditGuard guard(transaction, area);
    RoomKeeper rooms(transaction, levelOfLayout(plan, group), area);
    rooms.expectCarried(group.tags, [&](Vec2 point) { return transform.point(point); });
    transformMeasurements(plan, transaction.building(), group, transform);
    detach(plan, group.walls);
    transformLoose(plan, group, transform);
    rejoin(transaction, group, guard);
    rooms.keepNames();
}

void removeGroup(Transaction& transaction, const Group& group) {
    Plan& plan = transaction.plan();
    removeWalls(transaction, {group.walls.begin(), group.walls.end()});
    for (const BoxId box : group.boxes) {
        removeBox(transaction, box);
    }
    const auto eraseAll = [&](const auto& ids) {
        for (const auto id : ids) {
            plan.erase(id);
        }
    };
    eraseAll(group.separators);
    eraseAll(group.notes);
    eraseAll(group.tags);
    eraseAll(group.locks);
}

Plan extractGroup(const Plan& plan, const Group& group) {
    Plan fragment = emptyPlan();
    copyGroup(plan, group, fragment, fragment.levelsUpward().front());
    fragment.takeJournal();
    return fragment;
}

Group insertFragment(Transaction& transaction, const Plan& fragment, LevelId level, const Transform& transform,
                     Joining joining) {
    Plan& plan = transaction.plan();
    const Group source = groupOfLevel(fragment, fragment.levelsUpward().front());
    if (joining == Joining::AsTheyAre || !levelOfLayout(fragment, source)) {
        Group copy = copyGroup(fragment, source, plan, level);
        transformLoose(plan, copy, transform);
        return copy;
    }
    Document alone(fragment);
    Transaction mending(alone, {});
    mending.plan().setUnits(plan.units());
    makeOpeningsWhole(mending);
    mending.building();
    for (const std::string& remark : alone.remarks()) {
        transaction.remark(remark);
    }
    const Bounds area = areaAfter(alone.plan(), source, transform);
    EditGuard guard(transaction, area);
    RoomKeeper rooms(transaction, level, area);
    Group copy = copyGroup(alone.plan(), source, plan, level);
    transformLoose(plan, copy, transform);
    const std::vector<OpeningId> originals = openingsOf(alone.plan(), source);
    const std::vector<OpeningId> copies = openingsOf(plan, copy);
    for (std::size_t i = 0; i < copies.size(); ++i) {
        guard.watch(copies[i], misfitOf(alone.plan(), alone.building(), originals[i]));
    }
    for (const auto& [id, room] : alone.building().rooms()) {
        const Region clear = transformed(room.clear, [&](Vec2 point) { return transform.point(point); });
        std::vector<RoomTagId> tags = plan.tagsNear(level, Bounds::of(clear.outline, 0.0, 0.0));
        std::erase_if(tags,
                      [&](RoomTagId tag) { return !copy.tags.contains(tag) || !clear.contains(plan[tag].point); });
        rooms.expectNew(clear, tags);
    }
    rejoin(transaction, copy, guard);
    rooms.keepNames();
    std::erase_if(copy.walls, [&](WallId wall) { return !plan.has(wall); });
    return copy;
}

}  // namespace clearspan
