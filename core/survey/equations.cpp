#include "core/survey/equations.h"

#include <Eigen/SparseCholesky>
#include <utility>

namespace clearspan::survey {
namespace {

using Sparse = Eigen::SparseMatrix<double>;

/// Calls `visit` with each pair of terms that is in the lower triangle.
void forEachProduct(const Slopes& row, const auto& visit) {
    for (const Slopes::Term first : row.terms()) {
        for (const Slopes::Term second : row.terms()) {
            if (first.unknown >= second.unknown) {
                visit(first.unknown, second.unknown, first.slope * second.slope);
            }
        }
    }
}

/// The entries of the inverse of L·D·Lᵀ where L has one, by Takahashi's recurrence. Returns the diagonal.
Eigen::VectorXd invertInPattern(const Sparse& lower, const Eigen::VectorXd& pivots, Sparse& inverse) {
    const Eigen::Index size = pivots.size();
    Eigen::VectorXd diagonal(size);
    Eigen::VectorXd column = Eigen::VectorXd::Zero(size);
    Eigen::VectorXd sums = Eigen::VectorXd::Zero(size);
    for (Eigen::Index j = size - 1; j >= 0; --j) {
        for (Sparse::InnerIterator k(lower, j); k; ++k) {
            column[k.row()] = k.value();
            sums[k.row()] = 0.0;
        }
        for (Sparse::InnerIterator k(lower, j); k; ++k) {
            double own = k.value() * diagonal[k.row()];
            for (Sparse::InnerIterator i(inverse, k.row()); i; ++i) {
                sums[i.row()] += k.value() * i.value();
                own += column[i.row()] * i.value();
            }
            sums[k.row()] += own;
        }
        diagonal[j] = 1.0 / pivots[j];
        for (Sparse::InnerIterator k(inverse, j); k; ++k) {
            k.valueRef() = -sums[k.row()];
            diagonal[j] += std::exchange(column[k.row()], 0.0) * sums[k.row()];
        }
    }
    return diagonal;
}

}  // namespace

struct Equations::Matrices {
    Sparse normal;
    /// Where each product of each row goes among the values of `normal`, in the order that they are visited.
    std::vector<double*> slots;
    Eigen::SimplicialLDLT<Sparse> factors;
};

Equations::Equations(int unknownCount, std::span<const Slopes> rows) : m_matrices(std::make_unique<Matrices>()) {
    std::vector<Eigen::Triplet<double>> entries;
    for (const Slopes& row : rows) {
        forEachProduct(row, [&](int i, int j, double) { entries.emplace_back(i, j, 0.0); });
    }
    for (int i = 0; i < unknownCount; ++i) {
        entries.emplace_back(i, i, 0.0);
    }
    Sparse& normal = m_matrices->normal;
    normal.resize(unknownCount, unknownCount);
    normal.setFromTriplets(entries.begin(), entries.end());
    m_matrices->slots =
        mapped<double*>(entries, [&](const auto& entry) { return &normal.coeffRef(entry.row(), entry.col()); });
    m_matrices->factors.analyzePattern(normal);
}

Equations::Equations(Equations&& other) noexcept = default;
Equations& Equations::operator=(Equations&& other) noexcept = default;
Equations::~Equations() = default;

void Equations::factor(std::span<const Slopes> rows, std::span<const double> weights, double damping) {
    m_matrices->normal.coeffs().setZero();
    auto slot = m_matrices->slots.begin();
    for (std::size_t i = 0; i < rows.size(); ++i) {
        forEachProduct(rows[i], [&](int, int, double product) { **slot++ += weights[i] * product; });
    }
    for (; slot != m_matrices->slots.end(); ++slot) {
        **slot += damping;
    }
    m_matrices->factors.factorize(m_matrices->normal);
}

std::vector<double> Equations::solve(const std::vector<double>& forces) const {
    std::vector<double> changes(forces.size(), std::nan(""));
    if (m_matrices->factors.info() == Eigen::Success) {
        Eigen::VectorXd::Map(changes.data(), std::ssize(changes)) =
            m_matrices->factors.solve(Eigen::VectorXd::Map(forces.data(), std::ssize(forces)));
    }
    return changes;
}

std::vector<double> Equations::responseTo(const Slopes& row) const {
    std::vector<double> forces(static_cast<std::size_t>(m_matrices->normal.rows()));
    for (const auto [unknown, slope] : row.terms()) {
        forces[static_cast<std::size_t>(unknown)] = slope;
    }
    return solve(forces);
}

std::vector<double> Equations::variancesOf(std::span<const Slopes> rows) const {
    const Sparse& lower = m_matrices->factors.matrixL().nestedExpression();
    Sparse inverse = lower;
    const Eigen::VectorXd diagonal = invertInPattern(lower, m_matrices->factors.vectorD(), inverse);
    const auto& order = m_matrices->factors.permutationP().indices();
    return mapped<double>(rows, [&](const Slopes& row) {
        double variance = 0.0;
        forEachProduct(row, [&](int i, int j, double product) {
            variance +=
                product * (i == j ? diagonal[order[i]]
                                  : 2.0 * inverse.coeff(std::max(order[i], order[j]), std::min(order[i], order[j])));
        });
        return variance;
    });
}

}  // namespace clearspan::survey
