#pragma once

#include "model/scene/property.h"

#include <QWidget>

#include <functional>

namespace chiaro {

/// Makes a new value of an old one. With several lights selected, dragging X thereby leaves each its own Y and Z.
using ValueChange = std::function<Value(const Value&)>;

inline ValueChange replaceWith(Value value)
{
    return [value = std::move(value)](const Value&) { return value; };
}

/// Shows and edits one value, knowing nothing of documents. A gesture is any number of previewed(), then one of
/// committed() and cancelled(). What it shows changes only through showValue().
class ValueEditor : public QWidget {
    Q_OBJECT

public:
    /// `mixed` means that other selected items hold other values.
    virtual void showValue(const Value& value, bool mixed) = 0;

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
