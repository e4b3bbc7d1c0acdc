// Whether a piece fits where it stands.
#pragma once

#include "core/derive/building.h"

namespace clearspan {

enum class Clash { Wall, Piece, Swing, Ceiling };
inline constexpr std::array<const char*, 4> kClashNames{"wall", "piece", "swing", "ceiling"};

struct Misfit {
    Clash clash = Clash::Wall;
    /// The least that the piece would have to move, or be cut down, to be clear.
    double metres = 0.0;
    ElementRef with;
};

/// The part of a window or a doorway that a piece stands in front of.
struct Cover {
    OpeningId opening;
    double width = 0.0;
    double height = 0.0;
};

struct Fit {
    /// The worst first, and one for each thing that is in the way.
    std::vector<Misfit> misfits;
    /// How much the piece could grow each way. Empty where nothing bounds it.
    std::optional<double> spareWidth;
    std::optional<double> spareDepth;
    std::optional<double> spareHeight;
    std::vector<Cover> covers;
};

/// A box is checked together with its parts, and never against the family that it belongs to.
std::vector<Misfit> misfitsOf(const Plan& plan, const Building& building, BoxId box);
Fit fitOf(const Plan& plan, const Building& building, BoxId box);

/// "4.0 cm into the wall".
std::string describeMisfit(const Plan& plan, const Misfit& misfit);
/// One line for each misfit; with none, "Fits" and a line for each amount to spare.
std::vector<std::string> describeFit(const Plan& plan, const Fit& fit);

}  // namespace clearspan
