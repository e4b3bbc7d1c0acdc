#include "core/carry/pose_tree.h"

namespace clearspan::carrying {
namespace {

/// Each try from a footstep makes it as much less inviting as being this many footsteps further back.
constexpr double kWearPerTry = 0.4;

}  // namespace

PoseTree::PoseTree(const Route& route, const Pose& root, double radius)
    : m_route(route), m_radius(radius), m_nodes{{root}}, m_stations(route.steps.size()) {
    file(0);
}

std::vector<std::size_t> PoseTree::chainFrom(std::size_t node) const {
    std::vector<std::size_t> chain{node};
    while (chain.back() != 0) {
        chain.push_back(m_nodes[chain.back()].parent);
    }
    return chain;
}

Path PoseTree::pathTo(std::size_t node) const {
    return mapped<Pose>(chainFrom(node), [&](std::size_t each) { return m_nodes[each].pose; });
}

std::vector<Pose> PoseTree::distinctPosesAt(std::size_t step) const {
    return mapped<Pose>(m_stations[step].clusters,
                        [&](const Cluster& cluster) { return m_nodes[cluster.nodes.back()].pose; });
}

std::size_t PoseTree::add(std::size_t parent, const Pose& pose) {
    constexpr double kToilTilted = 1.2;
    const Node from = m_nodes[parent];
    m_nodes.push_back({pose, parent, m_route.stepAt(pose.centre, from.step),
                       from.toil + travel(from.pose, pose, m_radius) * (pose.isUpright() ? 1.0 : kToilTilted)});
    file(m_nodes.size() - 1);
    return m_nodes.size() - 1;
}

void PoseTree::file(std::size_t node) {
    const auto [centre, attitude] = m_nodes[node].pose;
    const double sign = attitude.w < 0.0 ? -1.0 : 1.0;
    const auto bin = [](double value, double size) { return static_cast<int>(std::lround(value / size)); };
    const auto turnBin = [&](double value) { return bin(sign * value, 0.14); };
    const Vec3 offset = centre - m_route[m_nodes[node].step].feet;
    Station& station = m_stations[m_nodes[node].step];
    const auto [known, isNew] =
        station.keys.try_emplace({bin(offset.x, 0.3), bin(offset.y, 0.3), bin(offset.z, 0.3), turnBin(attitude.w),
                                  turnBin(attitude.x), turnBin(attitude.y), turnBin(attitude.z)},
                                 station.clusters.size());
    (isNew ? station.clusters.emplace_back() : station.clusters[known->second]).nodes.push_back(node);
    m_furthest = std::max(m_furthest, m_nodes[node].step);
}

std::size_t PoseTree::pick(Dice& dice) {
    const auto appeal = [&](std::size_t step) {
        const Station& station = m_stations[step];
        return station.clusters.empty() ? -1e18 : static_cast<double>(step) - kWearPerTry * station.tries;
    };
    Station& station = m_stations[std::ranges::max(std::views::iota(std::size_t{0}, m_furthest + 1), {}, appeal)];
    ++station.tries;
    Cluster* chosen = &station.clusters.back();
    for (int draw = 0; draw < 3; ++draw) {
        Cluster& other = station.clusters[dice.below(station.clusters.size())];
        chosen = draw == 0 || other.tries < chosen->tries ? &other : chosen;
    }
    ++chosen->tries;
    return chosen->nodes[dice.below(chosen->nodes.size())];
}

}  // namespace clearspan::carrying
