// Builds the Qt3D frame graph and the materials that everything shares.
#pragma once

#include <vector>

class QOffscreenSurface;
class QImage;
namespace Qt3DCore {
class QEntity;
}
namespace Qt3DRender {
class QAbstractTexture;
class QClipPlane;
class QMaterial;
class QRenderPassFilter;
class QRenderSurfaceSelector;
class QSubtreeEnabler;
class QViewport;
}  // namespace Qt3DRender

namespace clearspan {

/// The render passes, which are all owned by the root entity.
struct Passes {
    Qt3DRender::QRenderSurfaceSelector* surfaceSelector;
    Qt3DRender::QSubtreeEnabler* shadowSwitch;
    Qt3DRender::QSubtreeEnabler* depthSwitch;
    Qt3DRender::QSubtreeEnabler* occlusionSwitch;
    /// Plain and fine frames have shaders of their own, since in software a branch that is not taken costs as much as
    /// one that is.
    std::vector<Qt3DRender::QSubtreeEnabler*> plainSwitches;
    std::vector<Qt3DRender::QSubtreeEnabler*> fineSwitches;
    /// Lets the shaders cut the building open.
    Qt3DRender::QClipPlane* clipping;
    /// Those that are as large as the frame.
    std::vector<Qt3DRender::QViewport*> viewports;
    std::vector<Qt3DRender::QRenderPassFilter*> filters;
    std::vector<Qt3DRender::QAbstractTexture*> halfTextures;
    Qt3DRender::QAbstractTexture* shadowMap;
    Qt3DRender::QAbstractTexture* colour;
    Qt3DRender::QAbstractTexture* depth;
    Qt3DRender::QAbstractTexture* image;
    Qt3DRender::QAbstractTexture* daylight;
    Qt3DRender::QMaterial* opaque;
    Qt3DRender::QMaterial* model;
    Qt3DRender::QMaterial* pictured;  // made by makePictured, which borrows its effect
    Qt3DRender::QMaterial* ground;
    Qt3DRender::QMaterial* glass;
    Qt3DRender::QMaterial* finish;
};

Passes makePasses(Qt3DCore::QEntity* root, QOffscreenSurface* surface, int shadowMapSize, int daylightMapSize);

/// Loading a shader takes time, so those of fine frames are kept out of the first frame's way.
void addFinePasses(const Passes& passes);

/// A picture that could not be read shows as grey.
Qt3DRender::QMaterial* makePictured(Qt3DCore::QEntity* root, Passes& passes, const QImage& picture);

}  // namespace clearspan
