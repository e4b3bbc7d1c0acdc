// Dimensions for what is out of square, where a straight chain across the plan would cut every face at a slant.
#pragma once

#include "core/annotation/link.h"
#include "core/survey/sketch.h"

namespace clearspan {

class FaceChains {
public:
    /// For the rooms in the plan area of `area`. A level that is all square and unsurveyed costs next to nothing.
    FaceChains(const Plan& plan, const Building& building, LevelId level, const Bounds& area);

    /// Whether the room is out of square or has readings, and so is dimensioned by its faces.
    bool covers(RoomId room) const { return m_rooms.contains(room); }
    /// For those rooms: each face's length, each opening from its corner, the diagonals, the corners that are not
    /// square, and the thickness of each wall.
    std::vector<Chain> inRooms();

    /// Whether the outline of a building is so nearly square that chains along it would have slivers, or is surveyed.
    bool isCrooked(const Region& block) const;
    /// The outer faces of a building, with the openings that no room shows. Without `all`, only those that slant.
    std::vector<Chain> round(const Region& block, bool all);

private:
    struct Run;
    const survey::Sketch& sketch();
    std::vector<Run> runsOf(const survey::Space& space);
    bool covers(const survey::Space& space) const;
    bool isSkewedByOthers(const survey::Space& space);
    std::vector<Dimension> dimensionsAt(const Run& run) const;
    Annotation link(Vec2 from, Vec2 to, int row, const std::vector<Dimension>& candidates = {}) const;
    void addRun(std::vector<Chain>& chains, const Run& run, bool isIndoors,
                const std::function<bool(const survey::Jamb&)>& isShown);
    void addAngle(std::vector<Chain>& chains, const Run& before, const Run& run) const;
    void addDiagonals(std::vector<Chain>& chains, const survey::Space& space);
    void addWholeWalls(std::vector<Chain>& chains, const std::vector<Run>& runs) const;
    void addThickness(std::vector<Chain>& chains, const Run& run);
    void addOtherReadings(std::vector<Chain>& chains);

    const Plan& m_plan;
    const Building& m_building;
    LevelId m_level;
    Bounds m_area;
    std::set<RoomId> m_rooms;
    /// Those in the area that are not lost, and an index of their ends.
    std::vector<Reading> m_readings;
    SpatialIndex m_ends;
    std::optional<survey::Sketch> m_sketch;
    /// What has a dimension already.
    std::set<OpeningId> m_shownOpenings;
    std::multimap<survey::EdgeId, double> m_shownThicknesses;
};

}  // namespace clearspan
