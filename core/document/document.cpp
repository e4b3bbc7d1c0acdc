#include "core/document/document.h"

#include <stdexcept>

#include <utility>
#include "core/dimension/locks.h"
#include "core/edit/marking.h"
#include "core/edit/refit_boxes.h"
#include "core/edit/roof_guard.h"
#include "core/query/anchor.h"
#include "core/survey/follow_readings.h"

namespace clearspan {

namespace {

/// Stores where the kept measurements' ends now are and what they are on, since walls split, merge and go.
void reanchorMeasurements(Plan& plan, const Building& building) {
    for (const auto& [id, stored] : plan.all<Measurement>()) {
        plan.modify(id, [&](Measurement& measurement) {
            for (Anchor* anchor : {&measurement.from, &measurement.to}) {
                *anchor = reanchored(plan, building, *anchor);
            }
        });
    }
}

}  // namespace

Document::Document(Plan plan) { reset(std::move(plan)); }

void Document::reset(Plan plan) {
    Building building(plan);
    reset(std::move(plan), std::move(building));
}

void Document::reset(Plan plan, Building building) {
    m_built.building = std::move(building);
    markUnmarked(plan, m_built.building);
    // A file holds only the points; what they are on is found here.
    reanchorMeasurements(plan, m_built.building);
    anchorReadings(plan, m_built.building);
    for (const auto& [id, lock] : plan.all<Lock>()) {
        plan.put(id, renamedToHold(plan, m_built.building, lock));
    }
    plan.takeJournal();
    m_built.plan = std::move(plan);
    m_history.clear();
    endStreak();
    m_done = 0;
    m_savedAt = 0;
    ++m_built.revision;
}

std::string Document::undoName() const { return m_done > 0 ? m_history[m_done - 1].name : ""; }
std::string Document::redoName() const { return m_done < m_history.size() ? m_history[m_done].name : ""; }

std::vector<std::string> Document::stepNames() const { return mapped<std::string>(m_history, &Step::name); }

bool Document::undo() {
    if (m_done == 0 || isEditing()) {
        return false;
    }
    endStreak();
    m_built.plan.apply(m_history[--m_done].changes.reversed());
    m_built.synchronise();
    return true;
}

bool Document::redo() {
    if (m_done == m_history.size() || isEditing()) {
        return false;
    }
    m_built.plan.apply(m_history[m_done++].changes);
    m_built.synchronise();
    return true;
}

void Document::cancelStreak() {
    if (m_streak && undo()) {
        m_history.pop_back();
    }
}

Plan Document::committedPlan() const {
    Plan plan = m_built.plan;
    if (isEditing()) {
        plan.apply(plan.takeJournal().reversed());
        plan.apply(m_open->changes().reversed());
    }
    return plan;
}

void Document::setDoorSwing(OpeningId door, double swing) { m_built.building.setDoorSwing(m_built.plan, door, swing); }

void Document::record(const std::string& name, const ChangeSet& changes, const Streak& streak) {
    if (streak && streak == m_streak) {
        m_history.back().changes.append(changes);
        if (m_history.back().changes.empty()) {
            m_history.pop_back();
            --m_done;
            endStreak();
        }
    } else if (!changes.empty()) {
        m_streak = streak;
        m_history.resize(m_done);
        if (m_savedAt > m_done) {
            m_savedAt.reset();
        }
        m_history.push_back({name, changes});
        ++m_done;
    }
}

UndoStep::UndoStep(Document& document, std::string name)
    : Transaction(document.isEditing() ? throw std::logic_error("Undo steps do not nest") : document.m_built),
      m_document(document),
      m_name(std::move(name)) {
    document.m_open = this;
}

void UndoStep::verify() {
    requireInvariants(*this);
    if (!changes().empty()) {
        refitBoxes(*this);
        upholdLocks(*this);
        followReadings(*this);
        building();
    }
}

std::vector<HeldSpan> UndoStep::heldSpans() { return lockedSpans(plan(), building()); }

void UndoStep::commit(const Streak& streak) {
    verify();
    if (!changes().empty()) {
        recentreRoofs(*this);
        markWhatIsNew(*this);
        reanchorMeasurements(plan(), building());
        building();
    }
    m_document.record(m_name, changes(), streak);
    m_document.m_caution = ledger().caution;
    keep();
}

void edit(Document& document, std::string name, const std::function<void(Transaction&)>& change) {
    UndoStep step(document, std::move(name));
    change(step);
    step.commit();
}

}  // namespace clearspan
