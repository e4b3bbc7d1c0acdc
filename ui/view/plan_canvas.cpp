#include "ui/view/plan_canvas.h"

#include "core/edit/levels.h"
#include "core/sheets/fabric_figures.h"
#include "core/sheets/work_figures.h"
#include "ui/view/plan_painter.h"

namespace clearspan {
namespace {

constexpr std::size_t kMostWallsInDetail = 1500;
constexpr double kCoarsestDetail = 0.1;  // metres to a pixel
/// Further out, a hatch would be a blur.
constexpr double kCoarsestFabric = 0.035;

}  // namespace

PlanCanvas::PlanCanvas(Editor& editor) : DrawingCanvas(editor, Pane::Plan) { setAccessibleName(tr("Plan")); }

void PlanCanvas::paintDrawing(QPainter& painter) { paintPlanView(painter, editor(), m_tracing); }

void paintPlanView(QPainter& painter, const Editor& editor, TracingPainter& tracings) {
    const Plan& plan = editor.document().plan();
    const LevelId level = editor.view().level();
    const Camera camera = editor.view().camera(Pane::Plan);
    const Building& building = editor.document().building();
    const Bounds area = Bounds::of({camera.planPointAt({}), camera.planPointAt(camera.viewport)});
    const std::vector<WallId> walls = building.wallsOver(level, area);
    std::vector<Figure> figures = walls.size() > kMostWallsInDetail && camera.scale > kCoarsestDetail
                                      ? drawOverview(building, walls)
                                      : drawPlan(plan, building, level, area, levelBelow(plan, level));
    if (camera.scale < kCoarsestFabric) {
        addFabric(figures, plan, building, level, area);
    }
    if (const std::shared_ptr<const Renovation> changes = editor.changes()) {
        addWorks(figures, changes->works, plan, level);
    }
    const auto aboveFloors = std::ranges::upper_bound(figures, Ink::Floor, {}, &Figure::ink);

    painter.fillRect(QRectF(0.0, 0.0, camera.viewport.x + 1.0, camera.viewport.y + 1.0), QColor(0xFD, 0xFD, 0xFE));
    paintGrid(painter, camera, plan.units());
    painter.setRenderHint(QPainter::Antialiasing);
    paintFigures(painter, {figures.begin(), aboveFloors}, camera);
    if (const std::optional<TracingId> tracing = onlyOn<Tracing>(plan, level)) {
        tracings.paint(painter, plan[*tracing], plan[plan[*tracing].image], camera);
    }
    if (const std::optional<LineworkId> linework = onlyOn<Linework>(plan, level); linework && plan[*linework].shown) {
        paintLinework(painter, plan[*linework], camera);
    }
    paintFigures(painter, {aboveFloors, figures.end()}, camera, editor.presenter(Pane::Plan).restingLabels());
    paintScaleBar(painter, camera, plan.units());
}

}  // namespace clearspan
