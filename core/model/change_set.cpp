#include "core/model/change_set.h"

namespace clearspan {
namespace {

/// Keeps the earliest `before`. A value that is back as it was drops out.
template <class Value>
void follow(std::optional<Change<Value>>& soFar, const Change<Value>& change) {
    soFar = {soFar ? soFar->before : change.before, change.after};
    if (soFar->before == soFar->after) {
        soFar.reset();
    }
}

}  // namespace

void ChangeSet::record(const Change<DisplayUnits>& change) { follow(m_units, change); }
void ChangeSet::record(const Change<LastMarks>& change) { follow(m_lastMarks, change); }

void ChangeSet::append(const ChangeSet& later) {
    const auto appendKind = [&](const auto& changes) {
        for (const auto& [id, change] : changes) {
            record(id, change);
        }
    };
    std::apply([&](const auto&... kinds) { (appendKind(kinds), ...); }, later.m_changes);
    if (later.m_units) {
        record(*later.m_units);
    }
    if (later.m_lastMarks) {
        record(*later.m_lastMarks);
    }
}

ChangeSet ChangeSet::reversed() const {
    ChangeSet result = *this;
    const auto reverseKind = [](auto& changes) {
        for (auto& [id, change] : changes) {
            std::swap(change.before, change.after);
        }
    };
    std::apply([&](auto&... kinds) { (reverseKind(kinds), ...); }, result.m_changes);
    if (result.m_units) {
        std::swap(result.m_units->before, result.m_units->after);
    }
    if (result.m_lastMarks) {
        std::swap(result.m_lastMarks->before, result.m_lastMarks->after);
    }
    return result;
}

bool ChangeSet::empty() const {
    return !m_units && !m_lastMarks &&
           std::apply([](const auto&... kinds) { return (kinds.empty() && ...); }, m_changes);
}

}  // namespace clearspan
