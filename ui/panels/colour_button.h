// A swatch that opens a choice of colours.
#pragma once

#include <QPushButton>
#include <functional>
#include "core/model/kinds.h"

namespace clearspan {

class ColourButton : public QPushButton {
public:
    /// No colour is the usual one for the thing.
    explicit ColourButton(const std::function<void(std::optional<Colour>)>& chosen);

    void setColour(std::optional<Colour> colour);

private:
    std::optional<Colour> m_colour;
};

}  // namespace clearspan
