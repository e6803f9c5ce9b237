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

    /// The size of each preview picture for a viewport of size `view`, in device-independent pixels.
    static QSize pictureSize(QSize view);

    static QStringList notesOn(const Scene& scene);
};

} // namespace chiaro
