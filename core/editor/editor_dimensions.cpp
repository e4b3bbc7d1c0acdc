// Which dimensions each pane of the editor offers.
#include "core/dimension/locks.h"
#include "core/editor/editor.h"
#include "core/editor/selection/selected_group.h"

namespace clearspan {
namespace {

/// With more walls than this, a plan has chains only round what is in view.
constexpr std::size_t kMostWallsChainedWhole = 400;
/// In metres to a pixel. Further out, a large plan's inside chains would have no text, and only hide its walls.
constexpr double kCoarsestInsideChains = 0.1;

/// In steps, so that the chains stay where they are while the plan is panned a little.
Bounds districtOf(const Camera& camera) {
    const Bounds seen = Bounds::of({camera.planPointAt({}), camera.planPointAt(camera.viewport)}, 0.0, 0.0);
    const double step = std::exp2(std::ceil(std::log2(glm::length(seen.size()) / 4.0)));
    return {glm::floor(seen.low / step) * step, glm::ceil(seen.high / step) * step};
}

}  // namespace

void Editor::gatherSelectedDimensions() {
    const Plan& plan = m_document.plan();
    const Building& building = m_document.building();
    m_selectedDimensions = m_selected.size() == 1 ? dimensionsOf(plan, building, m_selected[0], m_view.isWalking())
                                                  : std::vector<Dimension>{};
    for (Dimension& dimension : m_selectedDimensions) {
        dimension.locked = lockOn(plan, building, dimension).has_value();
    }
    if (m_typing) {
        // A nudge may add or remove a neighbour in the list.
        m_typing->dimension = static_cast<std::size_t>(
            std::ranges::find(m_selectedDimensions, m_typing->name, &Dimension::name) - m_selectedDimensions.begin());
        m_typing =
            m_typing->dimension < m_selectedDimensions.size() && m_view.shows(m_typing->pane) ? m_typing : std::nullopt;
    }
}

void Editor::gatherDimensions(Pane pane) {
    const Plan& plan = m_document.plan();
    const Building& building = m_document.building();
    const bool indoors = pane == Pane::Model && m_view.isWalking();
    std::vector<Dimension>& dimensions = sheet(pane).dimensions = m_selectedDimensions;
    const auto append = [&](std::vector<Dimension> more) { std::ranges::move(more, std::back_inserter(dimensions)); };
    for (Dimension& dimension : dimensions) {
        if (pane == Pane::Plan && dimension.subject.level != m_view.level()) {
            dimension.edges.clear();
            dimension.arcs.clear();
        }
    }
    if (m_drawing) {
        append(m_drawing->cues().dimensions);
        if (inHand().size() == 1) {
            append(dimensionsOf(plan, building, inHand()[0], indoors));
        }
    }
    if (m_dimensionMode == DimensionMode::None) {
        return;
    }
    const bool all = m_dimensionMode == DimensionMode::All;
    const bool roomSelected = m_selected.size() == 1 && m_selected[0].is<Room>();
    if (pane == Pane::Plan) {
        // The inside chains would cross those of what is in hand.
        addChains(dimensions, dimensions.empty() && m_tool != Tool::Tape);
    } else if (indoors && (all ? !roomSelected : m_selected.empty() && m_tool == Tool::Select)) {
        append(dimensionsAround(plan, building, m_view.level(), onPlan(m_view.walkthrough()->feet())));
    }
    if (all) {
        append(sheet(pane).backdrop.inView(
            plan, building, m_view.level(), m_view.camera(pane), indoors,
            inHand().size() == 1 ? elementsOf(plan, building, inHand()) : std::vector<ElementRef>{}));
    }
    addLocked(dimensions, indoors);
}

void Editor::surveyChains(bool inside) {
    const Plan& plan = m_document.plan();
    const Building& building = m_document.building();
    const Camera camera = m_view.camera(Pane::Plan);
    const bool isLarge = plan.all<Wall>().size() > kMostWallsChainedWhole;
    const bool isFarOff = isLarge && camera.scale > kCoarsestInsideChains;
    const Bounds area = isFarOff ? Bounds{} : isLarge ? districtOf(camera) : building.bounds();
    if (std::exchange(m_survey.chained, area) != area) {
        m_survey.outside.reset();
        m_survey.inside.reset();
        m_survey.isIndoors = isLarge && !isFarOff && !reachesOutdoors(building, m_view.level(), area);
    }
    // These cost the whole level, which in a large plan is too much for each step of a drag.
    if (!m_survey.outside && !m_survey.isIndoors && !(isLarge && m_document.isEditing())) {
        m_survey.outside = outsideChains(plan, building, m_view.level(), area);
    }
    if (inside && !m_survey.inside) {
        m_survey.inside = insideChains(plan, building, m_view.level(), area);
    }
}

void Editor::addChains(std::vector<Dimension>& dimensions, bool inside) {
    const auto add = [&](const std::optional<std::vector<Chain>>& chains) {
        for (std::size_t i = 0; chains && i < chains->size(); ++i) {
            std::ranges::copy((*chains)[i], std::back_inserter(dimensions));
        }
    };
    surveyChains(inside);
    add(m_survey.outside);
    if (inside) {
        add(m_survey.inside);
    }
}

/// A lock that could not be seen would make its refusals a riddle.
void Editor::addLocked(std::vector<Dimension>& dimensions, bool indoors) const {
    const Plan& plan = m_document.plan();
    const Building& building = m_document.building();
    std::set<LockId> shown;
    for (Dimension& dimension : dimensions) {
        if (const std::optional<LockId> lock = lockOn(plan, building, dimension)) {
            dimension.locked = true;
            shown.insert(*lock);
        }
    }
    for (const auto& [id, lock] : plan.all<Lock>()) {
        std::optional<Dimension> held = lock.level == m_view.level() && !shown.contains(id)
                                            ? dimensionOf(plan, building, lock, indoors)
                                            : std::nullopt;
        if (held) {
            held->selected = false;
            held->locked = true;
            dimensions.push_back(std::move(*held));
        }
    }
}

}  // namespace clearspan
