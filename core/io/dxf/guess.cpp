#include "core/io/dxf/guess.h"

#include <QRegularExpression>
#include <QString>
#include <algorithm>
#include <functional>
#include "core/base/phrase.h"
#include "core/io/dxf/extract.h"
#include "core/io/import/face_pairs.h"
#include "core/io/import/lining.h"

namespace clearspan::dxf {

namespace {

constexpr Interval kWallThickness{0.05, 0.55};
/// A guess looks at no more lines than this, and takes the longest.
constexpr std::size_t kEnoughLines = 3000;

/// 1 at `usual`, and falling off with the ratio to it.
double likeness(double value, double usual, double spread) {
    return std::exp(-0.5 * std::pow(std::log(value / usual) / spread, 2.0));
}

std::set<std::size_t> layersThatMayBeWalls(const Drawing& drawing, const std::function<bool(Meaning)>& accepts) {
    std::set<std::size_t> layers;
    for (const Stroke& stroke : drawing.strokes) {
        if (stroke.form != Form::Annotation && drawing.layers[stroke.layer].isOn) {
            layers.insert(stroke.layer);
        }
    }
    std::erase_if(layers, [&](std::size_t layer) { return !accepts(meaningOf(drawing.layers[layer].name)); });
    return layers;
}

std::set<std::size_t> unnamedLayers(const Drawing& drawing) {
    const std::set<std::size_t> layers =
        layersThatMayBeWalls(drawing, [](Meaning meaning) { return meaning == Meaning::Unknown; });
    return !layers.empty() ? layers : layersThatMayBeWalls(drawing, [](Meaning /*any*/) { return true; });
}

/// Arcs are doors and furniture more often than walls, and count only where they make up most of what is drawn.
std::vector<Strip> linesOn(const Drawing& drawing, const std::set<std::size_t>& layers, const Placing& place,
                           bool mayCurve = false) {
    std::vector<Strip> lines;
    double curved = 0.0;
    for (const Stroke& stroke : drawing.strokes) {
        for (const Strip& line :
             stroke.form != Form::Annotation && layers.contains(stroke.layer) ? place.edgesOf(stroke) : Edges{}) {
            lines.push_back(line);
            curved += line.bulge != 0.0 ? line.length() : -line.length();
        }
    }
    std::erase_if(lines, [&](const Strip& line) { return line.bulge != 0.0 && (!mayCurve || curved < 0.0); });
    std::ranges::stable_sort(lines, std::greater<>(), &Strip::length);
    lines.resize(std::min(lines.size(), kEnoughLines));
    return lines;
}

/// The thickness and length of each thing that may be a wall.
std::vector<Strip> wallLike(const std::vector<Strip>& lines) {
    std::vector<Strip> thin;
    std::vector<Strip> wide;
    std::vector<Strip> arcs;
    for (const Strip& line : lines) {
        if (line.bulge != 0.0) {
            (kWallThickness.contains(line.thickness) ? wide : arcs).push_back(line);
        } else {
            (kWallThickness.contains(line.thickness) ? wide : thin)
                .push_back({line.from, line.to, kWallThickness.contains(line.thickness) ? line.thickness : 0.0});
        }
    }
    std::ranges::copy_if(
        spacesBetween(mergedInLine(thin), kWallThickness.to), std::back_inserter(wide), [](const Strip& space) {
            return space.thickness >= kWallThickness.from - kTolerance && space.length() > 1.5 * space.thickness;
        });
    std::ranges::copy_if(wallsAlongCurves(arcs, {}, {}, true), std::back_inserter(wide),
                         [](const Strip& wall) { return kWallThickness.contains(wall.thickness); });
    return wide;
}

double lengthOf(const std::vector<Strip>& lines) {
    double length = 0.0;
    for (const Strip& line : mergedInLine(lines)) {
        length += line.length() * (kWallThickness.contains(line.thickness) ? 2.0 : 1.0);
    }
    return length;
}

/// The longer side of what holds nine tenths of the lines' ends, so that stray lines do not count.
double spreadOf(const std::vector<Strip>& lines) {
    double spread = 0.0;
    for (const int axis : {0, 1}) {
        std::vector<double> places;
        for (const Strip& line : lines) {
            places.insert(places.end(), {line.from[axis], line.to[axis]});
        }
        std::ranges::sort(places);
        spread = std::max(spread, places[places.size() - 1 - places.size() / 20] - places[places.size() / 20]);
    }
    return spread;
}

double doorEvidence(const Drawing& drawing, const Placing& place) {
    double doors = 0.0;
    double arcs = 0.0;
    for (const Stroke& stroke : drawing.strokes) {
        // Rounded corners of furniture are parts of longer strokes.
        if (stroke.edges.size() <= 3 && stroke.form == Form::Line) {
            for (const Strip& edge : stroke.edges) {
                const std::optional<Strip> arc =
                    Interval{80.0, 100.0}.contains(toDegrees(4.0 * std::atan(std::abs(edge.bulge)))) ? place(edge)
                                                                                                     : std::nullopt;
                arcs += arc ? 1.0 : 0.0;
                doors += arc ? likeness(arc->centreLine().radius(), 0.83, 0.2) : 0.0;
            }
        }
    }
    return std::min(1.0, doors / std::clamp(arcs / 4.0, 2.0, 12.0));
}

struct Contender {
    std::size_t layer = 0;
    std::vector<Strip> walls;
    double score = 0.0;
    bool isConvincing = false;
};

/// The lines of walls come in pairs, meet end to end, and have doors hinged at their ends.
Contender contenderOf(std::size_t layer, const std::vector<Strip>& all, const std::vector<Swing>& swings) {
    const std::vector<Strip> lines = mergedInLine(all);
    Contender contender{layer, wallLike(lines)};
    SpatialIndex ends;
    for (std::size_t i = 0; i < 2 * lines.size(); ++i) {
        ends.set(i, Bounds::around(atHeight(i % 2 == 0 ? lines[i / 2].from : lines[i / 2].to, 0.0), 2.0 * kSliver));
    }
    const auto meets = [&](Vec2 point, double reach) {
        return ends.within(Bounds::around(atHeight(point, 0.0), reach)).size() > 1;
    };
    const double total = std::max(lengthOf(lines), kRoundOff);
    double joined = 0.0;
    double paired = 0.0;
    for (const Strip& line : lines) {
        joined += line.length() * (0.3 + (meets(line.from, 0.0) ? 0.35 : 0.0) + (meets(line.to, 0.0) ? 0.35 : 0.0));
    }
    for (const Strip& wall : contender.walls) {
        paired += 2.0 * wall.length();
    }
    // A line in a stair or a hatch has partners on both sides, and one in a wall on one.
    const double share = std::clamp(std::min(paired / total, 2.8 - 1.6 * paired / total), 0.1, 1.0);
    const auto hinged = std::ranges::count_if(swings, [&](const Swing& swing) {
        return meets(swing.hinge, 0.1) && (meets(swing.ends[0], 0.1) || meets(swing.ends[1], 0.1));
    });
    contender.score = total * std::pow(share * joined / total, 3.0) *
                      (1.0 + 3.0 * static_cast<double>(hinged) / static_cast<double>(swings.size() + 1));
    contender.isConvincing = share > 0.8 && joined > 0.8 * total;
    return contender;
}

bool writesFeet(const Drawing& drawing) {
    static const QRegularExpression kFeet(R"(\d ?'[- ]?\d+ ?("|''))");
    return std::ranges::count_if(drawing.texts, [](const Text& text) {
               return QString::fromStdString(text.caption.text).contains(kFeet);
           }) >= 2;
}

/// How a drawing looks in one unit.
struct UnitTrial {
    DrawingUnit unit;
    double score = -HUGE_VAL;
    /// The part of the score that is from door arcs and feet marks, which show a unit outright.
    double signs = 0.0;
    /// Most of its lines are the faces of walls that could be built.
    bool makesSense = false;
};

UnitTrial trialOf(const DrawingUnit& unit, const Drawing& drawing, const std::set<std::size_t>& layers,
                  const Bounds& area, bool inFeet) {
    // Millimetres and inches are what a new drawing starts with. Any other unit was set by someone.
    const bool isPreset = unit.usual == Unit::Millimetre || unit.usual == Unit::Inch;
    const Interval sensibleThickness = isPreset ? Interval{0.06, 0.45} : kWallThickness;
    const Placing place(drawing, unit, area);
    const std::vector<Strip> lines = linesOn(drawing, layers, place, true);
    const double spread = lines.empty() ? 0.0 : spreadOf(lines);
    UnitTrial trial{unit};
    if (!Interval{unit == drawing.headerUnit ? 0.8 : 1.5, 3000.0}.contains(spread)) {
        return trial;
    }
    double usual = 0.0;
    double sensible = 0.0;
    for (const Strip& wall : wallLike(lines)) {
        usual += 2.0 * wall.length() * likeness(wall.thickness, 0.19, 0.65);
        sensible += sensibleThickness.contains(wall.thickness, kTolerance) ? 2.0 * wall.length() : 0.0;
    }
    const double total = lengthOf(lines);
    trial.makesSense = sensible > 0.7 * total;
    trial.signs = 3.0 * doorEvidence(drawing, place) + (inFeet && unit.isImperial ? 2.0 : 0.0) +
                  (drawing.showsFeet && unit.usual == Unit::Inch ? 1.0 : 0.0);
    trial.score = 4.0 * std::min(1.0, usual / total) + 0.5 * std::log(likeness(spread, 18.0, 1.1)) + trial.signs +
                  (unit != drawing.headerUnit ? 0.0
                   : isPreset                 ? 1.6
                                              : 2.6) -
                  (unit.usual == Unit::Foot ? 0.5 : 0.0) - (spread < 4.0 ? 1.5 : 0.0);
    return trial;
}

}  // namespace

