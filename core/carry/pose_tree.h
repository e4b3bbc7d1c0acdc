// The poses that a search has reached, each with the one that it came from, filed by their footsteps on the route.
#pragma once

#include "core/carry/dice.h"
#include "core/carry/route.h"

namespace clearspan::carrying {

/// A node is named by its number. The first, 0, is the root.
class PoseTree {
public:
    struct Node {
        Pose pose;
        std::size_t parent = 0;
        std::size_t step = 0;
        /// How far the piece has moved to get here. It counts for more while the piece is tilted.
        double toil = 0.0;
    };

    /// The route must outlive the tree. `radius` is the piece's.
    PoseTree(const Route& route, const Pose& root, double radius);

    const Node& operator[](std::size_t node) const { return m_nodes[node]; }
    /// The last footstep that has a node.
    std::size_t furthest() const { return m_furthest; }
    /// From the node back to the root.
    std::vector<std::size_t> chainFrom(std::size_t node) const;
    Path pathTo(std::size_t node) const;
    /// The newest of each group of poses that are much alike.
    std::vector<Pose> distinctPosesAt(std::size_t step) const;

    std::size_t add(std::size_t parent, const Pose& pose);
    /// A node to try from, mostly at the front. While that is stuck, tries spread back to where there is room to turn
    /// the piece over.
    std::size_t pick(Dice& dice);

private:
    /// Poses that are much alike.
    struct Cluster {
        std::vector<std::size_t> nodes;
        int tries = 0;
    };
    /// The poses at one footstep.
    struct Station {
        std::map<std::array<int, 7>, std::size_t> keys;
        std::vector<Cluster> clusters;
        int tries = 0;
    };

    void file(std::size_t node);

    const Route& m_route;
    double m_radius;
    std::vector<Node> m_nodes;
    std::vector<Station> m_stations;
    std::size_t m_furthest = 0;
};

}  // namespace clearspan::carrying
