#include "core/editor/tools/editing_tool.h"

#include "core/dimension/element_dimensions.h"
#include "core/edit/levels.h"
#include "core/editor/input.h"

namespace clearspan {

std::optional<double> Aim::typed(const std::string& name) const {
    const auto found = values.find(name);
    return found != values.end() ? std::optional(found->second) : std::nullopt;
}

double Aim::reach() const { return free ? 0.0 : kSnapPixels * metresPerPixel; }

double Aim::step() const {
    return free ? 0.0 : roundStep(std::min(metresPerPixel * 1.5, 0.1), document.plan().units());
}

SnapRules Aim::rules() const {
    return {.levels = levelAndGhost(document.plan(), level), .radius = reach(), .step = step()};
}

PlanSnap Aim::snapped(const SnapRules& with) const {
    return snapOnPlan(document.plan(), document.building(), point, with);
}

PlanSnap Aim::snappedFrom(Vec2 origin, Vec2 axis) const {
    SnapRules with = rules();
    with.origin = origin;
    with.axis = axis;
    with.isLineEnd = true;
    return snapped(with);
}

ToolCues AnchoredTool::follow(const Aim& aim) {
    m_level = aim.level;
    ToolCues cues;
    m_isMeant = m_anchor && stretch(aim, *m_anchor, cues);
    if (!m_anchor) {
        cues.snap = m_aimed = anchorFor(aim);
    }
    return cues;
}

std::vector<Subject> AnchoredTool::build(Transaction& transaction) {
    return m_isMeant ? make(transaction, m_level) : std::vector<Subject>{};
}

AfterClick AnchoredTool::click() {
    m_anchor = m_anchor.value_or(m_aimed);
    return m_isMeant ? ending() : AfterClick::GoOn;
}

Annotation lengthCue(const Aim& aim, int number, Vec2 from, Vec2 to, Vec2 side) {
    const double metres = glm::distance(from, to);
    Dimension length = spanBetween(DimensionName::Length, atHeight(from, aim.document.plan()[aim.level].elevation),
                                   atHeight(metres > 0.0 ? (to - from) / metres : Vec2(1.0, 0.0), 0.0), metres);
    length.owner = number;
    return {.dimension = length, .edges = {{length.at(0.0), length.at(1.0)}}, .planSide = side};
}

}  // namespace clearspan
