#include "core/survey/rounds.h"

#include <Eigen/Core>

#include "core/derive/opening_shape.h"
#include "core/query/reading_ends.h"
#include "core/survey/judge.h"

namespace clearspan::survey {
namespace {

/// A room with more corners has its diagonals chosen among this many, at the ends of its longest sides.
constexpr std::size_t kMostCorners = 24;
constexpr int kMostChecks = 3;

/// Of a length that only the sketch gives, against that of a reading.
constexpr double kSketchVariance = 1e6;

std::vector<std::array<Vec2, 2>> sidesIn(const Space& space) {
    std::vector<std::array<Vec2, 2>> sides;
    for (const Ring& ring : space.rings) {
        for (std::size_t i = 0; i < ring.corners.size() && (i == 0 ? ring.corners.size() > 1 : ring.corners.size() > 2);
             ++i) {
            sides.push_back({ring.corners[i].at, ring.corners[(i + 1) % ring.corners.size()].at});
        }
    }
    return sides;
}

/// Foresees how well some lengths would be known once others of them have been read.
class Forecast {
public:
    explicit Forecast(const std::vector<Slopes>& rows) : m_covariance(std::ssize(rows), std::ssize(rows)) {
        std::map<int, Eigen::Index> columns;
        for (const Slopes::Term term : rows | std::views::transform(&Slopes::terms) | std::views::join) {
            columns.try_emplace(term.unknown, std::ssize(columns));
        }
        Eigen::MatrixXd slopes = Eigen::MatrixXd::Zero(std::ssize(rows), std::ssize(columns));
        for (Eigen::Index i = 0; i < slopes.rows(); ++i) {
            for (const auto [unknown, slope] : rows[static_cast<std::size_t>(i)].terms()) {
                slopes(i, columns[unknown]) = slope;
            }
        }
        m_covariance = kSketchVariance * slopes.lazyProduct(slopes.transpose());
    }

    void read(Eigen::Index row) {
        const Eigen::VectorXd shared = m_covariance.col(row);
        m_covariance -= shared * shared.transpose() / (1.0 + shared[row]);
        m_read.push_back(row);
    }

    double varianceOf(Eigen::Index row) const { return m_covariance(row, row); }

