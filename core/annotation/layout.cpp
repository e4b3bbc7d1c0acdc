#include "core/annotation/layout.h"

#include <numeric>

namespace clearspan {
namespace {

// What is asked of a new placement, on top of the rules.
constexpr double kNewMargin = 5.0;           // pixels
constexpr double kNewSway = toRadians(0.9);  // of the eye, round what it looks at

/// After a larger turn, the last picture is no guide to the next.
constexpr double kJump = toRadians(25.0);
/// Further apart, two dimensions between the same planes are both worth showing.
constexpr double kRepeatReach = 3.0;
/// Where a label may sit along its line, as shares of the room that it has.
constexpr std::array<double, 5> kSlots{0.5, 0.3, 0.7, 0.1, 0.9};
constexpr int kSamples = 5;
/// In pixels. Unselected furniture and joinery get their sizes only once they are seen this much larger than their
/// text, and with this much air round it, so that zooming in shows more and no view is crowded.
constexpr double kDetailSpare = 52.0;
constexpr double kDetailAir = 9.0;

struct Placement {
    Dimensional drawn;
    Precedent precedent;
    /// How far, in pixels, a sway can move it against its neighbours.
    double play = 0.0;
};

double lengthOf(const Dimensional& drawn) {
    double length = drawn.arc.empty() ? glm::distance(drawn.line[0], drawn.line[1]) : 0.0;
    for (std::size_t i = 1; i < drawn.arc.size(); ++i) {
        length += glm::distance(drawn.arc[i - 1], drawn.arc[i]);
    }
    return length;
}

Rect labelIn(const Dimensional& drawn, std::size_t slot) {
    if (!drawn.arc.empty()) {
        return drawn.label;
    }
    const double spare = std::max(0.0, lengthOf(drawn) - textGap(drawn) - 2.0 * kArrowLength);
    return {(drawn.line[0] + drawn.line[1]) / 2.0 + drawn.headings[1] * (spare * (kSlots.at(slot) - 0.5)),
            drawn.label.size};
}

/// Whether `later` would tell nothing that `shown` does not.
bool repeats(const Annotation& later, const Annotation& shown) {
    if (later.dimension.quantity != Quantity::Length || shown.dimension.quantity != Quantity::Length ||
        later.dimension.subject == shown.dimension.subject ||
        std::abs(later.dimension.value - shown.dimension.value) > kSameReading) {
        return false;
    }
    if (!later.likeness.empty() && later.likeness == shown.likeness && later.dimension.name == shown.dimension.name) {
        return true;
    }
    const bool bothOuterWalls =
        !later.selected && later.dimension.subject.is<Wall>() && shown.dimension.subject.is<Wall>();
    const bool bothRooms = later.dimension.subject.is<Room>() && shown.dimension.subject.is<Room>();
    const Vec3 apart = (later.edges[0].from + later.edges[0].to - shown.edges[0].from - shown.edges[0].to) / 2.0;
    return !bothRooms &&
           std::abs(glm::dot(later.dimension.direction, shown.dimension.direction)) > 1.0 - kTrueDirection &&
           std::abs(glm::dot(apart, shown.dimension.direction)) < kSliver &&
           (bothOuterWalls || glm::length(onPlan(apart)) < kRepeatReach);
}

/// One frame's layout, built up in order of importance.
class Placer {
public:
    Placer(const std::vector<Annotation>& annotations, const LayoutContext& context, const std::vector<Rect>& fixed,
           bool isTyping)
        : m_annotations(annotations), m_context(context), m_fixed(fixed), m_isTyping(isTyping) {}

    /// A `pinned` dimension keeps its edge, and a `watched` one is not hidden by what comes in front of it.
    void add(std::size_t index, const Precedent* precedent, bool pinned, bool watched) {
        const Annotation& annotation = m_annotations[index];
        const auto isRepeated = [&](const Placement& other) {
            return repeats(annotation, m_annotations[other.drawn.index]);
        };
        if ((annotation.edges.empty() && annotation.arcs.empty()) ||
            (!watched && std::ranges::any_of(m_placed, isRepeated))) {
            return;
        }
        std::vector<EdgeChoice> choices = rankedChoices(annotation, m_context.camera, precedent);
        if (pinned && precedent != nullptr && precedent->choice &&
            precedent->choice->edge < annotation.edges.size() + annotation.arcs.size()) {
            choices.insert(choices.begin(), *precedent->choice);
        }
        for (const EdgeChoice& choice : choices) {
            const bool held = precedent != nullptr && precedent->choice && precedent->choice->edge == choice.edge &&
                              precedent->choice->outward == choice.outward;
            const bool isNew = precedent != nullptr && !held;
            std::optional<Placement> placement = fit(annotation, choice, held ? precedent : nullptr, isNew);
            const bool sameEdge = precedent != nullptr && precedent->choice && precedent->choice->edge == choice.edge;
            if (placement &&
                ((held && watched) || isSeen(annotation, *placement, sameEdge, precedent != nullptr && !sameEdge)) &&
                ((watched && m_isTyping) || !runsUnderStorey(annotation, *placement))) {
                placement->drawn.index = index;
                m_placed.push_back(std::move(*placement));
                return;
            }
        }
    }

