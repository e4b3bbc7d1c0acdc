#include "core/editor/overlay/room_labels.h"

#include "core/base/text_lines.h"
#include "core/derive/box_shape.h"

namespace clearspan {
namespace {

// In pixels.
constexpr double kSmallestLabelledRoom = 26.0;
constexpr double kSmallestLedRoom = 14.0;
constexpr double kLabelGap = 2.0;
/// A line of a label is this much closer to the next than two labels would be.
constexpr double kLinePitch = 0.85;
constexpr double kSmallType = 0.85;
constexpr std::size_t kFewestLetters = 4;

Rect rectRound(const std::vector<Pixel>& points) {
    const Bounds bounds = Bounds::of(points);
    return {onPlan(bounds.centre()), onPlan(bounds.size())};
}

Polygon cornersOf(const Rect& rect) { return rectangle(rect.centre, {1.0, 0.0}, rect.size.x, rect.size.y); }

/// The places for a label of that size within the window, nearest to `best` first.
std::vector<Pixel> placesWithin(const Rect& window, Pixel size, Pixel best) {
    constexpr double kFinestStep = 4.0;
    constexpr double kMostSteps = 12.0;
    const Pixel play = window.size - size;
    if (play.x < 0.0 || play.y < 0.0) {
        return {};
    }
    const Pixel first = window.centre - play / 2.0;
    const Pixel steps = glm::clamp(glm::ceil(play / kFinestStep), 1.0, kMostSteps);
    std::vector<Pixel> places{glm::clamp(best, first, first + play)};
    for (int row = 0; row <= steps.y; ++row) {
        for (int column = 0; column <= steps.x; ++column) {
            places.push_back(first + play * Pixel(column, row) / steps);
        }
    }
    // Rounded, so that noise does not choose between two places while the plan is panned.
    std::ranges::stable_sort(places, {},
                             [&](Pixel place) { return std::rint(16.0 * glm::dot(place - best, place - best)); });
    return places;
}

}  // namespace

/// What is drawn in a part of the pane, in pixels.
struct RoomLabeller::Surroundings {
    std::vector<Rect> texts;
    std::vector<Segment> lines;
    /// Convex areas, each with the rectangle round it.
    std::vector<std::pair<Rect, Polygon>> areas;

