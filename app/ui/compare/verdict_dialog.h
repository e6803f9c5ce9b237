#pragma once

#include <QDialog>

class QTreeWidget;

namespace chiaro {

struct Look;
struct Verdict;

/// Shows the ambient models ranked by how near each comes to the path-traced reference. Accepting it chooses one.
class VerdictDialog : public QDialog {
    Q_OBJECT
public:
    VerdictDialog(QWidget* parent, const Verdict& verdict, const Look& look);

    /// An index into Verdict::ranking.
    int chosenFit() const;

private:
    QTreeWidget* m_ranking;
};

} // namespace chiaro
