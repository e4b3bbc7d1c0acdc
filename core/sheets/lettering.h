// Text on a drawing, and finding clear places for it.
#pragma once

#include <functional>
#include "core/sheets/depiction.h"

namespace clearspan {

/// One line of text.
struct Lettering {
    std::string text;
    Purpose purpose = Purpose::Value;
    Vec2 centre{};
    /// Of the font, and of the whole line, in the drawing's own unit.
    double size = 0.0;
    double width = 0.0;
    /// The way that it reads.
    Vec2 direction{1.0, 0.0};

    Polygon outline() const { return rectangle(centre, direction, width, size * 1.1); }
};

bool isBold(Purpose purpose);
/// The width of a text in a font of size one.
using TextWidth = std::function<double(const std::string& text, bool bold)>;
/// A generous stand-in for where the font is not known.
double estimatedTextWidth(const std::string& text, bool bold);
/// At its usual size, where a millimetre of paper is `millimetre` long. Control characters become spaces.
Lettering letter(std::string text, Purpose purpose, double millimetre, const TextWidth& widthOf);
/// The lines that `text` makes when it is broken at spaces into about that many.
std::vector<std::string> brokenInto(const std::string& text, std::size_t lines);

/// What is on the paper so far.
class Clutter {
public:
    /// Nothing may be written over this convex area.
    void forbid(Polygon convex) { add(std::move(convex), kForbidden); }
    /// Text keeps off the line if it can, the more so the higher the cost.
    void discourage(Vec2 from, Vec2 to, double cost);
    /// In millimetres that it would be worth moving to avoid. Empty if the place is forbidden.
    std::optional<double> costOf(const Polygon& convex) const;

private:
    static constexpr double kForbidden = -1.0;
    void add(Polygon convex, double cost);

    std::vector<std::pair<Polygon, double>> m_things;
    SpatialIndex m_index;
};

}  // namespace clearspan