    /// How much reading this row would check those that nothing checks yet.
    double checkBy(Eigen::Index row) const {
        double check = 0.0;
        for (const Eigen::Index other : m_read) {
            const double share = std::pow(m_covariance(row, other), 2.0) / (1.0 + varianceOf(row));
            check += 1.0 - varianceOf(other) < kLeastCheck && share > 2.0 * kLeastCheck ? 1.0 + share : 0.0;
        }
        return holds(m_read, row) ? 0.0 : check;
    }

private:
    Eigen::MatrixXd m_covariance;
    std::vector<Eigen::Index> m_read;
};

void addOpeningSteps(std::vector<Reading>& steps, const Plan& plan, const Sketch& sketch, const Ring& ring) {
    // Running dimensions all start from the corner that their side does.
    for (const Corner& corner : ring.corners) {
        const auto first =
            std::ranges::find(ring.faces, corner.at, [&](std::size_t i) { return sketch.faces[i].start; });
        for (auto at = static_cast<std::size_t>(first - ring.faces.begin()); first != ring.faces.end();) {
            const Face& face = sketch.faces[ring.faces[at]];
            for (const Jamb& jamb : face.jambs) {
                steps.push_back(readingBetween(plan, sketch.level, ReadingKind::Distance, corner.at, jamb.aim));
            }
            at = (at + 1) % ring.faces.size();
            if (holds(mapped<Vec2>(ring.corners, &Corner::at), sketch.faces[ring.faces[at]].start)) {
                break;
            }
        }
    }
    for (const std::size_t index : ring.faces) {
        const Face& face = sketch.faces[index];
        for (std::size_t i = 0; i < face.jambs.size(); i += 2) {
            const OpeningKind kind = plan[face.jambs[i].opening].kind;
            const bool isWalkedThrough = kind == OpeningKind::Door || kind == OpeningKind::Passage;
            if (const std::optional<Reading> through =
                    isWalkedThrough ? thicknessAt(plan, sketch, face, face.jambs[i]) : std::nullopt) {
                steps.push_back(*through);
            }
        }
    }
}

void addHeightSteps(std::vector<Reading>& steps, const Plan& plan, const Building& building, const Sketch& sketch,
                    const Space& space) {
    for (const RoomId room : space.rooms) {
        if (building[room].ceiling) {
            steps.push_back(ceilingReading(plan, building, sketch.level, building[room].middle));
        }
    }
    for (const std::size_t index : space.rings | std::views::transform(&Ring::faces) | std::views::join) {
        const std::vector<Jamb>& jambs = sketch.faces[index].jambs;
        for (std::size_t i = 0; i < jambs.size(); i += 2) {
            const OpeningKind kind = plan[jambs[i].opening].kind;
            if (kind == OpeningKind::Window || kind == OpeningKind::Niche) {
                steps.push_back(openingHeight(plan, building, jambs[i], FacePart::Sill));
            }
            steps.push_back(openingHeight(plan, building, jambs[i], FacePart::Head));
        }
    }
}

std::set<std::uint32_t> openingsAt(const Plan& plan, const Reading& reading) {
    std::set<std::uint32_t> openings;
    for (const Anchor* end : {&reading.from, &reading.to}) {
        append(openings, filtered(mapped<std::uint32_t>(end->faces, &FaceRef::element),
                                  [&](std::uint32_t id) { return plan.has(OpeningId{id}); }));
    }
    return openings;
}

/// A wall's thickness and a head's height may have been read from the other room, and a ceiling anywhere under it.
bool answers(const Plan& plan, const Building& building, const Reading& reading, const Reading& wanted) {
    if (reading.kind != wanted.kind || reading.isLost()) {
        return false;
    }
    if (wanted.kind == ReadingKind::Height) {
        return topOfHeight(building, reading) == topOfHeight(building, wanted);
    }
    const bool isSameWall = wanted.kind == ReadingKind::Span && std::abs(reading.present() - wanted.present()) < 0.1 &&
                            !openingsAt(plan, reading).empty() && openingsAt(plan, reading) == openingsAt(plan, wanted);
    return isSameWall || isSamePlace(reading, wanted);
}

}  // namespace

std::vector<std::array<Vec2, 2>> sightLinesIn(const Space& space) {
    std::vector<std::array<Vec2, 2>> sides = sidesIn(space);
    std::vector<Vec2> corners = mapped<Vec2>(sides, [](const auto& side) { return side[0]; });
    if (corners.size() > kMostCorners) {
        std::ranges::stable_sort(sides, std::greater(),
                                 [](const auto& side) { return glm::distance(side[0], side[1]); });
        std::erase_if(corners, [&](Vec2 corner) {
            return std::ranges::none_of(std::span(sides).first(kMostCorners / 2),
                                        [&](const auto& side) { return holds(side, corner); });
        });
    }
    std::vector<std::array<Vec2, 2>> lines;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        for (const Vec2 other : std::span(corners).subspan(i + 1)) {
            const Line line{(corners[i] + other) / 2.0, glm::normalize(other - corners[i])};
            const double half = glm::distance(corners[i], other) / 2.0 - kSliver;
            const auto isClearOfWalls = [&](const Polygon& ring) {
                return distanceToBoundary(ring, line.point) > 0.05;
            };
            const std::optional<Interval> chord =
                space.region.contains(line.point) ? chordThrough(space.region, line) : std::nullopt;
            if (chord && chord->from < -half && chord->to > half && isClearOfWalls(space.region.outline) &&
                std::ranges::all_of(space.region.holes, isClearOfWalls) &&
                !holds(sides, std::array{corners[i], other}) && !holds(sides, std::array{other, corners[i]})) {
                lines.push_back({corners[i], other});
            }
        }
    }
    return lines;
}

