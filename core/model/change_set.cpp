#include "core/model/change_set.h"

namespace clearspan {

void ChangeSet::record(const Change<DisplayUnits>& change) {
    m_units = {m_units ? m_units->before : change.before, change.after};
    if (m_units->before == m_units->after) {
        m_units.reset();
    }
}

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
    return result;
}

bool ChangeSet::empty() const {
    return !m_units && std::apply([](const auto&... kinds) { return (kinds.empty() && ...); }, m_changes);
}

}  // namespace clearspan
