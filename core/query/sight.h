// What a camera may see, so that the rest can be left out.
#pragma once

#include "core/derive/building.h"
#include "core/query/camera.h"

namespace clearspan {

/// The box round the part of `area` that is in the camera's field.
Bounds partInView(const Camera& camera, const Bounds& area);

/// Follows the view from the room that the eye is in through its windows and open doors. It may take in more than is
/// seen, and never less.
class Sight {
public:
    Sight() = default;
    /// The camera's whole field, with nothing in the way.
    Sight(const Building& building, const Camera& camera);
    /// For an eye on that level, while every ceiling is in its place.
    Sight(const Plan& plan, const Building& building, const Camera& camera, LevelId level);

    bool mayShow(const Bounds& bounds) const;
    bool operator==(const Sight&) const = default;

private:
    class Search;

    /// In radians on the plan, from straight ahead.
    Interval bearingsOf(const Bounds& bounds) const;

    Camera m_camera;
    Bounds m_field;
    /// The rooms that are looked into, and the bearings along which the view may go on for any distance.
    std::vector<Bounds> m_rooms;
    Intervals m_open;
};

}  // namespace clearspan
