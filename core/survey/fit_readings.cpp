#include "core/survey/fit_readings.h"

#include "core/edit/require_length.h"
#include "core/model/former.h"
#include "core/query/reading_ends.h"
#include "core/survey/addresses.h"
#include "core/survey/advice.h"
#include "core/survey/judge.h"
#include "core/survey/take_shape.h"

namespace clearspan {
namespace {

using namespace survey;

/// Beside a curve or a step, the plan comes nearer to the fitted shape with each pass.
constexpr int kMostPasses = 12;
/// A reading that is so many times the sketch, or so small a part of it, is more likely in another unit.
constexpr double kOddRatio = 5.0;

/// Fits one level. `fresh` are the readings that the edit brings or changes.
class LevelFit {
public:
    LevelFit(Transaction& transaction, LevelId level, std::set<ReadingId> fresh)
        : m_transaction(transaction), m_plan(transaction.plan()), m_level(level), m_fresh(std::move(fresh)) {}

    void run() {
        const Savepoint start = m_transaction.savepoint();
        for (int pass = 0; !fitOnce(pass); ++pass) {
            if (pass == kMostPasses) {
                throw Error(
                    m_refusalStart +
                    phrase("The walls there cannot be fitted. Draw them more simply, or nearer to their sizes."));
            }
        }
        try {
            requireInvariants(m_transaction);
        } catch (const Error& error) {
            throw Error(m_refusalStart + error.what());
        }
        remarkOn(m_transaction.changesSince(start));
        m_transaction.noteReadingsFollowed();
    }

private:
    std::string withValue(const Sketch& sketch, const Reading& reading) {
        return phrase("%1 (%2)", nameOf(m_plan, m_transaction.building(), sketch, reading),
                      formatLength(reading.metres, m_plan.units()));
    }

    bool fitOnce(int pass) {
        const Posed posed(m_plan, m_transaction.building(), m_level, {.mayBeRough = pass == 0});
        if (pass == 0) {
            checkFresh(posed);
        }
        Solver solver(posed.problem);
        const std::optional<Judgement> judgement = judge(solver, posed.trusted(m_plan));
        if (!judgement) {
            throw Error(m_refusalStart + phrase("Too many readings disagree with each other."));
        }
        for (std::size_t i = 0; i < posed.readings.size(); ++i) {
            refuseIfImpossible(posed, posed.readings[i], judgement->findings[i], judgement->inFit[i]);
        }
        const std::optional<Shape> shape = solver.likestSketch(judgement->inFit, judgement->adjusted);
        bool agrees = false;
        try {
            agrees = takeShape(m_transaction, posed, shape.value_or(judgement->adjusted));
        } catch (const Error& error) {
            throw Error(m_refusalStart + error.what());
        }
        for (std::size_t i = 0; i < posed.readings.size(); ++i) {
            m_plan.modify(posed.readings[i], [&, finding = judgement->findings[i]](Reading& reading) {
                reading.verdict = finding.verdict;
                reading.expected = finding.verdict >= Verdict::Suspect ? withoutNoise(finding.expected) : 0.0;
                reading.conflict = finding.conflict;
            });
        }
        return agrees;
    }

    void checkFresh(const Posed& posed) {
        for (const ReadingId id : m_fresh) {
            if (!std::ranges::binary_search(posed.readings, id)) {
                throw Error(phrase("A reading must run between corners, jambs or straight faces."));
            }
        }
        if (m_fresh.size() == 1) {
            const Reading& reading = m_plan[*m_fresh.begin()];
            m_refusalStart = phrase("%1 does not fit.", withValue(posed.sketch, reading)) + " ";
            m_sketched = reading.present();
        }
    }