    /// Where another line runs through a label, it could belong to either. Labels go back to the middle when they can.
    void slideLabels(const std::optional<DimensionId>& watched) {
        const bool isCrowded =
            std::ranges::any_of(m_placed, [&](const Placement& p) { return !m_annotations[p.drawn.index].selected; });
        for (Placement& placement : m_placed) {
            const Dimensional& drawn = placement.drawn;
            const auto isFree = [&](std::size_t slot, double margin) {
                const Rect label = labelIn(drawn, slot).grown(margin);
                return isClear(label.grown(margin > 0.0 && isCrowded ? kDetailAir : 0.0), &placement) &&
                       !isOnALine(label, &placement);
            };
            const std::size_t slots = m_annotations[drawn.index].dimension.id() == watched ? 0
                                      : isFree(placement.precedent.slot, 0.0)              ? 1
                                                                                           : kSlots.size();
            for (std::size_t slot = 0; slot < slots; ++slot) {
                if (isFree(slot, placement.play)) {
                    placement.precedent.slot = slot;
                    placement.drawn.label = labelIn(drawn, slot);
                    break;
                }
            }
        }
    }

    std::vector<Placement>& placed() { return m_placed; }

private:
    /// The crunch rule, and a place for the label.
    std::optional<Placement> fit(const Annotation& annotation, const EdgeChoice& choice, const Precedent* held,
                                 bool isNew) const {
        const Camera& camera = m_context.camera;
        const bool isArc = annotation.dimension.quantity == Quantity::Angle;
        std::optional<Dimensional> drawn =
            isArc ? drawOnArc(annotation, annotation.arcs[choice.edge], m_context, isNew ? kNewMargin : 0.0)
                  : drawOnEdge(annotation, annotation.edges[choice.edge], choice.outward, m_context);
        if (!drawn) {
            return std::nullopt;
        }
        const double sideOnLength = glm::distance(drawn->edge[0], drawn->edge[1]) /
                                    camera.metresPerPixel((drawn->edge[0] + drawn->edge[1]) / 2.0);
        const double play = kNewMargin + std::min(sideOnLength, camera.viewport.y) * kNewSway;
        const double spare = lengthOf(*drawn) - (isArc ? 0.0 : textGap(*drawn));
        const bool isDetail = !annotation.selected && !annotation.dimension.subject.is<Room>();
        if (!isArc && spare < (isDetail ? kDetailSpare : 0.0) + (isNew ? play : 0.0)) {
            return std::nullopt;
        }
        drawn->inverted = spare < 2.0 * kArrowLength + (held != nullptr && held->inverted ? play : 0.0);

        Placement placement{*drawn, {choice, drawn->inverted}, play};
        const double margin = isNew ? play : 0.0;
        // What is not selected is only worth showing where it is in nothing's way.
        if (!annotation.selected && !isArc && std::ranges::any_of(m_placed, [&](const Placement& p) {
                return p.drawn.label.grown(margin).isCrossedBy(drawn->line);
            })) {
            return std::nullopt;
        }
        const auto takes = [&](std::size_t slot, double room) {
            placement.precedent.slot = slot;
            placement.drawn.label = labelIn(*drawn, slot);
            const Rect label = placement.drawn.label.grown(room);
            return isClear(label.grown(isDetail ? kDetailAir : 0.0), nullptr) &&
                   (annotation.selected || !isOnALine(label, nullptr));
        };
        if (held != nullptr && takes(held->slot, 0.0)) {
            return placement;
        }
        for (std::size_t slot = 0; slot < kSlots.size(); ++slot) {
            if (takes(slot, held != nullptr ? kNewMargin : margin)) {
                return placement;
            }
        }
        return std::nullopt;
    }

    bool isClear(const Rect& label, const Placement* own) const {
        const Pixel viewport = m_context.camera.viewport;
        const Rect padded = label.grown(1.0);
        return Rect{viewport / 2.0, viewport - label.size}.contains(label.centre) && !padded.overlapsAny(m_fixed) &&
               std::ranges::none_of(m_placed, [&](const Placement& other) {
                   return &other != own && other.drawn.label.overlaps(padded);
               });
    }

