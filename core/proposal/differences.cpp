#include "core/proposal/differences.h"

namespace clearspan {
namespace {

template <class Kind>
void recordDifferences(ChangeSet& changes, const Table<Kind>& from, const Table<Kind>& to) {
    auto before = from.begin();
    auto after = to.begin();
    while (before != from.end() || after != to.end()) {
        if (after == to.end() || (before != from.end() && before->first < after->first)) {
            changes.record(before->first, Change<Kind>{before->second, {}});
            ++before;
        } else if (before == from.end() || after->first < before->first) {
            changes.record(after->first, Change<Kind>{{}, after->second});
            ++after;
        } else {
            if (before->second != after->second) {
                changes.record(before->first, Change<Kind>{before->second, after->second});
            }
            ++before;
            ++after;
        }
    }
}

template <class Kinds>
ChangeSet differencesIn(const Plan& from, const Plan& to) {
    ChangeSet changes;
    Kinds::forEach([&]<class Kind>() { recordDifferences(changes, from.all<Kind>(), to.all<Kind>()); });
    changes.record(Change<DisplayUnits>{from.units(), to.units()});
    changes.record(Change<LastMarks>{from.lastMarks(), to.lastMarks()});
    return changes;
}

}  // namespace

ChangeSet allDifferences(const Plan& from, const Plan& to) { return differencesIn<StoredKinds>(from, to); }

ChangeSet proposedPartOf(const ChangeSet& changes) {
    ChangeSet part;
    StoredKinds::forEach([&]<class Kind>() {
        if constexpr (kIsProposed<Kind>) {
            for (const auto& [id, change] : changes.of<Kind>()) {
                part.record(id, change);
            }
        }
    });
    return part;
}

bool areCommon(const ChangeSet& changes) {
    bool areAll = true;
    StoredKinds::forEach(
        [&]<class Kind>() { areAll = areAll && (CommonKinds::kHas<Kind> || changes.of<Kind>().empty()); });
    return areAll;
}

void rehomeSections(Plan& plan) {
    for (const auto& [id, section] : Table<Section>(plan.all<Section>())) {
        if (!plan.has(section.level) && !plan.all<Level>().empty()) {
            plan.modify(id, [&](Section& line) { line.level = plan.all<Level>().begin()->first; });
        }
    }
}

void takeCommon(Plan& plan, const Plan& from) {
    plan.apply(differencesIn<CommonKinds>(plan, from));
    rehomeSections(plan);
    plan.setIdentity(from.identity());
}

Plan withDifferences(Plan existing, const ChangeSet& differences) {
    for (const auto& [id, reading] : Table<Reading>(existing.all<Reading>())) {
        existing.erase(id);
    }
    existing.proposals.clear();
    existing.apply(differences);
    rehomeSections(existing);
    existing.takeJournal();
    return existing;
}

}  // namespace clearspan
