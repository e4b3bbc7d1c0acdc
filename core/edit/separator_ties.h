// Keeps separators against the walls and the other separators that they close a room with.
#pragma once

#include "core/derive/building.h"

#include <functional>
#include <variant>

namespace clearspan {

/// Notes what separators touch before an edit, and makes them touch it again afterwards.
class SeparatorTies {
public:
    /// Watches the separators near `area`.
    SeparatorTies(Plan& plan, const Building& building, LevelId level, const Bounds& area);

    bool isTied(SeparatorId separator) const;
    /// The plan area of the separators that it watches.
    Bounds bounds() const;

    /// Moves a watched separator whole, as a wall that is pushed.
    void carry(SeparatorId separator, const std::function<Vec2(Vec2)>& moved);
    /// Each separator keeps its direction, and lengthens or shortens to reach what it ended on. Where that no longer
    /// lies in its way, a new one makes a jog. Walls are known by their ids, so this comes before they are joined.
    void retie();

private:
    using Barrier = std::variant<WallId, SeparatorId>;

    struct Tie {
        Barrier holder;
        /// None where the holder touches the separator only along the way.
        std::optional<End> end;
        /// How far that end reaches into a wall.
        double depth = 0.0;
    };

    struct Tied {
        Separator before;
        std::vector<Tie> ties;
    };

    const std::vector<Polygon>& shapeOf(WallId wall);
    std::vector<Polygon> shapeOf(const Barrier& barrier);
    /// Where the tie's end must be to reach its holder, counted from the separator's other end.
    std::optional<double> reachFor(SeparatorId id, const Tie& tie);
    Separator refitted(SeparatorId id);
    bool hasAnotherHold(const Separator& separator, const Tie& tie);
    void addJogs();

    Plan& m_plan;
    LevelId m_level;
    std::map<SeparatorId, Tied> m_tied;
    std::set<SeparatorId> m_carried;
    /// Footprints as they are after the edit.
    std::map<WallId, std::vector<Polygon>> m_shapes;
};

/// `separators`, and those that continue them or the walls, and so go along when those are moved sideways.
std::set<SeparatorId> separatorsInRun(const Plan& plan, const Building& building, const std::set<WallId>& walls,
                                      std::set<SeparatorId> separators, const std::function<Vec2(Vec2)>& moved);

}  // namespace clearspan
