// The editor's state, and what it shows. Pointer handling is in editor_pointer.cpp.
#include "core/tools/editor.h"

#include "core/edit/elements.h"
#include "core/error.h"

namespace clearspan {

Editor::Editor(Document& document, LabelSizer labelSize)
    : m_document(document), m_view(document), m_labelSize(std::move(labelSize)), m_seenRevision(document.revision()) {
    refresh();
}

void Editor::load(Plan plan) {
    interrupt();
    m_document.reset(std::move(plan));
    m_view.reset();
    select({});
}

void Editor::setTool(Tool tool) {
    interrupt();
    m_tool = tool;
    m_tape.clear();
    if (tool == Tool::Tape) {
        m_selection.reset();
    }
    refresh();
}

void Editor::select(const std::optional<Selection>& selection) {
    m_selection = selection;
    m_typing.reset();
    m_layout.forget();
    refresh();
}

void Editor::deleteSelection() {
    interrupt();
    if (!m_selection) {
        return;
    }
    if (m_selection->kind == ElementKind::Room) {
        throw Error("A room is the space between its walls. Delete one of them instead.");
    }
    std::vector<WallId> walls;
    for (const ElementRef element : elementsOf(m_document.plan(), m_document.building(), *m_selection)) {
        walls.push_back(WallId{element.id});
    }
    edit(m_document, "Delete", [&](Transaction& transaction) {
        if (m_selection->kind == ElementKind::Wall) {
            removeWalls(transaction, walls);
        } else if (m_selection->kind == ElementKind::Opening) {
            transaction.plan().erase(OpeningId{m_selection->id});
        } else {
            transaction.plan().erase(BoxId{m_selection->id});
        }
    });
    select({});
}

void Editor::keepMeasurement() {
    m_tape.keep(m_document, m_view.level());
    refresh();
}

bool Editor::escape() {
    if (m_drag || m_typing) {
        interrupt();
    } else if (m_tool == Tool::Tape) {
        m_tool = m_tape.clear() ? Tool::Tape : Tool::Select;
    } else if (m_selection) {
        m_selection.reset();
    } else {
        return false;
    }
    refresh();
    return true;
}

void Editor::interrupt() {
    if (m_drag) {
        m_selection = m_drag->selectionAtStart();
        m_drag.reset();
    }
    if (m_press) {
        m_press->cancelled = true;
    }
    m_typing.reset();
}

void Editor::startTyping(std::size_t dimension) {
    const std::vector<End>& movable = m_dimensions.at(dimension).movable;
    m_typing = movable.empty() ? std::nullopt : std::optional(Typing{dimension, movable[0]});
}

void Editor::flipMovingEnd() {
    if (m_typing && m_dimensions.at(m_typing->dimension).canMove(opposite(m_typing->moving))) {
        m_typing->moving = opposite(m_typing->moving);
    }
}

void Editor::finishTyping(const std::string& text) {
    if (m_typing) {
        setDimension(m_typing->dimension, text, m_typing->moving);
        m_typing.reset();
    }
}

void Editor::setDimension(std::size_t dimension, const std::string& text, std::optional<End> moving) {
    const Dimension target = m_dimensions.at(dimension);
    const DisplayUnits units = m_document.plan().units();
    // The label is rounded; entering it untouched must not round the plan.
    if (text == formatBareLength(target.metres, units) || text == formatLength(target.metres, units) || !m_selection) {
        return;
    }
    const double metres = parseLength(text, units.unit);
    Selection selection = *m_selection;
    try {
        edit(m_document, "Change " + target.name, [&](Transaction& transaction) {
            target.set(transaction, selection, metres, moving.value_or(target.movable.at(0)));
        });
    } catch (const Error&) {
        // Trying and taking back is no change, and must not end the typing.
        m_seenRevision = m_document.revision();
        throw;
    }
    m_selection = selection;
    refresh();
}

void Editor::refresh() {
    if (m_seenRevision != m_document.revision()) {
        m_seenRevision = m_document.revision();
        m_typing.reset();
        m_tape.clear();  // its ends were on faces that may have moved
        if (m_view.isWalking() && !m_drag) {
            m_view.walkthrough()->stepClear(m_document);
        }
    }
    if (m_selection && !m_drag &&
        (!elementOf(m_document.building(), *m_selection) ||
         m_view.visibility().hiddenLevels.contains(m_selection->level))) {
        m_selection.reset();
        m_typing.reset();
    }
    m_dimensions = m_selection
                       ? dimensionsOf(m_document.plan(), m_document.building(), *m_selection, m_view.isWalking())
                       : std::vector<Dimension>{};
    if (m_tool == Tool::Tape && m_pointer) {
        m_tape.hover(m_document, m_view, *m_pointer);
    }
    layOutOverlay();
}

void Editor::layOutOverlay() {
    const Building& building = m_document.building();
    const Camera camera = m_view.camera();
    const Visibility visibility = m_view.visibility();
    const SolidFilter visible = visibleSurfaces(building, visibility);
    const LayoutContext context{
        camera, m_document.plan().units(), m_labelSize, [&](Vec3 point) {
            const auto opaque = [&](const Solid& solid) {
                return (stopsTape(solid.role) || solid.role == Role::Leaf || solid.role == Role::Stair) &&
                       visible(solid);
            };
            return castRay(building, {camera.eye, glm::normalize(point - camera.eye)}, opaque,
                           glm::distance(point, camera.eye) - 0.05)
                .has_value();
        }};
    m_overlay = {};
    std::vector<Rect> taken;
    m_overlay.grips = placeGrips(m_dimensions, camera);
    for (const Grip& grip : m_overlay.grips) {
        taken.push_back({grip.at, Pixel(8.0)});
    }
    if (m_tape.reading()) {
        if (const auto tape = placeTape(*m_tape.reading(), describeLocks(*m_tape.reading(), context.units), context)) {
            m_overlay.tapes.push_back(*tape);
            taken.push_back({tape->label.centre, tape->label.size * Pixel(1.5, 3.0)});
        }
    }
    if (const auto at = m_tape.aim() ? camera.project(m_tape.aim()->point) : std::nullopt) {
        m_overlay.aim = {*at, m_tape.aim()->snapped};
    }
    for (const auto& [id, measurement] : m_document.plan().all<Measurement>()) {
        if (const auto tape = measurement.level == m_view.level()
                                  ? placeKeptTape(m_document, measurement, context, m_view.isWalking())
                                  : std::nullopt) {
            m_overlay.tapes.insert(m_overlay.tapes.begin(), *tape);
            taken.push_back(tape->label);
        }
    }
    const auto label = [&](const Room& room, bool selected) {
        if (const auto placed = m_view.isWalking() ? std::nullopt : placeRoomLabel(room, selected, context, taken)) {
            m_overlay.roomLabels.push_back(*placed);
        }
    };
    m_overlay.dimensionals = m_layout.place(m_dimensions, context, taken);
    const bool roomSelected = m_selection && m_selection->kind == ElementKind::Room;
    const RoomId selectedRoom =
        roomSelected ? building.roomAt(m_selection->level, onPlan(m_selection->point)).value_or(RoomId{}) : RoomId{};
    if (selectedRoom) {
        label(building.rooms().at(selectedRoom), true);
    }
    // While a piece or a tape is being looked at, room names would only be in the way.
    if (m_tool == Tool::Select && (!m_selection || roomSelected || m_selection->kind == ElementKind::Wall)) {
        const LevelId level = m_view.level();
        for (const auto& [id, room] : building.rooms()) {
            if (room.level == level && id != selectedRoom) {
                label(room, false);
            }
        }
    }
    if (m_drag && !m_drag->refusal().empty() && m_pointer) {
        m_overlay.notice = {m_pointer->at, m_drag->refusal()};
    }
}

}  // namespace clearspan
