// Where a box stands, as distances to what is round it.
#include "core/base/error.h"
#include "core/base/phrase.h"
#include "core/derive/box_place.h"
#include "core/dimension/element_dimensions.h"
#include "core/edit/boxes.h"
#include "core/edit/edit_guard.h"
#include "core/query/clearance.h"
#include "core/query/headroom.h"

namespace clearspan {
namespace {

/// The wider of two opposite gaps is drawn only up to this length.
constexpr double kNearby = 1.5;

Dimension gapTo(const Clearance& clearance, const char* name, BoxId id, Vec2 direction) {
    const Vec3 outward = atHeight(direction, 0.0);
    Dimension gap{
        .name = name, .value = clearance.metres, .movable = {End::Start}, .direction = outward, .rank = Rank::Gap};
    const double inset = std::min(0.02, clearance.heights.length() / 2.0);
    // Low down, where a tape would lie, unless that is hidden.
    for (const double height : {clearance.heights.from + inset, clearance.heights.to}) {
        const Vec3 from = atHeight(clearance.from, height);
        gap.edges.push_back({from, from + outward * clearance.metres, {}, false, gap.edges.empty() ? 0.4 : 0.0});
    }
    gap.set = [=](Transaction& transaction, Subject&, double metres, End) {
        const Plan& plan = transaction.plan();
        requireLength(plan, term("A gap"), metres, std::min(0.0, clearance.metres));
        const double retreat = metres - clearance.metres;
        const std::optional<Clearance> behind =
            clearanceOf(plan, transaction.building(), id, -direction, Obstacles::Walls);
        if (behind && retreat > std::max(behind->metres, 0.0) + kTolerance) {
            throw Error(phrase("It would go %1 into the wall on the other side.",
                               formatLength(retreat - behind->metres, plan.units())));
        }
        moveBox(transaction, id, outward * -retreat);
        // A box that it was in did not count, and may now be nearer.
        const std::optional<Clearance> now =
            clearanceOf(plan, transaction.building(), id, direction, Obstacles::WallsAndBoxes);
        if (now && now->obstacle != clearance.obstacle && std::abs(now->metres - metres) > 1e-6) {
            transaction.remark(phrase("%1 is now nearer, at %2.", titleOf(plan, transaction.building(), now->obstacle),
                                      formatLength(now->metres, plan.units())));
        }
    };
    return gap;
}

Dimension heightAboveFloor(const Plan& plan, BoxId id) {
    const double before = withoutNoise(localBlockOf(plan, id).bounds().low.y);
    return {.name = term("above floor"),
            .value = before,
            .set = [=](Transaction& transaction, Subject&, double metres,
                       End) { moveBox(transaction, id, kUp * (metres - before)); },
            .movable = {End::Finish},
            .direction = kUp};
}

Dimension gapBelow(const UprightGap& below, BoxId id) {
    Dimension gap = spanBetween(term("gap below"), below.foot, kUp, below.metres);
    gap.rank = Rank::Gap;
    gap.movable = {End::Finish};
    gap.set = [id, before = below.metres](Transaction& transaction, Subject&, double metres, End) {
        requireLength(transaction.plan(), term("A gap"), metres, 0.0);
        moveBox(transaction, id, kUp * (metres - before));
    };
    return gap;
}

std::vector<Dimension> gapsInRoom(const Plan& plan, const Building& building, BoxId id) {
    // Square to the walls, as a tape is held, even when the box is askew.
    Vec2 across = squareToWall(plan, id);
    const Vec2 width = rotated({1.0, 0.0}, toRadians(plan[id].angle));
    for (int turn = 0; turn < 3 && glm::dot(across, width) < std::sqrt(0.5) - 1e-9; ++turn) {
        across = leftOf(across);
    }
    std::vector<Dimension> result{heightAboveFloor(plan, id)};
    const auto addPair = [&](const char* before, const char* after, Vec2 axis) {
        const std::size_t first = result.size();
        for (const auto& [name, direction] : {std::pair(before, -axis), std::pair(after, axis)}) {
            if (const auto clearance = clearanceOf(plan, building, id, direction, Obstacles::WallsAndBoxes)) {
                result.push_back(gapTo(*clearance, name, id, direction));
            }
        }
        if (result.size() == first + 2) {
            Dimension& wider = result[first].value > result[first + 1].value ? result[first] : result[first + 1];
            wider.edges.resize(wider.value > kNearby ? 0 : wider.edges.size());
        }
    };
    addPair(term("gap left"), term("gap right"), across);
    addPair(term("gap behind"), term("gap in front"), -leftOf(across));
    if (const std::optional<UprightGap> below = gapToBoxBelow(plan, building, id)) {
        result.push_back(gapBelow(*below, id));
    }
    return result;
}

std::vector<Dimension> gapsInParent(const Plan& plan, BoxId id) {
    const std::array<const char*, 3> names{term("from left"), term("from bottom"), term("from back")};
    const Block outer = blockOf(plan, plan[id].parent);
    const Bounds extent = extentInParent(plan, id);
    std::vector<Dimension> result;
    for (const int axis : {0, 2, 1}) {
        // On the part's front, which is the side that is usually open.
        Vec3 start(extent.centre().x, extent.centre().y, extent.high.z);
        start[axis] = 0.0;
        Dimension gap = spanBetween(names.at(static_cast<std::size_t>(axis)), outer.at(start / outer.size),
                                    outer.frame.axis(axis), extent.low[axis]);
        gap.rank = Rank::Gap;
        gap.movable = {End::Finish};
        gap.set = [id, direction = gap.direction, before = gap.value](Transaction& transaction, Subject&, double metres,
                                                                      End) {
            moveBox(transaction, id, direction * (metres - before));
        };
        result.push_back(std::move(gap));
    }
    return result;
}

}  // namespace

std::vector<Dimension> boxGaps(const Plan& plan, const Building& building, BoxId id) {
    return plan[id].parent ? gapsInParent(plan, id) : gapsInRoom(plan, building, id);
}

}  // namespace clearspan
