#include "core/annotation/plan_layout.h"

#include <algorithm>
#include <numeric>

namespace clearspan {
namespace {

// In pixels.
constexpr double kPlanStandOff = 22.0;
constexpr double kFirstRow = 30.0;
constexpr double kRowPitch = 24.0;
constexpr double kFirstRowInRoom = 13.0;
constexpr double kRowPitchInRoom = 19.0;
constexpr double kPlanWitnessOverrun = 5.0;
constexpr double kChainWitness = 12.0;
constexpr double kRoomForDetail = 24.0;

struct Stand {
    DimensionEdge edge;
    Vec3 outward{};
    double pixels = 0.0;
};

/// The places for the line, best first.
std::vector<Stand> standsFor(const Annotation& annotation, const LayoutContext& context) {
    if (annotation.edges.empty() || std::abs(annotation.dimension.direction.y) > kTrueDirection ||
        annotation.dimension.value <= kTolerance) {
        return {};
    }
    const Vec3 side = atHeight(annotation.planSide, 0.0);
    if (annotation.chainRow && annotation.isInRoom) {
        return {{annotation.edges[0], side, kFirstRowInRoom + kRowPitchInRoom * (*annotation.chainRow - 1)}};
    }
    if (annotation.chainRow) {
        return {{annotation.edges[0], side,
                 *annotation.chainRow == 0 ? 0.0 : kFirstRow + kRowPitch * (*annotation.chainRow - 1)}};
    }
    const double pixels = kPlanStandOff * (annotation.selected ? 1.0 : 0.6);
    if (side != Vec3(0.0)) {
        return {{annotation.edges[0], side, pixels}, {annotation.edges[0], side, pixels * 2.0}};
    }
    std::vector<Stand> stands;
    for (const DimensionEdge& edge : annotation.edges) {
        for (const Vec3 outward : edge.outwards) {
            if (std::abs(outward.y) < kTrueDirection) {
                stands.push_back({edge, outward, pixels});
            }
        }
    }
    std::ranges::stable_partition(stands, [&](const Stand& stand) {
        const auto isClearAt = [&](double share) {
            return !context.isHidden((stand.edge.from + stand.edge.to) / 2.0 +
                                     stand.outward * (share * stand.pixels * context.camera.scale));
        };
        return isClearAt(0.1) && isClearAt(1.0);
    });
    return stands.empty() ? std::vector<Stand>{{annotation.edges[0]}} : stands;
}

DimensionEdge drawnEdgeOf(const Annotation& annotation, const Stand& stand, const LayoutContext& context) {
    const Vec3 aside = stand.outward * context.camera.scale * stand.pixels;
    return {glm::mix(stand.edge.from, stand.edge.to, annotation.inOpen.from) + aside,
            glm::mix(stand.edge.from, stand.edge.to, annotation.inOpen.to) + aside};
}

/// Whether it is one of the lengths that a plan shows in its rooms unasked.
bool isInsideLink(const Annotation& annotation) {
    return (annotation.chainRow == 0 || annotation.isInRoom) && !annotation.selected && !annotation.dimension.locked;
}

std::optional<Dimensional> drawAt(const Annotation& annotation, const Stand& stand, const LayoutContext& context) {
    const Vec3 perPixel = stand.outward * context.camera.scale;
    std::optional<Dimensional> drawn = drawOnEdge(annotation, drawnEdgeOf(annotation, stand, context), 0, context);
    if (!drawn) {
        return std::nullopt;
    }
    // A line that goes on under a unit has no tick there.
    drawn->endShown = {drawn->endShown[0] && annotation.inOpen.from == 0.0,
                       drawn->endShown[1] && annotation.inOpen.to == 1.0};
    for (const Vec3 end : {stand.edge.from, stand.edge.to}) {
        const double from = annotation.chainRow ? stand.pixels - kChainWitness : 3.0;
        if (const auto witness = stand.pixels > 0.0 ? onScreen(context.camera, end + perPixel * from,
                                                               end + perPixel * (stand.pixels + kPlanWitnessOverrun))
                                                    : std::nullopt) {
            drawn->witnessLines.push_back(*witness);
        }
    }
    drawn->turned = !annotation.selected && std::abs(drawn->headings[1].y) > 0.9;
    if (drawn->turned) {
        std::swap(drawn->label.size.x, drawn->label.size.y);
    }
    return drawn;
}

class PlanPlacer {
public:
    PlanPlacer(const LayoutContext& context, std::vector<Rect>& taken) : m_context(context), m_taken(taken) {}

    void add(const Annotation& annotation, std::size_t index) {
        for (const DimensionArc& arc : annotation.arcs) {
            const bool isLevel = std::abs(arc.from.y) + std::abs(arc.towards.y) < kTrueDirection;
            // A piece that is square to its wall is plainly so.
            const std::optional<Dimensional> drawn =
                isLevel && std::abs(std::remainder(annotation.dimension.value,
                                                   annotation.dimension.subject.is<Box>() ? 90.0 : 360.0)) > kTolerance
                    ? drawOnArc(annotation, arc, m_context, 0.0)
                    : std::nullopt;
            if (drawn && keep(*drawn, index, false)) {
                return;
            }
        }
        const std::vector<Stand> stands = standsFor(annotation, m_context);
        for (const bool aside : {false, true}) {
            for (const Stand& stand : stands) {
                const std::optional<Dimensional> drawn = drawAt(annotation, stand, m_context);
                if (drawn && (aside ? addAside(annotation, *drawn, index) : addInLine(annotation, *drawn, index))) {
                    return;
                }
            }
        }
        // A chain with a link missing would not add up, so the link stays and only its text goes.
        // In a room, each link is a length of its own.
        if (std::optional<Dimensional> drawn = annotation.chainRow && !annotation.isInRoom && !stands.empty()
                                                   ? drawAt(annotation, stands[0], m_context)
                                                   : std::nullopt) {
            drawn->text.clear();
            drawn->label = {Pixel(-1e6), {}};
            drawn->aside = true;
            drawn->index = index;
            m_placed.push_back(*drawn);
        }
    }

