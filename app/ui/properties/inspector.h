#pragma once

#include <QStackedWidget>

namespace chiaro {

class Document;
class LightInspector;
class LinkTool;
class ObjectInspector;

/// The properties of the selected lights, or of the selected object and its material.
class Inspector : public QStackedWidget {
    Q_OBJECT

public:
    Inspector(Document& document, const LinkTool& links);

private:
    enum Page { NothingPage, LightsPage, ObjectPage };

    void refresh();

    Document& m_document;
    LightInspector* m_lightForm;
    ObjectInspector* m_objectForm;
};

} // namespace chiaro
