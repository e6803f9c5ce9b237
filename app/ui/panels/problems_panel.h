#pragma once

#include "model/assets/relinking.h"

#include <QWidget>

class QLabel;
class QListWidget;
class QPushButton;

namespace chiaro {

class FileWorkflow;
class Workspace;

/// Lists missing models and textures, which can be relinked, and what the last load had to approximate.
class ProblemsPanel : public QWidget {
    Q_OBJECT

public:
    ProblemsPanel(Workspace& workspace, FileWorkflow& files);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void takeNotices(QStringList warnings);
    void refresh();
    QString whyUnread(const BrokenLink& model) const;
    /// Null for a notice.
    const BrokenLink* currentLink() const;
    void relinkCurrent();

    Workspace& m_workspace;
    QListWidget* m_list;
    QLabel* m_hint;
    QPushButton* m_relink;
    std::vector<BrokenLink> m_links; ///< The list's first rows.
    QStringList m_notices;
    QHash<QString, QString> m_loadWarnings; ///< By BrokenLink::cause. They tell why a model cannot be read.
};

} // namespace chiaro
