#include "core/proposal/wall_works.h"

#include "core/geometry/carve.h"
#include "core/geometry/extent.h"
#include "core/proposal/wall_match.h"

namespace clearspan {
namespace {

/// In cubic metres. Less is what a join leaves over.
constexpr double kLeastWork = 0.0005;
constexpr double kShallowestHole = 0.01;

/// The wall above its floor, without its openings. What reaches down through the slab is the floor's.
std::vector<Prism> masonryOf(const Phase& phase, WallId id) {
    const Wall& wall = phase.plan[id];
    const double foot =
        wall.base == 0.0 ? phase.building.boundsOf(id).low.y + phase.plan[wall.level].floorThickness : -1e9;
    const Slope floor{std::min(foot, phase.plan[wall.level].elevation)};
    std::vector<Prism> parts;
    for (const Solid& solid : phase.building.bodyOf(id)->solids) {
        const Prism& prism = solid.prism;
        if (solid.role != Role::Wall || solid.isTrim || prism.frame) {
            continue;
        }
        if (prism.bottom >= floor.height) {
            parts.push_back(prism);
        } else if (Polygon outline = whereHigher(prism.outline, prism.top, floor); !outline.empty()) {
            parts.push_back({std::move(outline), floor.height, prism.top});
        }
    }
    return parts;
}

bool isUnchanged(const Phase& own, const Phase& other, WallId id) {
    return other.plan.has(id) && isSameFabric(own.plan[id], other.plan[id]) &&
           std::ranges::equal(own.building.bodyOf(id)->solids, other.building.bodyOf(id)->solids, {}, &Solid::prism,
                              &Solid::prism);
}

std::set<WallId> withNeighbours(const Plan& plan, WallId wall) {
    std::set<WallId> walls;
    for (const End end : kEnds) {
        append(walls, plan.wallsAt(plan[wall].at(end).joint));
    }
    return walls;
}

/// Sorts the parts into heaps that touch.
std::vector<std::vector<Prism>> heapsOf(std::vector<Prism> parts) {
    std::vector<std::vector<Prism>> heaps;
    while (!parts.empty()) {
        std::vector<Prism>& heap = heaps.emplace_back(1, parts.back());
        parts.pop_back();
        for (std::size_t i = 0; i < heap.size(); ++i) {
            const Prism part = heap[i];
            const auto apart = std::ranges::partition(parts, [&](const Prism& other) {
                return !part.bounds().grown(kTouching).overlaps(other.bounds()) ||
                       penetration(part.outline, other.outline) < -kTouching;
            });
            append(heap, apart);
            parts.erase(apart.begin(), apart.end());
        }
    }
    return heaps;
}

class WallComparison {
public:
    WallComparison(const Phase& own, const Phase& other, WorkAction action)
        : m_own(own), m_other(other), m_action(action) {}

    std::vector<Work> worksIn(WallId id) const {
        std::vector<Prism> parts = masonryOf(m_own, id);
        for (const WallId cover : coversOf(id)) {
            std::ranges::for_each(masonryOf(m_other, cover), [&](const Prism& kept) { carveOut(parts, kept); });
        }
        dropSlivers(parts);
        return mapped<Work>(heapsOf(std::move(parts)),
                            [&](const std::vector<Prism>& heap) { return workOf(id, heap); });
    }

private:
    /// The other's walls that are this one, left standing.
    const std::vector<Overlap>& twinsOf(WallId id) const {
        const Match match = m_action == WorkAction::Demolish ? Match::Thicker : Match::Thinner;
        const auto [entry, isNew] = m_twins.try_emplace(id);
        if (isNew) {
            entry->second = filtered(overlapsOf(m_own.plan, id, m_other.plan, match), [&](const Overlap& twin) {
                return isSameFabric(m_own.plan[id], m_other.plan[twin.wall]);
            });
        }
        return entry->second;
    }

