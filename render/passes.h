// Builds the Qt3D frame graph and the three materials that everything shares.
#pragma once

#include <vector>

class QOffscreenSurface;
namespace Qt3DCore {
class QEntity;
}
namespace Qt3DRender {
class QAbstractTexture;
class QMaterial;
class QRenderPassFilter;
class QRenderSurfaceSelector;
class QSubtreeEnabler;
}  // namespace Qt3DRender

namespace clearspan {

/// All owned by the root entity.
struct Passes {
    Qt3DRender::QRenderSurfaceSelector* surfaceSelector;
    Qt3DRender::QSubtreeEnabler* shadowSwitch;
    std::vector<Qt3DRender::QRenderPassFilter*> filters;
    std::vector<Qt3DRender::QAbstractTexture*> screenTextures;
    Qt3DRender::QAbstractTexture* image;
    Qt3DRender::QMaterial* opaque;
    Qt3DRender::QMaterial* glass;
    Qt3DRender::QMaterial* finish;
};

Passes makePasses(Qt3DCore::QEntity* root, QOffscreenSurface* surface, int shadowMapSize);

}  // namespace clearspan
