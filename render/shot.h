// What the renderer is asked to draw, and how well.
#pragma once

#include <QSize>

#include "core/query/camera.h"
#include "core/query/ray_cast.h"
#include "core/query/sight.h"
#include "render/highlight.h"

namespace clearspan {

/// Everything besides the building that decides the image.
struct Shot {
    Camera camera;
    Sight sight;
    Visibility visibility;
    Highlight selected;
    /// The level that is looked into or walked on, whose rooms get their daylight.
    LevelId level;
    bool indoors = false;
    /// While dimensions show, edges are drawn more firmly.
    bool drafting = false;
    /// The ground and the sky are dark. The building is lit as ever.
    bool darkBackdrop = false;
    /// Bodies that are drawn with the building, and are no part of it. It may be null.
    std::shared_ptr<const std::vector<Body>> decor;
    /// Like those, but few, since they may change with every frame.
    std::shared_ptr<const std::vector<Body>> moving;

    bool operator==(const Shot&) const = default;
};

enum class Quality {
    Quick,  // for what moves: small things are simplified, and new shadows are coarse
    Plain,  // complete and sharp
    Fine,   // one of several samples, which together have smooth edges, soft shade and richer materials
};

/// Details that will hardly be missed are left out to get down to the first number, and larger ones to the second.
struct TriangleBudget {
    std::size_t easy = SIZE_MAX;
    std::size_t most = SIZE_MAX;
};

struct FrameOrder {
    /// A quick frame may be smaller than the scene has been prepared for.
    QSize pixels;
    Quality quality = Quality::Plain;
    /// Which fine sample it is, from 0.
    int sample = 0;
    TriangleBudget budget;
};

}  // namespace clearspan
