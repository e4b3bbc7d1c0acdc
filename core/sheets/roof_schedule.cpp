#include "core/sheets/roof_schedule.h"

#include "core/geometry/extent.h"
#include "core/query/roof_lines.h"

namespace clearspan {
namespace {

/// One plane of a roof's top.
struct Covering {
    Slope top;
    Polygon corners;
    double area = 0.0;
};

std::vector<Covering> coveringsOf(const RoofGeometry& roof) {
    std::vector<Covering> coverings;
    for (const RoofPiece& piece : roof.slopes) {
        auto same = std::ranges::find(coverings, piece.top, &Covering::top);
        same = same != coverings.end() ? same : coverings.insert(same, {piece.top});
        append(same->corners, piece.outline);
        double open = signedArea(piece.outline);
        for (const auto& [opening, hole] : roof.holes) {
            const auto dormer = roof.dormers.find(opening);
            for (const Polygon& taken :
                 dormer != roof.dormers.end() ? dormer->second.footprint : std::vector<Polygon>{hole}) {
                open -= signedArea(clippedTo(piece.outline, taken));
            }
        }
        same->area += open / piece.top.normal().y;
    }
    return coverings;
}

std::map<CreaseKind, double> lengthsOfCreases(const RoofGeometry& roof) {
    std::vector<Crease> creases = creasesOf(roof);
    for (const auto& [id, dormer] : roof.dormers) {
        append(creases, creasesOf(dormer, roof));
    }
    std::map<CreaseKind, double> lengths;
    for (const Crease& crease : creases) {
        lengths[crease.kind] += glm::distance(crease.from, crease.to);
    }
    return lengths;
}

}  // namespace

Schedule roofSchedule(const Plan& plan, const Building& building, const std::vector<LevelId>& levels) {
    Schedule schedule{phrase("Roofs"),
                      {{"level", phrase("Level")},
                       {"item", phrase("Item")},
                       {"pitch", phrase("Pitch")},
                       {"width", phrase("Width"), ColumnKind::Length},
                       {"length", phrase("Length"), ColumnKind::Length},
                       {"area", phrase("Area"), ColumnKind::Area}}};
    const auto pitchOf = [&](double degrees) { return formatValue(degrees, Quantity::Angle, plan.units()); };
    for (const LevelId level : levels) {
        for (const auto& [id, roof] : plan.allOn<Roof>(level)) {
            const RoofGeometry& geometry = building[id];
            const auto add = [&](ElementRef element, std::vector<Cell> cells) {
                cells.insert(cells.begin(), plan[level].name);
                schedule.rows.push_back({std::move(cells), subjectOf(plan, building, element)});
            };
            for (const Covering& each : coveringsOf(geometry)) {
                const double slope = glm::length(each.top.gradient);
                const Line uphill{each.corners[0], slope > 0.0 ? each.top.gradient / slope : leftOf(roof.ridge)};
                add(ElementRef::of(id),
                    {phrase("Slope"), pitchOf(toDegrees(std::atan(slope))), lateralsOf(each.corners, uphill).length(),
                     stationsOf(each.corners, uphill).length() / each.top.normal().y, each.area});
            }
            for (const auto& [kind, metres] : lengthsOfCreases(geometry)) {
                const std::array titles{phrase("Ridges"), phrase("Hips"), phrase("Valleys"), phrase("Breaks")};
                add(ElementRef::of(id), {entryFor(titles, kind), "", "", metres, ""});
            }
            for (const auto& [opening, hole] : geometry.holes) {
                const RoofOpening& data = plan[opening];
                add(ElementRef::of(opening), data.isDormer()
                                                 ? std::vector<Cell>{data.title(), pitchOf(data.pitch), data.width, "",
                                                                     slopingAreaOf(geometry.dormers.at(opening).slopes)}
                                                 : std::vector<Cell>{data.title(), "", data.width, data.length, ""});
            }
        }
    }
    return schedule;
}

}  // namespace clearspan
