// A view of the plan, with its dimensionals, as a PNG.
#pragma once

#include <QSize>
#include "core/editor/editor.h"

namespace clearspan {

inline constexpr int kSmallestPicture = 16;
inline constexpr int kLargestPicture = 16384;

enum class PictureView { Orbit, Plan, Walk, Section };

struct PictureOptions {
    PictureView view = PictureView::Plan;
    QSize size{1280, 800};
    /// How many times their size on screen the labels and lines are.
    double labelScale = 1.0;
    bool allDimensions = false;
    bool whole = false;
    /// One sample only: no antialiasing, soft shadows or occlusion.
    bool draft = false;
};

/// From the usual camera. Orbit and walk need a display with OpenGL. With a `section`, the orbit is cut there.
std::string writePicture(Plan plan, LevelId level, const std::optional<Section>& section, const PictureOptions& options,
                         const Renovation* changes = nullptr);
/// The four outside elevations at one scale, with their heights.
std::string writeElevationsPicture(const Plan& plan, const PictureOptions& options);
/// What the pane shows now, as high as it is on screen and as wide as `size` makes it.
std::string writePicture(Editor& editor, Pane pane, QSize size);

}  // namespace clearspan