    /// Either of two walls may have the corner between them, so the twins of its neighbours count too, and theirs.
    std::set<WallId> coversOf(WallId id) const {
        std::set<WallId> covers;
        for (const WallId near : withNeighbours(m_own.plan, id)) {
            append(covers, mapped<WallId>(twinsOf(near), &Overlap::wall));
        }
        for (const Overlap& twin : twinsOf(id)) {
            append(covers, withNeighbours(m_other.plan, twin.wall));
        }
        return covers;
    }

    Work workOf(WallId id, const std::vector<Prism>& parts) const {
        const Wall& wall = m_own.plan[id];
        const CentreLine line = m_own.plan.centreLine(id);
        Work work{m_action, wall.use == WallUse::Lining ? WorkKind::Lining : WorkKind::Wall, ElementRef::of(id),
                  wall.level, parts};
        Polygon corners;
        for (const Prism& part : parts) {
            append(corners, part.outline);
            work.volume += volumeOf(part);
        }
        const Interval stations = extentOf(corners, [&](Vec2 corner) { return line.stationOf(corner); });
        const double depth = std::min(extentOf(corners, [&](Vec2 corner) { return line.lateralOf(corner); }).length(),
                                      m_own.plan.thicknessAt(id, line.pointAt(stations.middle())));
        work.area = withoutNoise(work.volume / depth);
        work.volume = withoutNoise(work.volume);
        work.isHole = std::ranges::any_of(twinsOf(id),
                                          [&](const Overlap& twin) { return twin.own.contains(stations.middle()); }) &&
                      !m_other.building.within<Opening>(Bounds::around(work.bounds().centre(), kSliver)).empty();
        return work;
    }

    const Phase& m_own;
    const Phase& m_other;
    WorkAction m_action;
    mutable std::map<WallId, std::vector<Overlap>> m_twins;
};

}  // namespace

bool isSameFabric(const Wall& before, const Wall& after) {
    // To say what a wall is made of, or to show its frame, does not rebuild it.
    const bool isRetyped = before.builtType() != WallType::Unstated && after.builtType() != WallType::Unstated &&
                           before.builtType() != after.builtType();
    const bool isOtherLining =
        before.use == WallUse::Lining && !before.name.empty() && !after.name.empty() && before.name != after.name;
    return before.use == after.use && !isRetyped && !isOtherLining;
}

void dropSlivers(std::vector<Prism>& parts) {
    std::erase_if(parts, [](const Prism& part) {
        const double area = signedArea(part.outline);
        return 2.0 * area < kSameReading * perimeter(part.outline) || volumeOf(part) < kSameReading * area;
    });
}

void addWallWorks(std::vector<Work>& works, const Phase& own, const Phase& other, WorkAction action) {
    const WallComparison comparison(own, other, action);
    std::vector<Work> found;
    for (const WallId id : own.compared<Wall>()) {
        if (!isUnchanged(own, other, id)) {
            append(found, comparison.worksIn(id));
        }
    }
    // What is left of a mitre goes with the wall that made the corner.
    std::ranges::stable_sort(found, std::greater<>(), &Work::volume);
    const std::size_t first = works.size();
    for (Work& work : found) {
        const Bounds bounds = work.bounds();
        const bool isCorner = glm::length(onPlan(bounds.size())) < 2.0 * own.plan[WallId{work.element.id}].thickness;
        const auto larger = !isCorner
                                ? works.end()
                                : std::ranges::find_if(works.begin() + static_cast<std::ptrdiff_t>(first), works.end(),
                                                       [&](const Work& each) {
                                                           return each.kind == work.kind && each.level == work.level &&
                                                                  each.bounds().grown(kTouching).overlaps(bounds);
                                                       });
        if (larger == works.end()) {
            if (work.volume > kLeastWork || (work.isHole && work.volume > work.area * kShallowestHole)) {
                works.push_back(std::move(work));
            }
        } else {
            append(larger->parts, std::move(work.parts));
            larger->area += work.area;
            larger->volume += work.volume;
        }
    }
}

}  // namespace clearspan
