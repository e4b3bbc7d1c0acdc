#include "core/editor/overlay/fit_badges.h"

#include <utility>

#include "core/base/parallel.h"
#include "core/derive/box_place.h"
#include "core/derive/box_shape.h"
#include "core/derive/catalogue.h"
#include "core/derive/opening_shape.h"
#include "core/derive/use_space.h"
#include "core/query/usability.h"

namespace clearspan {
namespace {

constexpr double kBadgeReach = 12.0;  // pixels

BoxId loneBoxIn(std::span<const Subject> inHand) {
    return {inHand.size() == 1 && inHand[0].is<Box>() ? inHand[0].id : 0};
}

/// Above or below the point, as near as the other labels allow.
Pixel freePlaceNear(Pixel at, Pixel size, const std::vector<Rect>& taken) {
    for (const double rows : {1.0, -1.0, 2.0, -2.0, 3.0, -3.0, 4.0}) {
        const Rect place{at + Pixel(0.0, rows * (size.y + 1.0)), size};
        if (!place.overlapsAny(taken)) {
            return place.centre;
        }
    }
    return at + Pixel(0.0, size.y + 1.0);
}

/// Where a badge goes, and what it outlines.
struct Marked {
    Vec3 top{};
    Vec3 centre{};
    Polygon outline;
};

Marked markedOf(const Plan& plan, ElementRef element, const Misfit& misfit) {
    if (element.is<Opening>()) {
        return {misfit.place.value(), misfit.place.value()};
    }
    const Block block = blockOf(plan, BoxId{element.id});
    // A stair that breaks its rule is marked at that place, and not all round.
    return misfit.place ? Marked{*misfit.place, *misfit.place}
                        : Marked{block.at({0.5, 1.0, 0.5}), block.centre(), block.shadow()};
}

}  // namespace

void FitCache::forgetWhatChanged(const Document& document) {
    if (std::exchange(m_revision, document.revision()) == document.revision()) {
        return;
    }

    const Building& building = document.building();
    const std::optional<std::vector<ElementRef>> rebuilt = building.rebuiltAreas().elementsSince(m_seen);
    const std::optional<std::vector<Bounds>> areas = building.rebuiltAreas().since(m_seen);
    if (!areas || !rebuilt) {
        m_verdicts.clear();
        return;
    }
    for (const ElementRef element : *rebuilt) {
        m_verdicts.erase(element);
    }
    for (const BoxId box : building.withinAny<Box>(*areas, kFitReach)) {
        m_verdicts.erase(ElementRef::of(box));
    }
    for (const OpeningId door : building.withinAny<Opening>(*areas, kFitReach)) {
        m_verdicts.erase(ElementRef::of(door));
    }
    // A stair also depends on the plan's rule, which is nowhere in the building.
    for (auto entry = m_verdicts.lower_bound(ElementRef::of(BoxId{}));
         entry != m_verdicts.end() && entry->first.is<Box>();) {
        entry = isStair(document.plan()[BoxId{entry->first.id}]) ? m_verdicts.erase(entry) : std::next(entry);
    }
}

std::map<ElementRef, Misfit> FitCache::misfitsAmong(const Document& document, LevelId level,
                                                    const std::vector<ElementRef>& elements,
                                                    std::span<const Subject> inHand) {
    const Plan& plan = document.plan();
    const Building& building = document.building();
    forgetWhatChanged(document);
    const std::vector<ElementRef> checked = filtered(elements, [&](ElementRef element) {
        const BoxId box{element.id};
        const bool isPiece = element.is<Box>() && !plan[box].parent && plan[box].shape != kGroupShape;
        return (isPiece || element.is<Opening>()) && building.bodyOf(element)->level == level;
    });
    const std::vector<ElementRef> unknown =
        filtered(checked, [&](ElementRef element) { return !m_verdicts.contains(element); });
    constexpr std::size_t kWorthSharing = 6;
    std::vector<std::vector<Misfit>> rough = mapInParallel(
        unknown,
        [&](ElementRef element) {
            return element.is<Box>() ? misfitsOf(plan, building, BoxId{element.id}, Amounts::Rough)
                                     : doorsStruckBy(plan, building, OpeningId{element.id});
        },
        kWorthSharing);
    for (std::size_t i = 0; i < unknown.size(); ++i) {
        m_verdicts[unknown[i]].rough = std::move(rough[i]);
    }
    std::map<ElementRef, Misfit> found;
    for (const ElementRef element : checked) {
        const BoxId box{element.id};
        const Verdict& verdict = m_verdicts.at(element);
        if (const std::optional<Misfit> held = box == loneBoxIn(inHand) ? worstOf(document, element) : std::nullopt) {
            found[element] = *held;
        } else if (!verdict.rough.empty()) {
            found[element] = verdict.rough[0];
        }
    }
    return found;
}

std::optional<Misfit> FitCache::worstOf(const Document& document, ElementRef element) {
    Verdict& verdict = m_verdicts.at(element);
    if (!verdict.exact) {
        verdict.exact =
            element.is<Box>() ? misfitsOf(document.plan(), document.building(), BoxId{element.id}) : verdict.rough;
    }
    return verdict.exact->empty() ? std::nullopt : std::optional(verdict.exact->front());
}

std::vector<FitBadge> placeBadges(const Document& document, FitCache& cache,
                                  const std::map<ElementRef, Misfit>& misfits, std::span<const Subject> inHand,
                                  std::optional<Pixel> pointer, const LayoutContext& context,
                                  const std::vector<Rect>& taken) {
    std::vector<FitBadge> badges;
    for (const auto& [element, misfit] : misfits) {
        const Marked marked = markedOf(document.plan(), element, misfit);
        std::optional<Pixel> at = context.camera.project(marked.top);
        const bool isInHand = inHand.size() == 1 && inHand[0].kind == element.kind && inHand[0].id == element.id;
        const bool showsThrough = context.camera.isParallel() || isInHand;
        if (!at || (!showsThrough && context.isHidden(marked.centre)) ||
            context.isUnderStorey(marked.centre, document.building().bodyOf(element)->level)) {
            continue;
        }
        at = Rect{*at, FitBadge::kSize}.overlapsAny(taken) ? freePlaceNear(*at, FitBadge::kSize, taken) : *at;
        const bool isPointedAt = pointer && inHand.empty() && glm::distance(*at, *pointer) < kBadgeReach;
        const std::string text =
            isInHand || isPointedAt ? describeMisfit(document.plan(), cache.worstOf(document, element).value_or(misfit))
                                    : "";
        // Two doors that collide are marked at one place.
        const auto isSamePlace = [&](const FitBadge& other) { return glm::distance(other.at, *at) < 1.0; };
        if (element.is<Opening>() && !isInHand && std::ranges::any_of(badges, isSamePlace)) {
            continue;
        }
        badges.push_back({*at,
                          showsThrough && !marked.outline.empty()
                              ? segmentsOnScreen(marked.outline, marked.top.y, context.camera, true)
                              : std::vector<Segment>{},
                          text, freePlaceNear(*at, context.labelSize(text), taken)});
    }
    return badges;
}

std::vector<Segment> outlineUseSpaces(const Plan& plan, std::span<const Subject> inHand, const Camera& camera) {
    const BoxId box = loneBoxIn(inHand);
    std::vector<Segment> segments;
    for (const UseSpace& space : plan.has(box) ? useSpacesOf(plan, box) : std::vector<UseSpace>()) {
        append(segments, segmentsOnScreen(space.outline(), space.prism.bounds().low.y, camera, true));
    }
    return segments;
}

}  // namespace clearspan