    std::vector<Dimensional>& placed() { return m_placed; }

private:
    bool addInLine(const Annotation& annotation, Dimensional drawn, std::size_t index) {
        const double spare = glm::distance(drawn.line[0], drawn.line[1]) - textGap(drawn);
        const bool isDetail = !annotation.selected && !annotation.chainRow && !annotation.dimension.locked;
        drawn.inverted = !annotation.chainRow && spare < 2.0 * kArrowLength;
        const Pixel middle = drawn.label.centre;
        return spare >= (isDetail              ? kRoomForDetail
                         : annotation.chainRow ? -2.0
                                               : 0.0) &&
               std::ranges::any_of(std::array{0.0, -0.2, 0.2, -0.4, 0.4, -0.5, 0.5}, [&](double slot) {
                   drawn.label.centre = middle + drawn.headings[1] * (std::max(0.0, spare - 2.0 * kArrowLength) * slot);
                   return keep(drawn, index, !annotation.chainRow.has_value());
               });
    }

    bool addAside(const Annotation& annotation, Dimensional drawn, std::size_t index) {
        const double length = glm::distance(drawn.line[0], drawn.line[1]);
        // Inside the building, a value beside a link that is shorter than itself would seem to be another's.
        const double shortest = annotation.chainRow == 0 ? textGap(drawn)
                                : annotation.isInRoom    ? textGap(drawn) / 3.0
                                                         : 6.0;
        if (!annotation.selected && !annotation.dimension.locked && (!annotation.chainRow || length < shortest)) {
            return false;
        }
        const Pixel middle = drawn.label.centre;
        const Pixel along = drawn.headings[1];
        const Pixel across = leftOf(along) * (glm::dot(leftOf(along), annotation.planSide) < 0.0 ? -1.0 : 1.0);
        const double breadth = glm::dot(drawn.label.size, glm::abs(across)) / 2.0;
        const double beyond = (length + textGap(drawn)) / 2.0 + kArrowLength + 6.0;
        drawn.aside = true;
        drawn.inverted = !annotation.chainRow && length < 2.0 * kArrowLength + 4.0;
        const std::vector<Pixel> offsets =
            annotation.chainRow == 0 ? std::vector{across * -(breadth + 3.0), across * (breadth + 3.0)}
            : annotation.isInRoom    ? std::vector{across * (breadth + 3.0)}
            : annotation.chainRow    ? std::vector{across * -(breadth + 3.0)}
                                     : std::vector{across * (breadth + 6.0), across * -(breadth + 6.0), along * beyond,
                                                along * -beyond, across * (3.0 * breadth + 8.0)};
        return std::ranges::any_of(offsets, [&](Pixel offset) {
            drawn.label.centre = middle + offset;
            return keep(drawn, index, false);
        });
    }

    bool keep(Dimensional drawn, std::size_t index, bool offLines) {
        const Pixel viewport = m_context.camera.viewport;
        if (!Rect{viewport / 2.0, viewport - drawn.label.size}.contains(drawn.label.centre) ||
            drawn.label.grown(-0.5).overlapsAny(m_taken) ||
            (offLines && std::ranges::any_of(m_placed, [&](const Dimensional& other) {
                 return other.arc.empty() && drawn.label.isCrossedBy(other.line);
             }))) {
            return false;
        }
        drawn.index = index;
        m_taken.push_back(drawn.label);
        m_placed.push_back(std::move(drawn));
        return true;
    }

    const LayoutContext& m_context;
    std::vector<Rect>& m_taken;
    std::vector<Dimensional> m_placed;
};

}  // namespace

std::vector<Segment> chainLinesOnPlan(const std::vector<Annotation>& annotations, const LayoutContext& context) {
    std::vector<Segment> lines;
    for (const Annotation& annotation : annotations) {
        for (const Stand& stand : annotation.chainRow ? standsFor(annotation, context) : std::vector<Stand>()) {
            const DimensionEdge edge = drawnEdgeOf(annotation, stand, context);
            lines.push_back({context.camera.pixelOver(onPlan(edge.from)), context.camera.pixelOver(onPlan(edge.to))});
        }
    }
    return lines;
}

void dropLinksUnder(std::vector<Dimensional>& drawn, const std::vector<Annotation>& annotations, const Rect& place) {
    std::erase_if(drawn, [&](const Dimensional& each) {
        return each.arc.empty() && place.isCrossedBy(each.line) && isInsideLink(annotations.at(each.index));
    });
}

std::vector<Dimensional> placeOnPlan(const std::vector<Annotation>& annotations, const LayoutContext& context,
                                     std::vector<Rect>& taken) {
    std::vector<std::size_t> order(annotations.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t index) {
        const Annotation& annotation = annotations[index];
        return std::tuple(!annotation.selected, !annotation.dimension.locked, !annotation.chainRow,
                          annotation.chainRow ? Rank::Size : annotation.rank, -annotation.dimension.value);
    });
    PlanPlacer placer(context, taken);
    for (const std::size_t index : order) {
        placer.add(annotations[index], index);
    }
    std::ranges::sort(placer.placed(), {}, &Dimensional::index);
    return std::move(placer.placed());
}

}  // namespace clearspan
