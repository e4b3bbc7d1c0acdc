// The editor's tool and selection. Its other jobs are in the editor_*.cpp files.
#include "core/editor/editor.h"

#include "core/dimension/locks.h"
#include "core/editor/selection/move_element.h"
#include "core/editor/selection/selected_group.h"

namespace clearspan {

Editor::Editor(Document& document, LabelSizer labelSize)
    : m_document(document), m_view(document), m_labelSize(std::move(labelSize)), m_seenRevision(document.revision()) {
    enforceLocks(document);
    refresh();
}

void Editor::load(Plan plan, Building building) {
    if (m_drawing) {
        setTool(Tool::Select);
    }
    interrupt();
    m_document.reset(std::move(plan), std::move(building));
    m_view.reset();
    m_layout.forget();
    select({});
}

Pane Editor::activePane() const {
    const Pane pane = m_typing ? m_typing->pane : m_pane;
    return m_view.shows(pane) ? pane : pane == Pane::Plan ? Pane::Model : Pane::Plan;
}

void Editor::setTool(Tool tool) {
    takeUp(tool, drawingToolFor(tool) ? ToolSession::Factory([tool] { return drawingToolFor(tool); }) : nullptr);
}

void Editor::startPlacing(const std::shared_ptr<const Plan>& fragment, const std::string& name) {
    takeUp(Tool::Place, [=] { return placeTool(fragment, name); });
}

void Editor::takeUp(Tool tool, const ToolSession::Factory& factory) {
    interrupt();
    m_tool = tool;
    m_tape.clear();
    m_drawing = factory ? std::make_unique<ToolSession>(m_document, m_view, toolSettings, factory) : nullptr;
    if (tool != Tool::Select) {
        m_selected.clear();
    }
    if (m_drawing && m_pointer && m_view.shows(m_pointer->pane)) {
        m_drawing->aimAt(*m_pointer);
    }
    refresh();
}

void Editor::select(const std::optional<Subject>& selection) {
    selectSeveral(selection ? std::vector{*selection} : std::vector<Subject>{});
}

void Editor::selectSeveral(std::vector<Subject> selected) {
    m_selected = std::move(selected);
    m_typing.reset();
    m_document.endStreak();
    refresh();
}

void Editor::toggleSelected(const Subject& selection) {
    const Plan& plan = m_document.plan();
    const Building& building = m_document.building();
    // Among several, a wall stands only for itself, so a face of several walls is spelt out.
    const auto spelt = [&](const Subject& one) {
        std::vector<Subject> parts{one};
        for (const ElementRef wall : one.is<Wall>() ? elementsOf(plan, building, one) : std::vector<ElementRef>{}) {
            if (wall.id != one.id) {
                parts.push_back(subjectOf(plan, building, wall));
            }
        }
        return parts;
    };
    std::vector<Subject> selected = m_selected.size() == 1 ? spelt(m_selected[0]) : m_selected;
    const bool adds = !isSelected(selection);
    for (const Subject& part : spelt(selection)) {
        std::erase_if(selected,
                      [&](const Subject& other) { return elementOf(building, other) == elementOf(building, part); });
        if (adds) {
            selected.push_back(part);
        }
    }
    selectSeveral(std::move(selected));
}

void Editor::setDimensionMode(DimensionMode mode) {
    interrupt();
    m_dimensionMode = mode;
    refresh();
}

void Editor::nudgeSelection(Pixel direction, int steps) {
    if (m_selected.empty() || m_drag) {
        return;
    }
    const auto likeness = [&](Vec3 axis) {
        return glm::dot(apparent(m_view.camera(activePane()), m_selected[0].point, axis), direction);
    };
    const Vec3 axis = std::ranges::max(travelAxes(m_document.plan(), m_document.building(), m_selected), {},
                                       [&](Vec3 each) { return std::abs(likeness(each)); });
    std::vector<Subject> moved = m_selected;
    {
        Transaction transaction(m_document, stepName(Verb::Move, moved), wallScope);
        moveSelected(transaction, moved,
                     axis * std::copysign(displayStep(m_document.plan().units()) * steps, likeness(axis)));
        transaction.commit("move");
    }
    m_selected = moved;
    refresh();
}

void Editor::deleteSelection() {
    interrupt();
    if (!m_selected.empty()) {
        edit(m_document, stepName(Verb::Delete, m_selected),
             [&](Transaction& transaction) { removeSelected(transaction, m_selected); });
        select({});
    }
}

void Editor::keepMeasurement() {
    m_tape.keep(m_document, m_view.level());
    refresh();
}

bool Editor::escape() {
    if (m_drag || m_typing || (m_press && m_press->boxing && !m_press->cancelled)) {
        if (m_typing) {
            m_document.cancelStreak();
        }
        interrupt();
    } else if (m_drawing) {
        const bool hadTyped = m_drawing->hasTyped();
        if (!m_drawing->finish() && !hadTyped) {
            setTool(Tool::Select);
        }
        m_view.followGrowth();
    } else if (m_tool == Tool::Tape) {
        m_tool = m_tape.clear() ? Tool::Tape : Tool::Select;
    } else if (!m_selected.empty()) {
        m_selected.clear();
    } else {
        return false;
    }
    refresh();
    return true;
}

void Editor::interrupt() {
    if (m_drag) {
        m_selected = m_drag->selectedAtStart();
        m_drag.reset();
    }
    if (m_drawing) {
        m_drawing->finish();
    }
    if (m_press) {
        m_press->cancelled = true;
    }
    m_typing.reset();
}

void Editor::reportConsequences() { m_report = describeSideEffects(m_document, std::exchange(m_consequences, {})); }

void Editor::noticeRevision() {
    m_seenRevision = m_document.revision();
    for (Sheet& each : m_sheets) {
        each.backdrop.forget();
    }
}

void Editor::refresh() {
    if (const bool imperial = isImperial(m_document.plan().units().unit);
        std::exchange(m_hasImperialTools, imperial) != imperial) {
        changeSystem(toolSettings, imperial);
    }
    if (m_seenRevision != m_document.revision()) {
        noticeRevision();
        m_typing = m_editingByField ? m_typing : std::nullopt;
        m_tape.clear();  // its ends were on faces that may have moved
        if (m_view.isWalking() && !m_drag && !m_drawing) {
            m_view.walkthrough()->stepClear(m_document);
        }
    }
    if (!m_drag) {
        const Visibility visibility = m_view.visibility();
        std::erase_if(m_selected, [&](const Subject& selection) {
            const bool isShown = m_view.shows(Pane::Model) ? !visibility.hiddenLevels.contains(selection.level)
                                                           : selection.level == m_view.level();
            return !isShown || !elementOf(m_document.building(), selection);
        });
    }
    if (const std::pair now(m_document.revision(), m_view.level()); m_survey.of != now) {
        m_survey = {now};
    }
    if (m_pointer && !m_view.shows(m_pointer->pane)) {
        m_pointer.reset();
    }
    gatherSelectedDimensions();
    if (!m_drag && !m_typing) {
        m_consequences = {};
    }
    if (m_tool == Tool::Tape && m_pointer) {
        m_tape.hover(m_document, m_view, *m_pointer);
    }
    for (const Pane pane : {Pane::Model, Pane::Plan}) {
        if (m_view.shows(pane)) {
            gatherDimensions(pane);
            layOutOverlay(pane);
        } else {
            sheet(pane) = {};
        }
    }
}

}  // namespace clearspan
