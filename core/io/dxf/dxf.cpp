#include "core/io/dxf/dxf.h"

#include <QString>
#include <algorithm>
#include <array>
#include <set>
#include "core/error.h"
#include "core/io/dxf/guess.h"
#include "core/io/dxf/openings.h"
#include "core/io/dxf/room_names.h"
#include "core/io/import/face_pairs.h"
#include "core/io/import/masonry.h"
#include "core/io/import/wall_finder.h"
#include "core/phrase.h"

namespace clearspan {

namespace {

using dxf::Sheet;

/// With less of their length in pairs than this, lines are taken for the middles of walls.
constexpr double kLeastPaired = 0.4;
constexpr double kShortestSingleLine = 0.25;

/// The heights of a window. A door has the same head.
Interval windowHeights(const DrawingOptions& options) {
    const Interval usual = isImperial(options.unit.value()) ? Interval{0.9144, 2.032} : Interval{0.9, 2.1};
    return {std::min(usual.from, options.wallHeight.value() / 2.0), std::min(usual.to, options.wallHeight.value())};
}

std::string nameOf(Unit unit) {
    constexpr std::array kNames{term("millimetres"), term("centimetres"), term("metres"), term("inches"), term("feet")};
    return translated(kNames.at(static_cast<std::size_t>(unit)));
}

std::string quoted(const std::vector<std::string>& names) {
    std::string list;
    for (const std::string& name : names) {
        list += (list.empty() ? "\"" : ", \"") + name + "\"";
    }
    return list;
}

std::vector<std::string> namesOf(const Sheet& sheet, const std::set<std::size_t>& layers) {
    std::vector<std::string> names;
    std::ranges::transform(layers, std::back_inserter(names),
                           [&](std::size_t layer) { return sheet.layers[layer].name; });
    return names;
}

std::set<std::size_t> layersCalled(const Sheet& sheet, const std::vector<std::string>& names) {
    const auto keyOf = [](const std::string& name) {
        return QString::fromStdString(name).trimmed().normalized(QString::NormalizationForm_C).toCaseFolded();
    };
    std::set<std::size_t> layers;
    for (const std::string& name : names) {
        const auto found =
            std::ranges::find(sheet.layers, keyOf(name), [&](const dxf::Layer& layer) { return keyOf(layer.name); });
        if (found == sheet.layers.end()) {
            std::set<std::size_t> drawn;
            std::ranges::transform(sheet.strokes, std::inserter(drawn, drawn.end()), &dxf::Stroke::layer);
            throw Error(phrase("It has no layer called \"%1\". Those with lines on them are %2.", name,
                               quoted(namesOf(sheet, drawn))));
        }
        layers.insert(static_cast<std::size_t>(found - sheet.layers.begin()));
    }
    return layers;
}

std::string describeGuess(Unit guessed, std::optional<Unit> header) {
    if (!header) {
        return phrase("Guessed that the drawing is in %1; its header names no unit. Check a size that you know.",
                      nameOf(guessed));
    }
    if (header == guessed) {
        return phrase("Guessed that the drawing is in %1, as its header says. Check a size that you know.",
                      nameOf(guessed));
    }
    return phrase("Guessed that the drawing is in %1, though its header says %2. Check a size that you know.",
                  nameOf(guessed), nameOf(*header));
}

void sayGuesses(Report& report, const Sheet& sheet, const DrawingOptions& given, const DrawingOptions& used) {
    if (!given.unit) {
        report.say(describeGuess(used.unit.value(), sheet.headerUnit));
    }
    if (!given.wallLayers && !used.wallLayers.value().empty()) {
        report.say(counted(used.wallLayers->size(), "Guessed that the walls are on the layer %1.",
                           "Guessed that the walls are on the layers %1.", quoted(*used.wallLayers)));
        if (const std::set<std::size_t> others =
                dxf::otherLayersLikeWalls(sheet, used.unit.value(), used.area, layersCalled(sheet, *used.wallLayers));
            !others.empty()) {
            report.say(phrase("There may also be walls on %1, which were not used.", quoted(namesOf(sheet, others))));
        }
    }
}

FoundWalls wallsIn(const std::vector<Strip>& lines, const dxf::Drawing& drawing, bool isNamed,
                   const DrawingOptions& options, DisplayUnits units, Report& report) {
    const std::vector<Strip>& wideLines = drawing.wideLines;
    FoundWalls found;
    report.step(term("Finding walls"));
    if (const std::vector<Region> hatched =
            drawing.fills.empty() ? std::vector<Region>{} : hatchedMasonry(drawing.fills, lines);
        !hatched.empty()) {
        found.walls = wallsWithin(lines, hatched);
    } else if (lines.size() <= wideLines.size() || dxf::shareInPairs(lines) >= kLeastPaired) {
        found = wallsBetween(lines, enclosedMasonry(lines, isNamed), isNamed);
        const auto isSuspect = [](const Strip& wall) { return wall.thickness > 0.45 && wall.length() > 1.0; };
        report.tally(static_cast<std::size_t>(std::ranges::count_if(found.lined, isSuspect)),
                     "Took three or more lines side by side for one thick wall in %n place; check that none of them is "
                     "a counter or a shelf.",
                     "Took three or more lines side by side for one thick wall in %n places; check that none of them "
                     "is a counter or a shelf.");
    } else {
        for (const Strip& line : lines) {
            if (line.length() >= kShortestSingleLine) {
                found.walls.push_back({line.from, line.to, options.wallThickness.value(), line.bulge});
            }
        }
        report.say(phrase(
            "The walls are single lines, so each was made %1 thick about its line. Clear sizes depend on that guess.",
            formatLength(options.wallThickness.value(), units)));
    }
    found.walls.insert(found.walls.end(), wideLines.begin(), wideLines.end());
    return found;
}

/// Of the lines on the wall layers, the length that is no face of a wall.
double lengthMissed(const std::vector<Strip>& faces, const Building& building) {
    double missed = 0.0;
    for (const Strip& face : faces) {
        const CentreLine line = face.centreLine();
        const int steps = static_cast<int>(std::min(1.0 + line.length() / 0.5, 40.0));
        for (int i = 0; i < steps; ++i) {
            const Vec3 point = atHeight(line.pointAt(line.length() * (i + 0.5) / steps), -0.01);
            const bool isOnWall = std::ranges::any_of(
                building.solidsWithin(Bounds::around(point, 0.01)),
                [&](const Solid* solid) { return solid->role == Role::Wall && solid->prism.touches(point, 5e-3); });
            missed += isOnWall ? 0.0 : line.length() / steps;
        }
    }
    return missed;
}

void addOpenings(Plan& plan, const Building& building, LevelId level, std::vector<dxf::FoundOpening> openings,
                 Interval window, Report& report) {
    for (auto& [opening, isUnsure] : openings) {
        const Vec2 aside = leftOf(opening.along) * (opening.depth / 2.0 + 0.05);
        const int rooms = static_cast<int>(building.roomAt(level, opening.centre + aside).has_value()) +
                          static_cast<int>(building.roomAt(level, opening.centre - aside).has_value());
        if (isUnsure && rooms == 2 && opening.kind == OpeningKind::Window) {
            continue;
        }
        opening.kind = isUnsure && (rooms == 1 || (rooms == 0 && opening.kind == OpeningKind::Door))
                           ? OpeningKind::Window
                           : opening.kind;
        // A wide one with no arc slides or folds, and hinged leaves would sweep the room.
        opening.kind =
            isUnsure && opening.kind == OpeningKind::Door && opening.width > 1.25 ? OpeningKind::Passage : opening.kind;
        opening.heights = {opening.kind == OpeningKind::Window ? window.from : 0.0, window.to};
        if (!addLooseOpening(plan, opening)) {
            continue;
        }
        if (opening.kind == OpeningKind::Passage) {
            report.tally(1, "Took %n gap between walls for a passage.", "Took %n gaps between walls for passages.");
        } else if (isUnsure && opening.kind == OpeningKind::Window) {
            report.tally(1, "Took %n opening with no door arc in outer walls to be glazed.",
                         "Took %n openings with no door arc in outer walls to be glazed.");
        } else if (isUnsure) {
            report.tally(1, "Took %n opening with no door arc in inner walls to have sliding doors.",
                         "Took %n openings with no door arc in inner walls to have sliding doors.");
        }
    }
}

}  // namespace

DrawingOptions withGuesses(const Sheet& sheet, DrawingOptions options, const Progress& progress) {
    const std::set<std::size_t> layers =
        options.wallLayers ? layersCalled(sheet, *options.wallLayers) : dxf::layersNamedWalls(sheet);
    const Unit unit = options.unit ? *options.unit : dxf::guessUnit(sheet, layers, options.area, Report(progress));
    options.wallLayers = namesOf(
        sheet, options.wallLayers || !layers.empty() ? layers : dxf::guessWallLayers(sheet, unit, options.area));
    options.unit = unit;
    options.wallHeight = options.wallHeight.value_or(isImperial(unit) ? 2.4384 : 2.5);
    options.wallThickness = options.wallThickness.value_or(isImperial(unit) ? 0.1016 : 0.1);
    return options;
}

LoadedPlan importSheet(const Sheet& sheet, const DrawingOptions& options, const Progress& progress) {
    return importGuessed(sheet, options, withGuesses(sheet, options, progress), progress);
}

LoadedPlan importGuessed(const Sheet& sheet, const DrawingOptions& given, const DrawingOptions& used,
                         const Progress& progress) {
    if (!Interval{0.3, 100.0}.contains(used.wallHeight.value()) ||
        !Interval{0.001, 2.0}.contains(used.wallThickness.value())) {
        throw Error(phrase("Walls can be from 0.3 to 100 m high, and from 1 mm to 2 m thick."));
    }
    Report report(progress);
    sayGuesses(report, sheet, given, used);
    for (const std::string& warning : sheet.warnings) {
        report.say(warning);
    }
    const std::set<std::size_t> layers = layersCalled(sheet, used.wallLayers.value());
    const dxf::Placing place(sheet, used.unit.value(), used.area);
    const dxf::Drawing drawing = dxf::drawingOf(sheet, place, layers);
    reportShift(place.shift(), report);
    if (drawing.strokes.empty()) {
        throw Error(used.area.empty() ? phrase("It has no lines to make a plan of.")
                                      : phrase("That part of the sheet has no lines."));
    }

    const double height = used.wallHeight.value();
    Plan plan;
    const LevelId level = plan.add(Level{.name = phrase("Ground floor"), .height = height});
    plan.setUnits(isImperial(*used.unit) ? usualPrecision(Unit::Foot) : DisplayUnits{});
    const bool isNamed = std::ranges::all_of(
        layers, [&](std::size_t layer) { return dxf::subjectOf(sheet.layers[layer].name) == dxf::Subject::Wall; });
    const std::vector<Strip> faces = mergedInLine(drawing.faces);
    FoundWalls found = wallsIn(faces, drawing, isNamed, used, plan.units(), report);
    report.step(term("Finding doors and windows"));
    const std::vector<dxf::FoundOpening> openings = dxf::findOpenings(found.walls, found.lined, drawing);
    std::vector<LooseWall> walls;
    for (const Strip& strip : mergedInLine(found.walls)) {
        walls.push_back({{.level = level,
                          .start = {.height = height},
                          .finish = {.height = height},
                          .thickness = toMicron(strip.thickness),
                          .bulge = strip.bulge},
                         strip.from,
                         strip.to});
    }
    addHealedWalls(plan, walls, report);
    // Other programs use that layer for whole outlines of areas, which are not wanted.
    for (const Strip& line :
         drawing.roomNames.empty() && drawing.heads.empty() ? std::vector<Strip>{} : drawing.separators) {
        plan.add(Separator{level, withoutNoise(line.from), withoutNoise(line.to)});
    }
    report.step(term("Finding rooms"));
    const Building building(plan);
    const Interval window = windowHeights(used);
    addOpenings(plan, building, level, openings, window, report);
    dxf::nameRooms(plan, building, level, drawing);
    plan.add(Linework{level, Shared(drawing.strokes), Shared(drawing.captions)});

    if (walls.empty()) {
        report.say(
            phrase("Found no walls. Choose other layers or another unit, or trace the drawing with the wall tool."));
    } else {
        report.say(phrase("A drawing has no heights, so walls are %1 high, with heads at %2 and sills at %3.",
                          formatLength(height, plan.units()), formatLength(window.to, plan.units()),
                          formatLength(window.from, plan.units())));
        if (const double missed = lengthMissed(faces, building); missed > 0.5) {
            report.say(phrase("About %1 of lines on the wall layers made no wall. They show under the plan, to trace.",
                              formatLength(missed, {isImperial(*used.unit) ? Unit::Foot : Unit::Metre, 0})));
        }
    }
    std::set<std::size_t> hidden;
    for (const dxf::Stroke& stroke : sheet.strokes) {
        if (!sheet.layers[stroke.layer].isOn && !layers.contains(stroke.layer)) {
            hidden.insert(stroke.layer);
        }
    }
    report.tally(hidden.size(), "Left out %n layer that is switched off.", "Left out %n layers that are switched off.");
    return {std::move(plan), report.sentences()};
}

}  // namespace clearspan
