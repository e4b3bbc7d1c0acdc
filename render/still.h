// Draws finished images, with no widget.
#pragma once

#include <QImage>
#include "core/base/progress.h"
#include "render/shot.h"

namespace clearspan {

class Scene;

/// Draws any number of images of one size. It needs prepareOpenGL and a display.
class Studio {
public:
    /// Throws an Error if the graphics driver cannot draw that large. Any quality but the fine one makes drafts, which
    /// are one plain frame each.
    Studio(QSize pixels, Quality quality);
    ~Studio();

    QImage draw(const Building& building, const Shot& shot, const Progress& progress = {});

private:
    std::unique_ptr<Scene> m_scene;
    QSize m_pixels;
    bool m_isForDrafts;
};

}  // namespace clearspan
