#pragma once

#include <QHash>
#include <QStringList>

namespace chiaro {

/// Finds the files that a model refers to, despite backslashes, letter case, escapes and another machine's folders.
class FileFinder {
public:
    explicit FileFinder(const QString& modelPath);

    /// The path of an existing file; empty if there is none.
    QString find(const QString& reference);

private:
    QString findSpelling(QString reference);
    QString follow(const QStringList& steps);

    QString m_folder;
    QHash<QString, QHash<QString, QString>> m_listings; ///< By folder, its entries by their folded names.
};

} // namespace chiaro
