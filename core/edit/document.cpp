#include "core/edit/document.h"

#include <algorithm>
#include <stdexcept>

#include <utility>
#include "core/edit/marking.h"
#include "core/query/anchor.h"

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
    m_building = std::move(building);
    markUnmarked(plan, m_building);
    // A file holds only the points; what they are on is found here.
    reanchorMeasurements(plan, m_building);
    plan.takeJournal();
    m_plan = std::move(plan);
    m_history.clear();
    endStreak();
    m_done = 0;
    m_savedAt = 0;
    ++m_revision;
}

std::string Document::undoName() const { return m_done > 0 ? m_history[m_done - 1].name : ""; }
std::string Document::redoName() const { return m_done < m_history.size() ? m_history[m_done].name : ""; }

std::vector<std::string> Document::stepNames() const {
    std::vector<std::string> names;
    std::ranges::transform(m_history, std::back_inserter(names), &Step::name);
    return names;
}

bool Document::undo() {
    if (m_done == 0 || isEditing()) {
        return false;
    }
    endStreak();
    m_plan.apply(m_history[--m_done].changes.reversed());
    synchronise();
    return true;
}

bool Document::redo() {
    if (m_done == m_history.size() || isEditing()) {
        return false;
    }
    m_plan.apply(m_history[m_done++].changes);
    synchronise();
    return true;
}

void Document::cancelStreak() {
    if (!m_run.empty() && undo()) {
        m_history.pop_back();
    }
}

Plan Document::committedPlan() const {
    Plan plan = m_plan;
    if (isEditing()) {
        plan.apply(plan.takeJournal().reversed());
        plan.apply(m_transaction->changes().reversed());
    }
    return plan;
}

void Document::setDoorSwing(OpeningId door, double swing) { m_building.setDoorSwing(m_plan, door, swing); }

ChangeSet Document::synchronise() {
    ChangeSet changes = m_plan.takeJournal();
    if (!changes.empty()) {
        m_building.update(m_plan, changes);
        ++m_revision;
    }
    return changes;
}

Transaction::Transaction(Document& document, std::string name, WallScope scope)
    : m_document(document), m_name(std::move(name)), m_scope(scope), m_firstId(document.m_plan.nextId()) {
    if (document.isEditing()) {
        throw std::logic_error("Transactions do not nest");
    }
    document.m_transaction = this;
    document.m_building.markRooms();
    document.m_remarks.clear();
}

Transaction::~Transaction() {
    takeBack();
    m_document.m_transaction = nullptr;
}

const Building& Transaction::building() {
    m_changes.append(m_document.synchronise());
    return m_document.m_building;
}

void Transaction::restart() {
    takeBack();
    m_document.m_building.markRooms();
}

void Transaction::takeBack() {
    if (!m_changes.empty()) {
        m_document.m_remarks.clear();
    }
    // An edit that threw may be half done, so it is taken back before anything is derived from it.
    plan().apply(plan().takeJournal().reversed());
    plan().takeJournal();
    plan().apply(m_changes.reversed());
    m_changes = {};
    m_document.synchronise();
    plan().rewindIds(m_firstId);
}

void Transaction::verify() {
    building();
    if (m_document.m_invariant && !m_changes.empty()) {
        m_document.m_invariant(*this);
        building();
    }
}

ChangeSet Transaction::commit(const std::string& run) {
    verify();
    if (!m_changes.empty()) {
        markWhatIsNew(*this);
        reanchorMeasurements(plan(), building());
        building();
    }
    Document& document = m_document;
    if (!run.empty() && run == document.m_run) {
        document.m_history.back().changes.append(m_changes);
        if (document.m_history.back().changes.empty()) {
            document.m_history.pop_back();
            --document.m_done;
            document.endStreak();
        }
    } else if (!m_changes.empty()) {
        document.m_run = run;
        document.m_history.resize(document.m_done);
        if (document.m_savedAt > document.m_done) {
            document.m_savedAt.reset();
        }
        document.m_history.push_back({m_name, m_changes});
        ++document.m_done;
    }
    m_firstId = plan().nextId();
    return std::exchange(m_changes, {});
}

void edit(Document& document, std::string name, const std::function<void(Transaction&)>& change) {
    Transaction transaction(document, std::move(name));
    change(transaction);
    transaction.commit();
}

}  // namespace clearspan
