// Sets of elements, which are moved, copied and removed together.
#pragma once

#include <set>

#include "core/model/element_ref.h"
#include "core/model/plan.h"

namespace clearspan {

template <class Kind>
using IdSet = std::set<Id<Kind>>;

/// A group lists only its members. What they own, such as a wall's openings and a box's parts, goes along without being
/// listed.
class Group {
public:
    template <class... Kinds>
    explicit Group(const IdSet<Kinds>&... ids) {
        ((of<Kinds>() = ids), ...);
    }

    template <class Kind>
    IdSet<Kind>& of() & {
        return std::get<IdSet<Kind>>(m_ids);
    }
    template <class Kind>
    const IdSet<Kind>& of() const& {
        return std::get<IdSet<Kind>>(m_ids);
    }
    /// A temporary group gives its set away, because a loop over a reference into it would outlive it.
    template <class Kind>
    IdSet<Kind> of() && {
        return std::get<IdSet<Kind>>(std::move(m_ids));
    }
    /// Calls `visit` with each member's typed id, kind by kind.
    void forEach(const auto& visit) const {
        std::apply([&](const auto&... ids) { (std::ranges::for_each(ids, visit), ...); }, m_ids);
    }
    void eraseIf(const auto& isUnwanted) {
        std::apply([&](auto&... ids) { (std::erase_if(ids, isUnwanted), ...); }, m_ids);
    }
    /// The members that have a place in the building.
    std::vector<ElementRef> elements() const;
    /// True if it has no such member. Tags and locks alone are nothing to move or copy.
    bool empty() const { return elements().empty(); }

private:
    StoredKinds::PerKind<IdSet> m_ids;
};

Group groupOfLevel(const Plan& plan, LevelId level);
std::map<LevelId, Group> byLevel(const Plan& plan, const Group& group);
/// The group with all that its members own and share.
Group withDependents(const Plan& plan, Group group);
/// Applies each listed element's own `transform`.
void transformEach(Plan& plan, const Group& group, const Transform& transform);

/// The ids that a copy gave.
struct Copies {
    std::unordered_map<std::uint32_t, std::uint32_t> ids;

    /// None for an element that was not copied.
    template <class Kind>
    Id<Kind> of(Id<Kind> original) const {
        return {ids.contains(original.value) ? ids.at(original.value) : 0};
    }
    Group of(const Group& originals) const;
};

/// Adds the group and its dependents to a level of another plan. A reference to anything that stays behind is cleared.
Copies copyGroup(const Plan& from, const Group& group, Plan& to, LevelId level);

}  // namespace clearspan
