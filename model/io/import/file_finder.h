#pragma once

#include "model/scene/object.h"

#include <QHash>
#include <QStringList>

namespace chiaro {

/// A name or a path as a model holds it: UTF-8, or Latin-1 from older Windows programs.
QString nameInModel(const QByteArray& bytes);

/// Finds the files that a model refers to, despite backslashes, letter case, escapes and another machine's folders.
class FileFinder {
public:
    FileFinder(const QString& modelPath, Relinks relinks);

    /// The path of an existing file; empty if there is none.
    QString find(const QString& reference);

private:
    QString findFrom(const QString& start, QString reference);
    QString follow(QString path, const QStringList& steps);

    Relinks m_relinks;
    QStringList m_starts;                               ///< The model's folder, then those of the relinked files.
    QHash<QString, QHash<QString, QString>> m_listings; ///< By folder, its entries by their folded names.
};

} // namespace chiaro