std::vector<Reading> diagonalsOf(const Plan& plan, const Sketch& sketch, const Space& space,
                                 std::span<const Reading> taken) {
    std::vector<Reading> lines;
    std::vector<Slopes> rows;
    const auto add = [&](const std::array<Vec2, 2>& ends) {
        if (const std::optional<Gauge> gauge = distanceBetween(sketch, ends[0], ends[1])) {
            lines.push_back(readingBetween(plan, sketch.level, ReadingKind::Distance, ends[0], ends[1]));
            sketch.network.valueOf(*gauge, sketch.network.start(), &rows.emplace_back());
        }
    };
    std::ranges::for_each(sidesIn(space), add);
    const Eigen::Index sideCount = std::ssize(lines);
    std::ranges::for_each(sightLinesIn(space), add);
    const auto candidates = std::views::iota(sideCount, std::ssize(lines));
    std::vector<Reading> chosen;
    if (candidates.empty()) {
        return chosen;
    }
    Forecast forecast(rows);
    std::ranges::for_each(std::views::iota(Eigen::Index{0}, sideCount),
                          [&](Eigen::Index side) { forecast.read(side); });
    const auto lineAt = [&](Eigen::Index row) -> const Reading& { return lines[static_cast<std::size_t>(row)]; };
    // Those that have been read count too, so that the round stays as its sheet was printed.
    int checks = 0;
    const auto choose = [&](Eigen::Index row) {
        checks += forecast.varianceOf(row) > kLoosestFixed ? 0 : 1;
        forecast.read(row);
        chosen.push_back(lineAt(row));
    };
    for (const Reading& reading : taken) {
        const auto isIt = [&](const Reading& line) { return isSamePlace(line, reading); };
        if (const auto row = std::ranges::find_if(candidates, isIt, lineAt);
            row != candidates.end() && std::ranges::none_of(chosen, isIt)) {
            choose(*row);
        }
    }
    // Of lines that are about as good, the first, so that the choice does not change with every millimetre.
    const auto bestBy = [&](const auto& merit) {
        const double best = merit(std::ranges::max(candidates, {}, merit));
        return *std::ranges::find_if(candidates,
                                     [&](Eigen::Index row) { return merit(row) >= best - 0.1 * std::abs(best); });
    };
    const auto variance = [&](Eigen::Index row) { return forecast.varianceOf(row); };
    // A long one is the more telling, and the easier to hold a tape to.
    const auto worth = [&](Eigen::Index row) {
        return variance(row) > kLoosestFixed ? std::sqrt(variance(row)) * std::pow(lineAt(row).present(), 2.0) : 0.0;
    };
    while (worth(bestBy(worth)) > 0.0) {
        choose(bestBy(worth));
    }
    const auto check = [&](Eigen::Index row) { return forecast.checkBy(row) * std::sqrt(lineAt(row).present()); };
    while (checks < kMostChecks && check(bestBy(check)) > 0.0) {
        choose(bestBy(check));
    }
    return chosen;
}

std::map<const Space*, std::vector<ReadingId>> readingsBySpace(const Plan& plan, const Sketch& sketch) {
    std::map<const Space*, std::vector<ReadingId>> bySpace;
    for (const auto& [id, reading] : plan.allOn<Reading>(sketch.level)) {
        bySpace[spaceOf(sketch, reading)].push_back(id);
    }
    return bySpace;
}

std::vector<Step> roundOf(const Plan& plan, const Building& building, const Sketch& sketch, const Space& space,
                          const std::vector<ReadingId>& readings, const std::vector<Address>* diagonals) {
    std::vector<Reading> wanted = mapped<Reading>(sidesIn(space), [&](const auto& side) {
        return readingBetween(plan, sketch.level, ReadingKind::Distance, side[0], side[1]);
    });
    const Bounds near = Bounds::of(space.region.outline).grown(kDeepestLinings).column();
    const std::vector<ReadingId> nearby =
        filtered(readings, [&](ReadingId id) { return near.overlaps(Bounds::around(plan[id].from.point, 0.0)); });
    const std::size_t sideCount = wanted.size();
    if (diagonals != nullptr) {
        append(wanted, mapped<Reading>(*diagonals, [&](const Address& each) {
                   return readingAt(plan, building, sketch, each, {});
               }));
    } else if (!space.isOutdoors) {
        append(wanted,
               diagonalsOf(plan, sketch, space, mapped<Reading>(nearby, [&](ReadingId id) { return plan[id]; })));
    }
    const std::size_t diagonalsEnd = wanted.size();
    if (!space.isOutdoors) {
        for (const Ring& ring : space.rings) {
            addOpeningSteps(wanted, plan, sketch, ring);
        }
        addHeightSteps(wanted, plan, building, sketch, space);
    }
    std::vector<Step> steps;
    for (std::size_t i = 0; i < wanted.size(); ++i) {
        if (Reading tied = anchored(plan, building, wanted[i]); !tied.isLost() || visibleGaugeOf(sketch, tied)) {
            steps.push_back({tied,
                             filtered(nearby, [&](ReadingId id) { return answers(plan, building, plan[id], tied); }),
                             i >= sideCount && i < diagonalsEnd});
        }
    }
    return steps;
}

bool isDone(const Plan& plan, const Step& step) {
    return std::ranges::any_of(step.taken, [&](ReadingId id) { return plan[id].verdict != Verdict::Suspect; });
}

}  // namespace clearspan::survey
