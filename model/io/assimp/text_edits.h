#pragma once

#include <QByteArray>

#include <string_view>

namespace chiaro {

inline std::string_view viewOf(const QByteArray& bytes)
{
    return {bytes.constData(), std::size_t(bytes.size())};
}

inline QByteArray bytesOf(std::string_view text)
{
    return {text.data(), qsizetype(text.size())};
}

/// Makes an edited copy of a file in one pass. A file that needs no edits is not copied.
class TextEdits {
public:
    explicit TextEdits(QByteArray original) : m_original(std::move(original)), m_rest(viewOf(m_original)) {}

    /// `span` is a view into the original that lies after all earlier edits.
    void replace(std::string_view span, std::string_view replacement)
    {
        m_edited.append(m_rest.data(), span.data() - m_rest.data());
        m_edited.append(replacement.data(), qsizetype(replacement.size()));
        m_rest.remove_prefix(span.data() + span.size() - m_rest.data());
        m_isEdited = true;
    }

    QByteArray finish()
    {
        return m_isEdited ? std::move(m_edited.append(m_rest.data(), qsizetype(m_rest.size()))) : m_original;
    }

private:
    QByteArray m_original;
    std::string_view m_rest;
    QByteArray m_edited;
    bool m_isEdited = false;
};

} // namespace chiaro
