#pragma once

#include "model/base/error.h"
#include "model/io/document/document_format.h"

#include <QDir>

namespace chiaro {

/// `makeScene` may refuse its input with an Error. What it accepts must save, reopen, and save the same again.
template <typename MakeScene>
void requireRefusalOrRoundTrip(const MakeScene& makeScene)
{
    Scene scene;
    try {
        scene = makeScene();
    } catch (const Error& error) {
        if (error.message().isEmpty())
            qFatal("A refusal gives no cause");
        return;
    }
    const QByteArray saved = writeDocument(scene, QDir::root());
    const QByteArray again = writeDocument(readDocument(saved, QDir::root()).scene, QDir::root());
    if (again != saved)
        qFatal("Saved as\n%s\nand then as\n%s", saved.constData(), again.constData());
}

} // namespace chiaro
