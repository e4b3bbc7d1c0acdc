#include "core/io/sh3d/annotations.h"

#include "core/error.h"
#include "core/io/models/model_file.h"
#include "core/query/tape.h"

namespace clearspan::sh3d {

namespace {

/// It becomes a kept measurement. That is read with a tape, so it is hooked where a tape gives the drawn length.
void addDimensionLine(Plan& plan, const Building& building, LevelId level, const Node& node, Report& report) {
    const double floor = plan[level].elevation;
    const Vec3 from = atHeight(node.point("xStart", "yStart"), floor + node.length("elevationStart", 0.0));
    const Vec3 to = atHeight(node.point("xEnd", "yEnd"), floor + node.length("elevationEnd", 0.0));
    const Vec2 run = onPlan(to - from);
    // Sweet Home 3D counts the offset to the right.
    const double offset = run == Vec2() ? 0.0 : -node.length("offset", 0.0);
    const Vec3 left = run == Vec2() ? Vec3() : atHeight(leftOf(glm::normalize(run)), 0.0);
    double aside = 0.0;
    double longest = 0.0;
    // A hair off the face that it was drawn along, on the drawn line, or failing those wherever it runs furthest.
    for (const double tried : {0.0, std::copysign(1e-3, offset), offset}) {
        const double metres = measureLocked(plan, building, from + left * tried, to + left * tried, {}).metres;
        if (metres > longest + 1e-4) {
            longest = metres;
            aside = tried;
        }
    }
    if (longest < 1e-3) {
        report.count("Left out", 1, "dimension line", "dimension lines", " that lay inside walls or had no length");
        return;
    }
    report.count("Stopped", longest < glm::distance(from, to) - 5e-4 ? 1 : 0, "dimension line", "dimension lines",
                 " at the wall faces where a tape would stop");
    const TapeReading reading = measureLocked(plan, building, from + left * aside, to + left * aside, {});
    plan.add(Measurement{level,
                         {withoutNoise(reading.from)},
                         {withoutNoise(reading.to)},
                         {},
                         run == Vec2()     ? 0.0
                         : aside == offset ? 1e-3
                                           : withoutNoise(offset - aside)});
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
    const std::optional<LineworkId> known = lineworkOn(plan, level);
    plan.modify(known ? *known : plan.add(Linework{level}), [&](Linework& linework) {
        std::vector<Polygon> strokes = *linework.strokes;
        strokes.push_back(std::move(stroke));
        linework.strokes = Shared(std::move(strokes));
    });
}

void addBackground(Plan& plan, LevelId level, const Node& node, Content& content) {
    const std::optional<Blob> picture = content.picture(node);
    if (!picture) {
        return;
    }
    const double pixels = 100.0 * glm::distance(node.point("scaleDistanceXStart", "scaleDistanceYStart"),
                                                node.point("scaleDistanceXEnd", "scaleDistanceYEnd"));
    const double width = sizeOfPicture(*picture).value().x * node.length("scaleDistance") / pixels;
    if (!Interval{1e-3, 1e4}.contains(width)) {
        throw Error("It has no scale.");
    }
    const Vec2 corner(-node.length("xOrigin", 0.0), -node.length("yOrigin", 0.0));
    const auto same =
        std::ranges::find_if(plan.all<Asset>(), [&](const auto& entry) { return entry.second.data == *picture; });
    const bool isShown = node.flag("visible", !node.flag("invisible", false));
    plan.add(Tracing{level, same != plan.all<Asset>().end() ? same->first : plan.add(Asset{"Background", *picture}),
                     corner, withoutNoise(width), 0.0, isShown ? Tracing{}.opacity : 0.0});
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
        } else if (node.kind == "backgroundImage") {
            addBackground(plan, level, node, content);
        }
    } catch (const Error&) {
        report.count("Left out", 1, "label, line or background", "labels, lines or backgrounds",
                     " that could not be read");
    }
}

}  // namespace clearspan::sh3d
