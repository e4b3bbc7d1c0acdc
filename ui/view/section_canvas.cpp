#include "ui/view/section_canvas.h"

#include "core/sheets/fabric_figures.h"
#include "core/sheets/section_sheets.h"
#include "core/sheets/work_figures.h"
#include "ui/view/plan_painter.h"
#include "ui/widgets/qt_geometry.h"

namespace clearspan {

SectionCanvas::SectionCanvas(Editor& editor) : DrawingCanvas(editor, Pane::Section) {
    setAccessibleName(tr("Section"));
}

void SectionCanvas::paintDrawing(QPainter& painter) { paintSectionView(painter, editor()); }

void paintSectionView(QPainter& painter, const Editor& editor) {
    const Plan& plan = editor.document().plan();
    const SectionView& view = editor.view().sectionView();
    const Camera& camera = view.pageCamera();
    const QRectF whole(QPointF(), toQt(camera.viewport));
    painter.fillRect(whole.adjusted(0.0, 0.0, 1.0, 1.0), Qt::white);
    painter.setRenderHint(QPainter::Antialiasing);
    std::vector<Figure> figures = figuresOf(view.drawing());
    addFabric(figures, plan, view.drawing());
    if (const std::shared_ptr<const Renovation> changes = view.section() ? editor.changes() : nullptr) {
        addWorks(figures, changes->works, plan, view.drawing().plane);
    }
    paintFigures(painter, figures, camera);
    const std::optional<SectionId> section = view.section();
    painter.setPen(theme::kInk);
    painter.setFont(theme::labelFont());
    if (section) {
        painter.drawText(QPointF(16.0, 24.0), QString::fromStdString(sectionTitle(plan[*section])));
    }
    if (!view.drawing().bounds.empty()) {
        paintScaleBar(painter, camera, plan.units());
        return;
    }
    painter.setPen(theme::kMuted);
    painter.drawText(whole.adjusted(24.0, 0.0, -24.0, 0.0), Qt::AlignCenter | Qt::TextWordWrap,
                     section ? QObject::tr("The line misses the building and looks away from it.")
                             : QObject::tr("Draw a line across the plan with the Section tool (Y)."));
}

}  // namespace clearspan
