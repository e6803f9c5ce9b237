#include "model/io/images/image_file.h"

#include "model/base/file_access.h"
#include "model/base/messages.h"

#include <IexBaseExc.h>
#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfIO.h>
#include <ImfOutputFile.h>
#include <ImfThreading.h>
#include <QBuffer>
#include <QImageWriter>
#include <QThread>

namespace chiaro {
namespace {

class ExrBuffer : public Imf::OStream {
public:
    ExrBuffer() : OStream("") { m_buffer.open(QIODevice::WriteOnly); }

    void write(const char* bytes, int size) override
    {
        if (m_buffer.write(bytes, size) != size)
            throw std::bad_alloc();
    }
    std::uint64_t tellp() override { return m_buffer.pos(); }
    void seekp(std::uint64_t position) override { m_buffer.seek(qint64(position)); }

    const QByteArray& data() const { return m_buffer.data(); }

private:
    QBuffer m_buffer;
};

/// Encodes the pixels without copying them, since the largest picture takes 4 GB.
void writeExr(Imf::OStream& stream, const QImage& linear, const Progress& progress)
{
    Imf::Header header(linear.width(), linear.height());
    Imf::FrameBuffer pixels;
    const auto* channel = reinterpret_cast<const float*>(linear.constBits());
    for (const char* name : {"R", "G", "B"}) {
        header.channels().insert(name, Imf::FLOAT);
        pixels.insert(name, Imf::Slice::Make(Imf::FLOAT, channel++, header.dataWindow(), 4 * sizeof(float),
                                             linear.bytesPerLine()));
    }
    Imf::setGlobalThreadCount(QThread::idealThreadCount());
    Imf::OutputFile file(stream, header);
    file.setFrameBuffer(pixels);
    constexpr int rowsAtOnce = 256;
    for (int row = 0; row < linear.height(); row += rowsAtOnce) {
        progress(float(row) / float(linear.height()));
        file.writePixels(std::min(rowsAtOnce, linear.height() - row));
    }
}

QByteArray encodedAsExr(const QImage& image, const Progress& progress)
{
    ExrBuffer buffer;
    try {
        writeExr(buffer, image.convertToFormat(QImage::Format_RGBX32FPx4), progress);
    } catch (const Iex::BaseExc& error) {
        throw Error(QString::fromUtf8(error.what()));
    }
    return buffer.data();
}

/// Makes Qt's encoders cancellable. They report no progress and are not exception safe, but they stop when a write
/// fails.
class StoppableBuffer : public QBuffer {
public:
    explicit StoppableBuffer(const Progress& progress) : m_progress(progress) {}

    void throwIfStopped() const
    {
        if (m_stop)
            std::rethrow_exception(m_stop);
    }

protected:
    qint64 writeData(const char* bytes, qint64 size) override
    {
        try {
            m_progress(0);
            return QBuffer::writeData(bytes, size);
        } catch (...) {
            m_stop = std::current_exception();
            return -1;
        }
    }

private:
    const Progress& m_progress;
    std::exception_ptr m_stop;
};

QByteArray encodedByQt(const QImage& image, const QString& suffix, const Progress& progress)
{
    StoppableBuffer buffer(progress);
    QImageWriter writer(&buffer, suffix.toLatin1());
    if (suffix != u"png")
        writer.setQuality(95);
    const bool isWritten = writer.write(image);
    buffer.throwIfStopped();
    if (!isWritten)
        throw Error(writer.errorString());
    return buffer.data();
}

} // namespace

void saveImage(const QImage& image, const QString& path, const Progress& progress)
{
    const QByteArray bytes = withErrorPrefix(path + ": ", [&] {
        const QString suffix = suffixOf(path);
        if (!imageSuffixes().contains(suffix))
            throw Error(IoText::tr("the name must end in one of .%1").arg(imageSuffixes().join(", .")));
        return isLinearImagePath(path) ? encodedAsExr(image, progress) : encodedByQt(image, suffix, progress);
    });
    progress(1); // This is the last chance to cancel.
    replaceFile(path, bytes);
}

bool isLinearImagePath(const QString& path)
{
    return suffixOf(path) == u"exr";
}

QStringList imageSuffixes()
{
    return {"png", "jpg", "jpeg", "exr"};
}

} // namespace chiaro
