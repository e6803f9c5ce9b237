#pragma once

#include <span>
#include <vector>

namespace chiaro {

/// A linear least-squares problem, kept as its normal equations so that its size does not grow with its rows.
class LeastSquares {
public:
    explicit LeastSquares(int unknowns);

    /// Adds one equation. `row` holds a coefficient for each unknown, followed by the right-hand side.
    void addRow(std::span<const float> row);
    /// Adds the other problem's equations, with their squared errors multiplied by `weight`.
    void add(const LeastSquares& other, double weight = 1);

    /// The best non-negative solution in which all unknowns are equal.
    double bestCommonValue() const;

    /// The mean of the normal matrix's diagonal, which gives a scale for the regularisation.
    double meanWeight() const;

    /// Solves with non-negative unknowns and Tikhonov regularisation: the squared distance from `prior`, times
    /// `regularization`, is added to the error. If `regularization` is 0, it returns `prior`.
    std::vector<double> solveNonNegative(std::span<const double> prior, double regularization) const;

private:
    void absorbRows() const;

    int m_unknowns;
    /// The lower triangle of the normal matrix, with the right-hand side as its last row.
    mutable std::vector<double> m_products;
    /// Rows wait here before they join m_products, because a batch multiplies faster.
    mutable std::vector<double> m_rows;
};

} // namespace chiaro
