#pragma once

#include <QStackedWidget>

namespace chiaro {

class Document;
class LightInspector;
class PropertyForm;

/// The properties of the selected lights, or of the selected object and its material.
class Inspector : public QStackedWidget {
    Q_OBJECT

public:
    explicit Inspector(Document& document);

private:
    enum Page { NothingPage, LightsPage, ObjectPage };

    PropertyForm* makeObjectForm();
    void refresh();

    Document& m_document;
    LightInspector* m_lightForm;
    PropertyForm* m_objectForm;
};

} // namespace chiaro
