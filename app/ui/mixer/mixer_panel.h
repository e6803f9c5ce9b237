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
    /// The window's actions that the panel offers.
    struct Actions {
        QAction* newGroup;
        QAction* endSolo;
        QList<QAction*> forGroup;
        QAction* deleteGroup;
        QList<QAction*> forLights; ///< The table's context menu.
    };

    MixerPanel(Document& document, const Actions& actions);

    /// While it is out of sight it does no work.
    void setInSight(bool inSight);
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
