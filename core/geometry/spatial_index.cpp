// The only file that knows Boost.Geometry.
#include "core/geometry/spatial_index.h"

#include <boost/geometry/algorithms/comparable_distance.hpp>
#include <boost/geometry/algorithms/equals.hpp>
#include <boost/geometry/algorithms/intersects.hpp>
#include <boost/geometry/geometries/box.hpp>
#include <boost/geometry/geometries/point.hpp>
#include <boost/geometry/geometries/segment.hpp>
#include <boost/geometry/index/rtree.hpp>
#include <boost/geometry/strategies/strategies.hpp>
#include <boost/iterator/function_output_iterator.hpp>

#include <algorithm>
#include <atomic>
#include <map>
#include <mutex>
#include "core/base/flat_map.h"

namespace clearspan {
namespace {

namespace bg = boost::geometry;
using TreePoint = bg::model::point<double, 3, bg::cs::cartesian>;
using TreeBox = bg::model::box<TreePoint>;
using Entry = std::pair<TreeBox, SpatialIndex::Key>;

/// Lets a segment that runs along a box's surface find it.
constexpr double kPadding = 1e-5;

TreePoint treePoint(Vec3 point) { return {point.x, point.y, point.z}; }
Vec3 worldPoint(const TreePoint& point) { return {point.get<0>(), point.get<1>(), point.get<2>()}; }

TreeBox treeBox(const Bounds& bounds) { return {treePoint(bounds.low - kPadding), treePoint(bounds.high + kPadding)}; }
Bounds worldBounds(const TreeBox& box) { return {worldPoint(box.min_corner()), worldPoint(box.max_corner())}; }

std::uint32_t familyOf(SpatialIndex::Key key) { return static_cast<std::uint32_t>(key >> 32U); }

}  // namespace

/// Each family has a tree of its own, so that a search for doors meets no walls. New keys wait until a query needs
/// them, since packing many at once is several times as fast as inserting each.
struct SpatialIndex::Tree {
    struct Place {
        Bounds bounds;
        bool isEntered = false;
    };
    using Entries = bg::index::rtree<Entry, bg::index::quadratic<16>>;
    using Families = std::map<std::uint32_t, Entries>;

    Families families;
    FlatMap<Place> places;
    std::vector<Key> waiting;
    std::atomic<bool> isSettled = true;
    std::mutex settling;

    const Families& settled() {
        if (!isSettled) {
            const std::scoped_lock lock(settling);
            enterWaiting();
            isSettled = true;
        }
        return families;
    }

    void enterWaiting() {
        std::map<std::uint32_t, std::vector<Entry>> arrivals;
        for (const Key key : std::exchange(waiting, {})) {
            if (const auto found = places.find(key);
                found != places.end() && !std::exchange(found.value().isEntered, true)) {
                arrivals[familyOf(key)].emplace_back(treeBox(found->second.bounds), key);
            }
        }
        for (auto& [family, fresh] : arrivals) {
            if (Entries& entries = families[family]; fresh.size() > entries.size()) {
                fresh.insert(fresh.end(), entries.begin(), entries.end());
                entries = Entries(fresh);
            } else {
                entries.insert(fresh);
            }
        }
    }

    template <class Shape, class Visit>
    void forEachTouching(const Shape& shape, Family family, const Visit& visit) {
        for (const auto& [own, entries] : settled()) {
            if (family.value_or(own) == own) {
                entries.query(bg::index::intersects(shape), boost::make_function_output_iterator(std::cref(visit)));
            }
        }
    }

    template <class Shape>
    std::vector<Key> touching(const Shape& shape, Family family = {}) {
        std::vector<Key> keys;
        forEachTouching(shape, family, [&](const Entry& entry) {
            keys.reserve(32);  // most searches then allocate once
            keys.push_back(entry.second);
        });
        std::ranges::sort(keys);
        return keys;
    }

