// The Qt3D engine and its passes: sun shadows, surfaces, glass, occlusion, then edges and sky.
#pragma once

#include <QImage>
#include <QVariant>

#include "render/batch.h"

namespace clearspan {

/// What one frame draws.
struct FramePasses {
    /// No larger than the pipeline has been prepared for.
    QSize pixels;
    bool withShadows = false;
    /// Worth its cost indoors, where most of the building is behind a wall.
    bool withDepthFirst = false;
    /// A fine frame has more in its materials, and is blended into the ones before it.
    bool isFine = false;
    bool withOcclusion = false;
};

/// Draws into a texture of its own, at once and on the calling thread. It needs no widget. Its functions leave no
/// OpenGL context current, except for blitTo.
class Pipeline {
public:
    explicit Pipeline(int shadowMapSize);
    ~Pipeline();

    /// Whether the processor does the drawing, for want of a graphics card.
    bool isSoftware() const;
    /// The most pixels that a frame may have each way.
    int largestSide() const;

    /// The batch must be destroyed before the pipeline.
    std::unique_ptr<Batch> addBatch(const Coat& coat);
    std::unique_ptr<Batch> addGround();
    /// For when no batch with a picture is left.
    void forgetPictures();
    void setUniform(const char* name, const QVariant& value);
    /// Four bytes for each of Daylight::kMostCells squared.
    void setDaylight(const QByteArray& texels);
    /// Whether the plane in the uniform `cutPlane` takes effect.
    void setCutting(bool cuts);

    /// Does what must come before frames of up to that size, which is quickest while the scene is empty.
    void prepare(QSize pixels);
    /// A fine frame does this itself, if it has not been done.
    void loadFineShaders();
    /// Draws the shadow map alone, and leaves the last frame as it is.
    void drawShadows();
    /// Returns once the frame is complete.
    void draw(const FramePasses& frame);
    /// The last frame.
    QImage image() const;
    /// Stretches the last frame over a framebuffer of the current context.
    void blitTo(unsigned framebuffer, QSize pixels) const;

private:
    struct Engine;
    std::unique_ptr<Engine> m_engine;
};

}  // namespace clearspan
