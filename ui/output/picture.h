// A view of the plan, with its dimensionals, as a PNG.
#pragma once

#include <QImage>
#include "core/editor/editor.h"
#include "core/sheets/sheets.h"
#include "core/sheets/topics.h"

namespace clearspan {

class Studio;

inline constexpr int kSmallestPicture = 16;
inline constexpr int kLargestPicture = 16384;
/// Of a saved view in the drawing set: about 170 dots to the inch on A3.
inline constexpr QSize kPictureInSet{2400, 1500};
inline constexpr double kLabelScaleInSet = 2.0;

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
    bool keepsUprightsUpright = true;
    /// For a picture of the window's view: it has no dimensions, and no marks on what does not fit.
    bool isClean = false;
    /// The name of the saved view to draw, in place of the usual camera.
    std::string savedView;
    /// One of that size, if it has been started while the plan was read.
    std::shared_ptr<Studio> studio;
};

/// Starts OpenGL and loads the labels' font, which can both be done while the plan is read. It needs a display.
std::shared_ptr<Studio> studioFor(const PictureOptions& options);
/// The level or section that `contents` names, from the usual camera, or else the four outside elevations. Orbit and
/// walk need a display with OpenGL. With a section, the orbit is cut there.
std::string writePicture(BuiltPlan built, const SheetContents& contents, const PictureOptions& options);
/// What the pane shows now, as high as it is on screen and as wide as the size makes it. The editor is as it was
/// whenever `progress` is called.
QImage pictureOf(Editor& editor, Pane pane, const PictureOptions& options, const Progress& progress = {});
/// The saved views that go into the drawing set. They need a display with OpenGL.
std::vector<ViewPicture> picturesForSet(Plan plan, const Progress& progress = {});

ViewPicture viewPictureOf(const std::string& name, const QImage& image);

}  // namespace clearspan
