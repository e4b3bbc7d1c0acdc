// What has become of the existing building's walls between two states of it.
#pragma once

#include <map>
#include <optional>

#include "core/proposal/guides.h"

namespace clearspan {

/// Both plans must outlast it.
class Correction {
public:
    Correction(const Plan& before, const Plan& after);

    const Plan& before() const { return m_before; }
    const Plan& after() const { return m_after; }
    const Guides& guides() const { return m_guides; }

    /// The wall that now stands for a former one, or that continues where it was.
    struct Heir {
        WallId wall;
        bool isReversed = false;
    };
    std::optional<Heir> heirOf(WallId former) const;
    /// What has become of that end, unless the wall has been split or joined to another there.
    std::optional<WallEnd> heirOf(WallId former, End end) const;

    /// Whether any wall has come or gone, or meets others than it did.
    bool hasRejoined() const { return m_hasRejoined; }

private:
    std::optional<Heir> findHeir(WallId former) const;
    void addGuidesOf(WallId former, const Heir& heir);

    const Plan& m_before;
    const Plan& m_after;
    std::map<WallId, Heir> m_heirs;
    Guides m_guides;
    bool m_hasRejoined = false;
};

}  // namespace clearspan
