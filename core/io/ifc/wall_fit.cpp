#include "core/io/ifc/wall_fit.h"

#include "core/error.h"
#include "core/io/import/wall_finder.h"

namespace clearspan::ifc {

namespace {

constexpr double kInPlane = 5e-4;
/// A smaller notch in a wall is the seat of a beam or a slab.
constexpr double kSmallestGap = 0.3;
/// A lower band that stands out is a skirting or a moulding.
constexpr double kLowestCourse = 0.2;

struct SidePlane {
    double lateral = 0.0;
    double area = 0.0;
    Interval stations{1e18, -1e18};
    std::vector<Polygon> elevations;  // station and height
};

/// The planes, parallel to the line, in which the body has faces; from right to left.
std::vector<SidePlane> sidePlanes(const Faces& body, const Line& line) {
    std::vector<SidePlane> planes;
    for (const Face& face : body) {
        const double lateral = line.lateralOf(onPlan(face.corners[0]));
        Polygon elevation;
        for (const Vec3 corner : face.corners) {
            if (std::abs(line.lateralOf(onPlan(corner)) - lateral) < kInPlane) {
                elevation.emplace_back(line.stationOf(onPlan(corner)), corner.y);
            }
        }
        if (elevation.size() < face.corners.size() || std::abs(signedArea(elevation)) < 1e-8) {
            continue;
        }
        if (signedArea(elevation) < 0.0) {
            std::ranges::reverse(elevation);
        }
        const auto same = std::ranges::find_if(
            planes, [&](const SidePlane& plane) { return std::abs(plane.lateral - lateral) < kInPlane; });
        SidePlane& plane = same != planes.end() ? *same : planes.emplace_back(SidePlane{lateral});
        plane.area += signedArea(elevation);
        for (const Vec2 point : elevation) {
            plane.stations = {std::min(plane.stations.from, point.x), std::max(plane.stations.to, point.x)};
        }
        plane.elevations.push_back(std::move(elevation));
    }
    std::ranges::sort(planes, {}, &SidePlane::lateral);
    return planes;
}

/// Between the outermost planes that are a real face of the wall, if the body hardly leaves them.
std::optional<Strip> straightStrip(const Faces& body, const std::vector<Region>& shadow, const Line& line) {
    std::vector<SidePlane> planes = sidePlanes(body, line);
    const double largest = planes.empty() ? 0.0 : std::ranges::max(planes, {}, &SidePlane::area).area;
    std::erase_if(planes, [&](const SidePlane& plane) { return plane.area < 0.25 * largest; });
    if (planes.size() < 2) {
        return std::nullopt;
    }
    const SidePlane& right = planes.front();
    const SidePlane& left = planes.back();
    const Vec2 aside = leftOf(line.direction) * ((left.lateral + right.lateral) / 2.0);
    // Halfway between the faces' ends is where a mitre crosses the centre line.
    const Strip strip{line.at((left.stations.from + right.stations.from) / 2.0) + aside,
                      line.at((left.stations.to + right.stations.to) / 2.0) + aside, left.lateral - right.lateral};
    double area = 0.0;
    double reach = 0.0;
    for (const Region& region : shadow) {
        area += region.area();
        for (const Vec2 corner : region.outline) {
            reach = std::max(reach, std::abs(strip.line().lateralOf(corner)));
        }
    }
    const bool fills = area > 0.9 * strip.length() * strip.thickness || strip.thickness < 0.7;
    return fills && reach < strip.thickness / 2.0 + 0.02 ? std::optional(strip) : std::nullopt;
}

/// The height of the highest edge over the middle of `stations`, at their two ends.
std::optional<std::array<double, 2>> topOver(const std::vector<Region>& elevation, Interval stations) {
    std::optional<std::array<double, 2>> top;
    for (const Region& region : elevation) {
        for (std::size_t i = 0; i < region.outline.size(); ++i) {
            const Vec2 a = region.outline[i];
            const Vec2 b = region.outline[(i + 1) % region.outline.size()];
            if ((a.x < stations.middle()) != (b.x < stations.middle())) {
                const auto at = [&](double station) { return a.y + (b.y - a.y) * (station - a.x) / (b.x - a.x); };
                const std::array edge{at(stations.from), at(stations.to)};
                top = top && (*top)[0] + (*top)[1] >= edge[0] + edge[1] ? top : edge;
            }
        }
    }
    return top;
}

struct Stretch {
    Interval stations;
    std::array<double, 2> tops;

