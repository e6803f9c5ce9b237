#include "model/fit/least_squares.h"

#include <Eigen/Cholesky>

#include <algorithm>

namespace chiaro {
namespace {

using Eigen::MatrixXd;
using Eigen::VectorXd;

/// Minimises x'Gx - 2b'x over x >= 0, for a positive definite G, by block principal pivoting (Júdice and Pires, 1994).
VectorXd nonNegativeMinimum(const MatrixXd& gram, const VectorXd& rhs)
{
    const Eigen::Index size = rhs.size();
    const double rounding = 1e-12 * rhs.cwiseAbs().maxCoeff();
    std::vector<bool> isFree(size, true);
    std::size_t fewestWrong = size + 1;
    int blockTriesLeft = 0;
    VectorXd x;
    // The method always terminates in exact arithmetic. The step limit guards against rounding.
    for (Eigen::Index step = 0; step < 50 + 20 * size; ++step) {
        MatrixXd reduced = gram;
        x = rhs;
        for (Eigen::Index i = 0; i < size; ++i) {
            if (isFree[i])
                continue;
            reduced.row(i).setZero();
            reduced.col(i).setZero();
            reduced(i, i) = 1;
            x[i] = 0;
        }
        Eigen::LLT<MatrixXd>(reduced).solveInPlace(x);

        std::vector<Eigen::Index> wrong;
        for (Eigen::Index i = 0; i < size; ++i)
            if (isFree[i] ? x[i] < 0 : gram.col(i).dot(x) - rhs[i] < -rounding)
                wrong.push_back(i);
        if (wrong.empty())
            break;
        // Exchanging all infeasible variables at once is quick but can cycle. Exchanging only the last one cannot.
        blockTriesLeft = wrong.size() < fewestWrong ? 3 : blockTriesLeft - 1;
        fewestWrong = std::min(fewestWrong, wrong.size());
        for (const Eigen::Index i : std::span(wrong).last(blockTriesLeft >= 0 ? wrong.size() : 1))
            isFree[i].flip();
    }
    return x.cwiseMax(0);
}

} // namespace

LeastSquares::LeastSquares(int unknowns) : m_unknowns(unknowns), m_products(std::size_t(unknowns + 1) * (unknowns + 1))
{
}

void LeastSquares::addRow(std::span<const float> row)
{
    constexpr std::size_t rowsAtOnce = 256;
    m_rows.insert(m_rows.end(), row.begin(), row.end());
    if (m_rows.size() >= rowsAtOnce * row.size())
        absorbRows();
}

void LeastSquares::absorbRows() const
{
    const Eigen::Index width = m_unknowns + 1;
    const Eigen::Map<const MatrixXd> columns(m_rows.data(), width, std::ssize(m_rows) / width);
    if (!m_rows.empty())
        Eigen::Map<MatrixXd>(m_products.data(), width, width).selfadjointView<Eigen::Lower>().rankUpdate(columns);
    m_rows.clear();
}

void LeastSquares::add(const LeastSquares& other, double weight)
{
    other.absorbRows();
    for (std::size_t i = 0; i < m_products.size(); ++i)
        m_products[i] += weight * other.m_products[i];
}

double LeastSquares::bestCommonValue() const
{
    absorbRows();
    const Eigen::Map<const MatrixXd> lower(m_products.data(), m_unknowns + 1, m_unknowns + 1);
    const auto gram = lower.topLeftCorner(m_unknowns, m_unknowns);
    const double weight = 2 * gram.sum() - gram.trace();
    return weight > 0 ? std::max(lower.row(m_unknowns).head(m_unknowns).sum() / weight, 0.0) : 0;
}

double LeastSquares::meanWeight() const
{
    absorbRows();
    const Eigen::Map<const MatrixXd> lower(m_products.data(), m_unknowns + 1, m_unknowns + 1);
    return lower.diagonal().head(m_unknowns).mean();
}

std::vector<double> LeastSquares::solveNonNegative(std::span<const double> prior, double regularization) const
{
    absorbRows();
    const Eigen::Map<const MatrixXd> lower(m_products.data(), m_unknowns + 1, m_unknowns + 1);
    MatrixXd gram = lower.topLeftCorner(m_unknowns, m_unknowns).selfadjointView<Eigen::Lower>();
    if (!(regularization > 0))
        return {prior.begin(), prior.end()};
    gram.diagonal().array() += regularization;
    const VectorXd rhs = lower.row(m_unknowns).head(m_unknowns).transpose() +
                         regularization * Eigen::Map<const VectorXd>(prior.data(), m_unknowns);
    const VectorXd x = nonNegativeMinimum(gram, rhs);
    return {x.data(), x.data() + x.size()};
}

} // namespace chiaro
