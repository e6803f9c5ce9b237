#include "viewport/gl/headless_context.h"

#include "model/base/error.h"

#include <QCoreApplication>

#define EGL_NO_X11 // Xlib's macros clash with Qt's names.
#include <epoxy/egl.h>

#include <array>
#include <vector>

namespace chiaro {
namespace {

/// Mesa offers a surfaceless platform; other drivers list their devices.
std::vector<EGLDisplay> headlessDisplays()
{
    std::vector<EGLDisplay> displays;
    if (!epoxy_has_egl())
        return displays;
    if (epoxy_has_egl_extension(EGL_NO_DISPLAY, "EGL_MESA_platform_surfaceless"))
        displays.push_back(eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, nullptr));
    if (epoxy_has_egl_extension(EGL_NO_DISPLAY, "EGL_EXT_platform_device")) {
        std::array<EGLDeviceEXT, 8> devices{};
        EGLint count = 0;
        eglQueryDevicesEXT(EGLint(devices.size()), devices.data(), &count);
        for (int i = 0; i < count; ++i) {
            // Mesa offers only its software rasteriser for a card that has NVIDIA's driver, so that driver goes first.
            const bool isNvidia =
                QByteArray(eglQueryDeviceStringEXT(devices.at(i), EGL_EXTENSIONS)).contains("EGL_NV_");
            displays.insert(isNvidia ? displays.begin() : displays.end(),
                            eglGetPlatformDisplayEXT(EGL_PLATFORM_DEVICE_EXT, devices.at(i), nullptr));
        }
    }
    return displays;
}

/// It asks to hear of driver resets where that is possible, since the picture would otherwise be wrong without a word.
EGLContext createContext(EGLDisplay display)
{
    for (const EGLint onReset : {EGL_LOSE_CONTEXT_ON_RESET, EGL_NO_RESET_NOTIFICATION}) {
        const std::array<EGLint, 9> attributes{EGL_CONTEXT_MAJOR_VERSION,
                                               3,
                                               EGL_CONTEXT_MINOR_VERSION,
                                               3,
                                               EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                               EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                               EGL_CONTEXT_OPENGL_RESET_NOTIFICATION_STRATEGY,
                                               onReset,
                                               EGL_NONE};
        if (EGLContext context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, attributes.data()))
            return context;
    }
    return EGL_NO_CONTEXT;
}

} // namespace

HeadlessContext::HeadlessContext()
{

    for (EGLDisplay display : headlessDisplays()) {
        if (!eglInitialize(display, nullptr, nullptr) || !eglBindAPI(EGL_OPENGL_API))
            continue;
        m_display = display;
        m_context = createContext(display);
        if (m_context && eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, m_context))
            return;
    }
    throw Error(QCoreApplication::translate(
        "Renderer", "Chiaro needs OpenGL 3.3 through EGL to draw without a display, and no driver here offers it. "
                    "Mesa's software driver is enough (on Debian: libegl-mesa0 and libgl1-mesa-dri)."));
}

HeadlessContext::~HeadlessContext()
{
    // The display stays initialised, since other contexts in this process may share it.
    eglMakeCurrent(m_display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(m_display, m_context);
}

} // namespace chiaro
