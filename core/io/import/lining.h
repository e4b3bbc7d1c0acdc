// Lays walls along the inside of faces. It needs no second face that runs parallel, so it serves for any curve.
#pragma once

#include "core/io/import/masonry.h"

namespace clearspan {

/// A face is in place if masonry comes this near to it.
inline constexpr double kFaceTolerance = 4e-4;

/// The lines that have masonry on one side only, each turned so that this is its left.
std::vector<Strip> facesOf(const std::vector<Strip>& lines, const Cover& solid);

/// Convex parts that fill a straight or curved wall.
std::vector<Polygon> facetsOf(const Strip& wall);

class Liner {
public:
    /// No wall crosses one of the `limits`, or lies outside `solid` if that is given. `built` is the masonry so far.
    Liner(const std::vector<Strip>& limits, const Cover* solid, Cover built);

    /// How far to the left of the face the nearest limit runs beside it, if one does within `deepest`.
    std::optional<double> depthBehind(const Strip& face, double deepest) const;

    /// Walls on the left of the face, wherever it is bare, that reach to the limit behind it. Where that is not
    /// parallel they have the least thickness, and the limit needs walls of its own. They stop short of sharp corners.
    std::vector<Strip> wallsBehind(const Strip& face, Interval thicknesses);

    /// Walls on the left of the face that leave none of it bare, however thin they must be.
    std::vector<Strip> patchesBehind(const Strip& face);

    /// Walls side by side over an area within the masonry.
    std::vector<Strip> wallsAcross(const Region& area);

private:
    /// A stretch of a limit, as it lies behind a face.
    struct Sighting {
        Interval stations;
        Interval depths;
        bool runsBeside = false;
    };

    std::vector<Sighting> sightings(const CentreLine& face, Interval stations, double deepest) const;
    Intervals bareParts(const CentreLine& face, double overrun) const;
    /// The strips that fit between the limits.
    std::vector<Strip> fitted(const Strip& face, Interval stations, double thickness) const;
    void build(const Strip& wall);

    std::vector<Strip> m_limits;
    SpatialIndex m_index;
    const Cover* m_solid;
    Cover m_built;
    /// A face that has nothing behind it, as at a junction, carries on as thick as the last.
    double m_lastThickness = 0.1;
};

/// The walls behind arcs that are no face of one in `found`. With `takesOpenPairs`, two curves that run side by
/// side make a wall though they enclose no masonry.
std::vector<Strip> wallsAlongCurves(const std::vector<Strip>& arcs, const std::vector<Region>& masonry,
                                    const std::vector<Strip>& found, bool takesOpenPairs);

}  // namespace clearspan
