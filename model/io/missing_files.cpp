#include "model/io/missing_files.h"

#include "model/io/import/model_import.h"
#include "model/io/messages.h"

#include <QFileInfo>
#include <QSet>

namespace chiaro {

std::vector<BrokenLink> brokenLinks(const std::vector<Object>& objects)
{
    std::vector<BrokenLink> links;
    QSet<std::pair<QString, QString>> seen;
    const auto add = [&](const BrokenLink& link) {
        if (!seen.contains({link.source, link.reference}))
            links.push_back(link);
        seen.insert({link.source, link.reference});
    };
    for (const Object& object : objects) {
        if (!object.source.isEmpty() && !object.loaded)
            add({object.source, {}, object.source});
        for (const MissingFile& file : modelOf(object).missingFiles)
            add({object.source, file.reference, file.warning});
    }
    return links;
}

std::vector<Object> relinked(std::vector<Object> objects, const BrokenLink& link, const QString& path,
                             const Progress& progress)
{
    const QString absolute = QFileInfo(path).absoluteFilePath();
    ModelCache models;
    for (Object& object : objects) {
        if (object.source != link.source)
            continue;
        if (link.reference.isEmpty())
            object.source = absolute;
        else
            object.relinks.insert(link.reference, absolute);
        object.loaded = withErrorPrefix(object.source + ": ", [&] { return models.modelFor(object, progress).model; });
        for (const MissingFile& file : object.loaded->missingFiles)
            if (file.reference == link.reference)
                throw Error(path + ": " + file.warning);
    }
    return objects;
}

} // namespace chiaro
