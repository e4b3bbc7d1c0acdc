#include "core/survey/advice.h"

#include "core/survey/addresses.h"
#include "core/survey/judge.h"
#include "core/survey/rounds.h"
#include "core/survey/slips.h"

namespace clearspan::survey {
namespace {

constexpr std::size_t kMostNamed = 8;
/// Each costs a fit.
constexpr std::size_t kMostSupposed = 14;
/// A reading that a common slip would explain is so many times as likely to be the wrong one.
constexpr double kOddsOfSlip = 6.0;
/// Two outcomes that are further apart can be told from each other by one reading.
constexpr double kDistinct = 6.0 * kUsualAccuracy;

/// The building as it would be if one reading were the wrong one.
struct Supposition {
    Shape shape;
    double odds = 1.0;
};

/// The odds that reading the gauge would leave just one of them standing.
double meritOf(const Gauge& gauge, const Network& network, const std::vector<Supposition>& suppositions) {
    const std::vector<double> values =
        mapped<double>(suppositions, [&](const Supposition& each) { return network.valueOf(gauge, each.shape); });
    double merit = 0.0;
    for (std::size_t i = 0; i < values.size(); ++i) {
        const auto alike =
            std::ranges::count_if(values, [&](double other) { return std::abs(other - values[i]) < kDistinct; });
        // To be left with two or three is still worth something.
        merit += suppositions[i].odds / static_cast<double>(alike * alike);
    }
    return merit;
}

}  // namespace

std::string statusOf(const Reading& reading) {
    return entryFor(kVerdictNames, reading.isSetAside() ? Verdict::Conflict : reading.verdict);
}

std::string titleOfStatus(const Reading& reading) {
    return reading.isLost()        ? phrase("lost")
           : reading.isOverruled() ? phrase("overruled")
                                   : translated(entryFor(std::array{term("measured once"), term("checked"),
                                                                    term("wrong"), term("in conflict")},
                                                         reading.verdict));
}

bool needsAttention(const Reading& reading) { return reading.isSetAside() || reading.verdict >= Verdict::Suspect; }

std::vector<ReadingId> rivalsOf(const Plan& plan, const Reading& reading) {
    return filtered(idsOn<Reading>(plan, reading.level), [&](ReadingId id) {
        return plan[id].verdict == Verdict::Conflict && plan[id].conflict == reading.conflict && !plan[id].isSetAside();
    });
}

double sizeOfConflict(const Plan& plan, const Reading& reading) {
    double least = std::abs(reading.metres - reading.expected);
    for (const ReadingId id : rivalsOf(plan, reading)) {
        least = std::min(least, std::abs(plan[id].metres - plan[id].expected));
    }
    return least;
}

std::string describeTrouble(const Plan& plan, const Building& building, const Sketch& sketch, const Reading& reading) {
    if (!needsAttention(reading)) {
        return "";
    }
    const std::string name = nameOf(plan, building, sketch, reading);
    const auto length = [&](double metres) { return formatLength(metres, plan.units()); };
    if (reading.isLost()) {
        return phrase(
            "An edit has done away with the place where %1 was read. The reading is kept, and is out of the fit.",
            length(reading.metres));
    }
    if (reading.isOverruled()) {
        return phrase("%1 was read as %2, but an edit has made it %3. The reading is kept, and is out of the fit.",
                      name, length(reading.metres), length(reading.present()));
    }
    if (reading.verdict == Verdict::Suspect) {
        const std::optional<LikelySlip> slip = slipBehind(reading, reading.expected, plan.units());
        return phrase("%1 was read as %2, but the other readings make it %3. It is kept out of the fit.", name,
                      length(reading.metres), length(reading.expected)) +
               (slip ? " " + describe(*slip, plan.units()) : "");
    }
    const std::vector<ReadingId> rivals = rivalsOf(plan, reading);
    const std::string size = length(sizeOfConflict(plan, reading));
    const Space* own = spaceOf(sketch, reading);
    if (rivals.size() > kMostNamed) {
        return phrase("%1 readings disagree by about %2, and nothing shows yet which of them is wrong.", rivals.size(),
                      size);
    }
    const bool isOneRoom =
        own != nullptr && std::ranges::all_of(rivals, [&](ReadingId id) { return spaceOf(sketch, plan[id]) == own; });
    const std::string names = joined(rivals, ", ", [&](ReadingId id) {
        return (isOneRoom ? shortNameOf : nameOf)(plan, building, sketch, plan[id]);
    });
    return isOneRoom
               ? phrase("These readings of %1 disagree by about %2, and nothing shows yet which is wrong: %3.",
                        own->title, size, names)
               : phrase("These readings disagree by about %1, and nothing shows yet which is wrong: %2.", size, names);
}

Reading settlingReading(const Plan& plan, const Building& building, const Reading& disputed) {
    const Posed posed(plan, building, disputed.level);
    Solver solver(posed.problem);
    const Network& network = posed.problem.network;
    std::vector<ReadingId> rivals =
        filtered(rivalsOf(plan, disputed), [&](ReadingId id) { return holds(posed.readings, id); });
    // The less an error would have to be, the likelier it is.
    std::ranges::stable_sort(
        rivals, {}, [&](ReadingId id) { return std::round(std::abs(plan[id].metres - plan[id].expected) / kSliver); });
    rivals.resize(std::min(rivals.size(), kMostSupposed));
    std::vector<Supposition> suppositions;
    std::vector<std::pair<Reading, Gauge>> candidates;
    std::set<const Space*> spaces;
    for (const ReadingId id : rivals) {
        const auto index = static_cast<std::size_t>(std::ranges::find(posed.readings, id) - posed.readings.begin());
        const Gauge& gauge = posed.problem.observations[index].gauge;
        InFit others = posed.trusted(plan);
        others[index] = false;
        if (std::optional<Shape> shape = solver.adjust(others, network.start())) {
            const std::optional<LikelySlip> slip = slipBehind(plan[id], network.valueOf(gauge, *shape), plan.units());
            suppositions.push_back({std::move(*shape), !slip                            ? 1.0
                                                       : slip->slip == Slip::WrongDigit ? kOddsOfSlip / 2.0
                                                                                        : kOddsOfSlip});
        }
        candidates.emplace_back(plan[id], gauge);
        spaces.insert(spaceOf(posed.sketch, plan[id]));
    }
    solver.linearise(posed.trusted(plan), network.start());
    for (const Space* space :
         filtered(spaces, [](const Space* each) { return each != nullptr && !each->isOutdoors; })) {
        for (const auto [from, to] : sightLinesIn(*space)) {
            const std::optional<Gauge> gauge = distanceBetween(posed.sketch, from, to);
            if (gauge && solver.varianceOf(*gauge) < kLoosestFixed) {
                candidates.emplace_back(readingBetween(plan, disputed.level, ReadingKind::Distance, from, to), *gauge);
            }
        }
    }
    return candidates.empty() ? disputed : std::ranges::max(candidates, {}, [&](const auto& each) {
                                               return withoutNoise(meritOf(each.second, network, suppositions));
                                           }).first;
}

std::optional<Reading> nextReading(const Plan& plan, const Building& building) {
    for (const Reading& reading : std::views::values(plan.all<Reading>())) {
        if (reading.verdict == Verdict::Conflict && !reading.isSetAside()) {
            return settlingReading(plan, building, reading);
        }
    }
    for (const LevelId level : plan.levelsUpward()) {
        if (idsOn<Reading>(plan, level).empty()) {
            continue;
        }
        const Sketch sketch(plan, building, level);
        for (const auto& [space, readings] : readingsBySpace(plan, sketch)) {
            if (space == nullptr || space->rooms.empty()) {
                continue;
            }
            const std::vector<Vec2> corners = landmarksOf(sketch, *space, false);
            const auto isCorner = [&](const Anchor& end) {
                return std::ranges::any_of(
                    corners, [&](Vec2 corner) { return glm::distance(corner, onPlan(end.point)) < kOnSketch; });
            };
            for (const Step& step : roundOf(plan, building, sketch, *space, readings)) {
                if (step.wanted.kind == ReadingKind::Distance && isCorner(step.wanted.to) && !isDone(plan, step)) {
                    return step.wanted;
                }
            }
        }
    }
    return std::nullopt;
}

}  // namespace clearspan::survey
