#pragma once

#include "model/assets/relinking.h"

#include <QDateTime>
#include <QWidget>

class QLabel;
class QListWidget;
class QPushButton;

namespace chiaro {

class Document;
class FileWorkflow;
class WindowShell;

/// Lists missing files, which can be relinked, and what the last load had to approximate.
class ProblemsPanel : public QWidget {
    Q_OBJECT

public:
    ProblemsPanel(WindowShell& shell, Document& document, const FileWorkflow& files);

signals:
    /// The document has taken files whose reading began at that time.
    void relinked(const QDateTime& readingBegan);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void takeNotices(QStringList warnings);
    void refresh();
    QString whyUnread(const BrokenLink& link) const;
    /// Returns null if the current row is a notice and not a missing file.
    const BrokenLink* currentLink() const;
    void relinkCurrent();

    Document& m_document;
    QListWidget* m_list;
    QLabel* m_hint;
    QPushButton* m_relink;
    std::vector<BrokenLink> m_links; ///< These are the list's first rows, and the notices follow.
    QStringList m_notices;
    QHash<QString, QString> m_loadWarnings; ///< Why each file could not be read, by BrokenLink::cause.
};

} // namespace chiaro
