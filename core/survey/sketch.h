// One level of a plan as a surveyor finds it: spaces with faces, corners and jambs, each tied to an edge of a network.
#pragma once

#include "core/derive/building.h"
#include "core/survey/network.h"

namespace clearspan::survey {

/// Nobody measures to a smaller step.
inline constexpr double kLeastStep = 0.008;

struct Jamb {
    OpeningId opening;
    Node node;
    Vec2 at{};
    /// Where a reading is taken to. If the jamb is sketched right in a corner, it is a little way into the opening.
    Vec2 aim{};
};

/// A straight piece of a space's outline, with the space on its right.
struct Face {
    std::size_t space = 0;
    Vec2 start{};
    Vec2 end{};
    /// Both are on the face's own edge.
    Node from;
    Node to;
    /// Two for each opening, with the one nearer the start first. The openings are in order too.
    std::vector<Jamb> jambs;
    /// The joint at the corner that it ends in, if its wall has one there.
    JointId joint;
    bool isOfMember = false;

    EdgeId edge() const { return from.edge; }
    Line line() const { return {start, glm::normalize(end - start)}; }
    double length() const { return glm::distance(start, end); }
    /// It keeps its share of the way along.
    Node nodeAt(Vec2 point) const;
};

/// A corner that someone would measure to.
struct Corner {
    Vec2 at{};
    std::string letter;
};

struct Ring {
    /// Indices of the sketch's faces, from the first corner on. A curve leaves a gap between two of them.
    std::vector<std::size_t> faces;
    std::vector<Corner> corners;
};

/// What masonry encloses. A separator does not divide it, since a tape has nothing to hold on there.
struct Space {
    Region region;
    /// The outline first, and then whatever stands free in it. The outdoors has only those.
    std::vector<Ring> rings;
    /// None for the outdoors and for a duct.
    std::vector<RoomId> rooms;
    bool isOutdoors = false;
    /// Its first room's, which tells it from the others through every edit.
    std::string mark;
    std::string title;

    bool isDuct() const { return rooms.empty() && !isOutdoors; }
};

class Sketch {
public:
    Sketch(const Plan& plan, const Building& building, LevelId onLevel);

    LevelId level;
    Network network;
    /// The left and the right face of each straight wall. Walls that are flush along one face share its edge.
    std::map<WallId, std::array<EdgeId, 2>> walls;
    /// Square across the joints at which no straight walls cross.
    std::map<JointId, EdgeId> tips;
    std::map<OpeningId, std::array<EdgeId, 2>> jambs;
    /// The left side, the right side, the back and the front.
    std::map<BoxId, std::array<EdgeId, 4>> members;
    std::vector<Face> faces;
    /// The rooms in the order of their marks, then the outdoors, and then the ducts.
    std::vector<Space> spaces;

    /// On one face of a wall, at the wall that it meets at that end, or at its tip.
    Node endOf(WallId wall, Side side, End end) const;
    /// The faces that pass within `reach` of the point.
    std::vector<const Face*> facesAt(Vec2 point, double reach) const;
    /// Null in masonry.
    const Space* spaceAt(Vec2 point) const;

private:
    friend class Tracer;
    /// For each wall, the edges that fix its two ends.
    std::map<WallId, std::array<EdgeId, 2>> m_stops;
    SpatialIndex m_faceIndex;
    SpatialIndex m_spaceIndex;
};

}  // namespace clearspan::survey
