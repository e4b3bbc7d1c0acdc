#include "core/io/ifc/ifc.h"

#include <set>
#include "core/base/error.h"
#include "core/base/phrase.h"
#include "core/io/ifc/glazing.h"
#include "core/io/ifc/openings.h"
#include "core/io/ifc/shapes.h"
#include "core/io/ifc/stated_walls.h"
#include "core/io/ifc/storeys.h"
#include "core/io/import/assembly.h"

namespace clearspan {

namespace {

using ifc::Kind;
using ifc::Product;

using ifc::kNearFloor;

void reportFoot(const Plan& plan, LevelId level, const ifc::Storeys& storeys, const ifc::FittedWall& fitted,
                Report& report) {
    const auto isCutOffBy = [&](Interval slab) { return fitted.bottom < slab.from - kNearFloor; };
    const double floor = plan[level].elevation;
    const bool isCutOff = isCutOffBy({floor - plan[level].floorThickness, floor}) &&
                          std::ranges::all_of(storeys.floorsAt(level, fitted.strip), isCutOffBy);
    report.tally(NoticeKind::Alteration, isCutOff ? 1 : 0,
                 "Cut off the foot of %n wall that reaches below the floor slab.",
                 "Cut off the foot of %n walls that reach below the floor slab.");
}

/// The highest level that the wall's foot is not below.
LevelId levelAtFootOf(const Plan& plan, const ifc::Levels& levels, const Product& product,
                      const ifc::FittedWall& fitted) {
    LevelId level = plan.levelsUpward().front();
    for (const LevelId each : plan.levelsUpward()) {
        const Level& data = plan[each];
        const bool holds = fitted.bottom > data.elevation - data.floorThickness - 0.02 &&
                           std::max(fitted.tops[0], fitted.tops[1]) > data.elevation + 0.01;
        level = holds && data.elevation > plan[level].elevation ? each : level;
    }
    return levels.twinFor(product, level);
}

/// A wall that runs along both parts of a split level is divided where the higher one begins and ends.
std::vector<ifc::FittedWall> partsAlongHalfLevels(const Plan& plan, const ifc::Storeys& storeys,
                                                  const ifc::FittedWall& fitted) {
    constexpr double kShortestPart = 1.0;
    const Strip& strip = fitted.strip;
    std::set<double> stations{0.0, strip.length()};
    for (const auto& [id, level] : plan.all<Level>()) {
        const bool isPassed =
            Interval{2.0 * ifc::kStep, ifc::kHalfStorey + ifc::kStep}.contains(level.elevation - fitted.bottom) &&
            std::ranges::min(fitted.tops) > level.elevation + kNearFloor;
        const std::optional<Interval> beside =
            isPassed && strip.bulge == 0.0 ? storeys.stretchBeside(id, strip) : std::nullopt;
        for (const double end : beside ? std::vector{beside->from - strip.thickness, beside->to + strip.thickness}
                                       : std::vector<double>{}) {
            if (Interval{0.0, strip.length()}.contains(end, -kShortestPart)) {
                stations.insert(end);
            }
        }
    }
    if (stations.size() == 2) {
        return {fitted};
    }
    const auto topAt = [&](double station) {
        return std::lerp(fitted.tops[0], fitted.tops[1], station / strip.length());
    };
    std::vector<ifc::FittedWall> parts;
    for (auto from = stations.begin(); std::next(from) != stations.end(); ++from) {
        parts.push_back({strip.part({*from, *std::next(from)}),
                         fitted.bottom,
                         {topAt(*from), topAt(*std::next(from))},
                         fitted.taper});
        parts.back().strip.thickness += fitted.taper * (*from + *std::next(from) - strip.length()) / 2.0;
    }
    return parts;
}

/// A wall that runs up past floors bounds rooms on each, so it is divided at their slabs.
void addByLevel(std::vector<LooseWall>& walls, const Plan& plan, const ifc::Levels& levels, const ifc::Storeys& storeys,
                const Product& product, const ifc::FittedWall& fitted, Report& report) {
    const std::optional<Colour> colour = product.use == WallUse::Glazed ? std::nullopt : product.finish();
    const double lowestTop = std::min(fitted.tops[0], fitted.tops[1]);
    LevelId level = levelAtFootOf(plan, levels, product, fitted);
    const double above = fitted.bottom - plan[level].elevation;
    const auto carriesIt = [&](Interval slab) { return slab.contains(fitted.bottom, kNearFloor); };
    double base =
        above > kNearFloor && std::ranges::none_of(storeys.floorsAt(level, fitted.strip), carriesIt) ? above : 0.0;
    reportFoot(plan, level, storeys, fitted, report);
    const auto add = [&](double from, double to) {
        const double floor = plan[level].elevation;
        walls.push_back({{.level = level,
                          .start = {.height = toMicron(std::max(from - floor, 0.0))},
                          .finish = {.height = toMicron(std::max(to - floor, 0.0))},
                          .thickness = toMicron(fitted.strip.thickness),
                          .bulge = fitted.strip.bulge,
                          .base = toMicron(base),
                          .left = {colour},
                          .right = {colour},
                          .use = product.use,
                          .taper = fitted.taper},
                         fitted.strip.from,
                         fitted.strip.to});
    };
    for (const LevelId each : plan.levelsUpward()) {
        const LevelId next = levels.twinFor(product, each);
        const double underside = plan[next].elevation - plan[next].floorThickness;
        if (plan[next].elevation > plan[level].elevation && lowestTop > plan[next].elevation + kNearFloor &&
            (fitted.bottom > plan[next].elevation - 0.5 || storeys.divides(next, level, fitted.strip))) {
            if (underside > plan[level].elevation + base + kSliver) {
                add(underside, underside);
            }
            level = next;
            base = 0.0;
        }
    }
    add(fitted.tops[0], fitted.tops[1]);
}

bool isBuilt(Kind kind) {
    return kind != Kind::Hole && kind != Kind::Space && kind != Kind::Divider && kind != Kind::Storey;
}

void reportMadeShape(const Product& product, Report& report) {
    if (product.kind == Kind::Door) {
        report.tally(NoticeKind::Alteration, 1, "Made a shape of %n door that has no opening in a wall.",
                     "Made a shape of %n doors that have no opening in a wall.");
    } else if (product.kind == Kind::Window && !product.isPartOfGlazing && !product.has("SKYLIGHT")) {
        report.tally(NoticeKind::Alteration, 1, "Made a shape of %n window that has no opening in a wall.",
                     "Made a shape of %n windows that have no opening in a wall.");
    } else if (product.kind == Kind::Wall) {
        report.tally(NoticeKind::Alteration, 1, "Made a shape of %n wall with no two upright faces.",
                     "Made a shape of %n walls with no two upright faces.");
    }
}

void reportLeftOut(const Product& product, Report& report) {
    report.tally(NoticeKind::Omission, product.body.empty() ? 0 : 1, "Left out %n shape of no size or of over 10 km.",
                 "Left out %n shapes of no size or of over 10 km.");
    if (product.kind == Kind::Door) {
        report.tally(NoticeKind::Omission, 1, "Left out %n door that has no opening in a wall.",
                     "Left out %n doors that have no opening in a wall.");
    } else if (product.kind == Kind::Window) {
        report.tally(NoticeKind::Omission, 1, "Left out %n window that has no opening in a wall.",
                     "Left out %n windows that have no opening in a wall.");
    } else if (product.kind == Kind::Wall && product.members.empty()) {
        report.tally(NoticeKind::Omission, 1, "Left out %n wall with no two upright faces.",
                     "Left out %n walls with no two upright faces.");
    }
}

}  // namespace

LoadedPlan importIfc(std::string text, const Progress& progress) {
    Report report(progress);
    const ifc::StepFile file(std::move(text), report);
    if (!file.schema().starts_with("IFC2X") && !file.schema().starts_with("IFC4")) {
        throw Error(phrase("Its schema is \"%1\", and Clearspan reads IFC 2x3, 4 and 4x3.", file.schema()));
    }
    if (file.isCut()) {
        report.say(NoticeKind::Damage, phrase("The file is cut short. Walls, openings and rooms may be missing."));
    }
    ifc::Geometry geometry(file, report);
    const std::vector<Product> products = ifc::readProducts(file, geometry, report);
    Plan plan;
    if (const double unit = geometry.curves().metresPerUnit();
        std::abs(unit - 0.3048) < kFlush || std::abs(unit - 0.0254) < kFlush) {
        plan.setUnits(usualPrecision(Unit::Foot));
    }
    ifc::Levels levels(plan, products, report);
    const Plan levelsAlone = plan;
    std::map<std::size_t, ifc::FittedWall> stated = ifc::addStatedWalls(plan, products, geometry, levels, report);
    ifc::StatedRoofs roofs(products, levels);
    if (!stated.empty() && !roofs.addTo(plan)) {
        stated.clear();
        plan = levelsAlone;
    }
    if (!stated.empty()) {
        levels.keepApart();
    }
    ifc::Storeys storeys(plan, levels, products, report);

    ifc::Openings openings(products, report);
    std::vector<LooseWall> walls;
    std::set<std::size_t> done = roofs.absorbed();
    for (std::size_t i = 0; i < products.size(); ++i) {
        const Product& wall = products[i];
        if (wall.kind != Kind::Wall || wall.isPartOfGlazing) {
            continue;
        }
        report.step(term("Fitting walls"), i, products.size());
        ifc::WallFit fit;
        if (stated.contains(i)) {
            fit.walls = {stated.at(i)};
            reportFoot(plan, levels.stated(wall).value(), storeys, fit.walls[0], report);
        } else {
            if (wall.use == WallUse::Glazed &&
                (!wall.members.empty() || !wall.material.is("IFCMATERIALLAYERSETUSAGE"))) {
                ifc::GlazingFit glazing = ifc::fitGlazing(wall, products, report);
                fit = std::move(glazing.fit);
                done.merge(glazing.absorbed);
            }
            if (fit.walls.empty()) {
                fit = ifc::fitWall(wall, geometry, plan[levels.holding(wall, wall.placement[3].y)].height, report);
            }
            for (const ifc::FittedWall& fitted : fit.walls) {
                for (const ifc::FittedWall& part : partsAlongHalfLevels(plan, storeys, fitted)) {
                    addByLevel(walls, plan, levels, storeys, wall, part, report);
                }
            }
        }
        if (!fit.walls.empty()) {
            openings.addHolesOf(wall, fit);
            done.insert(i);
        }
    }
    addHealedWalls(plan, walls, report);
    done.merge(openings.place(plan));

    std::vector<ifc::Stairway> stairs;
    for (std::size_t i = 0; i < products.size(); ++i) {
        const Product& product = products[i];
        if (done.contains(i) || storeys.absorbs(i) || !isBuilt(product.kind)) {
            continue;
        }
        report.step(term("Placing shapes"), i, products.size());
        const ifc::Faces body = ifc::cutBodyOf(product, products, report);
        const std::optional<BoxId> shape = ifc::addShape(plan, levels, product, body);
        if (!shape) {
            reportLeftOut(product, report);
            continue;
        }
        reportMadeShape(product, report);
        if (std::optional<ifc::Stairway> stair =
                product.kind == Kind::Stair ? ifc::stairwayOf(plan, *shape, product, body) : std::nullopt) {
            stairs.push_back(std::move(*stair));
        }
    }
    storeys.addRooms(stairs, roofs, !stated.empty());
    if (plan.all<Wall>().empty() && plan.all<Box>().empty() && plan.all<RoomTag>().empty()) {
        std::string message = phrase("It has no walls, spaces or shapes that can be read.");
        for (const auto& [kind, sentence] : report.notices()) {
            message += kind == NoticeKind::Omission ? " " + sentence : "";
        }
        throw Error(file.isCut() ? phrase("It is cut short, and nothing of the building is left.") : message);
    }
    return {std::move(plan), report.notices()};
}

}  // namespace clearspan
