#include "core/io/ifc/openings.h"

#include <algorithm>
#include "core/base/phrase.h"
#include "core/derive/opening_shape.h"
#include "core/derive/palette.h"
#include "core/io/ifc/shapes.h"
#include "core/io/import/assembly.h"

namespace clearspan::ifc {

namespace {

/// x is the station on the line, and z the distance to its left.
Bounds extentAlong(const Faces& body, const Line& line) {
    Bounds extent;
    for (const Face& face : body) {
        for (const Vec3 corner : face.corners) {
            extent.add(Vec3(line.stationOf(onPlan(corner)), corner.y, line.lateralOf(onPlan(corner))));
        }
    }
    return extent;
}

/// The share of the extent's elevation that lies in the gap; none if it is away from the wall.
double shareIn(const Gap& gap, const Bounds& extent) {
    if (Interval{extent.low.z, extent.high.z}.overlap({-gap.thickness / 2.0, gap.thickness / 2.0}) < -0.05 ||
        extent.size().z > extent.size().x + gap.thickness + 0.5) {
        return 0.0;
    }
    return std::max(0.0, gap.stations.overlap({extent.low.x, extent.high.x})) *
           std::max(0.0, gap.heights.overlap({extent.low.y, extent.high.y})) /
           std::max(extent.size().x * extent.size().y, kRoundOff);
}

/// The narrowest part of a hole with rebated or splayed jambs, as near the wall's faces as it reaches.
Bounds clearPartOf(const Faces& hole, const Line& line, double thickness) {
    Bounds clear = extentAlong(hole, line);
    for (const double lateral : {-0.499 * thickness, 0.0, 0.499 * thickness}) {
        Bounds section;
        for (const Face& face : hole) {
            for (std::size_t i = 0; i < face.corners.size(); ++i) {
                const Vec3 from = face.corners[i];
                const Vec3 to = face.corners[(i + 1) % face.corners.size()];
                const double here = line.lateralOf(onPlan(from)) - lateral;
                const double there = line.lateralOf(onPlan(to)) - lateral;
                if ((here < 0.0) != (there < 0.0)) {
                    section.add(extentAlong({{{from + (to - from) * (here / (here - there))}}}, line));
                }
            }
        }
        clear = section.empty() ? clear : Bounds{glm::max(clear.low, section.low), glm::min(clear.high, section.high)};
    }
    return clear;
}

/// The hole as upright rectangles side by side; x is the station.
std::vector<Bounds> rectanglesOf(const Faces& hole, const Line& line, double thickness, Report& report) {
    Faces laidFlat = hole;
    for (Face& face : laidFlat) {
        for (Vec3& corner : face.corners) {
            corner = {line.stationOf(onPlan(corner)), 0.0, corner.y};
        }
    }
    std::vector<Bounds> parts;
    for (const Region& region : shadowOf(laidFlat)) {
        const Bounds box = Bounds::of(region.outline);
        std::set<double> jambs{box.low.x, box.high.x};
        bool isSquare = true;
        for (std::size_t i = 0; i < region.outline.size(); ++i) {
            const Vec2 run = glm::abs(region.outline[(i + 1) % region.outline.size()] - region.outline[i]);
            isSquare = isSquare && std::min(run.x, run.y) < kTouching;
            if (run.x < kTouching &&
                std::ranges::none_of(jambs, [&](double jamb) { return std::abs(jamb - region.outline[i].x) < 0.2; })) {
                jambs.insert(region.outline[i].x);
            }
        }
        report.tally(NoticeKind::Alteration, isSquare ? 0 : 1,
                     "Squared off %n shaped opening to the full width and height.",
                     "Squared off %n shaped openings to the full width and height.");
        jambs = isSquare ? jambs : std::set{box.low.x, box.high.x};
        for (auto jamb = jambs.begin(); std::next(jamb) != jambs.end(); ++jamb) {
            const double middle = (*jamb + *std::next(jamb)) / 2.0;
            Interval heights = jambs.size() > 2 ? Interval{box.high.z, box.low.z} : Interval{box.low.z, box.high.z};
            for (std::size_t i = 0; i < region.outline.size(); ++i) {
                if (const Vec2 corner = region.outline[i];
                    (corner.x < middle) != (region.outline[(i + 1) % region.outline.size()].x < middle)) {
                    heights = {std::min(heights.from, corner.y), std::max(heights.to, corner.y)};
                }
            }
            parts.push_back({{*jamb, heights.from, 0.0}, {*std::next(jamb), heights.to, 0.0}});
        }
    }
    if (parts.size() > 1) {
        return parts;
    }
    const Bounds clear = clearPartOf(hole, line, thickness);
    const Vec3 lost = extentAlong(hole, line).size() - clear.size();
    report.tally(NoticeKind::Alteration, std::max(lost.x, lost.y) > 5.0 * kSliver ? 1 : 0,
                 "Kept only the clear part of %n rebated or splayed opening.",
                 "Kept only the clear part of %n rebated or splayed openings.");
    return {clear};
}

/// Whether an opening of the plan goes through there already.
bool isOpen(const Plan& plan, const Gap& gap) {
    const Vec2 middle = gap.line.at(gap.stations.middle());
    for (const LevelId level : plan.levelsUpward()) {
        for (const WallId wall : plan.wallsNear(level, Bounds::near(middle, gap.stations.length() + gap.thickness))) {
            for (const OpeningId opening : plan.openingsIn(wall)) {
                const OpeningPlace place = placeOf(plan, opening);
                const double station = gap.line.stationOf(place.centre);
                if (std::abs(gap.line.lateralOf(place.centre)) < (place.depth + gap.thickness) / 2.0 + 0.019 &&
                    std::abs(cross(place.along, gap.line.direction)) < 0.17 &&
                    gap.stations.overlap({station - place.width / 2.0, station + place.width / 2.0}) >
                        0.97 * gap.stations.length() &&
                    gap.heights.overlap(place.heights) > gap.heights.length() - kSliver) {
                    return true;
                }
            }
        }
    }
    return false;
}

/// Whether an opening of the plan has that middle, and is near enough in line with the gap to go through it too.
bool goesOnThrough(const Plan& plan, Vec3 middle, const Gap& gap) {
    for (const LevelId level : plan.levelsUpward()) {
        const std::vector<WallId> near =
            plan.wallsNear(level, Bounds::around(middle, gap.stations.length() + gap.thickness));
        for (const WallId host : near) {
            for (const OpeningId opening : plan.openingsIn(host)) {
                const OpeningPlace place = placeOf(plan, opening);
                if (glm::distance(atHeight(place.centre, place.heights.middle()), middle) < kSliver &&
                    std::abs(cross(place.along, gap.line.direction)) < std::sin(toRadians(10.0))) {
                    return true;
                }
            }
        }
    }
    return false;
}

bool isJoinery(const Product& product) { return product.kind == Kind::Door || product.kind == Kind::Window; }

}  // namespace

Openings::Openings(const std::vector<Product>& products, Report& report) : m_products(products), m_report(report) {
    for (std::size_t i = 0; i < products.size(); ++i) {
        if (products[i].kind == Kind::Hole && !products[i].body.empty()) {
            m_holeCentres.set(i, Bounds::around(products[i].bounds.centre(), 0.0));
        }
    }
}

/// A hole through several walls is given once for each. The one that is filled, or else the least, speaks for them all.
bool Openings::isCopy(std::size_t hole) const {
    const auto rankOf = [&](std::size_t index) {
        return std::tuple(m_products[index].fillers.empty(), toMicron(glm::length(m_products[index].bounds.size())),
                          index);
    };
    return m_products[hole].fillers.empty() &&
           std::ranges::any_of(m_holeCentres.within(Bounds::around(m_products[hole].bounds.centre(), kTouching)),
                               [&](SpatialIndex::Key other) { return rankOf(other) < rankOf(hole); });
}

void Openings::addHolesOf(const Product& wall, const WallFit& fit) {
    const std::size_t first = m_holes.size();
    for (const std::size_t index : wall.holes) {
        const Product& hole = m_products[index];
        if (hole.body.empty()) {
            continue;
        }
        const Vec2 middle = onPlan(hole.bounds.centre());
        const Strip strip =
            std::ranges::min(fit.walls, {}, [&](const FittedWall& each) {
                const CentreLine line = each.strip.centreLine();
                return glm::distance(line.pointAt(std::clamp(line.stationOf(middle), 0.0, line.length())), middle);
            }).strip;
        const Line line = strip.centreLine().tangentNear(middle);
        const Bounds extent = extentAlong(hole.body, line);
        // A hole through several walls is not to be cut short at this one's end.
        const bool isShared = m_holeCentres.within(Bounds::around(hole.bounds.centre(), kTouching)).size() > 1;
        const Bounds host = extentAlong(wall.body.empty() || isShared ? hole.body : wall.body, line);
        const double depth =
            Interval{extent.low.z, extent.high.z}.overlap({-strip.thickness / 2.0, strip.thickness / 2.0});
        // What there is to say of a copy is said of the first.
        const std::optional<Vec3> copyOf = isCopy(index) ? std::optional(hole.bounds.centre()) : std::nullopt;
        Report unsaid;
        Report& report = copyOf ? unsaid : m_report;
        if (hole.fillers.empty() && depth < 0.9 * strip.thickness) {
            report.tally(NoticeKind::Omission, 1, "Left out %n recess that does not go through the wall.",
                         "Left out %n recesses that do not go through the wall.");
            continue;
        }
        const std::vector<Bounds> parts = rectanglesOf(hole.body, line, strip.thickness, report);
        for (const Bounds& part : parts) {
            // Where there are several, doors and windows find theirs by where they are.
            m_holes.push_back({{line,
                                strip.thickness,
                                {std::max(part.low.x, host.low.x), std::min(part.high.x, host.high.x)},
                                {std::max(part.low.y, host.low.y), part.high.y}},
                               parts.size() == 1 ? hole.fillers : std::vector<std::size_t>{},
                               copyOf});
        }
    }
    // Some programs cut the body and also say what was cut out.
    const std::size_t declared = m_holes.size();
    for (const Gap& gap : fit.gaps) {
        const Vec2 middle = gap.line.at(gap.stations.middle());
        const auto covers = [&](const Hole& hole) {
            return hole.gap.stations.contains(hole.gap.line.stationOf(middle)) &&
                   hole.gap.heights.contains(gap.heights.middle()) &&
                   std::abs(hole.gap.line.lateralOf(middle)) < gap.thickness;
        };
        if (std::none_of(m_holes.begin() + static_cast<std::ptrdiff_t>(first),
                         m_holes.begin() + static_cast<std::ptrdiff_t>(declared), covers)) {
            m_holes.push_back({gap});
        }
    }
}

void Openings::placeHole(Plan& plan, Hole& hole, std::set<std::size_t>& placed) {
    const Gap& gap = hole.gap;
    const auto middleOf = [&](std::size_t filler) {
        return m_products[filler].body.empty() ? gap.stations.middle()
                                               : extentAlong(m_products[filler].body, gap.line).centre().x;
    };
    std::erase_if(hole.fillers,
                  [&](std::size_t filler) { return placed.contains(filler) || !isJoinery(m_products[filler]); });
    std::ranges::stable_sort(hole.fillers, {}, middleOf);
    // Several side by side share the hole out. Of those one above another, the first has it.
    const auto stacked = std::ranges::unique(
        hole.fillers, [&](std::size_t a, std::size_t b) { return middleOf(b) - middleOf(a) < 0.2; });
    hole.fillers.erase(stacked.begin(), stacked.end());
    Interval stations = gap.stations;
    for (std::size_t i = 0; i < std::max<std::size_t>(hole.fillers.size(), 1); ++i) {
        stations.to = i + 1 < hole.fillers.size()
                          ? (extentAlong(m_products[hole.fillers[i]].body, gap.line).high.x +
                             extentAlong(m_products[hole.fillers[i + 1]].body, gap.line).low.x) /
                                2.0
                          : gap.stations.to;
        LooseOpening loose{.centre = gap.line.at(stations.middle()),
                           .along = gap.line.direction,
                           .width = stations.length(),
                           .depth = gap.thickness,
                           .heights = gap.heights};
        if (!hole.fillers.empty()) {
            const Product& filler = m_products[hole.fillers[i]];
            loose.kind = filler.kind == Kind::Door ? OpeningKind::Door : OpeningKind::Window;
            loose.name = filler.name;
            // A door opens towards its own y axis, and a left-hung one has its hinge at its own origin.
            loose.swing = onPlan(Vec3(filler.placement[1]));
            loose.along *= (glm::dot(onPlan(Vec3(filler.placement[0])), loose.along) > 0.0) == filler.has("SWING_RIGHT")
                               ? -1.0
                               : 1.0;
            // Without colours, its glass would be as solid as its frame.
            if (filler.kind == Kind::Door
                    ? !filler.body.empty()
                    : std::ranges::any_of(filler.body, [](const Face& face) { return face.opacity < 0.9; })) {
                loose.model = skinOf(filler.body, gap.line.direction, palette::kLeaf);
            }
        }
        if (!addLooseOpening(plan, loose)) {
            m_report.tally(NoticeKind::Omission, 1, "Left out %n opening that misses its wall.",
                           "Left out %n openings that miss their walls.");
        } else if (!hole.fillers.empty()) {
            placed.insert(hole.fillers[i]);
        }
        stations.from = stations.to;
    }
}

std::set<std::size_t> Openings::place(Plan& plan) {
    std::set<std::size_t> related;
    SpatialIndex empty;
    for (std::size_t i = 0; i < m_holes.size(); ++i) {
        const Gap& gap = m_holes[i].gap;
        related.insert(m_holes[i].fillers.begin(), m_holes[i].fillers.end());
        if (m_holes[i].fillers.empty()) {
            empty.set(i, Bounds::of({gap.line.at(gap.stations.from), gap.line.at(gap.stations.to)}, gap.heights.from,
                                    gap.heights.to)
                             .grown(gap.thickness));
        }
    }
    for (std::size_t index = 0; index < m_products.size(); ++index) {
        const Product& product = m_products[index];
        if (!isJoinery(product) || related.contains(index) || product.body.empty()) {
            continue;
        }
        for (const SpatialIndex::Key near : empty.within(product.bounds)) {
            if (shareIn(m_holes[near].gap, extentAlong(product.body, m_holes[near].gap.line)) > 0.7) {
                m_holes[near].fillers.push_back(index);
                break;
            }
        }
    }
    std::set<std::size_t> placed;
    std::ranges::stable_sort(m_holes, {},
                             [](const Hole& hole) { return std::pair(hole.fillers.empty(), hole.copyOf.has_value()); });
    for (std::size_t i = 0; i < m_holes.size(); ++i) {
        m_report.step(term("Placing doors and windows"), i, m_holes.size());
        if (const Hole& hole = m_holes[i];
            !hole.fillers.empty() ||
            !(isOpen(plan, hole.gap) || (hole.copyOf && goesOnThrough(plan, *hole.copyOf, hole.gap)))) {
            placeHole(plan, m_holes[i], placed);
        }
    }
    return placed;
}

}  // namespace clearspan::ifc
