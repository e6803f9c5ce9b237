#pragma once

#include <epoxy/gl.h>

#include <utility>

namespace chiaro::gl {

/// Owns one OpenGL object. Its context must be current when it is made and when it dies.
template <typename Kind>
class Handle {
public:
    Handle() { Kind::create(m_id); }
    ~Handle() { Kind::destroy(m_id); }
    Handle(Handle&& other) noexcept : m_id(std::exchange(other.m_id, 0)) {}
    Handle& operator=(Handle&& other) noexcept
    {
        std::swap(m_id, other.m_id);
        return *this;
    }

    GLuint id() const { return m_id; }

private:
    GLuint m_id = 0;
};

struct BufferKind {
    static void create(GLuint& id) { glGenBuffers(1, &id); }
    static void destroy(GLuint id) { glDeleteBuffers(1, &id); }
};

struct TextureKind {
    static void create(GLuint& id) { glGenTextures(1, &id); }
    static void destroy(GLuint id) { glDeleteTextures(1, &id); }
};

struct FramebufferKind {
    static void create(GLuint& id) { glGenFramebuffers(1, &id); }
    static void destroy(GLuint id) { glDeleteFramebuffers(1, &id); }
};

struct VertexArrayKind {
    static void create(GLuint& id) { glGenVertexArrays(1, &id); }
    static void destroy(GLuint id) { glDeleteVertexArrays(1, &id); }
};

struct QueryKind {
    static void create(GLuint& id) { glGenQueries(1, &id); }
    static void destroy(GLuint id) { glDeleteQueries(1, &id); }
};
struct ProgramKind {
    static void create(GLuint& id) { id = glCreateProgram(); }
    static void destroy(GLuint id) { glDeleteProgram(id); }
};

using Buffer = Handle<BufferKind>;
using Texture = Handle<TextureKind>;
using Framebuffer = Handle<FramebufferKind>;
using VertexArray = Handle<VertexArrayKind>;
using Query = Handle<QueryKind>;

/// Binds `buffer` to `target` and replaces its contents.
template <typename Items>
void upload(const Buffer& buffer, GLenum target, const Items& items, GLenum usage = GL_STREAM_DRAW)
{
    glBindBuffer(target, buffer.id());
    glBufferData(target, GLsizeiptr(items.size() * sizeof(items[0])), items.data(), usage);
}

/// Lets the bound 2D texture be read without mipmaps or filtering.
inline void useNearestTexel()
{
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
}

/// Enables an OpenGL capability for one scope. Outside such scopes, the renderer leaves every capability disabled.
class Enabled {
public:
    explicit Enabled(GLenum capability, bool on = true) : m_capability(capability)
    {
        if (on)
            glEnable(capability);
    }
    ~Enabled() { glDisable(m_capability); }
    Enabled(const Enabled&) = delete;
    Enabled& operator=(const Enabled&) = delete;

private:
    GLenum m_capability;
};

} // namespace chiaro::gl
