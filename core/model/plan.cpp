#include "core/model/plan.h"

#include "core/base/error.h"
#include "core/base/phrase.h"

#include <utility>

namespace clearspan {
namespace {

/// The plan's indexes keep each level at a height of its own, so that a search meets nothing of the other levels.
Bounds onShelf(LevelId level, Bounds area) {
    constexpr double kShelfPitch = 1000.0;
    area.low.y = kShelfPitch * level.value;
    area.high.y = area.low.y + 1.0;
    return area;
}

}  // namespace

Plan::Store::Store() = default;
Plan::Store::Store(Store&& other) noexcept = default;
Plan::Store::~Store() = default;

Plan::Store::Store(const Store& other) : tables(other.tables), index(other.index) {
    StoredKinds::forEach([&]<class Kind>() {
        for (const auto& [id, element] : std::get<Table<Kind>>(tables)) {
            index.setAddress(StoredKinds::kIndexOf<Kind>, id.value, &element);
        }
    });
}

Plan::Store& Plan::Store::operator=(Store other) noexcept {
    tables.swap(other.tables);
    index = std::move(other.index);
    return *this;
}

void Plan::setUnits(DisplayUnits units) {
    m_journal.record(Change<DisplayUnits>{m_units, units});
    m_units = units;
}

void Plan::setLastMarks(LastMarks last) {
    m_journal.record(Change<LastMarks>{m_lastMarks, last});
    m_lastMarks = last;
}

void Plan::apply(const ChangeSet& changes) {
    // Additions go first, so that no wall is ever left pointing at a joint that has gone.
    for (const bool adding : {true, false}) {
        const auto applyKind = [&](const auto& kind) {
            for (const auto& [id, change] : kind) {
                if (change.after.has_value() == adding) {
                    assign(id, change.after);
                }
            }
        };
        std::apply([&](const auto&... kinds) { (applyKind(kinds), ...); }, changes.all());
    }
    if (changes.units()) {
        setUnits(*changes.units()->after);
    }
    if (changes.lastMarks()) {
        setLastMarks(*changes.lastMarks()->after);
    }
}

void Plan::removeAny(std::uint32_t id) {
    const bool isLevel = has(LevelId{id});
    StoredKinds::forEach([&]<class Kind>() {
        for (const Id<Kind> user : isLevel ? idsOn<Kind>(*this, LevelId{id}) : usersOf<Kind>(id)) {
            removeAny(user.value);
        }
    });
    std::vector<std::uint32_t> shared;
    StoredKinds::forEach([&]<class Kind>() {
        if (const Id<Kind> own{id}; has(own)) {
            Kind::references((*this)[own], [&](auto target, Link link) {
                if (link == Link::Shared) {
                    shared.push_back(target.value);
                }
            });
            erase(own);
        }
    });
    for (const std::uint32_t target : shared) {
        bool isUsed = false;
        StoredKinds::forEach([&]<class Kind>() {
            isUsed = isUsed || !m_store.index.usersOf(StoredKinds::kIndexOf<Kind>, target).empty();
        });
        if (!isUsed) {
            removeAny(target);
        }
    }
}

ChangeSet Plan::takeJournal() { return std::exchange(m_journal, {}); }

std::vector<BoxId> Plan::familyOf(BoxId box) const {
    std::vector<BoxId> family{box};
    for (std::size_t i = 0; i < family.size(); ++i) {
        append(family, childrenOf(family[i]));
    }
    return family;
}

std::vector<BoxId> Plan::ancestryOf(BoxId box) const {
    std::vector<BoxId> ancestry;
    for (; box; box = (*this)[box].parent) {
        ancestry.push_back(box);
    }
    return ancestry;
}

template <class Element>
std::vector<Id<Element>> Plan::near(const SpatialIndex& index, LevelId level, const Bounds& area) const {
    return mapped<Id<Element>>(index.within(onShelf(level, area)),
                               [](SpatialIndex::Key key) { return Id<Element>{static_cast<std::uint32_t>(key)}; });
}

std::vector<WallId> Plan::wallsNear(LevelId level, const Bounds& area) const {
    return near<Wall>(m_wallIndex, level, area);
}

std::vector<RoomTagId> Plan::tagsNear(LevelId level, const Bounds& area) const {
    return near<RoomTag>(m_tagIndex, level, area);
}

std::vector<SeparatorId> Plan::separatorsNear(LevelId level, const Bounds& area) const {
    return near<Separator>(m_separatorIndex, level, area);
}

CentreLine Plan::centreLine(WallId id) const {
    const Wall& wall = (*this)[id];
    return {pointOf(wall.start), pointOf(wall.finish), wall.bulge};
}

double Plan::thicknessAt(WallId id, Vec2 near) const {
    const Wall& wall = (*this)[id];
    if (wall.taper == 0.0 || wall.bulge != 0.0) {
        return wall.thickness;
    }
    const CentreLine line = centreLine(id);
    return wall.thickness + wall.taper * (line.stationOf(near) - line.length() / 2.0);
}

Interval Plan::thicknessesOf(WallId id) const {
    const Wall& wall = (*this)[id];
    const double spread = std::abs(wall.taper) * centreLine(id).length() / 2.0;
    return {wall.thickness - spread, wall.thickness + spread};
}

bool Plan::facesCross(WallId id) const {
    const Wall& wall = (*this)[id];
    return wall.taper != 0.0 && wall.bulge == 0.0 && thicknessesOf(id).from <= 0.0;
}

Line Plan::faceLine(WallId id, Side side, Vec2 near) const {
    const Wall& wall = (*this)[id];
    Line face = centreLine(id).tangentNear(near, leftward(side) * thicknessAt(id, near) / 2.0);
    if (wall.taper != 0.0 && wall.bulge == 0.0) {
        face.direction = glm::normalize(face.direction + leftOf(face.direction) * (leftward(side) * wall.taper / 2.0));
    }
    return face;
}

Vec2 Plan::pointOnFace(WallId id, Side side, double station, double beyond) const {
    const CentreLine line = centreLine(id);
    return line.pointAt(station, leftward(side) * (thicknessAt(id, line.pointAt(station)) / 2.0 + beyond));
}

Slope Plan::topOf(WallId id) const {
    const Wall& wall = (*this)[id];
    const double height = (*this)[wall.level].elevation + wall.start.height;
    if (wall.start.height == wall.finish.height) {
        return {height};
    }
    const Vec2 chord = pointOf(wall.finish) - pointOf(wall.start);
    return {height, pointOf(wall.start), chord * ((wall.finish.height - wall.start.height) / glm::dot(chord, chord))};
}

Bounds Plan::planBounds(WallId id) const {
    const CentreLine line = centreLine(id);
    const int steps = line.isArc() ? 16 : 1;
    Bounds bounds;
    for (int i = 0; i <= steps; ++i) {
        bounds.add(atHeight(line.pointAt(line.length() * i / steps), 0.0));
    }
    const double bowBetweenSamples = line.isArc() ? line.length() / 256.0 : 0.0;
    return bounds.grown(thicknessesOf(id).to / 2.0 + bowBetweenSamples);
}

void Plan::reindex(LevelId id, const Change<Level>& change) {
    if (change.before) {
        std::erase(m_levelsUpward, id);
    }
    if (change.after) {
        const auto orderOf = [&](LevelId level) { return std::pair((*this)[level].elevation, level); };
        m_levelsUpward.insert(std::ranges::lower_bound(m_levelsUpward, orderOf(id), {}, orderOf), id);
    }
}

void Plan::reindex(JointId id, const Change<Joint>& change) {
    if (change.after) {
        for (const WallId wall : wallsAt(id)) {
            m_wallIndex.set(wall.value, onShelf((*this)[wall].level, planBounds(wall)));
        }
    }
}

void Plan::reindex(WallId id, const Change<Wall>& change) {
    m_wallIndex.set(id.value, change.after ? onShelf(change.after->level, planBounds(id)) : Bounds{});
}

void Plan::reindex(SeparatorId id, const Change<Separator>& change) {
    m_separatorIndex.set(
        id.value,
        change.after ? onShelf(change.after->level, Bounds::of({change.after->from, change.after->to})) : Bounds{});
}

void Plan::reindex(RoomTagId id, const Change<RoomTag>& change) {
    m_tagIndex.set(id.value, change.after ? onShelf(change.after->level, Bounds::of({change.after->point})) : Bounds{});
}

LevelId levelNamed(const Plan& plan, const std::string& name) {
    std::string names;
    for (const LevelId level : plan.levelsUpward()) {
        if (plan[level].name == name) {
            return level;
        }
        names += (names.empty() ? "\"" : ", \"") + plan[level].name + "\"";
    }
    throw Error("There is no level called \"" + name + "\". The plan has " + names + ".");
}

Plan emptyPlan(DisplayUnits units) {
    Level level{.name = phrase("Ground floor")};
    if (isImperial(units.unit)) {
        level.height = withoutNoise(96 * kInch);
        level.floorThickness = withoutNoise(8 * kInch);
    }
    Plan plan;
    plan.add(level);
    plan.setUnits(units);
    return plan;
}

namespace {

template <class Kind>
Kind theOnly(const Plan& plan) {
    return plan.all<Kind>().empty() ? Kind() : plan.all<Kind>().begin()->second;
}

template <class Kind>
void setTheOnly(Plan& plan, const Kind& element) {
    if (element != theOnly<Kind>(plan)) {
        plan.put(plan.all<Kind>().empty() ? Id<Kind>{plan.nextId()} : plan.all<Kind>().begin()->first, element);
    }
}

}  // namespace

Rules rulesOf(const Plan& plan) { return theOnly<Rules>(plan); }
void setRules(Plan& plan, const Rules& rules) { setTheOnly(plan, rules); }
Job jobOf(const Plan& plan) { return theOnly<Job>(plan); }
void setJob(Plan& plan, const Job& job) { setTheOnly(plan, job); }

LevelId groundLevel(const Plan& plan) {
    return std::ranges::min(plan.levelsUpward(), {}, [&](LevelId id) {
        return std::pair(plan.ownedBy<Wall>(id).empty(), std::abs(plan[id].elevation));
    });
}

}  // namespace clearspan
