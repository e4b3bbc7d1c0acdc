#include "core/editor/selection/selection.h"

#include "core/dimension/locks.h"
#include "core/editor/selection/selected_group.h"
#include "core/query/wall_stretch.h"

namespace clearspan {

bool Selection::contains(const Subject& subject) const {
    const std::vector<ElementRef> elements = elementsOf(m_document.plan(), m_document.building(), m_subjects);
    const std::optional<ElementRef> element = elementOf(m_document.building(), subject);
    const auto cutsItOff = [&](const HalfPlane& cut) { return cut.excess(onPlan(subject.point)) > 0.0; };
    return element && holds(elements, *element) &&
           std::ranges::none_of(cutsAcross(m_document.plan(), m_document.building(), m_subjects), cutsItOff);
}

const std::vector<Dimension>& Selection::dimensions() const {
    if (const std::pair now(m_document.revision(), lone()); std::exchange(m_measured, now) != now) {
        m_dimensions =
            lone() ? dimensionsOf(m_document.plan(), m_document.building(), m_subjects[0]) : std::vector<Dimension>{};
        for (Dimension& dimension : m_dimensions) {
            dimension.locked = lockOn(m_document.plan(), m_document.building(), dimension).has_value();
        }
    }
    return m_dimensions;
}

void Selection::toggle(const Subject& subject) {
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
    std::vector<Subject> selected = m_subjects.size() == 1 ? spelt(m_subjects[0]) : m_subjects;
    const bool adds = !contains(subject);
    for (const Subject& part : spelt(subject)) {
        std::erase_if(selected,
                      [&](const Subject& other) { return elementOf(building, other) == elementOf(building, part); });
        if (adds) {
            selected.push_back(part);
        }
    }
    set(std::move(selected));
}

}  // namespace clearspan
