#include "core/query/ray_cast.h"

namespace clearspan {

Visibility openedAt(const Plan& plan, LevelId level) {
    Visibility visibility;
    bool above = false;
    for (const LevelId id : plan.levelsUpward()) {
        if (above) {
            visibility.hiddenLevels.insert(id);
        } else if (plan[id].elevation + plan[id].height > plan[level].elevation + 0.5) {
            // Also a lower level that is tall enough to put its ceiling over this one.
            visibility.levelsWithoutCeilings.insert(id);
        }
        above = above || id == level;
    }
    return visibility;
}

std::optional<Hit> castRay(const Building& building, const Ray& ray, const SolidFilter& accepts, double range) {
    std::optional<Hit> best;
    // In growing stretches, so that a near hit costs the same in a plan of any size.
    for (double from = 0.0; from < range && !best;) {
        const double to = std::min(range, from * 4.0 + 16.0);
        for (const Solid* solid : building.solidsAlong(ray.at(from), ray.at(to))) {
            const std::optional<Passage> through = accepts(*solid) ? passage(solid->prism, ray, 1e-9) : std::nullopt;
            if (!through || through->distances.from < -kTolerance || through->distances.from > to) {
                continue;
            }
            const double distance = through->distances.from;
            // At a seam, a hidden side face is hit at the same distance as the surface; the squarer one is real.
            const bool squarer = best && distance < best->distance + 1e-9 &&
                                 glm::dot(through->entryNormal - best->normal, ray.direction) < 0.0;
            if (!best || distance < best->distance - 1e-9 || squarer) {
                best = {ray.at(distance), through->entryNormal, distance,
                        solid->owner,     solid->role,          building.bodyOf(solid->owner)->level};
            }
        }
        from = to;
    }
    return best;
}

SolidFilter visibleSurfaces(const Building& building, const Visibility& visibility) {
    return [&](const Solid& solid) {
        return solid.role != Role::Void && visibility.shows(building.bodyOf(solid.owner)->level, solid.role);
    };
}

std::optional<Hit> pick(const Plan& plan, const Building& building, const Ray& ray, const Visibility& visibility) {
    return castRay(building, ray, [&](const Solid& solid) {
        const bool clickable = solid.role != Role::Void || plan[OpeningId{solid.owner.id}].kind != OpeningKind::Door ||
                               building.doorSwing(OpeningId{solid.owner.id}) == 0.0;
        return clickable && visibility.shows(building.bodyOf(solid.owner)->level, solid.role);
    });
}

}  // namespace clearspan
