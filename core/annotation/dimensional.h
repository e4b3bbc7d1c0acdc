// A dimension as one view draws it, in pixels.
#pragma once

#include "core/annotation/annotation.h"
#include "core/query/camera.h"
#include "core/query/ray_cast.h"

#include <functional>
#include <span>

namespace clearspan {

using Segment = std::array<Pixel, 2>;

struct Rect {
    Pixel centre{};
    Pixel size{};

    Rect grown(double margin) const { return {centre, size + 2.0 * margin}; }
    bool contains(Pixel point) const { return overlaps({point, {}}); }
    bool overlaps(const Rect& other) const {
        return std::abs(centre.x - other.centre.x) * 2.0 < size.x + other.size.x &&
               std::abs(centre.y - other.centre.y) * 2.0 < size.y + other.size.y;
    }
    bool overlapsAny(std::span<const Rect> others) const {
        return std::ranges::any_of(others, [this](const Rect& other) { return overlaps(other); });
    }
    bool isCrossedBy(const Segment& segment) const;
    bool operator==(const Rect&) const = default;
};

/// The size of a label that shows this text.
using LabelSizer = std::function<Pixel(const std::string&)>;

/// A stand-in for font metrics where there is no window.
Pixel estimatedLabelSize(const std::string& text);

inline constexpr double kArrowLength = 9.0;
inline constexpr double kPadlockWidth = 12.0;

struct Dimensional {
    std::size_t index = 0;  // into the annotations that were laid out
    DimensionId id;
    std::string text;
    Rect label;
    /// From one arrow's tip to the other's.
    Segment line{};
    /// For an angle, the points of the arc that is drawn in place of the line.
    std::vector<Pixel> arc;
    /// The way that the line or arc leaves each end.
    std::array<Pixel, 2> headings{};
    /// False for an end of the line that is out of view, or on no face.
    std::array<bool, 2> endShown{};
    /// True for an end that is in view, on a room's open side.
    std::array<bool, 2> endOpen{};
    std::vector<Segment> witnessLines;
    /// The arrows stand outside and point in, because there is no room between the text and the ends.
    bool inverted = false;
    /// On the plan: the text reads up the page, or stands clear of a line that is too short for it.
    bool turned = false;
    bool aside = false;

    /// In the world: the edge that it decorates, or the ends of its arc, and the way that its witness lines point.
    std::array<Vec3, 2> edge{};
    Vec3 witness{};
};

struct LayoutContext {
    Camera camera;
    DisplayUnits units;
    LabelSizer labelSize;
    /// Whether something other than `seeThrough` stands between an eye and a point.
    std::function<bool(Vec3 eye, Vec3 point, std::span<const ElementRef> seeThrough)> isCovered;
    /// Whether the building itself, without its furniture, hides the point from the camera.
    std::function<bool(Vec3)> isHidden;
    /// Whether a ceiling or a higher storey hides a point of that level from the camera.
    std::function<bool(Vec3, LevelId)> isUnderStorey = [](Vec3, LevelId) { return false; };
};

/// For a view of the building, which must outlast the result.
LayoutContext layoutContextOf(const Building& building, const Visibility& visibility, const Camera& camera,
                              DisplayUnits units, LabelSizer labelSize);

/// How a short step from `point` looks on screen, as a fraction of how long it would look side on.
Pixel apparent(const Camera& camera, Vec3 point, Vec3 direction);

/// The part of a segment that is in view.
std::optional<Segment> onScreen(const Camera& camera, Vec3 from, Vec3 to);

/// The length of line that a label needs: width·|ux| + height·|uy| + padding.
double textGap(const Dimensional& dimensional);

/// These two functions project a dimension's lines, and put its label in the middle. The result is empty for what is
/// out of view.
std::optional<Dimensional> drawOnEdge(const Annotation& annotation, const DimensionEdge& edge, std::size_t outward,
                                      const LayoutContext& context);
/// `margin` is how many pixels more than the least the arc's radius must cover.
std::optional<Dimensional> drawOnArc(const Annotation& annotation, const DimensionArc& arc,
                                     const LayoutContext& context, double margin);

}  // namespace clearspan
