#include "viewport/render/display/picture_upload.h"

#include <QImage>

namespace chiaro {

gl::RenderTarget uploadedPicture(const QImage& linear)
{
    gl::RenderTarget target({linear.width(), linear.height()}, {GL_RGBA32F});
    glBindTexture(GL_TEXTURE_2D, target.texture(0).id());
    // OpenGL counts rows from the bottom.
    for (int row = 0; row < linear.height(); ++row)
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, linear.height() - 1 - row, linear.width(), 1, GL_RGBA, GL_FLOAT,
                        linear.constScanLine(row));
    return target;
}

} // namespace chiaro
