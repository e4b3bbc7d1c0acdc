#include "core/edit/transaction.h"

#include <utility>

#include "core/base/error.h"
#include "core/edit/roof_guard.h"
#include "core/model/former.h"

namespace clearspan {
namespace {

/// A tapered wall keeps its faces when it is lengthened, so it gets ever thinner at one end.
void requireFacesApart(const Plan& plan, const ChangeSet& changes) {
    for (const auto& [id, change] : changes.of<Wall>()) {
        if (!change.after || !plan.facesCross(id)) {
            continue;
        }
        const std::optional<Wall>& before = change.before;
        if (!before ||
            before->thickness > std::abs(before->taper) * formerLine(plan, changes, *before).length() / 2.0) {
            throw Obstructed(
                phrase("The two faces of a tapered wall would meet. Give it the same thickness at both ends first."),
                id);
        }
    }
}

}  // namespace

ChangeSet BuiltPlan::synchronise() {
    ChangeSet changes = plan.takeJournal();
    if (!changes.empty()) {
        building.update(plan, changes);
        ++revision;
    }
    return changes;
}

Transaction::Transaction(BuiltPlan& built)
    : m_built(built),
      m_ledger{built.building.rooms().size()},
      m_start(savepoint()),
      m_untouchedAt(built.building.rebuiltAreas().now()) {
    built.building.watchRooms();
}

Transaction::~Transaction() {
    if (!m_isKept) {
        rollBackTo(m_start);
    }
}

const Building& Transaction::building() {
    if (!plan().journal().empty()) {
        m_changes.append(m_batches.emplace_back(m_built.synchronise()));
    }
    return m_built.building;
}

std::optional<std::vector<Bounds>> Transaction::touchedAreas() {
    RebuiltAreas::Mark mark = m_untouchedAt;
    return building().rebuiltAreas().since(mark);
}

std::optional<std::vector<ElementRef>> Transaction::touchedElements() {
    return building().rebuiltAreas().elementsSince(m_untouchedAt);
}

Savepoint Transaction::savepoint() {
    const std::size_t roomCount = building().rooms().size();
    return {m_batches.size(), plan().nextId(), roomCount, m_ledger};
}

ChangeSet Transaction::changesSince(const Savepoint& savepoint) {
    building();
    ChangeSet since;
    for (const ChangeSet& batch : std::span(m_batches).subspan(savepoint.batches)) {
        since.append(batch);
    }
    return since;
}

void Transaction::rollBackTo(const Savepoint& savepoint) {
    // An edit that threw may be half done, so it is taken back before anything is derived from it.
    if (!plan().journal().empty()) {
        plan().apply(plan().takeJournal().reversed());
        plan().takeJournal();
    }
    for (; m_batches.size() > savepoint.batches; m_batches.pop_back()) {
        plan().apply(m_batches.back().reversed());
    }
    m_built.synchronise();
    m_changes = changesSince({});
    m_ledger = savepoint.ledger;
    m_openings.forgetFrom(savepoint.nextId);
    plan().rewindIds(savepoint.nextId);
}

void Transaction::restart() {
    rollBackTo(m_start);
    m_built.building.watchRooms();
    m_untouchedAt = m_built.building.rebuiltAreas().now();
}

void Transaction::lookAtStart(const std::function<void(const Plan&, const Building&)>& look) {
    building();
    plan().apply(m_changes.reversed());
    m_built.synchronise();
    look(m_built.plan, m_built.building);
    plan().apply(m_changes);
    m_built.synchronise();
}

void Transaction::acceptRoomsSince(const Savepoint& savepoint) {
    m_ledger.roomCount = savepoint.ledger.roomCount + building().rooms().size() - savepoint.roomCount;
}

void Transaction::verify() { requireInvariants(*this); }

void requireInvariants(Transaction& transaction) {
    requireSoundRoofs(transaction);
    transaction.building();
    requireFacesApart(transaction.plan(), transaction.changes());
    transaction.openings().check();
    const Ledger& ledger = transaction.ledger();
    for (const LostRoom& room : ledger.lostRooms) {
        if (!room.name.empty()) {
            throw Obstructed(phrase("That would leave no separate room for %1.", room.name), room.place);
        }
    }
    const std::size_t roomCount = transaction.building().rooms().size();
    if (roomCount < ledger.roomCount || !ledger.lostRooms.empty()) {
        throw Obstructed(phrase("That would close up a room, or open it to the next."),
                         ledger.lostRooms.empty() ? Subject{} : ledger.lostRooms[0].place);
    }
    if (roomCount > ledger.roomCount) {
        throw Error(phrase("That would cut a room in two, or make a room of a duct."));
    }
}

}  // namespace clearspan
