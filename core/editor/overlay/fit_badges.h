// The badges on pieces that do not fit.
#pragma once

#include "core/editor/overlay/overlay.h"
#include "core/query/fit.h"

namespace clearspan {

/// Judges each piece once for each state of the plan.
class FitCache {
public:
    /// The first misfit of each of the level's pieces among `elements`, and of a piece that is in hand.
    std::map<BoxId, Misfit> misfitsAmong(const Document& document, LevelId level,
                                         const std::vector<ElementRef>& elements, std::span<const Subject> inHand);

private:
    std::uint64_t m_revision = 0;
    std::map<BoxId, std::vector<Misfit>> m_misfits;
};

std::vector<FitBadge> placeBadges(const Document& document, const std::map<BoxId, Misfit>& misfits,
                                  std::span<const Subject> inHand, std::optional<Pixel> pointer,
                                  const LayoutContext& context, const std::vector<Rect>& taken);

}  // namespace clearspan
