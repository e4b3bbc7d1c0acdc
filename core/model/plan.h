// The model: the only source of truth.
#pragma once

#include "core/geometry/centre_line.h"
#include "core/geometry/prism.h"
#include "core/geometry/spatial_index.h"
#include "core/model/change_set.h"
#include "core/model/id_index.h"

#include <algorithm>
#include <set>
#include <unordered_map>

namespace clearspan {

template <class Element>
using Table = std::map<Id<Element>, Element>;

/// A design for the building, as what must be changed in the existing one to get it.
struct Proposal {
    std::string name;
    ChangeSet differences;
};

/// Stores the elements, keeps look-ups between them current, and journals every change.
class Plan {
public:
    template <class Element>
    const Table<Element>& all() const {
        return std::get<Table<Element>>(m_store.tables);
    }

    /// The ids of the elements of a kind that the level owns. It takes no longer for there being other levels.
    template <class Element>
    const std::set<Id<Element>>& ownedBy(LevelId level) const {
        static const std::set<Id<Element>> kNone;
        const auto& owned = std::get<Owned<Element>>(m_owned);
        const auto found = owned.find(level);
        return found != owned.end() ? found->second : kNone;
    }

    /// The same elements with their ids.
    template <class Element>
    auto allOn(LevelId level) const {
        return ownedBy<Element>(level) |
               std::views::transform([this](Id<Element> id) -> const auto& { return *all<Element>().find(id); });
    }

    template <class Element>
    bool has(Id<Element> id) const {
        return m_store.index.addressOf(StoredKinds::kIndexOf<Element>, id.value) != nullptr;
    }

    template <class Element>
    const Element& operator[](Id<Element> id) const {
        return *static_cast<const Element*>(m_store.index.requiredAddressOf(StoredKinds::kIndexOf<Element>, id.value));
    }

    template <class Element>
    Id<Element> add(const Element& element) {
        const Id<Element> id{m_nextId};
        put(id, element);
        return id;
    }

    /// Adds or replaces. What the element refers to must exist already.
    template <class Element>
    void put(Id<Element> id, const Element& element) {
        assign<Element>(id, element);
    }

    /// Calls `edit` on a copy of the element and stores the result.
    template <class Element, class Edit>
    void modify(Id<Element> id, const Edit& edit) {
        std::optional<Element> element = (*this)[id];
        edit(*element);
        assign(id, std::move(element));
    }

    template <class Element>
    void erase(Id<Element> id) {
        assign(id, std::optional<Element>());
    }

    /// Erases the element with all that it owns, and what it shared if nothing else uses that.
    template <class Element>
    void remove(Id<Element> id) {
        removeAny(id.value);
    }

    DisplayUnits units() const { return m_units; }
    void setUnits(DisplayUnits units);
    LastMarks lastMarks() const { return m_lastMarks; }
    void setLastMarks(LastMarks last);

    /// A UUID that tells this plan from all others, through every edit and save. It is empty until one is given, and
    /// giving it is no edit.
    const std::string& identity() const { return m_identity; }
    void setIdentity(std::string identity) { m_identity = std::move(identity); }

    /// Only a plan on its way to or from a file has any, and its own elements are then the existing building. A
    /// Document takes them out, and gives them back with `whole`.
    std::vector<Proposal> proposals;

    void apply(const ChangeSet& changes);
    /// Everything that changed since the journal was last taken.
    const ChangeSet& journal() const { return m_journal; }
    ChangeSet takeJournal();

    /// A rolled-back edit hands its ids back, so that a drag gives the same ones at every move.
    std::uint32_t nextId() const { return m_nextId; }
    void rewindIds(std::uint32_t next) { m_nextId = next; }

    /// Lowest first; levels at one elevation in the order that they were added.
    std::vector<LevelId> levelsUpward() const { return m_levelsUpward; }
    /// The elements of a kind that `target` owns, or that share it. What a level owns is not listed.
    template <class Element>
    std::vector<Id<Element>> usersOf(std::uint32_t target) const {
        return mapped<Id<Element>>(m_store.index.usersOf(StoredKinds::kIndexOf<Element>, target),
                                   [](std::uint32_t user) { return Id<Element>{user}; });
    }
    std::vector<WallId> wallsAt(JointId joint) const { return usersOf<Wall>(joint.value); }
    std::vector<OpeningId> openingsIn(WallId wall) const { return usersOf<Opening>(wall.value); }
    std::vector<BoxId> childrenOf(BoxId box) const { return usersOf<Box>(box.value); }
    /// The box, then all that it holds at any depth, each after its parent.
    std::vector<BoxId> familyOf(BoxId box) const;
    /// The box, then its parent, and so on outwards.
    std::vector<BoxId> ancestryOf(BoxId box) const;

    /// These searches may return a few elements that only come close to the plan area of `area`.
    std::vector<WallId> wallsNear(LevelId level, const Bounds& area) const;
    std::vector<RoomTagId> tagsNear(LevelId level, const Bounds& area) const;
    std::vector<SeparatorId> separatorsNear(LevelId level, const Bounds& area) const;

