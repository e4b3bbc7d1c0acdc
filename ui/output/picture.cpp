#include "ui/output/picture.h"

#include <QBuffer>
#include <QPainter>
#include <QScopeGuard>
#include "core/base/error.h"
#include "core/base/phrase.h"
#include "core/editor/cameras/saved_views.h"
#include "core/proposal/differences.h"
#include "core/sheets/section_sheets.h"
#include "core/sheets/views_in_set.h"
#include "render/still.h"
#include "ui/output/page_painter.h"
#include "ui/output/png_writer.h"
#include "ui/view/canvas.h"
#include "ui/view/overlay_widget.h"
#include "ui/view/plan_canvas.h"
#include "ui/view/section_canvas.h"

namespace clearspan {
namespace {

constexpr int kJpegQuality = 90;
/// A whole house shows best from the corner between its sunny and its shady side, and from not far above its eaves.
constexpr Vec3 kTowardsPhotographer{0.62, 0.36, 0.9};

/// `paint` draws over the image, in units of `scale` pixels.
QImage painted(QImage image, double scale, const std::function<void(QPainter&)>& paint) {
    if (image.isNull()) {
        throw Error(phrase("There is not enough memory for a picture of that size."));
    }
    QPainter painter(&image);
    painter.scale(scale, scale);
    paint(painter);
    painter.end();
    return image;
}

/// `image` is the model's, or a blank one for a pane that is painted.
QImage withOverlay(QImage image, const Editor& editor, Pane pane) {
    const double scale = image.height() / editor.view().camera(pane).viewport.y;
    return painted(std::move(image), scale, [&](QPainter& painter) {
        if (TracingPainter tracings; pane == Pane::Plan) {
            paintPlanView(painter, editor, tracings);
        } else if (pane == Pane::Section) {
            paintSectionView(painter, editor);
        }
        paintOverlay(painter, kInksOnLight, editor, pane, false);
    });
}

void dressForPicture(Editor& editor, Pane pane, const PictureOptions& options) {
    editor.view().setViewport(Pixel(options.size.width(), options.size.height()) / options.labelScale, pane);
    editor.view().keepsUprightsUpright = options.keepsUprightsUpright;
    editor.display.dimensions = options.allDimensions ? DimensionMode::All
                                : pane != Pane::Model ? DimensionMode::Selection
                                                      : DimensionMode::None;
}

/// At one scale, with their heights.
QImage elevationsOf(const Plan& plan, const Building& building, const PictureOptions& options) {
    // Paper's text is then about as large as the screen's.
    const double pixelsPerMillimetre = 4.5 * options.labelScale;
    const Page page = pageFilling(depictElevations(plan, building, marksOf(plan, building)),
                                  Vec2(options.size.width(), options.size.height()) / pixelsPerMillimetre,
                                  {plan.units(), textWidthOnPaper});
    return painted(QImage(options.size, QImage::Format_RGB32), pixelsPerMillimetre, [&](QPainter& painter) {
        painter.fillRect(QRect({}, options.size), Qt::white);
        paintPage(painter, page);
    });
}

QImage usualPictureOf(BuiltPlan built, const SheetContents& contents, const PictureOptions& options) {
    Plan& plan = built.plan;
    Building& building = built.building;
    if (contents.sections.size() + (contents.withElevations ? 1 : 0) > 1) {
        throw Error(phrase("A picture shows one section, or the elevations."));
    }
    if (contents.withElevations) {
        return elevationsOf(plan, building, options);
    }
    const LevelId level = contents.level.value_or(groundLevel(plan));
    if (!contents.sections.empty()) {
        // The newest is the one that is shown.
        plan.takeJournal();
        plan.add(contents.sections[0]);
        building.update(plan, plan.takeJournal());
    } else if (options.view == PictureView::Section && plan.all<Section>().empty()) {
        throw Error(phrase("The plan has no section line. Give one with --section."));
    }
    const Renovation* changes = contents.changes();
    if (changes != nullptr) {
        const Plan proposed = std::exchange(plan, changes->existing->plan);
        takeCommon(plan, proposed);
        plan.proposals = {{changes->name, differencesBetween(plan, proposed)}};
        building = Building(plan);
    }
    Document document;
    document.reset(std::move(plan), std::move(building));
    document.open(changes != nullptr ? document.lastProposal() : ProposalId());
    Editor editor(document, OverlayWidget::labelSize);
    const Pane pane = options.view == PictureView::Plan      ? Pane::Plan
                      : options.view == PictureView::Section ? Pane::Section
                                                             : Pane::Model;
    View& view = editor.view();
    dressForPicture(editor, pane, options);
    view.setLevel(level);
    view.showWhole(options.whole);
    if (!options.savedView.empty()) {
        returnTo(view, document.plan(), document.plan()[viewNamed(document.plan(), options.savedView)]);
    } else if (options.view == PictureView::Walk) {
        view.startWalking({});
    } else if (pane != Pane::Model) {
        view.setArrangement(pane == Pane::Plan ? Arrangement::Plan : Arrangement::Section);
    } else {
        if (options.whole) {
            view.setOrbitCamera({kTowardsPhotographer, {}, view.pose().orbit.fov, view.camera().viewport});
            view.frameAll();
        }
        view.setCut(!contents.sections.empty());
    }
    editor.refresh();
    if (pane != Pane::Model) {
        return withOverlay(QImage(options.size, QImage::Format_RGB32), editor, pane);
    }
    const std::shared_ptr<Studio> studio = options.studio ? options.studio : studioFor(options);
    return withOverlay(studio->draw(document.building(), shotOf(editor)), editor, pane);
}

}  // namespace

ViewPicture viewPictureOf(const std::string& name, const QImage& image) {
    QBuffer jpeg;
    image.save(&jpeg, "JPEG", kJpegQuality);
    return {name, Blob(jpeg.data().toStdString()), {image.width(), image.height()}};
}

std::shared_ptr<Studio> studioFor(const PictureOptions& options) {
    auto studio = std::make_shared<Studio>(options.size, options.draft ? Quality::Plain : Quality::Fine);
    OverlayWidget::labelSize("0");
    return studio;
}

std::string writePicture(BuiltPlan built, const SheetContents& contents, const PictureOptions& options) {
    // The plan goes first, so that the file can be made in its memory.
    const QImage image = usualPictureOf(std::move(built), contents, options);
    return pngOf(image);
}

QImage pictureOf(Editor& editor, Pane pane, const PictureOptions& options, const Progress& progress) {
    View& view = editor.view();
    const auto posed = [&](const auto& work) {
        const Pixel onScreen = view.camera(pane).viewport;
        const auto display = editor.display;
        const auto restore = qScopeGuard([&] {
            editor.display = display;
            view.keepsUprightsUpright = false;
            view.setViewport(onScreen, pane);
            editor.refresh();
        });
        editor.leave();
        if (options.isClean) {
            editor.display.dimensions = DimensionMode::None;
            editor.display.flagsMisfits = false;
        }
        view.setViewport({onScreen.y * options.size.width() / options.size.height(), onScreen.y}, pane);
        view.keepsUprightsUpright = options.keepsUprightsUpright;
        editor.refresh();
        return work();
    };
    QImage image = pane == Pane::Model ? studioFor(options)->draw(editor.document().building(),
                                                                  posed([&] { return shotOf(editor); }), progress)
                                       : QImage(options.size, QImage::Format_RGB32);
    return posed([&] { return withOverlay(std::move(image), editor, pane); });
}

std::vector<ViewPicture> picturesForSet(Plan plan, const Progress& progress) {
    const std::vector<SavedView> views = viewsInSet(plan);
    if (views.empty()) {
        return {};
    }
    Document document(std::move(plan));
    Editor editor(document, OverlayWidget::labelSize);
    dressForPicture(editor, Pane::Model, {.size = kPictureInSet, .labelScale = kLabelScaleInSet});
    Studio studio(kPictureInSet, Quality::Fine);
    std::vector<ViewPicture> pictures;
    for (const SavedView& saved : views) {
        returnTo(editor.view(), document.plan(), saved);
        editor.refresh();
        const QImage image = studio.draw(document.building(), shotOf(editor), [&](const char* stage, double share) {
            if (progress) {
                progress(stage, (static_cast<double>(pictures.size()) + share) / static_cast<double>(views.size()));
            }
        });
        pictures.push_back(viewPictureOf(saved.name, withOverlay(image, editor, Pane::Model)));
    }
    return pictures;
}

}  // namespace clearspan