    bool isOnALine(const Rect& label, const Placement* own) const {
        return std::ranges::any_of(
            m_placed, [&](const Placement& other) { return &other != own && label.isCrossedBy(other.drawn.line); });
    }

    /// Most of the edge must show; a little less will do for one in use, and a new one must show from all round the
    /// eye.
    bool isSeen(const Annotation& annotation, const Placement& placement, bool held, bool isNew) const {
        const Camera& camera = m_context.camera;
        const auto seen =
            camera.visiblePart(placement.drawn.edge[0], placement.drawn.edge[1], 0.0).value_or(placement.drawn.edge);
        const std::span<const ElementRef> seeThrough =
            std::span(annotation.seeThrough)
                .first(placement.precedent.choice.value().behindBlock ? 0 : annotation.seeThrough.size());
        const auto shows = [&](Vec3 point) {
            const double sway = glm::distance(camera.eye, point) * kNewSway;
            const auto isCoveredFrom = [&](Pixel off) {
                return m_context.isCovered(camera.eye + (camera.right() * off.x + camera.up() * off.y) * sway, point,
                                           seeThrough);
            };
            return !isCoveredFrom({}) &&
                   !(isNew &&
                     std::ranges::any_of(std::array<Pixel, 4>{{{1, 1}, {-1, -1}, {1, -1}, {-1, 1}}}, isCoveredFrom));
        };
        int needed = !annotation.selected ? (held ? 3 : 4) : (held ? 2 : 3);
        for (int i = 0; needed > 0 && kSamples - i >= needed; ++i) {
            needed -= shows(seen[0] + (seen[1] - seen[0]) * ((i + 0.5) / kSamples)) ? 1 : 0;
        }
        return needed == 0;
    }

    /// A line that is drawn over a storey seems to measure it, so next to none of it may. Eaves and balconies hide the
    /// top of most upright ones, which are judged by their middles.
    bool runsUnderStorey(const Annotation& annotation, const Placement& placement) const {
        // A roof's heights are under it by their nature.
        if (annotation.dimension.subject.is<Roof>() || annotation.dimension.subject.is<RoofOpening>()) {
            return false;
        }
        const auto [from, to] = placement.drawn.edge;
        const auto isUnder = [&](double share) {
            return m_context.isUnderStorey(glm::mix(from, to, share), annotation.dimension.subject.level);
        };
        const bool isUpright = std::abs(annotation.dimension.direction.y) > 1.0 - kTrueDirection;
        return isUpright ? isUnder(0.5) : std::ranges::any_of(kSlots, isUnder);
    }

    const std::vector<Annotation>& m_annotations;
    const LayoutContext& m_context;
    const std::vector<Rect>& m_fixed;
    bool m_isTyping;
    std::vector<Placement> m_placed;
};

}  // namespace

std::vector<Dimensional> DimensionLayout::place(const std::vector<Annotation>& annotations,
                                                const LayoutContext& context, std::vector<Rect>& taken,
                                                const Attention& attention) {
    if (glm::dot(context.camera.forward(), m_lastCamera.forward()) < std::cos(kJump)) {
        forget();
    }
    m_lastCamera = context.camera;

    std::vector<std::size_t> order(annotations.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t index) {
        const Annotation& annotation = annotations[index];
        const bool isRoom = annotation.dimension.subject.is<Room>();
        return std::tuple(!annotation.selected, annotation.rank, !annotation.selected && !isRoom,
                          -annotation.dimension.value);
    });
    // The watched label goes first, so that no other can push it away.
    const auto isWatched = [&](std::size_t index) { return annotations[index].dimension.id() == attention.watched; };
    std::ranges::stable_partition(order, isWatched);

    Placer placer(annotations, context, taken, attention.typing);
    std::map<DimensionId, Precedent> precedents;
    for (const std::size_t index : order) {
        const auto last = m_precedents.find(annotations[index].dimension.id());
        placer.add(index, last != m_precedents.end() ? &last->second : nullptr, attention.typing || isWatched(index),
                   isWatched(index));
        precedents[annotations[index].dimension.id()] = {};
    }
    placer.slideLabels(attention.watched);

    std::vector<Dimensional> result;
    for (Placement& placement : placer.placed()) {
        precedents[annotations[placement.drawn.index].dimension.id()] = placement.precedent;
        result.push_back(std::move(placement.drawn));
    }
    m_precedents = std::move(precedents);
    std::ranges::sort(result, {}, &Dimensional::index);
    std::ranges::transform(result, std::back_inserter(taken), &Dimensional::label);
    return result;
}

}  // namespace clearspan
