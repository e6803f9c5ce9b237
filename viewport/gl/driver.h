#pragma once

/// What the OpenGL driver can do, and whether it has failed. Each call needs a current context.
namespace chiaro::gl {

/// The limits that Chiaro depends on. The defaults are all that OpenGL 3.3 promises.
struct Limits {
    int textureSize = 1024;
    int bufferTexels = 65536;
    int varyingComponents = 60;
    int pointSize = 1;
};

/// Asks the driver. If the environment variable CHIARO_GL_MINIMUM is set, it returns the promised minimums instead, so
/// that the code for small drivers can be tested on any.
Limits driverLimits();

/// Returns whether OpenGL has recorded an error since the last check, and clears the record.
bool takeError();

/// Throws Error if OpenGL has recorded an error since the last check. A picture drawn meanwhile would be wrong.
void checkErrors();

/// Throws Error if the driver has been reset. Only a context that asked to hear of resets can tell.
void checkNotReset();

} // namespace chiaro::gl
