#pragma once

#include <QSplitter>

namespace chiaro {

class Document;
class GroupTable;
class LightTable;

/// The groups beside the table of lights, each under its own bar of controls.
class MixerPanel : public QSplitter {
    Q_OBJECT

public:
    /// The commands that have a button in the panel.
    struct Actions {
        QAction* newGroup;
        QAction* endSolo;
        QList<QAction*> forGroup;
        QAction* deleteGroup;
    };

    MixerPanel(Document& document, const Actions& actions);

    /// Fills the context menu of the table of lights.
    void setLightActions(const QList<QAction*>& actions);
    /// The panel does no work while it is out of view.
    void setInView(bool inView);
    GroupTable& groups() const { return *m_groups; }

signals:
    void refused(const QString& reason);

private:
    QWidget* makeGroupSide(const Actions& actions);
    QWidget* makeLightSide(const Document& document, const Actions& actions);

    GroupTable* m_groups;
    LightTable* m_lights;
};

} // namespace chiaro
