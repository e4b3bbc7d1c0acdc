// Retypes a distance between any two points by moving whatever one of them is on.
#pragma once

#include "core/edit/move_options.h"
#include "core/edit/transaction.h"

namespace clearspan {

/// How little it takes to move something. Of a span's two ends, the more mobile is the usual one to move.
enum class Mobility { Fixed, Masonry, Opening, Piece };
Mobility mobilityOf(const Plan& plan, const Building& building, const Anchor& anchor, Vec3 direction);

struct AnchorMove {
    LevelId level;
    /// The first says what is done. The others go along if they are on things of its kind.
    std::vector<Anchor> moving;
    Anchor held;
    /// Away from the held one.
    Vec3 outward{};
};

/// When both are on one piece, opening or wall, that is resized. See adjustTo for `remeasure`.
void moveAnchorsUntil(Transaction& transaction, const AnchorMove& move, double wanted,
                      const std::function<std::optional<double>()>& remeasure, const MoveOptions& options);

}  // namespace clearspan
