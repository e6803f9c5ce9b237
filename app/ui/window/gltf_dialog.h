#pragma once

#include <QDialog>

namespace chiaro {

struct GltfPreview;
struct Scene;

/// Shows how an export will look beside the original, and why they differ, before anything is written.
class GltfDialog : public QDialog {
    Q_OBJECT

public:
    /// `notes` are sentences on what the file cannot carry.
    GltfDialog(QWidget* parent, const QString& title, const GltfPreview& preview, const QStringList& notes);

    /// In device-independent pixels, for a view of this size.
    static QSize pictureSize(QSize view);

    static QStringList notesOn(const Scene& scene);
};

} // namespace chiaro
