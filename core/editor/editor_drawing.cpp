// Hands clicks and typed values to the drawing tool.
#include "core/base/error.h"
#include "core/editor/editor.h"

namespace clearspan {
namespace {

/// A shorter drag is a click with an unsteady hand.
constexpr double kLeastSketch = 15.0;

}  // namespace

/// On the plan the left button belongs to the tool; in the model, a drag still turns the view.
bool Editor::isSketching() const {
    return m_drawing && m_press && !m_press->cancelled && m_press->pointer.pane == Pane::Plan &&
           m_press->pointer.button == Button::Left;
}

/// A drag counts as a click at each end.
void Editor::sketchTo(const Pointer& pointer) {
    if (!m_press->moved && glm::distance(pointer.at, m_press->pointer.at) > kLeastSketch) {
        m_press->moved = true;
        if (m_drawing->tool().isStretched() && m_drawing->tool().clicks() == 0) {
            clickWithTool(m_press->pointer);
        }
    }
    if (m_drawing) {
        m_drawing->aimAt(pointer);
    }
}

void Editor::clickWithTool(const Pointer& pointer) {
    m_drawing->aimAt(pointer);
    try {
        finishEntering();
    } catch (const Error& error) {
        m_report = error.what();
    }
}

bool Editor::startEntering() {
    if (!m_drawing) {
        return false;
    }
    if (m_drawing->cues().entries.empty()) {
        const Pointer pointer =
            m_pointer.value_or(Pointer{.at = m_view.camera(activePane()).viewport / 2.0, .pane = activePane()});
        m_drawing->aimAt(pointer);
        if (m_drawing->tool().isStretched() && m_drawing->tool().clicks() == 0) {
            m_drawing->click();
        }
        refresh();
    }
    return !m_drawing->cues().entries.empty();
}

void Editor::finishEntering() {
    // A typed length may run off the sheet.
    Bounds drawn;
    for (const Polygon& line : m_drawing->hasTyped() ? m_drawing->cues().lines : std::vector<Polygon>{}) {
        drawn.add(Bounds::of(line, 0.0, 0.0));
    }
    const double growth = m_drawing->cues().growth;
    const Vec2 held = growth != 1.0 ? m_drawing->cues().lines.at(0).at(0) : Vec2();
    const std::optional<std::vector<Subject>> made = m_drawing->enter();
    if (!m_document.isEditing() && !m_document.remarks().empty()) {
        m_report = describeSideEffects(m_document, {});
    }
    if (const Camera camera = m_view.camera(Pane::Plan); growth != 1.0) {
        m_view.setPlanCamera(
            Camera::overPlan(held + (onPlan(camera.target) - held) * growth, camera.scale * growth, camera.viewport));
    } else if (!drawn.empty()) {
        m_view.keepOnPlan(drawn);
        m_drawing->update();
    }
    if (activePane() == Pane::Plan) {
        m_view.followGrowth();
    }
    if (made) {
        setTool(Tool::Select);
        selectSeveral(*made);
    }
    refresh();
}

}  // namespace clearspan