    void addArea(Polygon convex, const Camera& camera) {
        std::ranges::transform(convex, convex.begin(), [&](Vec2 point) { return camera.pixelOver(point); });
        const Rect round = rectRound(convex);
        areas.emplace_back(round, std::move(convex));
    }
    bool hasTextAt(const Rect& place) const { return place.grown(kLabelGap).overlapsAny(texts); }
    bool hasLineAt(const Rect& place) const {
        return std::ranges::any_of(lines, [&](const Segment& line) { return place.grown(1.0).isCrossedBy(line); });
    }
    bool hasAreaAt(const Rect& place) const {
        return std::ranges::any_of(areas, [&](const std::pair<Rect, Polygon>& area) {
            return area.first.overlaps(place) && penetration(area.second, cornersOf(place)) > 0.0;
        });
    }
};

RoomLabel RoomLabeller::sized(RoomLabel label) const {
    Pixel size = label.showsArea ? m_context.labelSize(label.area) : Pixel(0.0);
    for (const std::string& line : label.lines) {
        size = glm::max(size, m_context.labelSize(line));
    }
    size.y *= 1.0 + kLinePitch * static_cast<double>(label.lines.size() - (label.showsArea ? 0 : 1));
    label.place.size = (label.turned ? Pixel(size.y, size.x) : size) * label.scale;
    return label;
}

std::vector<RoomLabel> RoomLabeller::formsOf(const Room& room, bool selected) const {
    RoomLabel label{{},
                    room.hasFloor ? room.name : room.title(),
                    formatArea(room.floorArea, m_context.units),
                    selected,
                    atHeight(room.middle, room.floor)};
    std::vector<std::vector<std::string>> breaks{label.name.empty() ? std::vector<std::string>()
                                                                    : std::vector{label.name}};
    if (std::vector<std::string> two = brokenInto(label.name, 2); two.size() > 1) {
        breaks.push_back(std::move(two));
    }
    std::vector<RoomLabel> forms;
    // The selected room's area is what an edit is watched for.
    for (const bool showsArea : {true, false}) {
        for (const bool turned : {false, true}) {
            for (const double scale : {1.0, kSmallType}) {
                for (const std::vector<std::string>& lines : breaks) {
                    if ((showsArea || (!selected && !lines.empty())) && (!turned || m_context.camera.isParallel())) {
                        label.lines = lines;
                        label.showsArea = showsArea;
                        label.turned = turned;
                        label.scale = scale;
                        forms.push_back(sized(label));
                    }
                }
            }
        }
    }
    return forms;
}

std::optional<RoomLabel> RoomLabeller::shortened(RoomLabel label, double length) const {
    label.scale = kSmallType;
    label.showsArea = false;
    // The estimate from the whole name's width saves measuring each length in turn.
    const double share = length / (m_context.labelSize(label.name).x * label.scale);
    const std::size_t letters = letterCountOf(label.name);
    for (auto kept = static_cast<std::size_t>(std::clamp(share, 0.0, 1.0) * static_cast<double>(letters));
         kept >= kFewestLetters; --kept) {
        label.lines = {cutShort(label.name, kept)};
        if (m_context.labelSize(label.lines[0]).x * label.scale <= length) {
            return sized(std::move(label));
        }
    }
    return std::nullopt;
}

std::optional<Vec3> RoomLabeller::seenMiddleOf(const Room& room) const {
    Vec3 point = atHeight(room.middle, room.floor + 0.8);
    if (!m_context.camera.visiblePart(point, point + kUp, 0.0)) {
        return std::nullopt;
    }
    // As low as the near walls allow. A label behind a wall would seem to name the room in front.
    while (!m_context.camera.isParallel() && m_context.isHidden(point)) {
        point.y += 0.4;
        if (point.y > room.floor + (room.ceiling ? 2.5 : 1.3)) {
            return std::nullopt;
        }
    }
    return m_context.camera.project(point) ? std::optional(point) : std::nullopt;
}

RoomLabeller::Surroundings RoomLabeller::surroundingsOf(const Rect& window, LevelId level) const {
    /// A pair of doors is at most twice as wide.
    constexpr double kWidestSwing = 1.5;
    const Camera& camera = m_context.camera;
    const Rect reach = window.grown(2.0 * kLabelGap);
    Surroundings near{filtered(m_taken, [&](const Rect& text) { return text.overlaps(reach); }),
                      filtered(m_lines, [&](const Segment& line) { return reach.isCrossedBy(line); })};
    if (!camera.isParallel()) {
        return near;
    }
    const Bounds area = Bounds::of({camera.planPointAt(window.centre - window.size / 2.0),
                                    camera.planPointAt(window.centre + window.size / 2.0)})
                            .column();
    for (const OpeningId door : m_building.within<Opening>(area.grown(kWidestSwing), level)) {
        for (const auto [hinge, shut, open] : swingsOf(m_plan, door)) {
            // Round the arc, with a side that touches its middle.
            const double corner = std::numbers::sqrt2 - 1.0;
            near.addArea(convexHull({hinge, hinge + shut, hinge + shut + open * corner, hinge + open + shut * corner,
                                     hinge + open}),
                         camera);
        }
    }
    for (const BoxId box : m_building.within<Box>(area, level)) {
        if (m_plan[box].isRunUnit()) {
            near.addArea(convexHull(footprintOfPiece(m_plan, box)), camera);
        }
    }
    return near;
}

std::optional<RoomLabel> RoomLabeller::placeOnPlan(const Room& room, bool selected, bool overLines) const {
    const Camera& camera = m_context.camera;
    std::vector<Segment> faces;
    for (const Polygon& ring : room.open().rings()) {
        for (const auto [from, to] : sidesOf(ring)) {
            faces.push_back({camera.pixelOver(from), camera.pixelOver(to)});
        }
    }
    const Rect window = rectRound(mapped<Pixel>(faces, [](const Segment& face) { return face[0]; })).grown(-1.0);
    const Surroundings near = surroundingsOf(window, room.level);
    const Pixel middle = camera.pixelOver(room.middle);
    Surroundings stairs;
    for (const Polygon& well : room.wells) {
        stairs.addArea(convexHull(well), camera);
    }
    for (const BoxId box : m_building.within<Box>(Bounds::of(room.clear.outline).column(), room.level)) {
        if (isStair(m_plan[box])) {
            stairs.addArea(envelopeOf(m_plan, box).outline, camera);
        }
    }
    const auto fit = [&](RoomLabel& label, bool mindsLines) {
        const auto isClear = [&](Pixel centre) {
            label.place.centre = centre;
            return !near.hasTextAt(label.place) && !(mindsLines && near.hasLineAt(label.place)) &&
                   std::ranges::none_of(faces, [&](const Segment& face) { return label.place.isCrossedBy(face); }) &&
                   !near.hasAreaAt(label.place) && room.open().contains(camera.planPointAt(centre));
        };
        const auto fitsWhere = [&](const auto& suits) {
            return suits(middle) || std::ranges::any_of(placesWithin(window, label.place.size, middle), suits);
        };
        // A label goes on a stair only if the room has no other place for it.
        const auto isOffStairs = [&](Pixel centre) {
            return !stairs.hasAreaAt(Rect{centre, label.place.size}.grown(kLabelGap)) && isClear(centre);
        };
        return (!stairs.areas.empty() && fitsWhere(isOffStairs)) || fitsWhere(isClear);
    };
    const auto firstToFit = [&](std::vector<RoomLabel> forms) -> std::optional<RoomLabel> {
        for (const bool mindsLines : {true, false}) {
            for (RoomLabel& form : forms) {
                if ((mindsLines || (overLines && !near.lines.empty())) && fit(form, mindsLines)) {
                    return form;
                }
            }
        }
        return std::nullopt;
    };
    const std::vector<RoomLabel> forms = formsOf(room, selected);
    // Close up, the whole name is led out if it can be, before the caller asks again with `overLines`.
    if (std::optional<RoomLabel> whole = firstToFit(forms);
        whole || selected || (camera.scale <= kCoarsestLeaders && !overLines)) {
        return whole;
    }
    std::vector<RoomLabel> cuts;
    for (const bool turned : {false, true}) {
        RoomLabel cut = forms[0];
        cut.turned = turned;
        if (const auto form = shortened(cut, (turned ? window.size.y : window.size.x) - kLabelGap)) {
            cuts.push_back(*form);
        }
    }
    return firstToFit(std::move(cuts));
}

std::optional<RoomLabel> RoomLabeller::placeInModel(const Room& room, bool selected, Vec3 middle) const {
    const Camera& camera = m_context.camera;
    const Pixel at = camera.project(middle).value();
    // The room's span across the screen, from its middle.
    const Interval span =
        chordThrough(room.clear, {room.middle, glm::normalize(onPlan(camera.right()))}).value_or(Interval());
    const Interval between{span.from / camera.metresPerPixel(middle), span.to / camera.metresPerPixel(middle)};
    std::vector<RoomLabel> forms = formsOf(room, selected);
    if (const std::optional<RoomLabel> cut = selected ? std::nullopt : shortened(forms[0], between.length())) {
        forms.push_back(*cut);
    }
    const Surroundings near = surroundingsOf({at, 2.0 * forms[0].place.size + Pixel(0.0, 40.0)}, room.level);
    for (RoomLabel& form : forms) {
        const double half = form.place.size.x / 2.0;
        if (between.length() < 2.0 * half) {
            continue;
        }
        for (const double rows : {0.0, -1.0, 1.0}) {
            form.place.centre =
                at + Pixel(std::clamp(0.0, between.from + half, std::max(between.from + half, between.to - half)),
                           12.0 * rows);
            if (!near.hasTextAt(form.place) && !near.hasLineAt(form.place)) {
                return form;
            }
        }
    }
    return std::nullopt;
}

std::optional<RoomLabel> RoomLabeller::placeInside(const Room& room, bool selected, bool overLines) {
    const Camera& camera = m_context.camera;
    if (std::sqrt(room.clear.area()) <
        kSmallestLabelledRoom * camera.metresPerPixel(atHeight(room.middle, room.floor))) {
        return std::nullopt;
    }
    const std::optional<Vec3> middle = seenMiddleOf(room);
    std::optional<RoomLabel> label = !middle               ? std::nullopt
                                     : camera.isParallel() ? placeOnPlan(room, selected, overLines)
                                                           : placeInModel(room, selected, *middle);
    if (label) {
        m_taken.push_back(label->place);
    }
    return label;
}

void RoomLabeller::moveOffLines(RoomLabel& label, const Room& room) {
    const Rect window{label.place.centre, label.place.size * 2.5};
    Surroundings near = surroundingsOf(window, room.level);
    const std::optional<Vec3> middle = near.hasLineAt(label.place) ? seenMiddleOf(room) : std::nullopt;
    if (!middle) {
        return;
    }
    std::erase(near.texts, label.place);
    const auto isOverRoom = [&](Pixel at) {
        const Ray ray = m_context.camera.rayThrough(at);
        return ray.direction.y < 0.0 &&
               room.clear.contains(onPlan(ray.at((middle->y - ray.origin.y) / ray.direction.y)));
    };
    const Pixel toEnd(label.place.size.x / 2.0, 0.0);
    for (const Pixel centre : placesWithin(window, label.place.size, label.place.centre)) {
        if (const Rect place{centre, label.place.size}; !near.hasTextAt(place) && !near.hasLineAt(place) &&
                                                        isOverRoom(centre - toEnd) && isOverRoom(centre + toEnd)) {
            std::ranges::replace(m_taken, Rect(label.place), place);
            label.place = place;
            return;
        }
    }
}

std::optional<RoomLabel> RoomLabeller::placeOutside(const Room& room, bool selected) {
    constexpr double kLongestLeader = 130.0;
    constexpr double kLeaderStep = 10.0;
    constexpr int kWays = 16;
    const Camera& camera = m_context.camera;
    const bool isWorthIt = camera.isParallel() && camera.scale <= kCoarsestLeaders &&
                           std::sqrt(room.clear.area()) > kSmallestLedRoom * camera.scale;
    const std::optional<Vec3> middle = selected || isWorthIt ? seenMiddleOf(room) : std::nullopt;
    if (!middle) {
        return std::nullopt;
    }
    const Pixel tip = camera.project(*middle).value();
    std::vector<RoomLabel> forms = formsOf(room, selected);
    std::erase_if(forms, [](const RoomLabel& form) { return form.scale == 1.0 && form.lines.size() > 1; });
    const Rect window{tip, Pixel(2.0 * (kLongestLeader + forms[0].place.size.x))};
    Surroundings near = surroundingsOf(window, room.level);
    if (camera.isParallel()) {
        for (const WallId wall :
             m_building.wallsOver(room.level, Bounds::near(room.middle, window.size.x * camera.scale / 2.0))) {
            std::ranges::for_each(m_building.footprint(wall).facets,
                                  [&](const Polygon& facet) { near.addArea(facet, camera); });
        }
    }
    // A value may stand on the middle of the room, and the leader then ends at its edge.
    const auto isLeaderClear = [&](const Segment& leader) {
        return std::ranges::none_of(near.texts,
                                    [&](const Rect& text) { return !text.contains(tip) && text.isCrossedBy(leader); });
    };
    // The selected room's label must show, if need be over anything but another text.
    for (const bool isStrict : selected ? std::vector{true, false} : std::vector{true}) {
        for (RoomLabel& form : forms) {
            for (int place = 0; place < kWays * kLongestLeader / kLeaderStep; ++place) {
                const int ring = place / kWays;
                const Pixel way = rotated({0.0, -1.0}, toRadians(360.0 * place / kWays));
                form.place.centre = tip + way * (kLeaderStep * ring) + way * form.place.size / 2.0;
                if (Rect{camera.viewport / 2.0, camera.viewport - form.place.size}.contains(form.place.centre) &&
                    !near.hasTextAt(form.place) &&
                    (!isStrict || (!near.hasLineAt(form.place) && !near.hasAreaAt(form.place) &&
                                   isLeaderClear({tip, form.place.centre})))) {
                    form.tip = tip;
                    m_taken.push_back(form.place);
                    return form;
                }
            }
        }
    }
    return std::nullopt;
}

}  // namespace clearspan
