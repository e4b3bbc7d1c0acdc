// The interaction of a view that is only looked at: every drag moves the camera, and a click does nothing.
#pragma once

#include "core/editor/interaction.h"

namespace clearspan {

class Looking : public Interaction {
public:
    using Interaction::Interaction;

    Affordance affordance() const override { return Affordance::None; }
    bool escape() override { return false; }
};

}  // namespace clearspan
