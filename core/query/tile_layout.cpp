#include "core/query/tile_layout.h"

#include "core/geometry/extent.h"

namespace clearspan {
namespace {

/// As a share of a whole piece.
constexpr double kLargestSliver = 0.25;
constexpr int kShiftsTried = 96;
/// A shorter edge is a detail that any layout has to be notched round.
constexpr double kShortestEdge = 0.15;
constexpr double kMostJointsDrawn = 40000.0;

/// Pieces in a line. The first starts at `origin`.
struct Course {
    double origin = 0.0;
    double size = 0.0;
    double pitch = 0.0;

    double startOf(long index) const { return origin + static_cast<double>(index) * pitch; }
    long firstAfter(double at) const { return std::lround(std::floor((at + kTouching - size - origin) / pitch)) + 1; }
    long lastBefore(double at) const { return std::lround(std::ceil((at - kTouching - origin) / pitch)) - 1; }
    /// What is left of the piece at an edge. `inwards` is 1 if the surface lies beyond that edge, and otherwise -1.
    double cutAt(double edge, double inwards) const {
        return std::min(size,
                        inwards > 0.0 ? startOf(firstAfter(edge)) + size - edge : edge - startOf(lastBefore(edge)));
    }
    Course shifted(double by) const { return {origin + by, size, pitch}; }
};

double leastCut(const Course& course, const std::vector<Polygon>& rings, int axis, const std::vector<double>& shifts) {
    double least = course.size;
    for (const Polygon& ring : rings) {
        for (const auto [from, to] : sidesOf(ring)) {
            const double inwards = -leftOf(glm::normalize(to - from))[axis];
            if (std::abs(inwards) < 0.97 || glm::distance(from, to) < kShortestEdge) {
                continue;
            }
            for (const double shift : shifts) {
                const double one = course.shifted(shift).cutAt(from[axis], inwards);
                const double other = course.shifted(shift).cutAt(to[axis], inwards);
                // A crooked edge that crosses a joint leaves a wedge.
                const bool crosses = std::abs(std::abs(one - other) - std::abs(from[axis] - to[axis])) >
                                     course.pitch - course.size + kTouching;
                least = std::min({least, one, crosses ? 0.0 : other});
            }
        }
    }
    return least;
}

Course courseOver(Interval extent, double size, double joint, std::optional<double> first,
                  const std::function<double(const Course&)>& score) {
    const double pitch = size + joint;
    if (first) {
        return {extent.from + std::min(*first, size) - size, size, pitch};
    }
    const Course onTile{extent.middle() - size / 2.0, size, pitch};
    const Course onJoint = onTile.shifted(pitch / 2.0);
    if (extent.length() <= size + kTouching) {
        return onTile;
    }
    Course best = score(onJoint) > score(onTile) + kTouching ? onJoint : onTile;
    double bestScore = score(best);
    const bool leavesSliver = bestScore < kLargestSliver * size;
    for (int i = 1; leavesSliver && i < kShiftsTried; ++i) {
        const Course tried = onTile.shifted(pitch * i / kShiftsTried);
        if (const double least = score(tried); least > bestScore + kSliver) {
            best = tried;
            bestScore = least;
        }
    }
    return best;
}

/// The number of the course's pieces that reach into any of the regions.
std::size_t piecesOver(const Course& course, const std::vector<Region>& regions,
                       const std::vector<Region>* also = nullptr) {
    const auto indicesOf = [&](const std::vector<Region>& parts) {
        return merged(mapped<Interval>(parts,
                                       [&](const Region& part) {
                                           const Interval extent =
                                               extentOf(part.outline, [](Vec2 corner) { return corner.x; });
                                           return Interval{static_cast<double>(course.firstAfter(extent.from)),
                                                           static_cast<double>(course.lastBefore(extent.to) + 1)};
                                       }),
                      0.0);
    };
    double count = 0.0;
    for (const Interval indices :
         also != nullptr ? intersected(indicesOf(regions), indicesOf(*also)) : indicesOf(regions)) {
        count += std::max(0.0, indices.length());
    }
    return static_cast<std::size_t>(std::llround(count));
}

void addJointsAlong(std::vector<Polygon>& joints, const std::vector<Region>& regions, const Line& line) {
    for (const Region& region : regions) {
        for (const Interval chord : chordsAcross(region, line)) {
            joints.push_back({line.at(chord.from), line.at(chord.to)});
        }
    }
}

}  // namespace

TileLayout layOutTiles(const Tiling& tiling, const std::vector<Region>& surface, Vec2 direction) {
    // In here x runs along the rows and y across them.
    const Vec2 along = direction * (tiling.isMirrored ? -1.0 : 1.0);
    const Vec2 across = -leftOf(direction);
    std::vector<Region> area;
    for (Region region : surface) {
        const auto toRows = [&](Polygon& ring) {
            std::ranges::transform(ring, ring.begin(),
                                   [&](Vec2 point) { return Vec2(glm::dot(point, along), glm::dot(point, across)); });
            if (tiling.isMirrored) {
                std::ranges::reverse(ring);
            }
        };
        toRows(region.outline);
        std::ranges::for_each(region.holes, toRows);
        append(area, tiling.edgeGap > 0.0 ? shrunk(region, tiling.edgeGap) : std::vector{region});
    }
    const std::vector<Polygon> rings = ringsOf(area);
    TileLayout layout;
    if (rings.empty()) {
        return layout;
    }
    const Interval xs = extentOf(rings | std::views::join, [](Vec2 corner) { return corner.x; });
    const Interval ys = extentOf(rings | std::views::join, [](Vec2 corner) { return corner.y; });
    const double step = tiling.stagger * (tiling.length + tiling.joint);
    const std::vector<double> shifts{0.0, step, 2.0 * step};
    const Course columns = courseOver(xs, tiling.length, tiling.joint, tiling.firstLength,
                                      [&](const Course& course) { return leastCut(course, rings, 0, shifts); });
    const Course rows = courseOver(ys, tiling.width, tiling.joint, tiling.firstWidth,
                                   [&](const Course& course) { return leastCut(course, rings, 1, {0.0}); });
    layout.first = withoutNoise(
        glm::min(Vec2(columns.cutAt(xs.from, 1.0), rows.cutAt(ys.from, 1.0)), Vec2(xs.length(), ys.length())));
    layout.last = withoutNoise(
        glm::min(Vec2(columns.cutAt(xs.to, -1.0), rows.cutAt(ys.to, -1.0)), Vec2(xs.length(), ys.length())));

    const bool isDrawn = (xs.length() / columns.pitch + 1.0) * (ys.length() / rows.pitch + 1.0) < kMostJointsDrawn;
    const long firstRow = rows.firstAfter(ys.from);
    for (long row = firstRow; row <= rows.lastBefore(ys.to); ++row) {
        const Course course = columns.shifted(step * static_cast<double>(row - firstRow));
        const Polygon band = rectangle({xs.middle(), rows.startOf(row) + rows.size / 2.0}, {1.0, 0.0},
                                       xs.length() + 2.0 * columns.pitch, rows.size - 2.0 * kTouching);
        const std::vector<Region> covered = sharedBy({band}, rings);
        const std::vector<Region> open = difference({band}, rings);
        const std::size_t cut = piecesOver(course, covered, &open);
        layout.cut += cut;
        layout.whole += piecesOver(course, covered) - cut;
        if (isDrawn) {
            addJointsAlong(layout.joints, area, {{0.0, rows.startOf(row) - tiling.joint / 2.0}, {1.0, 0.0}});
            for (long i = course.firstAfter(xs.from) + 1; i <= course.lastBefore(xs.to); ++i) {
                addJointsAlong(layout.joints, covered, {{course.startOf(i) - tiling.joint / 2.0, 0.0}, {0.0, 1.0}});
            }
        }
    }
    for (Vec2& point : layout.joints | std::views::join) {
        point = along * point.x + across * point.y;
    }
    return layout;
}

}  // namespace clearspan
