#pragma once

#include "app/ui/form/reading.h"

#include <QWidget>

namespace chiaro {

/// Shows and edits one value, knowing nothing of documents. A gesture is any number of previewed(), then one of
/// committed() and cancelled(). What it shows changes only through showReading().
class ValueEditor : public QWidget {
    Q_OBJECT

public:
    virtual void showReading(const Reading& reading) = 0;

signals:
    void previewed(const chiaro::ValueChange& change);
    void committed();
    void cancelled();
    void refused(const QString& reason);

protected:
    /// A whole gesture at once.
    void enter(const ValueChange& change);

    /// Applies a part's change to the whole value. May throw Error.
    using Widen = std::function<Value(const Value& whole, const ValueChange& change)>;

    /// Passes on the gestures of an editor inside this one. One that edits the whole value needs no `widen`.
    void adopt(ValueEditor* part, const Widen& widen = {});
};

/// The editor for that kind of value. It may keep a reference to `property`.
ValueEditor* makeEditor(const PropertyInfo& property);

} // namespace chiaro
