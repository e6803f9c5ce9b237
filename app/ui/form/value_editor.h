#pragma once

#include "app/ui/form/display_value.h"

#include <QWidget>

namespace chiaro {

/// Shows and edits one value, knowing nothing of documents. A gesture is any number of previewed(), then one of
/// committed() and cancelled(). What it shows changes only through showValue().
class ValueEditor : public QWidget {
    Q_OBJECT

public:
    virtual void showValue(const DisplayValue& shown) = 0;
    /// Shows an editor that is a Qt::Popup next to the rectangle `beside` of `anchor`, within the screen.
    void popUp(const QWidget& anchor, QRect beside);

signals:
    void previewed(const chiaro::ValueChange& change);
    void committed();
    void cancelled();
    void refused(const QString& reason);

protected:
    /// Emits previewed() and committed(), for a change that takes no drag.
    void enter(const ValueChange& change);

    /// Applies a change to one part of a value, such as X, and returns the whole value. May throw Error.
    using MergePart = std::function<Value(const Value& whole, const ValueChange& change)>;

    /// Passes on the gestures of an editor inside this one. One that edits the whole value needs no `merge`.
    void forwardEdits(ValueEditor* part, const MergePart& merge = {});
};

/// The editor for that kind of value. It may keep a reference to `property`. A file is a choice among
/// DisplayValue::choices, and an optional colour must be shown with the colour that holds.
ValueEditor* makeEditor(const PropertyInfo& property);

} // namespace chiaro
