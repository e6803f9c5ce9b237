#pragma once

#include <span>
#include <vector>

namespace chiaro {

/// A linear least-squares problem, kept as its normal equations so that its size does not grow with its rows.
class LeastSquares {
public:
    explicit LeastSquares(int unknowns);

    /// A factor for each unknown, and then the value that their sum should have.
    void addRow(std::span<const float> row);
    /// Adds the other's squared errors, times `weight`.
    void add(const LeastSquares& other, double weight = 1);

    /// The best value, not below 0, if all unknowns must have the same.
    double bestCommonValue() const;

    /// The mean over the unknowns of the sum of their squared factors.
    double meanWeight() const;

    /// The best values that are not negative. Where the rows leave a choice, they stay near `usual`: each one's squared
    /// distance from it, times `spring`, counts as error too. With a spring of 0 they are `usual`.
    std::vector<double> solveNonNegative(std::span<const double> usual, double spring) const;

private:
    void absorbRows() const;

    int m_unknowns;
    mutable std::vector<double> m_products; ///< Of each two columns, the wanted values' included.
    mutable std::vector<double> m_rows;     ///< Not yet in the products: many at once multiply faster.
};

} // namespace chiaro