    /// Two other readings that close a triangle with this one, which the three cannot make.
    std::optional<std::array<ReadingId, 2>> impossibleTriangle(const Posed& posed, ReadingId id) const {
        const Reading& own = m_plan[id];
        const auto otherEnd = [&](ReadingId other, const Anchor& end) -> std::optional<Vec3> {
            const Reading& reading = m_plan[other];
            const auto isThere = [&](const Anchor& each) { return glm::distance(each.point, end.point) < kOnSketch; };
            const bool counts =
                other != id && reading.kind == ReadingKind::Distance && reading.verdict != Verdict::Suspect;
            return counts && isThere(reading.from) ? reading.to.point
                   : counts && isThere(reading.to) ? std::optional(reading.from.point)
                                                   : std::nullopt;
        };
        for (const ReadingId first :
             filtered(posed.readings, [&](ReadingId each) { return otherEnd(each, own.from).has_value(); })) {
            for (const ReadingId second : posed.readings) {
                const std::optional<Vec3> apex = otherEnd(second, own.to);
                const std::array sides{own.metres, m_plan[first].metres, m_plan[second].metres};
                const bool isInLine =
                    apex && 2.0 * std::max({own.present(), m_plan[first].present(), m_plan[second].present()}) >
                                own.present() + m_plan[first].present() + m_plan[second].present() - kSliver;
                // A triangle that is all but flat is no corner either.
                if (apex && !isInLine && glm::distance(*apex, *otherEnd(first, own.from)) < kOnSketch &&
                    2.0 * std::ranges::max(sides) > 0.999 * (sides[0] + sides[1] + sides[2])) {
                    return std::array{first, second};
                }
            }
        }
        return std::nullopt;
    }

    /// A blunder that the others can place is kept. One that they can neither place nor live with is refused.
    void refuseIfImpossible(const Posed& posed, ReadingId id, const Finding& finding, bool isInFit) {
        const Reading& reading = m_plan[id];
        const bool isNew = !m_fresh.empty() && reading.verdict < Verdict::Suspect;
        if (isInFit || !isNew || (finding.verdict == Verdict::Suspect && !finding.isImpossible)) {
            return;
        }
        if (const auto others = reading.kind == ReadingKind::Distance ? impossibleTriangle(posed, id) : std::nullopt) {
            throw Error(phrase("%1, %2 and %3 cannot make a triangle. One of the three is wrong.",
                               withValue(posed.sketch, m_plan[(*others)[0]]),
                               withValue(posed.sketch, m_plan[(*others)[1]]), withValue(posed.sketch, reading)));
        }
        if (finding.isImpossible) {
            throw Error(phrase("%1 is impossible: no room of this shape has it together with its other readings.",
                               withValue(posed.sketch, reading)));
        }
    }

    void remarkOn(const ChangeSet& changes) {
        std::optional<Sketch> sketch;
        std::set<std::uint32_t> conflicts;
        std::set<std::uint32_t> measured;
        for (const auto& [id, reading] : m_plan.allOn<Reading>(m_level)) {
            const bool isNews =
                m_fresh.contains(id) || formerly(m_plan, changes, id).value().verdict != reading.verdict;
            if (isNews && needsAttention(reading) &&
                (reading.conflict == 0 || conflicts.insert(reading.conflict).second)) {
                const Building& building = m_transaction.building();
                m_transaction.remark(describeTrouble(
                    m_plan, building, sketch ? *sketch : sketch.emplace(m_plan, building, m_level), reading));
            }
            append(measured, std::views::transform(reading.to.faces, &FaceRef::element));
            append(measured, std::views::transform(reading.from.faces, &FaceRef::element));
        }
        for (const auto& [id, change] : changes.of<Opening>()) {
            if (change.before && change.after && change.before->width - change.after->width > kSameReading &&
                !measured.contains(id.value)) {
                m_transaction.remark(phrase("%1 is narrowed to %2, to fit its wall.", change.after->mark,
                                            formatLength(change.after->width, m_plan.units())));
            }
        }
        const Reading* lone = m_fresh.size() == 1 ? &m_plan[*m_fresh.begin()] : nullptr;
        if (lone != nullptr && !needsAttention(*lone) && lone->kind == ReadingKind::Distance &&
            std::max(lone->metres, m_sketched) > 2.0 &&
            std::max(lone->metres / m_sketched, m_sketched / lone->metres) > kOddRatio) {
            m_transaction.remark(phrase("The sketch had %1 there. Is %2 in the right unit?",
                                        formatLength(m_sketched, m_plan.units()),
                                        formatLength(lone->metres, m_plan.units())));
        }
    }

