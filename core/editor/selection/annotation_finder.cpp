#include "core/editor/selection/annotation_finder.h"

#include "core/dimension/storey_dimension.h"

namespace clearspan {

AnnotationFinder finderOfLink(const Document& document, const Annotation& link) {
    return [link, span = AnchoredSpan(document.plan(), document.building(), link.span.value())](
               const Plan& plan, const Building& building) -> std::optional<Annotation> {
        const std::optional<Dimension> now = span.dimension(plan, building, link.edges[0].from);
        if (!now) {
            return std::nullopt;
        }
        return Annotation{.dimension = *now,
                          .edges = {{now->at(0.0), now->at(1.0)}},
                          .planSide = link.planSide,
                          .chainRow = link.chainRow,
                          .isInRoom = link.isInRoom};
    };
}

AnnotationFinder finderOfMeasurement(MeasurementId id) {
    return [id](const Plan& plan, const Building& building) -> std::optional<Annotation> {
        Annotation found{measurementDimension(plan, building, id)};
        if (found.dimension.site) {
            const Vec2 run = onPlan(found.dimension.direction);
            const Vec3 aside = run == Vec2() ? Vec3() : atHeight(leftOf(glm::normalize(run)) * plan[id].offset, 0.0);
            found.edges = {{found.dimension.at(0.0) + aside, found.dimension.at(1.0) + aside}};
        }
        return found;
    };
}

AnnotationFinder finderOfStorey(LevelId level) {
    return [level](const Plan& plan, const Building&) { return Annotation{storeyDimension(plan, level)}; };
}

}  // namespace clearspan
