#include "core/query/tape.h"

namespace clearspan {
namespace {

constexpr double kSquareLock = toRadians(4.0);
constexpr double kLevelLock = toRadians(3.0);
/// How near a wall the run must start to take that wall's axes.
constexpr double kOnWall = 0.01;
/// The radius of the bundle of rays that tells a run along a surface from one along a seam.
constexpr double kBundle = 1e-6;
constexpr double kUnderTop = 1e-3;

/// What stops a run, besides bare masonry. Only a tape in the hand meets skirting.
enum class Linings { Ignored, Stop, StopWithSkirting };

std::vector<const Solid*> masonryAlong(const Building& building, const Ray& ray, Interval range,
                                       Linings linings = Linings::Stop) {
    std::vector<const Solid*> solids = building.solidsAlong(ray.at(range.from), ray.at(range.to));
    std::erase_if(solids, [&](const Solid* solid) {
        return !(stopsTape(solid->role) || (solid->role == Role::Skirting && linings == Linings::StopWithSkirting)) ||
               (solid->lining && linings == Linings::Ignored);
    });
    return solids;
}

Intervals insideOf(const std::vector<const Solid*>& solids, const Ray& ray) {
    Intervals inside;
    for (const Solid* solid : solids) {
        // The slopes of a roof may miss each other by a fraction of a micron.
        if (const std::optional<Passage> through =
                passage(solid->prism, ray, solid->prism.soffit ? kBundle / 2.0 : 0.0)) {
            inside.push_back(through->distances);
        }
    }
    return merged(inside, 10.0 * kBundle);
}

/// The stretches of the ray that are within the masonry, and not merely on its surface.
Intervals blockedStretches(const Building& building, const Ray& ray, Interval range, Linings linings = Linings::Stop) {
    std::vector<const Solid*> touched;
    Intervals exact;
    bool grazes = false;
    for (const Solid* solid : masonryAlong(building, ray, range, linings)) {
        if (const std::optional<Passage> through = passage(solid->prism, ray, 2.0 * kBundle)) {
            touched.push_back(solid);
            exact.push_back(through->distances);
            grazes = grazes || through->alongFace;
        }
    }
    Intervals blocked = merged(exact, kBundle);
    if (grazes) {
        // A point on a face is buried only if there is masonry all round it.
        const Vec3 u =
            glm::normalize(glm::cross(ray.direction, std::abs(ray.direction.y) < 0.9 ? kUp : Vec3(1.0, 0.0, 0.0)));
        const Vec3 v = glm::cross(ray.direction, u);
        for (int i = 0; i < 8; ++i) {
            const Vec2 spoke = rotated({kBundle, 0.0}, toRadians(45.0 * i + 19.0));
            blocked = intersected(blocked, insideOf(touched, {ray.origin + u * spoke.x + v * spoke.y, ray.direction}));
        }
        // The bundle meets a slanting face a hair from where the ray itself does.
        for (Interval& stretch : blocked) {
            for (const Interval& solid : exact) {
                stretch.from = std::abs(solid.from - stretch.from) < 20.0 * kBundle ? solid.from : stretch.from;
                stretch.to = std::abs(solid.to - stretch.to) < 20.0 * kBundle ? solid.to : stretch.to;
            }
        }
    }
    std::erase_if(blocked, [](Interval stretch) { return stretch.length() < 20.0 * kBundle; });
    return blocked;
}

/// The directions of the walls that the point is on; the world's x axis when there are none.
std::vector<Vec2> axesAt(const Plan& plan, const Building& building, Vec3 point) {
    std::vector<Vec2> axes;
    for (const Solid* solid : building.solidsWithin(Bounds::around(point, kOnWall))) {
        if (solid->role == Role::Wall && distanceTo(solid->prism.outline, onPlan(point)) <= kOnWall) {
            axes.push_back(plan.centreLine(WallId{solid->owner.id}).tangentNear(onPlan(point)).direction);
        }
    }
    return axes.empty() ? std::vector<Vec2>{{1.0, 0.0}} : axes;
}

Straightening locksFor(Vec3 run, const std::vector<Vec2>& axes) {
    const double flat = glm::length(onPlan(run));
    if (std::atan2(flat, std::abs(run.y)) <= kSquareLock) {
        return {.upright = true};
    }
    Straightening locks{.level = std::atan2(std::abs(run.y), flat) <= kLevelLock};
    double closest = std::sin(kSquareLock) * flat;
    for (const Vec2 wall : axes) {
        for (const Vec2 axis : {wall, leftOf(wall)}) {
            if (const double off = std::abs(cross(axis, onPlan(run))); off <= closest) {
                closest = off;
                locks.axis = axis;
            }
        }
    }
    // Within the cone round the axis itself, the run goes onto it even if it climbs by more than 3°.
    locks.level = locks.level || (locks.axis && std::hypot(closest, run.y) <= std::sin(kSquareLock) * glm::length(run));
    return locks;
}

/// A wall's top is only where the view cuts it open, so an end on it counts as being in the plaster.
/// Moves such an end across to the face that looks towards `other`.
Vec3 offWallTop(const Plan& plan, const Building& building, Vec3 end, Vec3 other) {
    const double flat = glm::distance(onPlan(end), onPlan(other));
    if (flat < kTolerance) {
        return end;
    }
    const Vec2 heading = onPlan(other - end) / flat;
    const bool onTop =
        std::ranges::any_of(building.solidsWithin(Bounds::around(end, kUnderTop)), [&](const Solid* solid) {
            const WallId wall{solid->owner.id};
            return solid->role == Role::Wall && solid->prism.touches(end, kBundle) &&
                   std::abs(building.topOf(plan, wall, onPlan(end)).at(onPlan(end)) - end.y) < kBundle &&
                   std::abs(cross(plan.centreLine(wall).tangentNear(onPlan(end)).direction, heading)) > 0.5;
        });
    const Ray underTop{end - kUp * kUnderTop, atHeight(heading, 0.0)};
    for (const Interval blocked : onTop&& isInMasonry(building, underTop.origin)
                                      ? blockedStretches(building, underTop, {-kSliver, flat})
                                      : Intervals{}) {
        if (blocked.contains(0.0) && blocked.to < flat - kBundle) {
            return end + underTop.direction * blocked.to;
        }
    }
    return end;
}

bool isOnTimber(const Building& building, Vec3 point) {
    return std::ranges::any_of(building.solidsWithin(Bounds::around(point, kBundle)), [&](const Solid* solid) {
        return solid->role == Role::Timber && solid->prism.touches(point, kBundle) &&
               !solid->prism.encloses(point, kBundle);
    });
}

Vec3 lockedRun(Vec3 run, const Straightening& locks) {
    const Vec2 flat = locks.axis ? *locks.axis * glm::dot(*locks.axis, onPlan(run)) : onPlan(run);
    return atHeight(locks.upright ? Vec2() : flat, locks.level ? 0.0 : run.y);
}

}  // namespace

TapeReading measure(const Plan& plan, const Building& building, Vec3 from, Vec3 to, bool lock) {
    const bool locks = lock && glm::distance(from, to) >= kTolerance;
    return measureLocked(plan, building, from, to,
                         locks ? locksFor(to - from, axesAt(plan, building, from)) : Straightening{});
}

TapeReading measureLocked(const Plan& plan, const Building& building, Vec3 from, Vec3 to, const Straightening& locks) {
    // A framed wall is drawn bare, so a tape that is hooked on its timber measures what is seen.
    const bool bare = isOnTimber(building, from) || isOnTimber(building, to);
    to = from + lockedRun(to - from, locks);
    const Vec3 start = bare ? from : offWallTop(plan, building, from, to);
    const Vec3 finish = bare ? to : offWallTop(plan, building, to, start);
    TapeReading reading{.from = start,
                        .to = start,
                        .clipped = start != from || finish != to,
                        .bareTimber = bare,
                        .straightening = locks};
    const Vec3 run = finish - start;
    if (glm::length(run) < kTolerance) {
        return reading;
    }
    const Ray ray{start, glm::normalize(run)};
    Interval clear{0.0, glm::length(run)};
    for (const Interval blocked : blockedStretches(building, ray, {-kSliver, clear.to + kSliver},
                                                   bare ? Linings::Ignored : Linings::StopWithSkirting)) {
        if (blocked.to <= clear.from + kBundle || blocked.from >= clear.to - kBundle) {
            continue;
        }
        reading.clipped = true;
        if (blocked.from < -kBundle) {
            clear.from = std::min(blocked.to, clear.to);
        } else {
            clear.to = std::max(blocked.from, clear.from);
        }
    }
    reading.from = ray.at(clear.from);
    reading.to = ray.at(clear.to);
    reading.metres = withoutNoise(clear.length());
    return reading;
}

std::optional<SpanEnd> masonryAhead(const Building& building, const Ray& ray, double range) {
    for (double reach = std::min(range, 12.0);; reach = std::min(range, reach * 4.0)) {
        for (const Interval blocked : blockedStretches(building, ray, {0.0, reach})) {
            if (blocked.to <= kBundle || blocked.from > reach) {
                continue;
            }
            for (const Solid* solid : masonryAlong(building, ray, {blocked.from - kSliver, blocked.from + kSliver})) {
                const std::optional<Passage> through = passage(solid->prism, ray, 2.0 * kBundle);
                if (through && std::abs(through->distances.from - blocked.from) < kBundle &&
                    through->distances.length() > kBundle) {
                    return SpanEnd{ray.at(blocked.from), through->entryNormal, solid->owner};
                }
            }
            return std::nullopt;
        }
        if (reach >= range) {
            return std::nullopt;
        }
    }
}

bool isInMasonry(const Building& building, Vec3 point) {
    const Intervals blocked = blockedStretches(building, {point, kUp}, {-kSliver, kSliver});
    return std::ranges::any_of(blocked, [](Interval stretch) { return stretch.contains(0.0, -kBundle); });
}

}  // namespace clearspan
