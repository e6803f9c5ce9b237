#pragma once

#include "model/io/import/latin1_paths.h"
#include "model/scene/object.h"

#include <QHash>
#include <QStringList>

namespace chiaro {

/// Finds the files that a model refers to, despite backslashes, letter case, escapes and another machine's folders.
class FileFinder {
public:
    FileFinder(const QString& modelPath, Relinks relinks);

    /// Returns the path of an existing file, or an empty string if none is found.
    QString find(const QString& reference);

private:
    QString findFrom(const QString& start, QString reference);
    QString follow(QString path, const QStringList& steps);

    Relinks m_relinks;
    /// The search starts in the model's folder, and goes on to the folders of the relinked files.
    QStringList m_starts;
    /// Caches each folder's entries by their case-folded names.
    QHash<QString, QHash<QString, QString>> m_listings;
};

} // namespace chiaro
