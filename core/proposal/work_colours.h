// The colours that each convention gives to what stays, what goes and what is new.
#pragma once

#include "core/proposal/works.h"

namespace clearspan {

struct WorkColours {
    Colour existing;
    Colour demolished;
    Colour built;

    Colour of(WorkAction action) const { return action == WorkAction::Demolish ? demolished : built; }
};

inline Convention conventionOf(const Plan& plan) {
    const Convention chosen = jobOf(plan).convention;
    return chosen != Convention::Usual     ? chosen
           : isImperial(plan.units().unit) ? Convention::American
                                           : Convention::European;
}

inline WorkColours workColoursOf(const Plan& plan) {
    constexpr std::array<WorkColours, 3> kColours{{{{0x8D95A3}, {0xFFD92E}, {0xE03A2F}},
                                                   {{0x8D95A3}, {0xFF8A80}, {0x23895A}},
                                                   {{0xC3C8D1}, {0xFFFFFF}, {0x1D2027}}}};
    return entryFor(kColours, static_cast<int>(conventionOf(plan)) - static_cast<int>(Convention::European));
}

}  // namespace clearspan
