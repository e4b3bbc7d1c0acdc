#include "core/survey/squared.h"

namespace clearspan::survey {
namespace {

constexpr double kSlightSkew = toRadians(5.0);
/// The sine of a bend between two edges that must stay a bend, or they would no longer meet.
constexpr double kShallowBend = 0.3;

struct Tie {
    EdgeId to = kNoEdge;
    /// What `to` must turn by, on top of what the other edge does.
    double turn = 0.0;
    bool isRigid = false;
};

std::vector<std::vector<Tie>> tiesIn(const Problem& problem, const Shape& shape) {
    std::vector<std::vector<Tie>> ties(shape.lines.size());
    const auto tie = [&](EdgeId from, EdgeId to, double turn, bool isRigid) {
        ties[static_cast<std::size_t>(from)].push_back({to, turn, isRigid});
        ties[static_cast<std::size_t>(to)].push_back({from, -turn, isRigid});
    };
    const auto skewOf = [](double radians) { return std::remainder(radians, std::numbers::pi / 2.0); };
    for (const Prior& prior : problem.priors) {
        const Gauge& gauge = prior.gauge;
        if (gauge.form == Gauge::Form::Angle) {
            const double skew = std::abs(skewOf(prior.target)) < kSlightSkew ? skewOf(prior.target) : 0.0;
            tie(gauge.from.edge, gauge.to.edge, prior.target - skew - problem.network.valueOf(gauge, shape), false);
        }
        for (const Node& node : {gauge.from, gauge.to}) {
            if (node.across != kNoEdge &&
                std::abs(cross(shape[node.edge].direction, shape[node.across].direction)) < kShallowBend) {
                tie(node.edge, node.across, 0.0, true);
            }
        }
    }
    for (EdgeId edge = 0; edge < std::ssize(shape.lines); ++edge) {
        if (const EdgeId leader = problem.network.leaderOf(edge); leader != edge) {
            tie(leader, edge, -skewOf(toRadians(angleOf(shape[edge].direction) - angleOf(shape[leader].direction))),
                true);
        }
    }
    return ties;
}

}  // namespace

Shape squared(const Problem& problem, Shape shape) {
    const std::vector<std::vector<Tie>> ties = tiesIn(problem, shape);
    std::vector<bool> isTurned(ties.size());
    for (EdgeId root = 0; root < std::ssize(ties); ++root) {
        for (std::deque<Tie> pending{{root}}; !pending.empty();) {
            const Tie own = pending.front();
            const auto index = static_cast<std::size_t>(own.to);
            pending.pop_front();
            if (isTurned[index]) {
                continue;
            }
            isTurned[index] = true;
            shape[own.to].direction = rotated(shape[own.to].direction, own.turn);
            for (const Tie& next : ties[index]) {
                pending.insert(next.isRigid ? pending.begin() : pending.end(), {next.to, own.turn + next.turn});
            }
        }
    }
    return shape;
}

}  // namespace clearspan::survey
