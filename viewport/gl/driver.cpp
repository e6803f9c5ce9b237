#include "viewport/gl/driver.h"

#include "model/base/error.h"

#include <epoxy/gl.h>

#include <QCoreApplication>

#include <array>

namespace chiaro::gl {
namespace {

struct DriverText {
    Q_DECLARE_TR_FUNCTIONS(DriverText)
};

int integerOf(GLenum name)
{
    GLint value = 0;
    glGetIntegerv(name, &value);
    return value;
}

/// A driver may hold one flag for each kind of error. The loop is bounded because a lost context never runs out.
GLenum firstErrorClearingAll()
{
    const GLenum first = glGetError();
    for (int flag = 0; flag < 8 && first != GL_NO_ERROR; ++flag)
        glGetError();
    return first;
}

} // namespace

Limits driverLimits()
{
    if (qEnvironmentVariableIsSet("CHIARO_GL_MINIMUM"))
        return {};
    std::array<GLfloat, 2> pointSizes{};
    glGetFloatv(GL_POINT_SIZE_RANGE, pointSizes.data());
    // GL_MAX_VARYING_COMPONENTS is deprecated in the core profile. The position takes four of the vertex outputs.
    return {integerOf(GL_MAX_TEXTURE_SIZE), integerOf(GL_MAX_TEXTURE_BUFFER_SIZE),
            std::min(integerOf(GL_MAX_VERTEX_OUTPUT_COMPONENTS) - 4, integerOf(GL_MAX_FRAGMENT_INPUT_COMPONENTS)),
            int(pointSizes[1])};
}

bool takeError()
{
    return firstErrorClearingAll() != GL_NO_ERROR;
}

void checkErrors()
{
    const GLenum error = firstErrorClearingAll();
    if (error == GL_OUT_OF_MEMORY)
        throw Error(DriverText::tr("The graphics driver has run out of memory."));
    if (error != GL_NO_ERROR)
        throw Error(DriverText::tr("The graphics driver has failed, with OpenGL error 0x%1.").arg(error, 0, 16));
}

void checkNotReset()
{
    if (epoxy_has_gl_extension("GL_ARB_robustness") && glGetGraphicsResetStatusARB() != GL_NO_ERROR)
        throw Error(DriverText::tr("The graphics driver was reset while it drew the picture."));
}

} // namespace chiaro::gl
