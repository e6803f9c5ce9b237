#include "model/files/recovery_slot.h"

#include "model/base/file_access.h"
#include "model/base/messages.h"
#include "model/files/scene_file.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>
#include <QUuid>

#include <algorithm>

namespace chiaro {
namespace {

/// Work whose origin is lost is still worth having, as an untitled document.
WorkOrigin readOrigin(const QString& path)
{
    QFile file(path);
    const QJsonObject json = QJsonDocument::fromJson(file.open(QFile::ReadOnly) ? file.readAll() : "").object();
    return {json["title"].toString(IoText::tr("Untitled")), json["path"].toString(),
            QByteArray::fromHex(json["digest"].toString().toLatin1())};
}

QByteArray originText(const WorkOrigin& origin)
{
    const QString digest = QString::fromLatin1(origin.digest.toHex());
    return QJsonDocument(QJsonObject{{"title", origin.title}, {"path", origin.path}, {"digest", digest}}).toJson();
}

} // namespace

// QLockFile treats an old lock as stale, but it never removes one that its owner still has open.
RecoverySlot::RecoverySlot(const QString& name) : m_folder(folder() + '/' + name), m_lock(m_folder + ".lock") {}

std::unique_ptr<RecoverySlot> RecoverySlot::create(const WorkOrigin& origin)
{
    auto slot = std::make_unique<RecoverySlot>(QUuid::createUuid().toString(QUuid::WithoutBraces));
    slot->m_origin = origin;
    if (!QDir().mkpath(folder()) || !slot->m_lock.tryLock())
        throw Error(IoText::tr("%1: cannot be written").arg(folder()));
    // Only the owner may read the folder, because the documents may be private.
    QFile::setPermissions(folder(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return slot;
}

std::vector<std::unique_ptr<RecoverySlot>> RecoverySlot::abandoned()
{
    std::vector<std::unique_ptr<RecoverySlot>> found;
    for (const QString& name : QDir(folder()).entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        auto slot = std::make_unique<RecoverySlot>(name);
        if (QUuid::fromString(name).isNull() || !slot->m_lock.tryLock())
            continue;
        if (QFileInfo::exists(slot->workPath())) {
            slot->m_origin = readOrigin(slot->originPath());
            found.push_back(std::move(slot));
        } else {
            slot->discard();
        }
    }
    std::ranges::sort(found, std::greater(), [](const auto& slot) { return slot->storedAt(); });
    return found;
}

QString RecoverySlot::folder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/chiaro/recovery";
}

QString RecoverySlot::workPath() const
{
    return m_folder + "/work.chiaro";
}

QDateTime RecoverySlot::storedAt() const
{
    return QFileInfo(workPath()).lastModified();
}

void RecoverySlot::store(const Scene& scene) const
{
    if (!QFileInfo::exists(originPath())) {
        QDir().mkpath(m_folder);
        replaceFile(originPath(), originText(m_origin));
    }
    replaceFile(workPath(), readableDocument(scene, QDir::root()));
}

void RecoverySlot::discard() const
{
    // The work goes first, so that an interruption cannot leave work without its origin.
    QFile::remove(workPath());
    QDir(m_folder).removeRecursively();
}

QString RecoverySlot::originPath() const
{
    return m_folder + "/origin.json";
}

} // namespace chiaro
