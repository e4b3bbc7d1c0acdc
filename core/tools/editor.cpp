// The editor's state, and what it shows. Pointer handling is in editor_pointer.cpp, and typing in editor_typing.cpp.
#include "core/tools/editor.h"

#include "core/edit/boxes.h"
#include "core/edit/elements.h"
#include "core/error.h"
#include "core/tools/move_element.h"

namespace clearspan {

Editor::Editor(Document& document, LabelSizer labelSize)
    : m_document(document), m_view(document), m_labelSize(std::move(labelSize)), m_seenRevision(document.revision()) {
    refresh();
}

void Editor::load(Plan plan) {
    interrupt();
    m_document.reset(std::move(plan));
    m_view.reset();
    m_layout.forget();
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
    m_document.endRun();
    refresh();
}

void Editor::setDimensionMode(DimensionMode mode) {
    interrupt();
    m_dimensionMode = mode;
    refresh();
}

void Editor::nudgeSelection(Pixel direction, int steps) {
    if (!m_selection || m_drag) {
        return;
    }
    const auto likeness = [&](Vec3 axis) {
        return glm::dot(apparent(m_view.camera(), m_selection->point, axis), direction);
    };
    const Vec3 axis = std::ranges::max(travelAxes(m_document.plan(), m_document.building(), *m_selection), {},
                                       [&](Vec3 each) { return std::abs(likeness(each)); });
    Selection moved = *m_selection;
    {
        Transaction transaction(m_document, moveName(moved.kind));
        moveElement(transaction, moved,
                    axis * std::copysign(displayStep(m_document.plan().units()) * steps, likeness(axis)));
        transaction.commit("move");
    }
    m_selection = moved;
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
            removeBox(transaction, BoxId{m_selection->id});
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
        if (m_typing) {
            m_document.cancelRun();
        }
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

void Editor::refresh() {
    if (m_seenRevision != m_document.revision()) {
        m_seenRevision = m_document.revision();
        m_typing = m_editingByField ? m_typing : std::nullopt;
        m_backdrop.forget();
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
    gatherDimensions();
    if (m_tool == Tool::Tape && m_pointer) {
        m_tape.hover(m_document, m_view, *m_pointer);
    }
    layOutOverlay();
}

void Editor::gatherDimensions() {
    const Plan& plan = m_document.plan();
    const Building& building = m_document.building();
    const bool indoors = m_view.isWalking();
    m_dimensions = m_selection ? dimensionsOf(plan, building, *m_selection, indoors) : std::vector<Dimension>{};
    m_selectedCount = m_dimensions.size();
    if (m_typing) {
        // A nudge may add or remove a neighbour in the list.
        m_typing->dimension = static_cast<std::size_t>(
            std::ranges::find(m_dimensions, m_typing->name, &Dimension::name) - m_dimensions.begin());
        m_typing = m_typing->dimension < m_selectedCount ? m_typing : std::nullopt;
    }

    const bool all = m_dimensionMode == DimensionMode::All;
    const bool roomSelected = m_selection && m_selection->kind == ElementKind::Room;
    if (indoors &&
        (all ? !roomSelected : m_dimensionMode == DimensionMode::Selection && !m_selection && m_tool == Tool::Select)) {
        std::ranges::move(dimensionsAround(plan, building, m_view.level(), onPlan(m_view.walkthrough()->feet())),
                          std::back_inserter(m_dimensions));
    }
    if (all) {
        const std::vector<ElementRef> selected =
            m_selection ? elementsOf(plan, building, *m_selection) : std::vector<ElementRef>{};
        std::ranges::move(m_backdrop.inView(plan, building, m_view.level(), m_view.camera(), indoors, selected),
                          std::back_inserter(m_dimensions));
    }
}

void Editor::layOutOverlay() {
    const Building& building = m_document.building();
    const Camera camera = m_view.camera();
    const LayoutContext context =
        layoutContextOf(building, m_view.visibility(), camera, m_document.plan().units(), m_labelSize);
    Attention attention{.typing = m_typing.has_value()};
    if (m_typing) {
        attention.key = m_dimensions.at(m_typing->dimension).key;
    } else if (const Dimensional* under =
                   m_pointer && !(m_press && m_press->moved) ? m_overlay.labelAt(m_pointer->at) : nullptr) {
        attention.key = under->key;
    }

    m_overlay = {};
    std::vector<Rect> taken;
    if (m_minimapPlace && m_view.isWalking()) {
        taken.push_back(*m_minimapPlace);
    }
    m_overlay.grips = m_typing ? std::vector<Grip>{} : placeGrips(selectedDimensions(), camera);
    if (m_selection && m_selection->kind == ElementKind::Box) {
        m_overlay.outline = outlineOfRepeater(m_document.plan(), BoxId{m_selection->id}, camera);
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
    const bool roomSelected = m_selection && m_selection->kind == ElementKind::Room;
    const RoomId selectedRoom =
        roomSelected ? building.roomAt(m_selection->level, onPlan(m_selection->point)).value_or(RoomId{}) : RoomId{};
    // While a piece or a tape is being looked at, room names would only be in the way.
    const auto labelOtherRooms = [&] {
        const bool wanted =
            m_tool == Tool::Select && (!m_selection || roomSelected || m_selection->kind == ElementKind::Wall);
        for (const auto& [id, room] : building.rooms()) {
            if (wanted && room.level == m_view.level() && id != selectedRoom) {
                label(room, false);
            }
        }
    };
    // Names give way to the selection's dimensions, but not to everything's.
    const bool namesFirst = !m_selection;
    if (namesFirst) {
        labelOtherRooms();
    }
    if (m_dimensionMode != DimensionMode::None) {
        m_overlay.dimensionals = m_layout.place(m_dimensions, context, taken, attention);
    }
    // A label on a grip would take its clicks.
    std::erase_if(m_overlay.grips, [&](const Grip& grip) { return m_overlay.labelAt(grip.at) != nullptr; });
    if (selectedRoom) {
        label(building.rooms().at(selectedRoom), true);
    }
    if (!namesFirst) {
        labelOtherRooms();
    }
    if (m_drag && !m_drag->refusal().empty() && m_pointer) {
        m_overlay.notice = {m_pointer->at, m_drag->refusal()};
    }
}

}  // namespace clearspan
