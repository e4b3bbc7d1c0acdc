// Places dimensions on the screen: which edge, which witness plane, and whether the text fits.
#pragma once

#include "core/dimension/dimension.h"
#include "core/query/camera.h"

namespace clearspan {

struct Rect {
    Pixel centre{};
    Pixel size{};

    bool contains(Pixel point) const { return overlaps({point, {}}); }
    bool overlaps(const Rect& other) const {
        return std::abs(centre.x - other.centre.x) * 2.0 < size.x + other.size.x &&
               std::abs(centre.y - other.centre.y) * 2.0 < size.y + other.size.y;
    }
};

using Segment = std::array<Pixel, 2>;

/// The size of a label that shows this text.
using LabelSizer = std::function<Pixel(const std::string&)>;

/// A stand-in for font metrics where there is no window.
Pixel estimatedLabelSize(const std::string& text);

inline constexpr double kArrowLength = 9.0;

/// A dimension as one view draws it.
struct Dimensional {
    std::size_t index = 0;  // into the dimensions that were laid out
    std::string text;
    Rect label;
    Segment line{};
    /// False for an end of the line that is out of view, or on no face.
    std::array<bool, 2> endShown{};
    std::vector<Segment> witnessLines;
    /// The arrows stand outside and point in, because there is no room between the text and the ends.
    bool inverted = false;
};

struct LayoutContext {
    Camera camera;
    DisplayUnits units;
    LabelSizer labelSize;
    /// Whether something else stands between the camera and the point.
    std::function<bool(Vec3)> isHidden;
};

/// Remembers its last choices, and keeps them until another is clearly better.
class DimensionLayout {
public:
    /// Labels avoid `taken` and are added to it. A dimension that does not fit is left out.
    std::vector<Dimensional> place(const std::vector<Dimension>& dimensions, const LayoutContext& context,
                                   std::vector<Rect>& taken);
    void forget() { m_choices.clear(); }

private:
    struct Choice {
        std::size_t edge = 0;
        std::size_t outward = 0;
        bool operator==(const Choice&) const = default;
    };

    std::map<std::string, Choice> m_choices;
};

}  // namespace clearspan