std::set<std::size_t> layersNamedWalls(const Drawing& drawing) {
    return layersThatMayBeWalls(drawing, [](Meaning meaning) { return meaning == Meaning::Wall; });
}

double shareInPairs(const std::vector<Strip>& lines) {
    constexpr double kThickestPair = 0.85;
    double paired = 0.0;
    double total = kRoundOff;
    std::vector<Strip> straight;
    std::vector<Strip> arcs;
    for (const Strip& line : lines) {
        total += line.centreLine().length();
        (line.bulge == 0.0 ? straight : arcs).push_back(line);
    }
    const std::vector<Strip> rings = spacesBetweenArcs(arcs, kThickestPair, kFaceTolerance);
    for (const std::vector<Strip>& spaces :
         {spacesBetween(straight, kThickestPair), rings, wallsAlongCurves(arcs, {}, rings, true)}) {
        for (const Strip& space : spaces) {
            paired += space.thickness > 0.03 ? 2.0 * space.centreLine().length() : 0.0;
        }
    }
    return paired / total;
}

DrawingUnit guessUnit(const Drawing& drawing, const std::set<std::size_t>& wallLayers, const Bounds& area,
                      const Report& report) {
    const std::set<std::size_t> layers = wallLayers.empty() ? unnamedLayers(drawing) : wallLayers;
    const bool inFeet = writesFeet(drawing);
    std::vector<DrawingUnit> units = mapped<DrawingUnit>(
        std::array{Unit::Millimetre, Unit::Centimetre, Unit::Metre, Unit::Inch, Unit::Foot}, DrawingUnit::of);
    if (drawing.headerUnit && !drawing.headerUnit->usual) {
        units.push_back(*drawing.headerUnit);
    }
    std::vector<UnitTrial> trials;
    for (const DrawingUnit& unit : units) {
        report.step(term("Guessing the unit"), trials.size(), units.size());
        trials.push_back(trialOf(unit, drawing, layers, area, inFeet));
    }
    const UnitTrial& best = *std::ranges::max_element(trials, {}, &UnitTrial::score);
    // That a building is smaller or larger than most is no reason to doubt a header which makes sense of its walls.
    const auto stated =
        std::ranges::find_if(trials, [&](const UnitTrial& trial) { return trial.unit == drawing.headerUnit; });
    if (stated != trials.end() &&
        (!std::isfinite(best.score) || (stated->makesSense && best.signs < stated->signs + 1.0))) {
        return stated->unit;
    }
    return best.unit;
}