    Vec2 pointOf(const WallEnd& end) const { return (*this)[end.joint].position + end.offset; }
    CentreLine centreLine(WallId id) const;
    /// Abreast of the point.
    double thicknessAt(WallId id, Vec2 near) const;
    /// At its thin end and at its thick end.
    Interval thicknessesOf(WallId id) const;
    /// Whether it tapers to nothing before its end.
    bool facesCross(WallId id) const;
    /// The straight line of one face, abreast of the point. It runs the way of the wall.
    Line faceLine(WallId id, Side side, Vec2 near) const;
    /// The point that is `beyond` in front of a face, abreast of a station of the centre line.
    Vec2 pointOnFace(WallId id, Side side, double station, double beyond = 0.0) const;
    /// The top of the wall in world heights.
    Slope topOf(WallId id) const;
    /// Contains the wall's body on the plan, without what its joins add.
    Bounds planBounds(WallId id) const;

    bool operator==(const Plan& other) const {
        return m_store.tables == other.m_store.tables && m_units == other.m_units && m_lastMarks == other.m_lastMarks;
    }

private:
    template <class Element>
    using Owned = std::map<LevelId, std::set<Id<Element>>>;

    /// The tables with their index, which a copy must point at its own elements.
    struct Store {
        StoredKinds::PerKind<Table> tables;
        IdIndex index;

        Store();
        Store(const Store& other);
        Store(Store&& other) noexcept;
        Store& operator=(Store other) noexcept;
        ~Store();
    };

    template <class Element>
    void assign(Id<Element> id, std::optional<Element> value) {
        auto& table = std::get<Table<Element>>(m_store.tables);
        Change<Element> change{.after = std::move(value)};
        // The index finds it without a search of the table.
        Element* const stored = has(id) ? const_cast<Element*>(&(*this)[id]) : nullptr;
        if (stored != nullptr) {
            change.before = std::move(*stored);
        }
        if (!change.after) {
            table.erase(id);
            m_store.index.setAddress(StoredKinds::kIndexOf<Element>, id.value, nullptr);
        } else if (stored != nullptr) {
            *stored = *change.after;
        } else {
            m_store.index.setAddress(StoredKinds::kIndexOf<Element>, id.value,
                                     &table.emplace_hint(table.end(), id, *change.after)->second);
        }
        m_nextId = std::max(m_nextId, id.value + 1);
        m_journal.record(id, change);
        relink(id, change.before, false);
        relink(id, change.after, true);
        rehome(id, change);
        reindex(id, change);
    }

    template <class Element>
    void rehome(Id<Element> id, const Change<Element>& change) {
        if constexpr (requires { Element::level; }) {
            if (change.before && change.after && change.after->level == change.before->level) {
                return;
            }
            auto& owned = std::get<Owned<Element>>(m_owned);
            if (change.before) {
                owned[change.before->level].erase(id);
            }
            if (change.after) {
                std::set<Id<Element>>& ids = owned[change.after->level];
                ids.insert(ids.end(), id);
            }
        }
    }

    template <class Element>
    void relink(Id<Element> id, const std::optional<Element>& element, bool isUser) {
        const auto update = [&]<class Target>(Id<Target> target, Link link) {
            if (std::is_same_v<Target, Level> || !target || link == Link::Plain) {
                return;
            }
            if (isUser) {
                m_store.index.addUser(StoredKinds::kIndexOf<Element>, target.value, id.value);
            } else {
                m_store.index.removeUser(StoredKinds::kIndexOf<Element>, target.value, id.value);
            }
        };
        if (element) {
            Element::references(*element, update);
        }
    }

    void removeAny(std::uint32_t id);

    void reindex(LevelId id, const Change<Level>& change);
    void reindex(JointId id, const Change<Joint>& change);
    void reindex(WallId id, const Change<Wall>& change);
    void reindex(SeparatorId id, const Change<Separator>& change);
    void reindex(RoomTagId id, const Change<RoomTag>& change);
    template <class Element>
    void reindex(Id<Element> /*id*/, const Change<Element>& /*change*/) {}

    template <class Element>
    std::vector<Id<Element>> near(const SpatialIndex& index, LevelId level, const Bounds& area) const;

    Store m_store;
    DisplayUnits m_units;
    LastMarks m_lastMarks;
    std::string m_identity;
    std::uint32_t m_nextId = 1;
    ChangeSet m_journal;

    StoredKinds::PerKind<Owned> m_owned;
    std::vector<LevelId> m_levelsUpward;
    SpatialIndex m_wallIndex;
    SpatialIndex m_tagIndex;
    SpatialIndex m_separatorIndex;
};

/// One level at height zero and nothing else.
Plan emptyPlan(DisplayUnits units = {});

/// The lowest level of that name. Throws an Error that lists the names there are.
LevelId levelNamed(const Plan& plan, const std::string& name);

Rules rulesOf(const Plan& plan);
void setRules(Plan& plan, const Rules& rules);
Job jobOf(const Plan& plan);
void setJob(Plan& plan, const Job& job);

/// The level with walls that is nearest to height zero.
LevelId groundLevel(const Plan& plan);

/// The elements of a kind that the level owns.
template <class Element>
std::vector<Id<Element>> idsOn(const Plan& plan, LevelId level) {
    const std::set<Id<Element>>& ids = plan.ownedBy<Element>(level);
    return {ids.begin(), ids.end()};
}

/// For the kinds that a level has at most one of: a tracing, and linework.
template <class Element>
std::optional<Id<Element>> onlyOn(const Plan& plan, LevelId level) {
    const std::vector<Id<Element>> ids = idsOn<Element>(plan, level);
    return ids.empty() ? std::nullopt : std::optional(ids[0]);
}

}  // namespace clearspan
