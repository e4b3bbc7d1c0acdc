// Turns presses, moves and releases into clicks, drags and camera moves.
#include "core/editor/cameras/orbit.h"
#include "core/editor/editor.h"
#include "core/editor/selection/selected_group.h"

namespace clearspan {
namespace {

constexpr double kClickSlop = 4.0;

}  // namespace

void Editor::press(const Pointer& pointer) {
    m_pointer = pointer;
    m_pane = pointer.pane;
    if (m_typing && m_typing->pane != pointer.pane) {
        m_typing.reset();
    }
    if (!m_press || m_press->cancelled) {
        m_press = {pointer, pointer.at, m_view.pointUnder(pointer.at, pointer.pane)};
    }
}

void Editor::move(const Pointer& pointer) {
    m_pointer = pointer;
    m_pane = pointer.pane;
    if (isSketching()) {
        sketchTo(pointer);
    } else if (m_press && !m_press->cancelled) {
        if (!m_press->moved && glm::distance(pointer.at, m_press->pointer.at) > kClickSlop) {
            m_press->moved = true;
            m_typing.reset();
            startDrag(m_press->pointer);
        }
        if (m_drag) {
            followDrag(pointer);
        } else if (m_press->moved && !m_press->boxing) {
            navigate(pointer);
        }
    } else if (m_drawing) {
        m_drawing->aimAt(pointer);
    }
    refresh();
}

void Editor::leave() {
    if (!m_press) {
        m_pointer.reset();
        if (m_drawing) {
            m_drawing->lookAway();
        }
        refresh();
    }
}

AfterRelease Editor::release(const Pointer& pointer) {
    if (!m_press || pointer.button != m_press->pointer.button) {
        return AfterRelease::Nothing;
    }
    const bool wasSketching = isSketching();
    const Press press = *m_press;
    const bool isClick = !press.moved && !press.cancelled;
    AfterRelease after = AfterRelease::Nothing;
    m_press.reset();
    if (m_drag) {
        m_drag->commit();
        m_drag.reset();
        reportConsequences();
        if (m_view.isWalking()) {
            m_view.walkthrough()->stepClear(m_document);
        }
    } else if (press.boxing && !press.cancelled) {
        selectBoxed(press.pointer, pointer);
    } else if (wasSketching && press.moved) {
        clickWithTool(pointer);
    } else if (isClick && pointer.button == Button::Left) {
        click(press.pointer);
    } else if (isClick && pointer.button == Button::Right && m_drawing) {
        escape();
    } else if (isClick && pointer.button == Button::Right && m_tool == Tool::Select) {
        m_typing.reset();
        // A label keeps the selection, so that the menu can speak of its dimension.
        if (const std::optional<Subject> under = subjectUnder(pointer);
            !targetAt(pointer.at) && (!under || !isSelected(*under))) {
            select(under);
        }
        after = AfterRelease::ShowMenu;
    }
    refresh();
    return after;
}

void Editor::wheel(Pixel at, double notches, Pane pane) {
    if (m_drag || m_typing || (m_press && m_press->boxing) || (pane == Pane::Model && m_view.isWalking())) {
        return;
    }
    const Camera camera = zoomed(m_view.camera(pane), m_view.pointUnder(at, pane), notches);
    pane == Pane::Plan ? m_view.setPlanCamera(camera) : m_view.setOrbitCamera(camera);
    refresh();
}

void Editor::click(const Pointer& pointer) {
    if (m_drawing) {
        clickWithTool(pointer);
        return;
    }
    if (m_tool == Tool::Tape) {
        m_tape.click(m_document, m_view, pointer);
        return;
    }
    if (clickWhileTyping(pointer.at)) {
        return;
    }
    if (overlay().labelAt(pointer.at) != nullptr && !pointer.shift) {
        if (const std::optional<Target> target = targetAt(pointer.at)) {
            startTyping(target->dimension);
            if (m_typing && m_typing->moving != target->moving) {
                flipMovingEnd();
            }
        }
        return;
    }
    if (overlay().gripAt(pointer.at) != nullptr || overlay().handleAt(pointer.at) != nullptr) {
        return;
    }
    const std::optional<Subject> under = subjectUnder(pointer);
    if (!pointer.shift) {
        select(under ? std::optional(narrowed(m_document.plan(), *under, subject())) : std::nullopt);
    } else if (under && (m_selected.empty() || m_selected[0].level == under->level)) {
        toggleSelected(narrowed(m_document.plan(), *under, {}));
    }
}

std::optional<Subject> Editor::subjectUnder(const Pointer& pointer) const {
    const Overlay& shown = overlay(pointer.pane);
    for (const ElementLabel& label : shown.elementLabels) {
        if (label.place.contains(pointer.at)) {
            return label.subject;
        }
    }
    // A room's label floats above whatever is in the room, and stands for the room.
    for (const RoomLabel& label : shown.roomLabels) {
        if (label.place.contains(pointer.at)) {
            return Subject{kKindOf<Room>, 0, m_view.level(), label.point};
        }
    }
    const std::optional<Hit> hit = m_view.pickAt(pointer.at, pointer.pane);
    const Vec3 eye = pointer.pane == Pane::Plan ? m_view.pointUnder(pointer.at, Pane::Plan) : m_view.camera().eye;
    return hit ? std::optional(subjectAt(m_document.plan(), m_document.building(), *hit, eye)) : std::nullopt;
}

void Editor::selectBoxed(const Pointer& from, const Pointer& to) {
    const Camera camera = m_view.camera(Pane::Plan);
    const Bounds area = Bounds::of({camera.planPointAt(from.at), camera.planPointAt(to.at)}, 0.0, 0.0);
    std::vector<Subject> selected = from.shift ? m_selected : std::vector<Subject>{};
    for (const Subject& within : subjectsWithin(m_document.plan(), m_document.building(), m_view.level(), area)) {
        if (!from.shift || !isSelected(within)) {
            selected.push_back(within);
        }
    }
    selectSeveral(std::move(selected));
}

std::optional<Target> Editor::targetAt(Pixel at) const {
    const Dimensional* drawn = overlay().labelAt(at);
    if (drawn == nullptr || dimensions().at(drawn->index).movable.empty()) {
        return std::nullopt;
    }
    const Dimension& dimension = dimensions()[drawn->index];
    // Well to one side of the text is the end on that side, unless a wall has been chosen to move.
    const double towardsFinish = glm::dot(at - drawn->label.centre, drawn->headings[1]);
    const End nearer = towardsFinish > 0.0 ? End::Finish : End::Start;
    const bool chooses = std::abs(towardsFinish) > (drawn->turned ? drawn->label.size.y : drawn->label.size.x) / 4.0 &&
                         dimension.canMove(nearer) && drawn->arc.empty() && !dimension.subject.is<Wall>();
    return Target{drawn->index, chooses ? nearer : dimension.likelyEnd()};
}

std::optional<Target> Editor::hovered() const {
    const bool isFree = m_pointer && m_tool == Tool::Select && !m_typing && !(m_press && m_press->moved);
    return isFree ? targetAt(m_pointer->at) : std::nullopt;
}

/// A click on an arrowhead chooses that end; one that is not on a label only closes the field.
bool Editor::clickWhileTyping(Pixel at) {
    const Dimensional* typed = m_typing ? overlay().dimensionalOf(m_typing->dimension) : nullptr;
    if (!m_typing) {
        return false;
    }
    for (const End end : kEnds) {
        if (typed != nullptr && glm::distance(at, typed->line.at(static_cast<std::size_t>(end))) < 2.0 * kArrowLength) {
            if (end != m_typing->moving) {
                flipMovingEnd();
            }
            return true;
        }
    }
    m_typing.reset();
    return overlay().labelAt(at) == nullptr;
}

bool Editor::isSelected(const Subject& selection) const {
    const std::vector<ElementRef> elements = elementsOf(m_document.plan(), m_document.building(), m_selected);
    const std::optional<ElementRef> element = elementOf(m_document.building(), selection);
    return element && std::ranges::find(elements, *element) != elements.end();
}

/// Rooms fill the view, as walls do in the model, so they move only once selected; otherwise a drag could never turn
/// the model or box the plan. Indoors the same goes for everything, and the floor is always for looking round.
bool Editor::isDraggable(const Subject& selection, Pane pane) const {
    const bool isRoom = selection.is<Room>();
    if (pane == Pane::Model && m_view.isWalking()) {
        return isSelected(selection) && !isRoom;
    }
    return (!isRoom && (pane == Pane::Plan || !selection.is<Wall>())) || isSelected(selection);
}

void Editor::startDrag(const Pointer& pressed) {
    if (m_tool != Tool::Select || pressed.button != Button::Left) {
        return;
    }
    const Overlay& shown = overlay(pressed.pane);
    const std::optional<Subject> under = subjectUnder(pressed);
    std::optional<Gesture> gesture;
    if (const Handle* handle = pressed.shift ? nullptr : shown.handleAt(pressed.at)) {
        gesture = handle->joint ? cornerGesture(m_document, handle->joint)
                                : turnGesture(m_document, m_selected, handle->point);
    } else if (const Grip* grip = pressed.shift ? nullptr : shown.gripAt(pressed.at)) {
        gesture = faceGesture(m_selectedDimensions.at(grip->dimension), grip->end);
    } else if (under && !pressed.shift && isDraggable(*under, pressed.pane) &&
               (pressed.pane == Pane::Plan || shown.labelAt(pressed.at) == nullptr)) {
        if (!isSelected(*under)) {
            select(narrowed(m_document.plan(), *under, {}));
        }
        gesture = moveGesture(m_document, m_selected, under->point);
    }
    if (gesture) {
        m_drag = std::make_unique<Drag>(m_document, wallScope, std::move(*gesture), m_selected,
                                        m_view.camera(pressed.pane), pressed.at);
    }
    m_press->boxing = !m_drag && pressed.pane == Pane::Plan;
}

void Editor::followDrag(const Pointer& pointer) {
    m_drag->moveTo(pointer);
    m_selected = m_drag->result().selected;
    m_consequences = consequencesOf(m_document, m_drag->changes(), m_drag->selectedAtStart()[0].level);
}

void Editor::navigate(const Pointer& pointer) {
    const Pixel drag = pointer.at - m_press->last;
    m_press->last = pointer.at;
    const Camera camera = m_view.camera(m_press->pointer.pane);
    if (m_press->pointer.pane == Pane::Plan) {
        m_view.setPlanCamera(panned(camera, m_press->grabbed, drag));
    } else if (m_view.isWalking()) {
        m_view.walkthrough()->look(drag / camera.focalLength() * 1.5);
    } else if (m_press->pointer.button == Button::Middle || m_press->pointer.shift) {
        m_view.setOrbitCamera(panned(camera, m_press->grabbed, drag));
    } else {
        m_view.setOrbitCamera(orbited(camera, m_press->grabbed, drag));
    }
}

Affordance Editor::affordance() const {
    if (m_tool != Tool::Select) {
        return Affordance::Measure;
    }
    if (m_drag) {
        return Affordance::Move;
    }
    if (!m_pointer || m_pointer->pane != activePane() || (m_press && m_press->moved)) {
        return Affordance::None;
    }
    if (const Dimensional* label = overlay().labelAt(m_pointer->at)) {
        return dimensions().at(label->index).movable.empty() ? Affordance::None : Affordance::Type;
    }
    if (overlay().gripAt(m_pointer->at) != nullptr || overlay().handleAt(m_pointer->at) != nullptr) {
        return Affordance::Resize;
    }
    const std::optional<Subject> under = subjectUnder(*m_pointer);
    return under && isDraggable(*under, m_pointer->pane) ? Affordance::Move : Affordance::None;
}

}  // namespace clearspan
