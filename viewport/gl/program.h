#pragma once

#include "viewport/gl/handle.h"

#include <QString>

#include <glm/mat3x3.hpp>
#include <glm/mat4x4.hpp>

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace chiaro::gl {

/// The text of a file in shaders/, with the files that it includes in place. Throws Error.
QByteArray shaderSource(const QString& name);

using Defines = std::vector<std::pair<std::string, int>>;

/// Names the files in shaders/ and the values of their preprocessor defines.
struct ProgramSource {
    std::string vertex;
    std::string fragment;
    Defines defines{};

    auto operator<=>(const ProgramSource&) const = default; // NOLINT(modernize-use-nullptr): a false alarm
};

/// A linked shader program. set() needs it to be in use, and uniform names must be string literals, because their
/// locations are cached by pointer to the text.
class Program {
public:
    /// Throws Error with the driver's log.
    explicit Program(const ProgramSource& source);

    void use() const { glUseProgram(m_program.id()); }

    void set(std::string_view name, int value) { glUniform1i(location(name), value); }
    void set(std::string_view name, float value) { glUniform1f(location(name), value); }
    void set(std::string_view name, glm::ivec2 value) { glUniform2iv(location(name), 1, &value.x); }
    void set(std::string_view name, glm::vec2 value) { glUniform2fv(location(name), 1, &value.x); }
    void set(std::string_view name, const glm::vec3& value) { glUniform3fv(location(name), 1, &value.x); }
    void set(std::string_view name, const glm::vec4& value) { glUniform4fv(location(name), 1, &value.x); }
    void set(std::string_view name, const glm::mat3& value);
    void set(std::string_view name, const glm::mat4& value);
    void set(std::string_view name, std::span<const glm::vec4> values);
    /// Binds a texture to `unit` and points the sampler at it. Program variants that alternate within one pass must use
    /// the same units. Unit 0 is kept free for creating textures.
    void set(std::string_view name, int unit, const Texture& texture, GLenum target = GL_TEXTURE_2D);

private:
    GLint location(std::string_view name);

    Handle<ProgramKind> m_program;
    std::unordered_map<std::string_view, GLint> m_locations;
};

/// A cache that compiles each combination of shaders and defines on first use.
class Programs {
public:
    Program& use(const ProgramSource& source);
    int count() const { return int(m_programs.size()); }

private:
    std::map<ProgramSource, Program> m_programs;
};

} // namespace chiaro::gl
