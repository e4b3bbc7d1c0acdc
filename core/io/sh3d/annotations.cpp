#include "core/io/sh3d/annotations.h"

#include "core/base/error.h"
#include "core/base/phrase.h"
#include "core/edit/tracing.h"
#include "core/io/models/model_file.h"
#include "core/query/tape.h"

namespace clearspan::sh3d {

namespace {

/// A drawn end this near a face was meant to be on it.
constexpr double kSloppiness = 0.006;

void draw(Plan& plan, LevelId level, const std::vector<Polygon>& strokes, const std::vector<Caption>& captions) {
    const auto extended = [](const auto& shared, const auto& more) {
        auto all = *shared;
        append(all, more);
        return Shared(std::move(all));
    };
    const std::optional<LineworkId> known = onlyOn<Linework>(plan, level);
    plan.modify(known ? *known : plan.add(Linework{level}), [&](Linework& linework) {
        linework.strokes = extended(linework.strokes, strokes);
        linework.captions = extended(linework.captions, captions);
    });
}

/// The ends of a line of that length round `middle`, if each is on a face and a tape runs freely between them.
std::optional<std::pair<Vec3, Vec3>> facesAcross(const Plan& plan, const Building& building, Vec3 middle, Vec2 along,
                                                 double length) {
    if (isInMasonry(building, middle)) {
        return std::nullopt;
    }
    const auto faceTowards = [&](Vec2 way) {
        const std::optional<SpanEnd> face = masonryAhead(building, {middle, atHeight(way, 0.0)}, length);
        return face && std::abs(glm::distance(face->point, middle) - length / 2.0) < kSloppiness
                   ? std::optional(withoutNoise(face->point))
                   : std::nullopt;
    };
    const std::optional<Vec3> start = faceTowards(-along);
    const std::optional<Vec3> finish = faceTowards(along);
    return start && finish && !measureLocked(plan, building, *start, *finish, {}).clipped
               ? std::optional(std::pair(*start, *finish))
               : std::nullopt;
}

/// A dimension line that spans from face to face becomes a kept measurement, which follows those faces. Any other has
/// nothing to be hooked on, and stays as it was drawn.
void addDimensionLine(Plan& plan, const Building& building, LevelId level, const Node& node, Report& report) {
    const Vec2 from = node.point("xStart", "yStart");
    const Vec2 to = node.point("xEnd", "yEnd");
    const double length = glm::distance(from, to);
    if (length < kSliver || node.length("elevationStart", 0.0) != node.length("elevationEnd", 0.0)) {
        report.tally(NoticeKind::Omission, 1, "Left out %n upright or sloping dimension line.",
                     "Left out %n upright or sloping dimension lines.");
        return;
    }
    const Vec2 along = (to - from) / length;
    // Sweet Home 3D counts the offset to the right.
    const double offset = -node.length("offset", 0.0);
    // A tape at the floor stops at any skirting, so there it is held higher.
    for (const double height : {0.05, 0.35}) {
        for (const double aside : {offset, offset / 2.0, 0.05, -0.05}) {
            const Vec3 middle = atHeight((from + to) / 2.0 + leftOf(along) * aside, plan[level].elevation + height);
            if (const auto ends = facesAcross(plan, building, middle, along, length)) {
                // An offset of any size keeps it to the plan view.
                plan.add(Measurement{level,
                                     {ends->first},
                                     {ends->second},
                                     {},
                                     aside == offset ? kSliver : withoutNoise(offset - aside)});
                return;
            }
        }
    }
    const Vec2 left = leftOf(along) * offset;
    const double angle = std::remainder(toDegrees(std::atan2(along.y, along.x)) + 0.01, 180.0) - 0.01;
    const Vec2 above = leftOf(rotated({0.14, 0.0}, toRadians(angle)));
    draw(plan, level, {{from, withoutNoise(from + left), withoutNoise(to + left), to}},
         {{withoutNoise((from + to) / 2.0 + left + above), formatBareLength(length, plan.units()), 0.15,
           withoutNoise(angle)}});
    report.tally(NoticeKind::Alteration, 1,
                 "Kept %n dimension line only as grey lines under the plan, for lack of a wall face at each end.",
                 "Kept %n dimension lines only as grey lines under the plan, for lack of a wall face at each end.");
}

void addPolyline(Plan& plan, LevelId level, const Node& node) {
    Polygon stroke;
    for (const Node& point : node.children) {
        if (point.kind == "point") {
            stroke.push_back(point.point("x", "y"));
        }
    }
    if (node.flag("closedPath", false) && !stroke.empty()) {
        stroke.push_back(stroke.front());
    }
    draw(plan, level, {stroke}, {});
}

void addBackground(Plan& plan, LevelId level, const Node& node, Content& content) {
    const std::optional<Blob> picture = content.picture(node);
    if (!picture) {
        return;
    }
    const double pixels = 100.0 * glm::distance(node.point("scaleDistanceXStart", "scaleDistanceYStart"),
                                                node.point("scaleDistanceXEnd", "scaleDistanceYEnd"));
    const double width = sizeOfPicture(*picture).value().x * node.length("scaleDistance") / pixels;
    if (!Interval{kSliver, 1e4}.contains(width)) {
        throw Error(phrase("It has no scale."));
    }
    const Vec2 corner(-node.length("xOrigin", 0.0), -node.length("yOrigin", 0.0));
    const bool isShown = node.flag("visible", !node.flag("invisible", false));
    plan.add(Tracing{level, assetFor(plan, {phrase("Background"), *picture}), corner, withoutNoise(width), 0.0,
                     isShown ? Tracing{}.opacity : 0.0});
}

}  // namespace

void addAnnotation(Plan& plan, const Building& building, LevelId level, const Node& node, Content& content,
                   Report& report) {
    try {
        if (node.kind == "label") {
            plan.add(Note{level, node.point("x", "y"), node.text("text")});
        } else if (node.kind == "dimensionLine") {
            addDimensionLine(plan, building, level, node, report);
        } else if (node.kind == "polyline") {
            addPolyline(plan, level, node);
        } else if (node.kind == "backgroundImage" && onlyOn<Tracing>(plan, level)) {
            report.tally(NoticeKind::Omission, 1, "Left out %n background image, since a level has only one.",
                         "Left out %n background images, since a level has only one.");
        } else if (node.kind == "backgroundImage") {
            addBackground(plan, level, node, content);
        }
    } catch (const Error&) {
        report.tally(NoticeKind::Omission, 1, "Left out %n label, line or background that could not be read.",
                     "Left out %n labels, lines or backgrounds that could not be read.");
    }
}

}  // namespace clearspan::sh3d
