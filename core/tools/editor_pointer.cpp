// Turns presses, moves and releases into clicks, drags and camera moves.
#include "core/tools/editor.h"
#include "core/tools/orbit.h"

namespace clearspan {
namespace {

constexpr double kClickSlop = 4.0;

}  // namespace

void Editor::press(const Pointer& pointer) {
    m_pointer = pointer;
    if (!m_press || m_press->cancelled) {
        m_press = {pointer, pointer.at, m_view.pointUnder(pointer.at)};
    }
}

void Editor::move(const Pointer& pointer) {
    m_pointer = pointer;
    if (m_press && !m_press->cancelled) {
        if (!m_press->moved && glm::distance(pointer.at, m_press->pointer.at) > kClickSlop) {
            m_press->moved = true;
            m_typing.reset();
            startDrag(m_press->pointer);
        }
        if (m_drag) {
            m_drag->moveTo(pointer);
            m_selection = m_drag->selection();
        } else if (m_press->moved) {
            navigate(pointer);
        }
    }
    refresh();
}

void Editor::leave() {
    if (!m_press) {
        m_pointer.reset();
        refresh();
    }
}

void Editor::release(const Pointer& pointer) {
    if (!m_press || pointer.button != m_press->pointer.button) {
        return;
    }
    const Press press = *m_press;
    m_press.reset();
    if (m_drag) {
        m_drag->commit();
        m_drag.reset();
        if (m_view.isWalking()) {
            m_view.walkthrough()->stepClear(m_document);
        }
    } else if (!press.moved && !press.cancelled && pointer.button == Button::Left) {
        click(press.pointer);
    }
    refresh();
}

void Editor::wheel(Pixel at, double notches) {
    if (!m_view.isWalking() && !m_drag && !m_typing) {
        m_view.setOrbitCamera(zoomed(m_view.camera(), m_view.pointUnder(at), notches));
        refresh();
    }
}

void Editor::click(const Pointer& pointer) {
    if (m_tool == Tool::Tape) {
        m_tape.click(m_document, m_view, pointer);
        return;
    }
    if (clickWhileTyping(pointer.at)) {
        return;
    }
    if (m_overlay.labelAt(pointer.at) != nullptr) {
        if (const std::optional<Target> target = targetAt(pointer.at)) {
            startTyping(target->dimension);
            if (m_typing && m_typing->moving != target->moving) {
                flipMovingEnd();
            }
        }
        return;
    }
    if (m_overlay.gripAt(pointer.at) != nullptr) {
        return;
    }
    // A room's label floats above whatever is in the room, and stands for the room.
    const auto label =
        std::ranges::find_if(m_overlay.roomLabels, [&](const RoomLabel& l) { return l.place.contains(pointer.at); });
    if (label != m_overlay.roomLabels.end()) {
        select(Selection{ElementKind::Room, 0, m_view.level(), label->point});
        return;
    }
    const std::optional<Hit> hit = m_view.pickAt(pointer.at);
    const Plan& plan = m_document.plan();
    select(hit ? std::optional(
                     narrowed(plan, selectionAt(plan, m_document.building(), *hit, m_view.camera().eye), m_selection))
               : std::nullopt);
}

std::optional<Target> Editor::targetAt(Pixel at) const {
    const Dimensional* drawn = m_overlay.labelAt(at);
    if (drawn == nullptr || m_dimensions.at(drawn->index).movable.empty()) {
        return std::nullopt;
    }
    const Dimension& dimension = m_dimensions[drawn->index];
    // Well to one side of the text is the end on that side, unless a wall has been chosen to move.
    const double towardsFinish = glm::dot(at - drawn->label.centre, drawn->headings[1]);
    const End nearer = towardsFinish > 0.0 ? End::Finish : End::Start;
    const bool chooses = std::abs(towardsFinish) > drawn->label.size.x / 4.0 && dimension.canMove(nearer) &&
                         drawn->arc.empty() && dimension.subject.kind != ElementKind::Wall;
    return Target{drawn->index, chooses ? nearer : dimension.movable[0]};
}

std::optional<Target> Editor::hovered() const {
    const bool isFree = m_pointer && m_tool == Tool::Select && !m_typing && !(m_press && m_press->moved);
    return isFree ? targetAt(m_pointer->at) : std::nullopt;
}

/// A click on an arrowhead chooses that end; one that is not on a label only closes the field.
bool Editor::clickWhileTyping(Pixel at) {
    const Dimensional* typed = m_typing ? m_overlay.dimensionalOf(m_typing->dimension) : nullptr;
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
    return m_overlay.labelAt(at) == nullptr;
}

bool Editor::isSelected(const Hit& hit) const {
    if (!m_selection) {
        return false;
    }
    const std::vector<ElementRef> selected = elementsOf(m_document.plan(), m_document.building(), *m_selection);
    return std::ranges::find(selected, hit.element) != selected.end();
}

/// Walls and rooms fill the view, so they move only once selected; otherwise a drag could never turn it.
/// Indoors the same goes for everything, and the floor is always for looking round.
bool Editor::isDraggable(const Hit& hit) const {
    const bool isLoose = hit.element.kind == ElementKind::Box || hit.element.kind == ElementKind::Opening;
    return m_view.isWalking() ? isSelected(hit) && hit.element.kind != ElementKind::Room : isLoose || isSelected(hit);
}

void Editor::startDrag(const Pointer& pressed) {
    if (m_tool != Tool::Select || pressed.button != Button::Left || pressed.shift) {
        return;
    }
    const Camera camera = m_view.camera();
    if (const Grip* grip = m_overlay.gripAt(pressed.at)) {
        m_drag = std::make_unique<Drag>(m_document, *m_selection, camera, m_dimensions.at(grip->dimension), grip->end,
                                        pressed.at);
        return;
    }
    const std::optional<Hit> hit = m_view.pickAt(pressed.at);
    if (hit && isDraggable(*hit) && m_overlay.labelAt(pressed.at) == nullptr) {
        if (!isSelected(*hit)) {
            select(narrowed(m_document.plan(), selectionAt(m_document.plan(), m_document.building(), *hit, camera.eye),
                            {}));
        }
        m_drag = std::make_unique<Drag>(m_document, *m_selection, camera, hit->point);
    }
}

void Editor::navigate(const Pointer& pointer) {
    const Pixel drag = pointer.at - m_press->last;
    m_press->last = pointer.at;
    const Camera camera = m_view.camera();
    if (m_view.isWalking()) {
        m_view.walkthrough()->look(drag / camera.focalLength() * 1.5);
    } else if (m_press->pointer.button == Button::Middle || m_press->pointer.shift) {
        m_view.setOrbitCamera(panned(camera, m_press->grabbed, drag));
    } else {
        m_view.setOrbitCamera(orbited(camera, m_press->grabbed, drag));
    }
}

Affordance Editor::affordance() const {
    if (m_tool == Tool::Tape) {
        return Affordance::Measure;
    }
    if (m_drag) {
        return Affordance::Move;
    }
    if (!m_pointer || (m_press && m_press->moved)) {
        return Affordance::None;
    }
    if (const Dimensional* label = m_overlay.labelAt(m_pointer->at)) {
        return m_dimensions.at(label->index).movable.empty() ? Affordance::None : Affordance::Type;
    }
    if (m_overlay.gripAt(m_pointer->at) != nullptr) {
        return Affordance::Resize;
    }
    const std::optional<Hit> hit = m_view.pickAt(m_pointer->at);
    return hit && isDraggable(*hit) ? Affordance::Move : Affordance::None;
}

}  // namespace clearspan
