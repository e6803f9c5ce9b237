#include "viewport/gl/program.h"

#include "model/base/error.h"

#include <QCoreApplication>
#include <QFile>

namespace chiaro::gl {
QByteArray shaderSource(const QString& name)
{
    QFile file(":/shaders/" + name);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(file.fileName() + ": " + file.errorString());
    QByteArray text;
    while (!file.atEnd()) {
        const QByteArray line = file.readLine();
        text += line.startsWith("#include") ? shaderSource(QString::fromUtf8(line.split('"').at(1))) : line;
    }
    return text;
}

Program::Program(const ProgramSource& source)
{
    QByteArray preamble = "#version 330 core\n";
    for (const auto& [name, value] : source.defines)
        preamble += "#define " + QByteArray::fromStdString(name) + ' ' + QByteArray::number(value) + '\n';

    QString log;
    const auto appendLog = [&log](auto getLog, GLuint id) {
        QByteArray text(4096, 0);
        getLog(id, GLsizei(text.size()), nullptr, text.data());
        log += QString::fromUtf8(text.constData());
    };
    const auto attach = [&](GLenum stage, const std::string& name) {
        const QByteArray text = preamble + shaderSource(QString::fromStdString(name));
        const char* characters = text.constData();
        const GLuint shader = glCreateShader(stage);
        glShaderSource(shader, 1, &characters, nullptr);
        glCompileShader(shader);
        appendLog(glGetShaderInfoLog, shader);
        glAttachShader(m_program.id(), shader);
        glDeleteShader(shader);
    };
    attach(GL_VERTEX_SHADER, source.vertex);
    attach(GL_FRAGMENT_SHADER, source.fragment);
    glLinkProgram(m_program.id());

    GLint linked = GL_FALSE;
    glGetProgramiv(m_program.id(), GL_LINK_STATUS, &linked);
    if (!linked) {
        appendLog(glGetProgramInfoLog, m_program.id());
        throw Error(QCoreApplication::translate("Renderer", "The graphics driver cannot compile %1:\n%2")
                        .arg(QString::fromStdString(source.fragment), log));
    }
}

void Program::set(std::string_view name, const glm::mat3& value)
{
    glUniformMatrix3fv(location(name), 1, GL_FALSE, &value[0].x);
}

void Program::set(std::string_view name, const glm::mat4& value)
{
    glUniformMatrix4fv(location(name), 1, GL_FALSE, &value[0].x);
}

void Program::set(std::string_view name, std::span<const glm::vec4> values)
{
    glUniform4fv(location(name), GLsizei(values.size()), &values[0].x);
}

void Program::set(std::string_view name, int unit, const Texture& texture, GLenum target)
{
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(target, texture.id());
    glActiveTexture(GL_TEXTURE0);
    set(name, unit);
}

GLint Program::location(std::string_view name)
{
    const auto [entry, isNew] = m_locations.try_emplace(name);
    if (isNew)
        entry->second = glGetUniformLocation(m_program.id(), name.data());
    return entry->second;
}

Program& Programs::use(const ProgramSource& source)
{
    Program& program = m_programs.try_emplace(source, source).first->second;
    program.use();
    return program;
}

} // namespace chiaro::gl