std::set<std::size_t> guessWallLayers(const Drawing& drawing, const DrawingUnit& unit, const Bounds& area) {
    const Placing place(drawing, unit, area);
    const std::vector<Swing> swings = extractOf(drawing, place, {}).swings;
    std::vector<Contender> contenders = mapped<Contender>(unnamedLayers(drawing), [&](std::size_t layer) {
        return contenderOf(layer, linesOn(drawing, {layer}, place), swings);
    });
    std::ranges::stable_sort(contenders, std::greater<>(), &Contender::score);

    // Inner and outer walls may have a layer each. Footings and beams have one that lies over the walls.
    std::set<std::size_t> layers;
    Cover taken;
    for (const Contender& each : contenders) {
        const auto overlapping = std::ranges::count_if(each.walls, [&](const Strip& wall) {
            return taken.contains(wall.middle()) || taken.intrudes(wall.body(), 0.03);
        });
        if (layers.empty() ||
            (each.isConvincing && each.score > 0.2 * contenders[0].score && overlapping * 4 < std::ssize(each.walls))) {
            layers.insert(each.layer);
            for (const Strip& wall : each.walls) {
                taken.add(wall.body());
            }
        }
    }
    return layers;
}

std::set<std::size_t> otherLayersLikeWalls(const Drawing& drawing, const DrawingUnit& unit, const Bounds& area,
                                           const std::set<std::size_t>& chosen) {
    const Placing place(drawing, unit, area);
    std::set<std::size_t> layers = layersThatMayBeWalls(drawing, [](Meaning /*any*/) { return true; });
    std::erase_if(layers, [&](std::size_t layer) {
        const std::string& name = drawing.layers[layer].name;
        if (chosen.contains(layer) || mentionsWalls(name) || meaningOf(name) != Meaning::Unknown) {
            return chosen.contains(layer) || !mentionsWalls(name) || name == kHeadLayer;
        }
        const Contender contender = contenderOf(layer, linesOn(drawing, {layer}, place), {});
        return !contender.isConvincing || contender.score < 4.0;
    });
    return layers;
}

}  // namespace clearspan::dxf
