#include "core/annotation/dimensional.h"

#include <algorithm>

namespace clearspan {
namespace {

// In pixels.
constexpr double kStandOff = 16.0;
constexpr double kWitnessGap = 3.0;
constexpr double kWitnessOverrun = 5.0;
constexpr double kTextPadding = 2.0;
constexpr double kArcStandOff = 44.0;
constexpr double kSmallestArcRadius = 14.0;

/// An edge may be this deep in what it rests on, as imported furniture often is, and still count as seen.
constexpr double kBedding = 0.04;
constexpr int kArcSegments = 24;

double reachOf(Pixel labelSize, Pixel direction) {
    return labelSize.x * std::abs(direction.x) + labelSize.y * std::abs(direction.y);
}

Pixel unit(Pixel vector) { return glm::length(vector) > kNoise ? glm::normalize(vector) : Pixel(1.0, 0.0); }

/// As on a drawing, without the unit, so that short dimensions have room for their text.
Dimensional withText(const Annotation& annotation, const LayoutContext& context) {
    Dimensional drawn{
        .id = annotation.dimension.id(),
        .text = withBacking(formatBareValue(annotation.dimension.value, annotation.dimension.quantity, context.units),
                            annotation.dimension.backing, context.units)};
    drawn.label.size = context.labelSize(drawn.text) + Pixel(annotation.dimension.locked ? kPadlockWidth : 0.0, 0.0);
    return drawn;
}

/// The step along `direction` that covers one pixel; less where the direction points nearly at the eye.
Vec3 onePixelAlong(const Camera& camera, Vec3 point, Vec3 direction) {
    return direction * (camera.metresPerPixel(point) / std::max(glm::length(apparent(camera, point, direction)), 0.35));
}

}  // namespace

bool Rect::isCrossedBy(const Segment& segment) const {
    const Pixel run = segment[1] - segment[0];
    return overlaps({(segment[0] + segment[1]) / 2.0, glm::abs(run)}) &&
           2.0 * std::abs(cross(run, centre - segment[0])) < reachOf(size, leftOf(run));
}

Pixel estimatedLabelSize(const std::string& text) { return {7.0 * static_cast<double>(text.size()) + 8.0, 18.0}; }

LayoutContext layoutContextOf(const Building& building, const Visibility& visibility, const Camera& camera,
                              DisplayUnits units, LabelSizer labelSize) {
    const auto hides = [&building, visibility](Vec3 eye, Vec3 point, const SolidFilter& opaque) {
        const SolidFilter visible = visibleSurfaces(building, visibility);
        return glm::distance(eye, point) > 2.0 * kBedding &&
               isOutOfSight(building, visibility, eye, point + glm::normalize(eye - point) * kBedding,
                            [&](const Solid& solid) { return opaque(solid) && visible(solid); });
    };
    return {camera, units, std::move(labelSize),
            [hides](Vec3 eye, Vec3 point, std::span<const ElementRef> seeThrough) {
                return hides(eye, point, [&](const Solid& solid) {
                    const bool isOpen =
                        solid.role == Role::Glass || solid.role == Role::Baluster || solid.role == Role::Timber;
                    return !isOpen && !holds(seeThrough, solid.owner);
                });
            },
            [hides, eye = camera.eye](Vec3 point) {
                return hides(eye, point, [](const Solid& solid) {
                    return stopsTape(solid.role) || solid.role == Role::Leaf || solid.role == Role::Stair;
                });
            }};
}

Pixel apparent(const Camera& camera, Vec3 point, Vec3 direction) {
    const Vec3 sight =
        camera.isParallel() ? camera.forward() : (point - camera.eye) / std::max(camera.depthOf(point), Camera::kNear);
    const Vec3 across = direction - sight * glm::dot(direction, camera.forward());
    return {glm::dot(across, camera.right()), -glm::dot(across, camera.up())};
}

std::optional<Segment> onScreen(const Camera& camera, Vec3 from, Vec3 to) {
    const auto seen = camera.visiblePart(from, to, 0.0);
    const std::optional<Pixel> first = seen ? camera.project((*seen)[0]) : std::nullopt;
    const std::optional<Pixel> second = seen ? camera.project((*seen)[1]) : std::nullopt;
    return first && second ? std::optional(Segment{*first, *second}) : std::nullopt;
}

double textGap(const Dimensional& dimensional) {
    return reachOf(dimensional.label.size, dimensional.headings[1]) + kTextPadding;
}

std::optional<Dimensional> drawOnEdge(const Annotation& annotation, const DimensionEdge& edge, std::size_t outward,
                                      const LayoutContext& context) {
    const Camera& camera = context.camera;
    const auto seen = camera.visiblePart(edge.from, edge.to, 0.0);
    if (!seen) {
        return std::nullopt;
    }
    Dimensional drawn = withText(annotation, context);
    drawn.edge = {edge.from, edge.to};
    drawn.witness = std::abs(annotation.dimension.direction.y) > 0.99
                        ? Vec3(1.0, 0.0, 0.0)
                        : glm::normalize(kUp - annotation.dimension.direction * annotation.dimension.direction.y);
    Vec3 offset{};
    if (!edge.outwards.empty()) {
        // The offsets are in 3D, so that witness lines converge as the building does.
        const Vec3 middle = ((*seen)[0] + (*seen)[1]) / 2.0;
        drawn.witness = edge.outwards[outward];
        const Vec3 perPixel = onePixelAlong(camera, middle, drawn.witness);
        // A label beside an upright edge needs more room than one above a level edge.
        const double standOff =
            kStandOff * (annotation.selected ? 1.0 : 0.5) +
            reachOf(drawn.label.size, leftOf(unit(apparent(camera, middle, annotation.dimension.direction)))) / 2.0;
        offset = perPixel * standOff;
        for (const Vec3 end : drawn.edge) {
            if (const auto witness =
                    onScreen(camera, end + perPixel * kWitnessGap, end + perPixel * (standOff + kWitnessOverrun))) {
                drawn.witnessLines.push_back(*witness);
            }
        }
    }
    const std::optional<Segment> line = onScreen(camera, edge.from + offset, edge.to + offset);
    if (!line) {
        return std::nullopt;
    }
    drawn.line = *line;
    drawn.headings = {-unit((*line)[1] - (*line)[0]), unit((*line)[1] - (*line)[0])};
    drawn.label.centre = ((*line)[0] + (*line)[1]) / 2.0;
    for (std::size_t end = 0; end < 2; ++end) {
        const std::optional<Pixel> whole = camera.project(drawn.edge.at(end) + offset);
        (annotation.dimension.onFace.at(end) ? drawn.endShown : drawn.endOpen).at(end) =
            whole && glm::distance(*whole, line->at(end)) < 0.5;
    }
    return drawn;
}

std::optional<Dimensional> drawOnArc(const Annotation& annotation, const DimensionArc& arc,
                                     const LayoutContext& context, double margin) {
    const Camera& camera = context.camera;
    const double perPixel = camera.metresPerPixel(arc.centre);
    const double radius = std::min(arc.radii.from + kArcStandOff * perPixel, arc.radii.to);
    const double sweep = toRadians(annotation.dimension.value);
    const auto spokeAt = [&](double radians) { return arc.from * std::cos(radians) + arc.towards * std::sin(radians); };
    const Vec3 normal = glm::cross(arc.from, arc.towards);
    // Seen nearly edge on, an arc is a line.
    const double openness = std::abs(glm::dot(normal, glm::normalize(camera.eye - arc.centre)));
    if (radius / perPixel < kSmallestArcRadius + margin || openness < 0.15 + margin * 0.005) {
        return std::nullopt;
    }
    Dimensional drawn = withText(annotation, context);
    for (int i = 0; i <= kArcSegments; ++i) {
        const std::optional<Pixel> point = camera.project(arc.centre + spokeAt(sweep * i / kArcSegments) * radius);
        if (!point) {
            return std::nullopt;
        }
        drawn.arc.push_back(*point);
    }
    drawn.line = {drawn.arc.front(), drawn.arc.back()};
    drawn.endShown = {true, true};
    drawn.witness = normal;
    for (std::size_t end = 0; end < 2; ++end) {
        const double radians = end == 0 ? 0.0 : sweep;
        drawn.edge.at(end) = arc.centre + spokeAt(radians) * radius;
        const Vec3 tangent = spokeAt(radians + toRadians(90.0)) * ((end == 0) == (sweep < 0.0) ? 1.0 : -1.0);
        drawn.headings.at(end) = unit(apparent(camera, drawn.edge.at(end), tangent));
        if (const auto leg = onScreen(camera, arc.centre + spokeAt(radians) * (arc.radii.from + kWitnessGap * perPixel),
                                      arc.centre + spokeAt(radians) * (radius + kWitnessOverrun * perPixel))) {
            drawn.witnessLines.push_back(*leg);
        }
    }
    // The value stands outside the arc, so that it fits however small the angle is.
    const Vec3 middle = spokeAt(sweep / 2.0);
    const Pixel outward = unit(apparent(camera, arc.centre + middle * radius, middle));
    drawn.label.centre =
        drawn.arc[kArcSegments / 2] + outward * (reachOf(drawn.label.size, outward) / 2.0 + kWitnessOverrun);
    return drawn;
}

}  // namespace clearspan
