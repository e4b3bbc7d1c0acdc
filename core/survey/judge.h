// Tests each reading against all the others, and names a blunder only when they leave no doubt of it.
#pragma once

#include "core/survey/solver.h"

namespace clearspan::survey {

/// A reading is checked if at least this share of an error in it shows in its own residual.
inline constexpr double kLeastCheck = 0.01;
/// Against that of one reading: what has a greater variance is not fixed by the readings.
inline constexpr double kLoosestFixed = 25.0;

struct Finding {
    Verdict verdict = Verdict::Unchecked;
    /// What the others make it, if it is suspect or in conflict.
    double expected = 0.0;
    /// The same for all of one conflict, from 1.
    std::uint32_t conflict = 0;
    /// The residual over its own standard deviation, before any blunder was taken out.
    double score = 0.0;
    /// No shape has it together with the others, though they do not fix what it should be.
    bool isImpossible = false;
};

struct Judgement {
    /// It fits those that are `inFit`.
    Shape adjusted;
    InFit inFit;
    std::vector<Finding> findings;
};

/// The score over which one of that many readings is taken to be wrong.
double thresholdFor(std::size_t readingCount);

/// `trusted` leaves out those that were suspect before, which saves finding them again. Empty if too many disagree.
std::optional<Judgement> judge(Solver& solver, InFit trusted);

}  // namespace clearspan::survey
