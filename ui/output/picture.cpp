#include "ui/output/picture.h"

#include <QBuffer>
#include <QPainter>
#include <QScopeGuard>
#include "core/base/error.h"
#include "core/base/phrase.h"
#include "render/still.h"
#include "ui/view/canvas.h"
#include "ui/view/overlay_widget.h"
#include "ui/view/plan_canvas.h"

namespace clearspan {
namespace {

/// The usual setting takes three times as long, for a file that is a fifth smaller.
constexpr int kLightCompression = 80;

std::string pngOf(const Editor& editor, Pane pane, QSize size, int samples = Scene::kSamples) {
    QImage image = pane == Pane::Model ? stillOf(editor.document().building(), shotOf(editor), size, samples)
                                       : QImage(size, QImage::Format_RGB32);
    if (image.isNull()) {
        throw Error(phrase("There is not enough memory for a picture of that size."));
    }
    const double scale = size.height() / editor.view().camera(pane).viewport.y;
    QPainter painter(&image);
    painter.scale(scale, scale);
    if (TracingPainter tracings; pane == Pane::Plan) {
        paintPlanView(painter, editor, tracings);
    }
    paintOverlay(painter, kInksOnLight, editor, pane, false);
    painter.end();
    QBuffer bytes;
    image.save(&bytes, "PNG", kLightCompression);
    return bytes.data().toStdString();
}

}  // namespace

std::string writePicture(const Plan& plan, LevelId level, const PictureOptions& options) {
    Document document(plan);
    Editor editor(document, OverlayWidget::labelSize);
    const Pane pane = options.view == PictureView::Plan ? Pane::Plan : Pane::Model;
    View& view = editor.view();
    view.setViewport(Pixel(options.size.width(), options.size.height()) / options.labelScale, pane);
    view.setLevel(level);
    view.showWhole(options.whole);
    if (options.view == PictureView::Walk) {
        view.startWalking({});
    } else if (pane == Pane::Plan) {
        view.setArrangement(Arrangement::Plan);
    }
    editor.display.dimensions = options.allDimensions ? DimensionMode::All
                                : pane == Pane::Plan  ? DimensionMode::Selection
                                                      : DimensionMode::None;
    editor.refresh();
    return pngOf(editor, pane, options.size, options.draft ? 1 : Scene::kSamples);
}

std::string writePicture(Editor& editor, Pane pane, QSize size) {
    const Pixel onScreen = editor.view().camera(pane).viewport;
    const auto restore = qScopeGuard([&] {
        editor.view().setViewport(onScreen, pane);
        editor.refresh();
    });
    editor.leave();
    editor.view().setViewport({onScreen.y * size.width() / size.height(), onScreen.y}, pane);
    editor.refresh();
    return pngOf(editor, pane, size);
}

}  // namespace clearspan
