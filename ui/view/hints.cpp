#include "ui/view/hints.h"

#include <QObject>

namespace clearspan {

namespace {

QString hintForDrawing(Tool tool, std::size_t clicks) {
    switch (tool) {
        case Tool::Room:
            return clicks == 0 ? QObject::tr(
                                     "Click an inside corner of the room; beside another room, click that room's "
                                     "corner · Esc: put the tool away")
                               : QObject::tr(
                                     "Point the way, then type the clear width, Enter, the length, Enter · Or click "
                                     "the far corner · Esc: cancel");
        case Tool::Wall:
            return clicks == 0 ? QObject::tr("Click where the wall starts · Ctrl: no snap · Esc: put the tool away")
                               : QObject::tr(
                                     "Click the next corner, or type a length and Enter · Arrows: direction · Tab: "
                                     "angle · F2: other side · Backspace: one back · Esc: finish");
        case Tool::Arc:
            return clicks < 2 ? QObject::tr("Click both ends of the curved wall · Esc: put the tool away")
                              : QObject::tr("Click or type how far it bows · F2: other side · Esc: cancel");
        case Tool::Door:
            return QObject::tr(
                "Slide along a wall and click, or type the gap to the marked corner and Enter · F2: hinge · Space: "
                "swing · Esc: put the tool away");
        case Tool::Window:
        case Tool::Passage:
            return QObject::tr(
                "Slide along a wall and click, or type the gap to the marked corner and Enter · Esc: put the tool "
                "away");
        case Tool::Box:
            return clicks == 0
                       ? QObject::tr("Click a corner of the box · Esc: put the tool away")
                       : QObject::tr("Click the far corner, or type the width, Enter, the depth, Enter · Esc: cancel");
        case Tool::Separator:
            return QObject::tr(
                "Click two points, from wall to wall, to divide a room without a wall · Esc: put the tool away");
        case Tool::Split:
            return QObject::tr(
                "Click a wall to cut it in two, or type the distance from the marked corner · Esc: put the tool away");
        case Tool::Note:
            return clicks == 0 ? QObject::tr("Click where the note goes") : QObject::tr("Type the note, then Enter");
        case Tool::ScaleTracing:
            return clicks < 2
                       ? QObject::tr("Click both ends of something on the picture whose length you know · Wheel: zoom")
                       : QObject::tr("Type its real length, then Enter");
        case Tool::MoveTracing:
            return QObject::tr("Click a point of the picture, then where that point belongs");
        default:
            return QObject::tr("Click to put it down · Space: turn · F2: mirror · Ctrl: no snap · Esc: cancel");
    }
}

}  // namespace

QString nameOf(Tool tool) {
    const std::array names{QT_TR_NOOP("Se&lect"),
                           QT_TR_NOOP("&Measure"),
                           QT_TR_NOOP("&Room"),
                           QT_TR_NOOP("&Wall"),
                           QT_TR_NOOP("&Arc"),
                           QT_TR_NOOP("&Door"),
                           QT_TR_NOOP("W&indow"),
                           QT_TR_NOOP("&Passage"),
                           QT_TR_NOOP("&Box"),
                           QT_TR_NOOP("&Stair"),
                           QT_TR_NOOP("S&eparator"),
                           QT_TR_NOOP("Spli&t"),
                           QT_TR_NOOP("&Note"),
                           QT_TR_NOOP("Place"),
                           QT_TR_NOOP("&Scale the Picture"),
                           QT_TR_NOOP("&Move the Picture")};
    return QObject::tr(names.at(static_cast<std::size_t>(tool)));
}

QString nameOf(WallScope scope) {
    return scope == WallScope::Run       ? QObject::tr("Move the whole wall")
           : scope == WallScope::Segment ? QObject::tr("This segment only")
                                         : QObject::tr("Push everything beyond");
}

WallScope nextScope(WallScope scope) { return static_cast<WallScope>((static_cast<int>(scope) + 1) % 3); }

QString hintFor(const Editor& editor, bool mouseLook) {
    if (editor.isDragging()) {
        return QObject::tr("Release to finish · Ctrl: no rounding · Esc: cancel");
    }
    if (editor.typing() && editor.dimensions().at(editor.typing()->dimension).quantity == Quantity::Angle) {
        return QObject::tr(
            "Type the angle in degrees · Up, Down: nudge (Shift: ×10) · Enter: apply · Tab: apply and go to the next · "
            "Esc: cancel");
    }
    if (editor.typing()) {
        const Unit unit = editor.document().plan().units().unit;
        // A bare number is in the plan's unit, so the examples are too.
        const QString examples = isImperial(unit)           ? QObject::tr(R"(17' 8", 212", 5.4 m or 17'+8")")
                                 : unit == Unit::Millimetre ? QObject::tr(R"(5400, 5.4 m, 17' 8" or 5150+250)")
                                 : unit == Unit::Metre      ? QObject::tr(R"(5.4, 540 cm, 17' 8" or 5.15+0.25)")
                                                            : QObject::tr(R"(540, 5.4 m, 17' 8" or 515+25)");
        return QObject::tr(
                   "Type %1 · Up, Down: nudge (Shift: ×10) · Enter: apply · Tab: apply and go to the next · "
                   "Ctrl+L: lock · Esc: cancel")
            .arg(examples);
    }
    if (const ToolSession* drawing = editor.session()) {
        return hintForDrawing(editor.tool(), drawing->tool().clicks());
    }
    if (editor.tool() == Tool::Tape) {
        if (editor.tape().isStretching()) {
            return QObject::tr("Click the second point · Ctrl: no snap or lock · Esc: start again");
        }
        return editor.tape().reading()
                   ? QObject::tr("K: keep this measurement · Ctrl+C: copy it · Click to measure again · Esc: clear")
                   : QObject::tr(
                         "Click the first point; a square marks a corner · Ctrl: no snap · Esc: put the tape away");
    }
    if (editor.view().isWalking()) {
        return QObject::tr("W A S D or arrows: walk · Shift: run · C: crouch · E: door · M: measure · ") +
               (mouseLook ? QObject::tr("Esc: free the mouse") : QObject::tr("Drag: look · L: mouse look · Esc: back"));
    }
    if (editor.selected().size() > 1) {
        return QObject::tr(
            "Drag or use the arrow keys to move them · Shift-click: add or remove one · Ctrl+R: turn · Ctrl+D: "
            "duplicate · Right-click: more");
    }
    if (editor.activePane() == Pane::Plan) {
        return editor.subject() ? QObject::tr(
                                      "Click a number to retype it · Drag to move · Shift-click: select more · "
                                      "Right-click: more · Esc: deselect")
               : editor.document().plan().all<Wall>().empty()
                   ? QObject::tr(
                         "Start with the Room tool (R) or the Wall tool (W), or trace a scanned plan from the Level "
                         "menu")
                   : QObject::tr(
                         "Click a number to retype it, or anything to select it · Drag: select several · Right-drag or "
                         "middle button: pan · Wheel: zoom");
    }
    if (editor.subject()) {
        return QObject::tr(
            "Click a number to retype it · Drag the selection or use the arrow keys to move it · Drag a dot to move "
            "one face · Right-drag: turn · Esc: deselect");
    }
    return QObject::tr(
        "Click a room, wall, door or piece to see its sizes · Drag: turn · Shift-drag or middle button: pan · Wheel: "
        "zoom · M: measure · N: dimensions");
}

}  // namespace clearspan
