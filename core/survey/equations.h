// The normal equations of a weighted least squares problem, which are sparse.
#pragma once

#include <memory>

#include "core/survey/network.h"

namespace clearspan::survey {

class Equations {
public:
    /// Later rows must have the same unknowns as these.
    Equations(int unknownCount, std::span<const Slopes> rows);
    Equations(Equations&& other) noexcept;
    Equations& operator=(Equations&& other) noexcept;
    ~Equations();

    /// `damping` holds each unknown lightly where it is, so that those which no row fixes have a solution too.
    void factor(std::span<const Slopes> rows, std::span<const double> weights, double damping);
    /// The changes to the unknowns that a force on each of them makes.
    std::vector<double> solve(const std::vector<double>& forces) const;
    /// The same, for a unit force on one row.
    std::vector<double> responseTo(const Slopes& row) const;
    /// For each of the given rows, what it gains from its own response. All together cost about one factoring.
    std::vector<double> variancesOf(std::span<const Slopes> rows) const;

private:
    struct Matrices;
    std::unique_ptr<Matrices> m_matrices;
};

}  // namespace clearspan::survey
