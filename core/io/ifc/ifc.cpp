#include "core/io/ifc/ifc.h"

#include <set>
#include "core/base/error.h"
#include "core/base/phrase.h"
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

void reportFoot(const Level& level, const ifc::FittedWall& fitted, Report& report) {
    report.tally(NoticeKind::Alteration, fitted.bottom - level.elevation < -level.floorThickness - kNearFloor ? 1 : 0,
                 "Cut off the foot of %n wall that reaches below the floor slab.",
                 "Cut off the foot of %n walls that reach below the floor slab.");
}

/// A wall that runs up past floors bounds rooms on each, so it is divided at their slabs.
void addByLevel(std::vector<LooseWall>& walls, const Plan& plan, const ifc::Levels& levels, const ifc::Storeys& storeys,
                const Product& product, const ifc::FittedWall& fitted, Report& report) {
    const std::optional<Colour> colour = product.finish();
    const double lowestTop = std::min(fitted.tops[0], fitted.tops[1]);
    LevelId level = plan.levelsUpward().front();
    for (const LevelId each : plan.levelsUpward()) {
        const Level& data = plan[each];
        const bool holds = fitted.bottom > data.elevation - data.floorThickness - 0.02 &&
                           std::max(fitted.tops[0], fitted.tops[1]) > data.elevation + 0.01;
        level = holds && data.elevation > plan[level].elevation ? each : level;
    }
    const double above = fitted.bottom - plan[level].elevation;
    double base = above > kNearFloor ? above : 0.0;
    reportFoot(plan[level], fitted, report);
    const auto add = [&](double from, double to) {
        const double floor = plan[level].elevation;
        walls.push_back({{.level = levels.twinFor(product, level),
                          .start = {.height = toMicron(std::max(from - floor, 0.0))},
                          .finish = {.height = toMicron(std::max(to - floor, 0.0))},
                          .thickness = toMicron(fitted.strip.thickness),
                          .bulge = fitted.strip.bulge,
                          .base = toMicron(base),
                          .left = {colour},
                          .right = {colour}},
                         fitted.strip.from,
                         fitted.strip.to});
    };
    for (const LevelId next : plan.levelsUpward()) {
        const double underside = plan[next].elevation - plan[next].floorThickness;
        const bool isItsFloor = storeys.isFloor(next) || fitted.bottom > plan[next].elevation - 0.5;
        if (isItsFloor && plan[next].elevation > plan[level].elevation &&
            lowestTop > plan[next].elevation + kNearFloor) {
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
    } else if (product.kind == Kind::Window) {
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
    } else if (product.kind == Kind::Wall) {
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
    const std::map<std::size_t, ifc::FittedWall> stated = ifc::addStatedWalls(plan, products, geometry, levels, report);
    if (!stated.empty()) {
        levels.keepApart();
    }
    ifc::Storeys storeys(plan, levels, products, report);

    ifc::Openings openings(products, report);
    std::vector<LooseWall> walls;
    std::set<std::size_t> done;
    for (std::size_t i = 0; i < products.size(); ++i) {
        const Product& wall = products[i];
        if (wall.kind != Kind::Wall) {
            continue;
        }
        report.step(term("Fitting walls"), i, products.size());
        ifc::WallFit fit;
        if (stated.contains(i)) {
            fit.walls = {stated.at(i)};
            reportFoot(plan[levels.stated(wall).value()], fit.walls[0], report);
        } else {
            fit = ifc::fitWall(wall, geometry, plan[levels.holding(wall, wall.placement[3].y)].height, report);
            for (const ifc::FittedWall& fitted : fit.walls) {
                addByLevel(walls, plan, levels, storeys, wall, fitted, report);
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
    storeys.addRooms(stairs, !stated.empty());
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
