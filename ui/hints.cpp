#include "ui/hints.h"

#include <QObject>

namespace clearspan {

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
        return QObject::tr(
            "Type 540, 5.4 m, 17' 8\" or 515+25 · Up, Down: nudge (Shift: ×10) · Enter: apply · Tab: apply and go to "
            "the next · Esc: cancel");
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
    if (editor.selection()) {
        return QObject::tr(
            "Click a number to retype it · Drag the selection or use the arrow keys to move it · Drag a dot to move "
            "one face · Right-drag: turn · Esc: deselect");
    }
    return QObject::tr(
        "Click a room, wall, door or piece to see its sizes · Drag: turn · Shift-drag or middle button: pan · Wheel: "
        "zoom · M: measure · N: dimensions");
}

}  // namespace clearspan