    /// The areas of one edit mostly lie on top of each other, and one search then does for many of them. They are
    /// padded already.
    void addTouchingAny(std::span<Bounds> areas, Family family, std::vector<Key>& keys) {
        constexpr std::size_t kMostInOneSearch = 48;
        Bounds all;
        double covered = 0.0;
        for (const Bounds& area : areas) {
            all.add(area);
            covered += area.size().x * area.size().z;
        }
        if (areas.size() > 1 && (areas.size() > kMostInOneSearch || all.size().x * all.size().z > 16.0 * covered)) {
            const int axis = all.size().x > all.size().z ? 0 : 2;
            std::ranges::nth_element(areas, areas.begin() + std::ssize(areas) / 2, {},
                                     [&](const Bounds& area) { return area.low[axis] + area.high[axis]; });
            addTouchingAny(areas.first(areas.size() / 2), family, keys);
            addTouchingAny(areas.subspan(areas.size() / 2), family, keys);
            return;
        }
        forEachTouching(TreeBox(treePoint(all.low), treePoint(all.high)), family, [&](const Entry& entry) {
            const Bounds found = worldBounds(entry.first);
            if (std::ranges::any_of(areas, [&](const Bounds& area) { return area.overlaps(found); })) {
                keys.push_back(entry.second);
            }
        });
    }
};

SpatialIndex::SpatialIndex() : m_tree(std::make_unique<Tree>()) {}
SpatialIndex::SpatialIndex(const SpatialIndex& other) : SpatialIndex() {
    m_tree->families = other.m_tree->settled();
    m_tree->places = other.m_tree->places;
}
SpatialIndex::SpatialIndex(SpatialIndex&& other) noexcept = default;
SpatialIndex::~SpatialIndex() = default;

SpatialIndex& SpatialIndex::operator=(SpatialIndex other) noexcept {
    std::swap(m_tree, other.m_tree);
    return *this;
}

void SpatialIndex::set(Key key, const Bounds& bounds) {
    if (const auto found = m_tree->places.find(key); found != m_tree->places.end()) {
        if (found->second.bounds == bounds) {
            return;
        }
        if (found->second.isEntered) {
            m_tree->families.at(familyOf(key)).remove(Entry{treeBox(found->second.bounds), key});
        }
        m_tree->places.erase(found);
    }
    if (!bounds.empty()) {
        m_tree->places[key] = {bounds};
        m_tree->waiting.push_back(key);
        m_tree->isSettled = false;
    }
}

Bounds SpatialIndex::boundsOf(Key key) const {
    const auto found = m_tree->places.find(key);
    return found != m_tree->places.end() ? found->second.bounds : Bounds{};
}

Bounds SpatialIndex::bounds() const {
    Bounds all;
    for (const auto& [family, entries] : m_tree->settled()) {
        all.add(entries.empty() ? Bounds() : worldBounds(entries.bounds()));
    }
    return all;
}

std::vector<SpatialIndex::Key> SpatialIndex::within(const Bounds& area, Family family) const {
    return area.empty() ? std::vector<Key>{} : m_tree->touching(treeBox(area), family);
}

std::vector<SpatialIndex::Key> SpatialIndex::withinAny(std::span<const Bounds> areas, double reach,
                                                       Family family) const {
    std::vector<Bounds> reached;
    reached.reserve(areas.size());
    for (const Bounds& area : areas) {
        if (!area.empty()) {
            reached.push_back(area.grown(reach).grown(kPadding));
        }
    }
    std::vector<Key> keys;
    if (!reached.empty()) {
        m_tree->addTouchingAny(reached, family, keys);
    }
    std::ranges::sort(keys);
    keys.erase(std::ranges::unique(keys).begin(), keys.end());
    return keys;
}

std::vector<SpatialIndex::Key> SpatialIndex::along(Vec3 from, Vec3 to) const {
    return m_tree->touching(bg::model::segment<TreePoint>(treePoint(from), treePoint(to)));
}

}  // namespace clearspan