    Transaction& m_transaction;
    Plan& m_plan;
    LevelId m_level;
    std::set<ReadingId> m_fresh;
    /// These two are for an edit with one fresh reading: the sentence that names it, and what the plan had there.
    std::string m_refusalStart;
    double m_sketched = 0.0;
};

void requireValues(const Plan& plan, const Reading& reading) {
    requireLength(plan, term("A reading"), reading.metres, kSliver);
    if (reading.metres > kReadingLengths.most) {
        throw Error(phrase("A reading cannot be more than %1. Is it in the right unit?",
                           formatLength(kReadingLengths.most, plan.units())));
    }
    requireAccuracy(reading.accuracy);
    if (const auto [first, second] = std::pair(reading.legs.x, reading.legs.y);
        reading.kind == ReadingKind::Corner &&
        !Interval{std::abs(first - second), first + second}.contains(reading.metres, -kSliver)) {
        throw Error(phrase("%1, %2 and %3 cannot make a triangle. One of the three is wrong.",
                           formatLength(first, plan.units()), formatLength(second, plan.units()),
                           formatLength(reading.metres, plan.units())));
    }
}

/// Nothing has been found against it yet.
void reopen(Reading& reading) {
    reading.verdict = Verdict::Unchecked;
    reading.fitted = withoutNoise(reading.present());
}

}  // namespace

void requireAccuracy(double metres) {
    if (!Interval{kAccuracies.least, kAccuracies.most}.contains(metres)) {
        throw Error(phrase("A reading's accuracy must be from 0.1 mm to 100 mm."));
    }
}

std::vector<ReadingId> addReadings(Transaction& transaction, const std::vector<Reading>& readings) {
    Plan& plan = transaction.plan();
    const Building& building = transaction.building();
    std::map<LevelId, std::set<ReadingId>> fresh;
    std::vector<ReadingId> ids;
    for (const Reading& given : readings) {
        requireValues(plan, given);
        Reading reading = anchored(plan, building, given);
        if (reading.present() < kTouching && reading.kind != ReadingKind::Height) {
            throw Error(phrase("A reading needs two different ends."));
        }
        reopen(reading);
        fresh[reading.level].insert(ids.emplace_back(plan.add(reading)));
    }
    for (const auto& [level, own] : fresh) {
        LevelFit(transaction, level, own).run();
    }
    return ids;
}

void changeReading(Transaction& transaction, ReadingId id, double metres, double accuracy) {
    Plan& plan = transaction.plan();
    if (plan[id].isLost()) {
        throw Error(phrase("The place of that reading is gone. Delete it, or undo the edit that took the place away."));
    }
    plan.modify(id, [&](Reading& reading) {
        reading.metres = metres;
        reading.accuracy = accuracy;
        requireValues(plan, reading);
        reopen(reading);
    });
    LevelFit(transaction, plan[id].level, {id}).run();
}

void removeReadings(Transaction& transaction, const std::vector<ReadingId>& readings) {
    Plan& plan = transaction.plan();
    std::set<LevelId> levels;
    for (const ReadingId id : readings) {
        levels.insert(plan[id].level);
        plan.erase(id);
    }
    for (const LevelId level : levels) {
        LevelFit(transaction, level, {}).run();
    }
}

void restoreReadings(Transaction& transaction, LevelId level) {
    for (const ReadingId id : idsOn<Reading>(transaction.plan(), level)) {
        if (transaction.plan()[id].isOverruled()) {
            transaction.plan().modify(id, reopen);
        }
    }
    LevelFit(transaction, level, {}).run();
}

void setDiagonal(Transaction& transaction, LevelId level, Vec2 from, Vec2 to, double metres) {
    requireLength(transaction.plan(), term("A diagonal"), metres, kSliver);
    Posed posed(transaction.plan(), transaction.building(), level, {.editedRoom = (from + to) / 2.0});
    const Space* space = posed.sketch.spaceAt((from + to) / 2.0);
    const std::optional<Gauge> diagonal = distanceBetween(posed.sketch, from, to);
    if (space == nullptr || !diagonal) {
        throw Error(phrase("A diagonal must run between two corners of a room."));
    }
    std::vector<Observation>& wanted = posed.problem.observations;
    for (const std::size_t index : space->rings[0].faces) {
        const Gauge side{Gauge::Form::Along, posed.sketch.faces[index].from, posed.sketch.faces[index].to};
        wanted.push_back({side, posed.problem.network.valueOf(side)});
    }
    wanted.push_back({*diagonal, metres});
    Solver solver(posed.problem);
    const InFit all(wanted.size(), true);
    std::optional<Shape> shape = solver.adjust(all, posed.problem.network.start());
    shape = shape ? solver.likestSketch(all, *shape) : shape;
    if (!shape || std::abs(posed.problem.network.valueOf(*diagonal, *shape) - metres) > kTouching) {
        throw Error(
            phrase("No room with those sides has a diagonal of %1.", formatLength(metres, transaction.plan().units())));
    }
    takeShape(transaction, posed, *shape);
}

}  // namespace clearspan
