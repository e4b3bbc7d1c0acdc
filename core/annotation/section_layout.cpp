#include "core/annotation/section_layout.h"

#include <utility>

namespace clearspan {
namespace {

/// In pixels.
constexpr double kSectionWitnessOverrun = 4.0;
/// In metres. An arc is never drawn larger.
constexpr double kLargestPitchArc = 1.5;

/// The places for the label, best first: in the line, then beside it.
std::vector<Dimensional> waysToDrawHeight(const Annotation& annotation, const LayoutContext& context) {
    const DimensionEdge& edge = annotation.edges.at(0);
    const Vec3 aside = atHeight(annotation.planSide, 0.0) * (kSectionRowPitch * context.camera.scale);
    std::optional<Dimensional> drawn = drawOnEdge(annotation, {edge.from + aside, edge.to + aside}, 0, context);
    if (!drawn) {
        return {};
    }
    const bool isHeadroom = annotation.dimension.name == DimensionName::Headroom;
    if (isHeadroom) {
        drawn->text = phrase("headroom %1", drawn->text);
        drawn->label.size = context.labelSize(drawn->text);
    }
    const bool standsOff = aside != Vec3(0.0);
    for (const Vec3 end : {edge.from, edge.to}) {
        const Vec3 perPixel = standsOff ? glm::normalize(aside) * context.camera.scale : Vec3();
        if (const auto witness = standsOff ? onScreen(context.camera, end + aside - perPixel * (kSectionRowPitch - 4.0),
                                                      end + aside + perPixel * kSectionWitnessOverrun)
                                           : std::nullopt) {
            drawn->witnessLines.push_back(*witness);
        }
    }
    drawn->turned = standsOff || isHeadroom;
    if (drawn->turned) {
        std::swap(drawn->label.size.x, drawn->label.size.y);
    }
    const double length = glm::distance(drawn->line[0], drawn->line[1]);
    const double spare = length - drawn->label.size.y;
    drawn->inverted = spare < 2.0 * kArrowLength;
    std::vector<Dimensional> ways;
    for (const double slot : spare >= -6.0 ? std::vector{0.0, 0.25, -0.25, 0.5, -0.5} : std::vector<double>{}) {
        ways.emplace_back(*drawn).label.centre.y += std::max(0.0, spare - 2.0 * kArrowLength) * slot;
    }
    drawn->aside = true;
    drawn->inverted = length < 2.0 * kArrowLength + 4.0;
    if (std::exchange(drawn->turned, false)) {
        std::swap(drawn->label.size.x, drawn->label.size.y);
    }
    const double outward = glm::dot(aside, context.camera.right()) < 0.0 ? -1.0 : 1.0;
    for (const double side : {outward, -outward}) {
        ways.emplace_back(*drawn).label.centre.x += side * (drawn->label.size.x / 2.0 + 4.0);
    }
    return ways;
}

/// A text with no line, at the end of the annotation's edge.
Dimensional labelAlone(const Annotation& annotation, const LayoutContext& context, std::string text) {
    const Pixel at = context.camera.project(annotation.edges.at(0).to).value_or(Pixel());
    const Pixel size = context.labelSize(text) + Pixel(annotation.dimension.locked ? kPadlockWidth : 0.0, -2.0);
    return {.id = annotation.dimension.id(),
            .text = std::move(text),
            .label = {at, size},
            .line = {at, at},
            .headings = {Pixel(0.0, 1.0), Pixel(0.0, -1.0)},
            .aside = true};
}

bool isOfStairNote(const Annotation& annotation) {
    return annotation.dimension.name != DimensionName::FloorHeight &&
           annotation.edges[0].from == annotation.edges[0].to;
}

/// One step is too small for its sizes, so they are labels in a column under the flight.
std::vector<Dimensional> waysToDrawUnderStair(const Annotation& annotation, const LayoutContext& context) {
    const DimensionName name = annotation.dimension.name;
    const std::string value = formatBareLength(annotation.dimension.value, context.units);
    const Dimensional drawn = labelAlone(annotation, context,
                                         name == DimensionName::Rise    ? phrase("rise %1", value)
                                         : name == DimensionName::Going ? phrase("going %1", value)
                                                                        : phrase("least headroom %1", value));
    const double way = glm::dot(atHeight(annotation.planSide, 0.0), context.camera.right());
    return mapped<Dimensional>(std::array{0.5, 1.5, 2.5, 3.5, 4.5, -0.5, -1.5}, [&](double rows) {
        Dimensional place = drawn;
        place.label.centre += drawn.label.size * Pixel(way / 2.0, rows);
        return place;
    });
}

/// A floor's height has little or no length to draw. So it is a label that lies on the floor. One that is its level's
/// own says nothing, and shows only for the sake of retyping it.
std::vector<Dimensional> waysToDrawFloor(const Annotation& annotation, const LayoutContext& context) {
    const Dimension& floor = annotation.dimension;
    if (std::abs(floor.value) < kSameReading && !annotation.selected && !floor.locked) {
        return {};
    }
    Dimensional drawn = labelAlone(annotation, context, phrase("floor %1", formatLevel(floor.value, context.units)));
    drawn.label.centre.y -= drawn.label.size.y / 2.0 + 1.0;
    return mapped<Dimensional>(std::array{0.0, -0.3, 0.3, -0.6}, [&](double slide) {
        Dimensional way = drawn;
        way.label.centre.x += slide * way.label.size.x;
        return way;
    });
}

/// The arc sweeps the slope as the plane shows it, and the text gives the true pitch.
std::vector<Dimensional> waysToDrawPitch(Annotation annotation, const LayoutContext& context) {
    DimensionArc arc = annotation.arcs.at(0);
    const std::string text = formatBareValue(annotation.dimension.value, Quantity::Angle, context.units);
    annotation.dimension.value = toDegrees(std::asin(-arc.towards.y));
    arc.towards = -kUp;
    std::optional<Dimensional> drawn = drawOnArc(annotation, arc, context, 0.0);
    if (!drawn) {
        return {};
    }
    drawn->text = text;
    drawn->label.size = context.labelSize(text) + Pixel(annotation.dimension.locked ? kPadlockWidth : 0.0, 0.0);
    // Above the level leg, where it is clear of the roof however flat that is.
    drawn->label.centre = drawn->line[0] - Pixel(0.0, drawn->label.size.y / 2.0 + 3.0);
    std::vector<Dimensional> ways{*drawn, *drawn};
    ways[1].label.centre.y -= drawn->label.size.y;
    return ways;
}

}  // namespace

Annotation annotationOf(const HeightNote& note, const CutPlane& plane) {
    return {.dimension = note.dimension,
            .edges = {{plane.inWorld(note.foot()), plane.inWorld(note.head())}},
            .selected = false,
            .planSide = plane.along * static_cast<double>(note.row)};
}

Annotation annotationOf(const PitchNote& note, const CutPlane& plane) {
    const Vec3 level = atHeight(plane.along * std::copysign(1.0, note.downhill.x), 0.0);
    return {.dimension = note.dimension,
            .arcs = {{plane.inWorld(note.at),
                      level,
                      plane.inWorld(note.at + note.downhill) - plane.inWorld(note.at),
                      {0.0, kLargestPitchArc}}},
            .selected = false};
}

std::vector<Annotation> annotationsOf(const StairNote& note, const CutPlane& plane) {
    std::vector values{note.rise, note.going};
    if (note.leastHeadroom) {
        values.push_back(*note.leastHeadroom);
    }
    const Vec3 at = plane.inWorld(note.at);
    return mapped<Annotation>(values, [&](const Dimension& value) {
        return Annotation{
            .dimension = value, .edges = {{at, at}}, .selected = false, .planSide = plane.along * note.way};
    });
}

std::vector<Dimensional> placeInSection(std::span<const Annotation> annotations, const LayoutContext& context,
                                        std::vector<Rect>& taken) {
    const Pixel viewport = context.camera.viewport;
    std::vector<Dimensional> placed;
    // The floors' labels are the least worth their room, unless they are selected.
    for (const bool isLate : {false, true}) {
        for (std::size_t index = 0; index < annotations.size(); ++index) {
            const Annotation& annotation = annotations[index];
            const bool isFloor = annotation.dimension.name == DimensionName::FloorHeight;
            if (isLate != (isFloor && !annotation.selected) || (annotation.edges.empty() && annotation.arcs.empty())) {
                continue;
            }
            for (Dimensional& way : !annotation.arcs.empty()    ? waysToDrawPitch(annotation, context)
                                    : isFloor                   ? waysToDrawFloor(annotation, context)
                                    : isOfStairNote(annotation) ? waysToDrawUnderStair(annotation, context)
                                                                : waysToDrawHeight(annotation, context)) {
                if (Rect{viewport / 2.0, viewport - way.label.size}.contains(way.label.centre) &&
                    !way.label.grown(-0.5).overlapsAny(taken)) {
                    way.index = index;
                    taken.push_back(way.label);
                    placed.push_back(std::move(way));
                    break;
                }
            }
        }
    }
    std::ranges::sort(placed, {}, &Dimensional::index);
    return placed;
}

}  // namespace clearspan
