// Places a view's dimensions so that they can be read, and stay put while the camera moves.
#pragma once

#include "core/annotation/edge_choice.h"

#include <map>

namespace clearspan {

/// What the user is busy with, and must not have moved.
struct Attention {
    /// The dimension that is under the pointer or being typed in.
    std::optional<DimensionId> watched;
    /// While a value is typed, the others keep their edges too.
    bool typing = false;
};

/// The layout remembers only its last discrete choices. What is shown stays for as long as it keeps the rules;
/// anything new has to keep them with a margin, which is wider than a shaking hand.
class DimensionLayout {
public:
    /// Labels avoid `taken` and are added to it. The result is in the order of `annotations`, without those that do not
    /// fit.
    std::vector<Dimensional> place(const std::vector<Annotation>& annotations, const LayoutContext& context,
                                   std::vector<Rect>& taken, const Attention& attention = {});

    void forget() { m_precedents.clear(); }

private:
    std::map<DimensionId, Precedent> m_precedents;
    Camera m_lastCamera;
};

}  // namespace clearspan