    double at(double station) const {
        return tops[0] + (tops[1] - tops[0]) * (station - stations.from) / stations.length();
    }
};

/// The wall's top within `range`, in as few straight stretches as follow it.
std::vector<Stretch> skylineOf(const std::vector<Region>& elevation, Interval range) {
    std::set<double> corners{range.to};
    for (const Region& region : elevation) {
        for (const Vec2 corner : region.outline) {
            corners.insert(std::clamp(corner.x, range.from, range.to));
        }
    }
    std::vector<Stretch> stretches;
    double from = range.from;
    for (const double to : corners) {
        if (to - from < 5e-3) {
            continue;
        }
        if (const auto tops = topOver(elevation, {from, to})) {
            Stretch* last = stretches.empty() || stretches.back().stations.to != from ? nullptr : &stretches.back();
            if (last != nullptr && std::abs(last->at(from) - (*tops)[0]) < 1e-3 &&
                std::abs(last->at(to) - (*tops)[1]) < 1e-3) {
                *last = {{last->stations.from, to}, {last->tops[0], (*tops)[1]}};
            } else {
                stretches.push_back({{from, to}, *tops});
            }
        }
        from = to;
    }
    return stretches;
}

void addGaps(WallFit& fit, const Strip& strip, const std::vector<Polygon>& whole, const std::vector<Polygon>& faces,
             Report& report) {
    for (const Region& hole : difference(whole, faces)) {
        const Bounds box = Bounds::of(hole.outline, 0.0, 0.0);
        if (box.size().x >= 0.1 && box.size().z >= kSmallestGap && hole.area() > 0.7 * box.size().x * box.size().z) {
            fit.gaps.push_back({strip.line(), strip.thickness, {box.low.x, box.high.x}, {box.low.z, box.high.z}});
        } else if (hole.area() > 1e-3) {
            report.count("Filled", 1, "notch or sloping underside", "notches or sloping undersides", " in walls");
        }
    }
}

Strip beside(const Strip& axis, Interval laterals) {
    const CentreLine line = axis.centreLine();
    return {line.pointAt(0.0, laterals.middle()), line.pointAt(line.length(), laterals.middle()), laterals.length(),
            axis.bulge};
}

/// A range of heights over which a wall keeps its faces.
struct Course {
    Interval heights;
    Interval laterals;
};

/// The outermost planes that have a good part of the wall's face between those heights.
Interval facesBetween(const std::vector<SidePlane>& planes, Interval heights) {
    std::vector<double> areas;
    for (const SidePlane& plane : planes) {
        double& area = areas.emplace_back();
        for (const Polygon& face : plane.elevations) {
            area +=
                signedArea(clipped(clipped(face, {{0.0, heights.from}, {0.0, -1.0}}), {{0.0, heights.to}, {0.0, 1.0}}));
        }
    }
    Interval laterals{1e18, -1e18};
    for (std::size_t i = 0; i < planes.size(); ++i) {
        if (areas[i] > 0.25 * std::ranges::max(areas)) {
            laterals = {std::min(laterals.from, planes[i].lateral), std::max(laterals.to, planes[i].lateral)};
        }
    }
    return laterals;
}

/// More than one where a lining stops at the ceiling, or the wall steps back above a plinth.
std::vector<Course> coursesOf(const std::vector<SidePlane>& planes, Interval heights) {
    std::set<double> breaks{heights.to};
    for (const SidePlane& plane : planes) {
        Bounds extent;
        for (const Polygon& face : plane.elevations) {
            extent.add(Bounds::of(face, 0.0, 0.0));
        }
        breaks.insert({std::min(extent.low.z, heights.to), std::min(extent.high.z, heights.to)});
    }
    std::vector<Course> courses;
    double from = heights.from;
    for (const double to : breaks) {
        if (to < heights.to && std::min(to - from, heights.to - to) < kLowestCourse) {
            continue;
        }
        const Interval laterals = facesBetween(planes, {from, to});
        const bool isSame = !courses.empty() && std::abs(courses.back().laterals.from - laterals.from) +
                                                        std::abs(courses.back().laterals.to - laterals.to) <
                                                    kInPlane;
        if (isSame || (!courses.empty() && laterals.length() < 0.02)) {
            courses.back().heights.to = to;
        } else {
            courses.push_back({{from, to}, laterals});
        }
        from = to;
    }
    return courses;
}

void addInCourses(WallFit& fit, const FittedWall& wall, const std::vector<Course>& courses) {
    if (courses.size() < 2 || courses[0].laterals.length() < 0.02 ||
        std::min(wall.tops[0], wall.tops[1]) <= courses.back().heights.from) {
        fit.walls.push_back(wall);
        return;
    }
    for (const Course& course : courses) {
        fit.walls.push_back(
            {beside(wall.strip, course.laterals), course.heights.from,
             &course == &courses.back() ? wall.tops : std::array{course.heights.to, course.heights.to}});
    }
}

/// Gives a straight strip the heights of the body's faces along it.
void addStraight(WallFit& fit, const Strip& strip, const Product& wall, Report& report) {
    const Line line = strip.line();
    std::vector<Polygon> faces;
    // Where only one face goes on, as in a mitre, it says nothing of the top.
    Interval range{0.0, strip.length()};
    std::vector<SidePlane> planes = sidePlanes(wall.body, line);
    std::erase_if(planes, [&](const SidePlane& plane) {
        return std::abs(plane.lateral) > strip.thickness / 2.0 + kInPlane ||
               plane.stations.overlap({0.0, strip.length()}) <= 0.0;
    });
    for (const SidePlane& plane : planes) {
        faces.insert(faces.end(), plane.elevations.begin(), plane.elevations.end());
        const double most = std::min(strip.thickness * 1.5, strip.length() / 3.0);
        range = {std::max(range.from, std::min(plane.stations.from, most)),
                 std::min(range.to, std::max(plane.stations.to, strip.length() - most))};
    }
    const std::vector<Region> elevation = difference(faces, {});
    std::vector<Stretch> stretches = skylineOf(elevation, range);
    if (stretches.empty()) {
        fit.walls.push_back({strip, wall.bounds.low.y, {wall.bounds.high.y, wall.bounds.high.y}});
        return;
    }
    double bottom = wall.bounds.high.y;
    for (const Region& region : elevation) {
        bottom = std::min(bottom, Bounds::of(region.outline, 0.0, 0.0).low.z);
    }
    const std::vector<Course> courses = coursesOf(planes, {bottom, wall.bounds.high.y});
    std::vector<Polygon> whole;
    for (const Stretch& stretch : stretches) {
        const auto [from, to] = stretch.stations;
        whole.push_back({{from, bottom}, {to, bottom}, {to, stretch.tops[1]}, {from, stretch.tops[0]}});
        const Interval grown{from - range.from < 6e-3 ? 0.0 : from, range.to - to < 6e-3 ? strip.length() : to};
        const bool isLevel = std::abs(stretch.tops[0] - stretch.tops[1]) < 1e-4;
        addInCourses(
            fit,
            {{line.at(grown.from), line.at(grown.to), strip.thickness},
             bottom,
             {isLevel ? stretch.tops[0] : stretch.at(grown.from), isLevel ? stretch.tops[0] : stretch.at(grown.to)}},
            courses);
    }
    addGaps(fit, strip, whole, faces, report);
}

/// Empty unless the axis is one straight line or one arc.
std::optional<Strip> simpleAxis(const Path& axis) {
    if (axis.size() < 2 || glm::distance(onPlan(axis.front()), onPlan(axis.back())) < 1e-3 ||
        glm::length(axis[0]) > 1e6) {
        return std::nullopt;
    }
    Strip strip{onPlan(axis.front()), onPlan(axis.back())};
    if (const Vec2 middle = onPlan(axis[axis.size() / 2]);
        axis.size() > 3 && std::abs(strip.line().lateralOf(middle)) > kInPlane) {
        strip.bulge = std::tan(std::atan2(cross(middle - strip.from, strip.to - middle),
                                          glm::dot(middle - strip.from, strip.to - middle)) /
                               2.0);
    }
    const CentreLine line = strip.centreLine();
    return std::ranges::all_of(axis, [&](Vec3 point) { return std::abs(line.lateralOf(onPlan(point))) < kInPlane; })
               ? std::optional(strip)
               : std::nullopt;
}

/// How far to the left of the axis the layers start and end.
std::optional<Interval> layersOf(const Product& wall, const Curves& curves) {
    if (!wall.material.is("IFCMATERIALLAYERSETUSAGE")) {
        return std::nullopt;
    }
    double thickness = 0.0;
    for (const Value& layer : wall.material[0][0].items()) {
        thickness += curves.length(layer[1]);
    }
    const double start = curves.length(wall.material[3]);
    return wall.material[2].word() == "NEGATIVE" ? Interval{start - thickness, start}
                                                 : Interval{start, start + thickness};
}

/// The corners of a curved body lie on its two true faces.
Interval lateralsOf(const Faces& body, const CentreLine& axis) {
    Interval laterals{1e18, -1e18};
    for (const Face& face : body) {
        for (const Vec3 corner : face.corners) {
            laterals = {std::min(laterals.from, axis.lateralOf(onPlan(corner))),
                        std::max(laterals.to, axis.lateralOf(onPlan(corner)))};
        }
    }
    return laterals;
}

Line longestEdgeOf(const std::vector<Region>& shadow) {
    std::vector<Vec2> corners;
    for (const Region& region : shadow) {
        corners.insert(corners.end(), region.outline.begin(), region.outline.end());
    }
    const Polygon hull = convexHull(corners);
    Strip longest{hull.at(0), hull.at(1)};
    for (std::size_t i = 1; i < hull.size(); ++i) {
        const Strip edge{hull[i], hull[(i + 1) % hull.size()]};
        longest = edge.length() > longest.length() ? edge : longest;
    }
    return longest.line();
}

}  // namespace

WallFit fitWall(const Product& wall, const Geometry& geometry, double usualHeight, Report& report) {
    std::optional<Strip> axis;
    std::optional<Interval> layers;
    try {
        axis = simpleAxis(geometry.axisOf(wall.entity));
        layers = layersOf(wall, geometry.curves());
    } catch (const Error& error) {
        report.count("Passed over the axis or layers of", 1, "wall", "walls", std::string(": ") + error.what());
    }
    const std::vector<Region> shadow = shadowOf(wall.body);
    if (shadow.empty()) {
        if (!axis || !layers) {
            return {};
        }
        const double foot = wall.placement[3].y;
        report.count("Guessed the height of", 1, "wall", "walls", " with an axis and layers but no body");
        return {{{beside(*axis, *layers), foot, {foot + usualHeight, foot + usualHeight}}}};
    }
    if (axis && axis->bulge != 0.0) {
        const Interval body = lateralsOf(wall.body, axis->centreLine());
        const bool agree = layers && std::abs(layers->from - body.from) + std::abs(layers->to - body.to) < 0.05;
        return {{{beside(*axis, agree ? *layers : body), wall.bounds.low.y, {wall.bounds.high.y, wall.bounds.high.y}}}};
    }
    std::optional<Strip> straight = axis ? straightStrip(wall.body, shadow, axis->line()) : std::nullopt;
    straight = straight ? straight : straightStrip(wall.body, shadow, longestEdgeOf(shadow));
    WallFit fit;
    for (const Strip& strip : straight ? std::vector{*straight} : wallsFilling(shadow)) {
        addStraight(fit, strip, wall, report);
    }
    report.count("Fitted straight walls to", straight || fit.walls.empty() ? 0 : 1, "wall that bends or changes",
                 "walls that bend or change", " in thickness");
    return fit;
}

}  // namespace clearspan::ifc
