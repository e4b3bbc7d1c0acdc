#include "core/model/group.h"

namespace clearspan {
namespace {

void addOwnedBy(const Plan& plan, std::uint32_t owner, Group& group) {
    StoredKinds::forEach([&]<class Kind>() {
        for (const Id<Kind> id : plan.usersOf<Kind>(owner)) {
            if (group.of<Kind>().insert(id).second) {
                addOwnedBy(plan, id.value, group);
            }
        }
    });
}

}  // namespace

std::vector<ElementRef> Group::elements() const {
    std::vector<ElementRef> placed;
    forEach([&]<class Kind>(Id<Kind> id) {
        if constexpr (PlacedKinds::kHas<Kind>) {
            placed.push_back(ElementRef::of(id));
        }
    });
    return placed;
}

Group groupOfLevel(const Plan& plan, LevelId level) {
    Group group;
    StoredKinds::forEach([&]<class Kind>() {
        if constexpr (Kind::kGrouping >= Grouping::Moved) {
            const std::vector<Id<Kind>> ids = idsOn<Kind>(plan, level);
            group.of<Kind>() = {ids.begin(), ids.end()};
        }
    });
    std::erase_if(group.of<Box>(), [&](BoxId box) { return static_cast<bool>(plan[box].parent); });
    return group;
}

std::map<LevelId, Group> byLevel(const Plan& plan, const Group& group) {
    std::map<LevelId, Group> parts;
    group.forEach([&]<class Kind>(Id<Kind> id) {
        if constexpr (Kind::kGrouping >= Grouping::Moved) {
            parts[plan[id].level].template of<Kind>().insert(id);
        }
    });
    return parts;
}

Group withDependents(const Plan& plan, Group group) {
    Group(group).forEach([&](auto id) { addOwnedBy(plan, id.value, group); });
    Group(group).forEach([&]<class Kind>(Id<Kind> id) {
        Kind::references(plan[id], [&]<class Target>(Id<Target> target, Link link) {
            if (link == Link::Shared) {
                group.of<Target>().insert(target);
            }
        });
    });
    return group;
}

void transformEach(Plan& plan, const Group& group, const Transform& transform) {
    group.forEach([&]<class Kind>(Id<Kind> id) {
        if constexpr (Kind::kGrouping != Grouping::Never) {
            plan.modify(id, [&](Kind& element) { element.transform(transform); });
        }
    });
}

Group Copies::of(const Group& originals) const {
    Group copy;
    originals.forEach([&]<class Kind>(Id<Kind> id) {
        if (of(id)) {
            copy.of<Kind>().insert(of(id));
        }
    });
    return copy;
}

Copies copyGroup(const Plan& from, const Group& group, Plan& to, LevelId level) {
    Group whole = withDependents(from, group);
    whole.eraseIf([]<class Kind>(Id<Kind>) { return Kind::kGrouping == Grouping::Moved; });
    Copies copies;
    std::uint32_t next = to.nextId();
    whole.forEach([&](auto id) { copies.ids[id.value] = next++; });
    whole.forEach([&]<class Kind>(Id<Kind> id) {
        Kind element = from[id];
        Kind::references(element, Overloaded{[&](LevelId& own, Link) { own = level; },
                                             [&](auto& target, Link) { target = copies.of(target); }});
        to.put(copies.of(id), element);
    });
    return copies;
}

}  // namespace clearspan
