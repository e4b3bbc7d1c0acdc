#include "ui/output/picture.h"

#include <QBuffer>
#include <QPainter>
#include <QScopeGuard>
#include "core/base/error.h"
#include "core/base/phrase.h"
#include "core/proposal/differences.h"
#include "core/sheets/section_sheets.h"
#include "render/still.h"
#include "ui/output/page_painter.h"
#include "ui/view/canvas.h"
#include "ui/view/overlay_widget.h"
#include "ui/view/plan_canvas.h"
#include "ui/view/section_canvas.h"

namespace clearspan {
namespace {

/// The usual setting takes three times as long, for a file that is a fifth smaller.
constexpr int kLightCompression = 80;

/// `paint` draws over the image, in units of `scale` pixels.
std::string pngOf(QImage image, double scale, const std::function<void(QPainter&)>& paint) {
    if (image.isNull()) {
        throw Error(phrase("There is not enough memory for a picture of that size."));
    }
    QPainter painter(&image);
    painter.scale(scale, scale);
    paint(painter);
    painter.end();
    QBuffer bytes;
    image.save(&bytes, "PNG", kLightCompression);
    return bytes.data().toStdString();
}

std::string pngOf(const Editor& editor, Pane pane, QSize size, int samples = Scene::kSamples) {
    return pngOf(pane == Pane::Model ? stillOf(editor.document().building(), shotOf(editor), size, samples)
                                     : QImage(size, QImage::Format_RGB32),
                 size.height() / editor.view().camera(pane).viewport.y, [&](QPainter& painter) {
                     if (TracingPainter tracings; pane == Pane::Plan) {
                         paintPlanView(painter, editor, tracings);
                     } else if (pane == Pane::Section) {
                         paintSectionView(painter, editor);
                     }
                     paintOverlay(painter, kInksOnLight, editor, pane, false);
                 });
}

}  // namespace

std::string writeElevationsPicture(const Plan& plan, const PictureOptions& options) {
    // Paper's text is then about as large as the screen's.
    const double pixelsPerMillimetre = 4.5 * options.labelScale;
    const Building building(plan);
    const Page page = pageFilling(depictElevations(plan, building, marksOf(plan, building)),
                                  Vec2(options.size.width(), options.size.height()) / pixelsPerMillimetre,
                                  {plan.units(), textWidthOnPaper});
    return pngOf(QImage(options.size, QImage::Format_RGB32), pixelsPerMillimetre, [&](QPainter& painter) {
        painter.fillRect(QRect({}, options.size), Qt::white);
        paintPage(painter, page);
    });
}

std::string writePicture(Plan plan, LevelId level, const std::optional<Section>& section, const PictureOptions& options,
                         const Renovation* changes) {
    if (section) {
        // The newest is the one that is shown.
        plan.add(*section);
    } else if (options.view == PictureView::Section && plan.all<Section>().empty()) {
        throw Error(phrase("The plan has no section line. Give one with --section."));
    }
    if (changes != nullptr) {
        const Plan proposed = std::exchange(plan, changes->existing->plan);
        takeCommon(plan, proposed);
        plan.proposals = {{changes->name, differencesBetween(plan, proposed)}};
    }
    Document document(std::move(plan));
    document.open(changes != nullptr ? document.lastProposal() : ProposalId());
    Editor editor(document, OverlayWidget::labelSize);
    const Pane pane = options.view == PictureView::Plan      ? Pane::Plan
                      : options.view == PictureView::Section ? Pane::Section
                                                             : Pane::Model;
    View& view = editor.view();
    view.setViewport(Pixel(options.size.width(), options.size.height()) / options.labelScale, pane);
    view.setLevel(level);
    view.showWhole(options.whole);
    if (options.view == PictureView::Walk) {
        view.startWalking({});
    } else if (pane != Pane::Model) {
        view.setArrangement(pane == Pane::Plan ? Arrangement::Plan : Arrangement::Section);
    } else {
        view.setCut(section.has_value());
    }
    editor.display.dimensions = options.allDimensions ? DimensionMode::All
                                : pane != Pane::Model ? DimensionMode::Selection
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
