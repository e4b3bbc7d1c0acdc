// Which edge a dimension goes on, and which way its witness lines point.
#pragma once

#include "core/annotation/dimensional.h"

namespace clearspan {

struct EdgeChoice {
    std::size_t edge = 0;  // or arc
    std::size_t outward = 0;
    /// On the far side of its own block, which may therefore hide it.
    bool behindBlock = false;
};

/// What a view did with a dimension last time.
struct Precedent {
    /// Empty if the dimension was hidden.
    std::optional<EdgeChoice> choice;
    bool inverted = false;
    /// Which of the places along its line the label had; zero is the middle.
    std::size_t slot = 0;
};

/// The places that the dimension may take, best first. Without a precedent, the same view always gives the same order.
/// With one, another place has to be clearly better to come before it.
std::vector<EdgeChoice> rankedChoices(const Annotation& annotation, const Camera& camera, const Precedent* precedent);

}  // namespace clearspan
