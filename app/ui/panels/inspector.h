#pragma once

#include <QStackedWidget>

#include <vector>

class QLabel;

namespace chiaro {

class Document;
class FalloffPlot;
class PropertyForm;

/// The properties of the selected lights, or of the selected object and its material.
class Inspector : public QStackedWidget {
    Q_OBJECT

public:
    explicit Inspector(Document& document);

private:
    enum Page { NothingPage, LightsPage, ObjectPage };

    PropertyForm* makeLightForm();
    PropertyForm* makeObjectForm();
    void refresh();

    Document& m_document;
    std::vector<int> m_lightRows; ///< The selection, gathered once for all of the form's rows.
    FalloffPlot* m_plot;
    QLabel* m_count;
    PropertyForm* m_lightForm;
    PropertyForm* m_objectForm;
};

} // namespace chiaro
