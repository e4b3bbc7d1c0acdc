#include "core/editor/overlay/overlay.h"

#include "core/derive/box_place.h"
#include "core/derive/catalogue.h"
#include "core/dimension/element_dimensions.h"
#include "core/edit/boxes.h"
#include "core/editor/selection/selected_group.h"
#include "core/query/anchor.h"

namespace clearspan {
namespace {

// In pixels.
constexpr double kGripReach = 9.0;
constexpr double kTurnStandOff = 15.0;

}  // namespace

Rect RoomLabel::areaPlace() const {
    if (!showsArea) {
        return {place.centre, Pixel(0.0)};
    }
    const Pixel down = turned ? Pixel(1.0, 0.0) : Pixel(0.0, 1.0);
    const Pixel ofName =
        place.size * down * (static_cast<double>(lines.size()) / static_cast<double>(lines.size() + 1));
    return {place.centre + ofName / 2.0, place.size - ofName};
}

Rect TapeFigure::textPlace(const LabelSizer& labelSize) const {
    constexpr double kNoteHeight = 19.0;
    return note.empty() ? label
                        : Rect{label.centre + Pixel(0.0, kNoteHeight / 2.0),
                               {std::max(label.size.x, labelSize(note).x), label.size.y + kNoteHeight}};
}

const Dimensional* Overlay::labelAt(Pixel pixel) const {
    const auto found =
        std::ranges::find_if(dimensionals, [&](const Dimensional& d) { return d.label.contains(pixel); });
    return found != dimensionals.end() ? &*found : nullptr;
}

const TapeFigure* Overlay::measurementAt(Pixel pixel) const {
    const auto found = std::ranges::find_if(
        tapes, [&](const TapeFigure& tape) { return tape.measurement && tape.label.contains(pixel); });
    return found != tapes.end() ? &*found : nullptr;
}

const RoomLabel* Overlay::areaAt(Pixel pixel) const {
    const auto found =
        std::ranges::find_if(roomLabels, [&](const RoomLabel& label) { return label.areaPlace().contains(pixel); });
    return found != roomLabels.end() ? &*found : nullptr;
}

const Grip* Overlay::gripAt(Pixel pixel) const {
    const auto nearest =
        std::ranges::min_element(grips, {}, [&](const Grip& grip) { return glm::distance(grip.at, pixel); });
    return nearest != grips.end() && glm::distance(nearest->at, pixel) <= kGripReach ? &*nearest : nullptr;
}

const Handle* Overlay::handleAt(Pixel pixel) const {
    const auto found = std::ranges::find_if(
        handles, [&](const Handle& handle) { return glm::distance(handle.at, pixel) <= kGripReach; });
    return found != handles.end() ? &*found : nullptr;
}

const Dimensional* Overlay::dimensionalOf(std::size_t dimension) const {
    const auto found = std::ranges::find(dimensionals, dimension, &Dimensional::index);
    return found != dimensionals.end() ? &*found : nullptr;
}

std::vector<Segment> outlineOfRepeater(const Plan& plan, BoxId box, const Camera& camera) {
    std::vector<Segment> outline;
    for (int axis = 0; axis < 3 && plan.has(box) && (plan[box].repeater || plan[box].shape == kGroupShape); ++axis) {
        for (const DimensionEdge& edge : edgesRoundBlock(sizeOfBlock({}, blockOf(plan, box), axis))) {
            const Vec3 toEye = camera.eye - edge.from;
            const bool isSeen = std::max(glm::dot(edge.outwards[0], toEye), glm::dot(edge.outwards[1], toEye)) > 0.0;
            if (const std::optional<Segment> segment = isSeen ? onScreen(camera, edge.from, edge.to) : std::nullopt) {
                outline.push_back(*segment);
            }
        }
    }
    return outline;
}

std::vector<Grip> placeGrips(std::span<const Annotation> annotations, const Camera& camera) {
    std::vector<Grip> grips;
    for (std::size_t index = 0; index < annotations.size(); ++index) {
        const Dimension& dimension = annotations[index].dimension;
        for (const End end : kEnds) {
            const std::optional<Vec3>& point = entryFor(annotations[index].grips, end);
            // On the plan, heights have no extent, and a wall's ends have handles instead.
            const bool isOffered =
                !camera.isParallel() || (std::abs(dimension.direction.y) < kTrueDirection &&
                                         (!dimension.subject.is<Wall>() || dimension.name != DimensionName::Length));
            const std::optional<Pixel> at = point && isOffered ? camera.project(*point) : std::nullopt;
            // On a small element, grips would cover each other and leave nowhere to take hold of it.
            if (at && dimension.value / camera.metresPerPixel(*point) > 2.5 * kGripReach &&
                std::ranges::none_of(grips,
                                     [&](const Grip& other) { return glm::distance(other.at, *at) < kGripReach; })) {
                grips.push_back({*at, index, end});
            }
        }
    }
    return grips;
}

std::optional<TapeFigure> placeTape(const TapeReading& reading, const std::string& note, const LayoutContext& context) {
    const Camera& camera = context.camera;
    const auto seen = camera.visiblePart(reading.from, reading.to, 0.0);
    if (!seen) {
        return std::nullopt;
    }
    TapeFigure tape{
        .line = {camera.project((*seen)[0]).value_or(Pixel()), camera.project((*seen)[1]).value_or(Pixel())},
        .endShown = {glm::distance((*seen)[0], reading.from) < kFlush, glm::distance((*seen)[1], reading.to) < kFlush},
        .text = formatLength(reading.metres, context.units),
        .note = note};
    const Pixel size = context.labelSize(tape.text) + Pixel(14.0, 6.0);
    const bool roomOnLine = glm::distance(tape.line[0], tape.line[1]) > size.x + 40.0;
    const Pixel middle = (tape.line[0] + tape.line[1]) / 2.0 - Pixel(0.0, roomOnLine ? 0.0 : 2.2 * size.y);
    tape.label = {glm::clamp(middle, size, glm::max(size, camera.viewport - size)), size};
    return tape;
}

std::optional<TapeFigure> placeKeptTape(const Measurement& measurement, const TapeReading& reading,
                                        const LayoutContext& context, bool indoors) {
    if (context.isUnderStorey((reading.from + reading.to) / 2.0, measurement.level)) {
        return std::nullopt;
    }
    if (indoors && context.isHidden(reading.from) && context.isHidden(reading.to) &&
        context.isHidden((reading.from + reading.to) / 2.0)) {
        return std::nullopt;
    }
    if (measurement.offset != 0.0 && !context.camera.isParallel()) {
        return std::nullopt;
    }
    const Vec2 run = onPlan(reading.to - reading.from);
    const Vec3 aside = run == Vec2() ? Vec3() : atHeight(leftOf(glm::normalize(run)) * measurement.offset, 0.0);
    TapeReading drawn = reading;
    drawn.from += aside;
    drawn.to += aside;
    std::optional<TapeFigure> tape = placeTape(drawn, caveatOf(measurement, reading), context);
    if (tape && measurement.offset != 0.0) {
        tape->isDimensionLine = true;
        tape->text = formatBareLength(reading.metres, context.units);
        tape->label = {(tape->line[0] + tape->line[1]) / 2.0, context.labelSize(tape->text)};
    }
    if (tape) {
        tape->kept = true;
        for (const Vec3 end : {reading.from, reading.to}) {
            if (const std::optional<Segment> witness =
                    aside == Vec3() ? std::nullopt : onScreen(context.camera, end, end + aside)) {
                tape->witnesses.push_back(*witness);
            }
        }
    }
    return tape;
}

std::vector<Segment> segmentsOnScreen(const Polygon& line, double height, const Camera& camera, bool closed) {
    std::vector<Segment> segments;
    for (std::size_t i = 0; i + (closed ? 0 : 1) < line.size(); ++i) {
        if (const std::optional<Segment> segment =
                onScreen(camera, atHeight(line[i], height), atHeight(line[(i + 1) % line.size()], height))) {
            segments.push_back(*segment);
        }
    }
    return segments;
}

std::vector<Handle> placeHandles(const Document& document, std::span<const Subject> selected, const Camera& camera) {
    const Plan& plan = document.plan();
    const Group group = groupOf(plan, document.building(), selected);
    const double floor = plan[selected.front().level].elevation;
    std::vector<Handle> handles;
    const auto offer = [&](Vec2 point, JointId joint) {
        handles.push_back({camera.pixelOver(point), atHeight(point, floor), joint});
    };
    if (selected.size() == 1 && selected[0].is<Wall>()) {
        std::map<JointId, int> uses;
        for (const WallId wall : group.of<Wall>()) {
            ++uses[plan[wall].start.joint];
            ++uses[plan[wall].finish.joint];
        }
        for (const auto& [joint, count] : uses) {
            if (count == 1) {
                offer(plan[joint].position, joint);
            }
        }
    } else if (selected.size() == 1 && selected[0].is<Box>()) {
        if (const BoxId box{selected[0].id}; !isFitted(plan, box)) {
            const Block block = blockOf(plan, box);
            offer(onPlan(block.at(Vec3(1.0)) +
                         (block.frame.axis(0) + block.frame.axis(2)) * (kTurnStandOff * camera.scale)),
                  {});
        }
    } else if (selected.size() > 1 && !group.empty()) {
        offer(onPlan(boundsOf(document.building(), group).high) + kTurnStandOff * camera.scale, {});
    }
    return handles;
}

std::vector<ChangedRoom> placeChanges(const Consequences& changes, double height, std::optional<Vec2> except,
                                      const LayoutContext& context, std::vector<Rect>& taken) {
    std::vector<ChangedRoom> placed;
    for (const RoomChange& change : changes.rooms) {
        ChangedRoom room{.outline = segmentsOnScreen(change.after.outline, height, context.camera, true)};
        const std::optional<Pixel> at = context.camera.project(atHeight(change.middle, height));
        if (at && !(except && change.after.contains(*except))) {
            room.text = change.title + " " + formatArea(change.areaBefore, context.units) + " → " +
                        formatArea(change.areaAfter, context.units);
            room.place = {*at, context.labelSize(room.text) + Pixel(6.0, 4.0)};
            while (room.place.overlapsAny(taken)) {
                room.place.centre.y += 6.0;
            }
            taken.push_back(room.place);
        }
        placed.push_back(std::move(room));
    }
    return placed;
}

}  // namespace clearspan
