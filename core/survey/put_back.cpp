// Readings say nothing of where a building stands or which way it faces, so that is chosen here.
#include <boost/pending/disjoint_sets.hpp>
#include <utility>

#include "core/survey/solver.h"

namespace clearspan::survey {
namespace {

constexpr int kCloseThing = 4;

struct Part {
    std::vector<EdgeId> edges;
    std::vector<Node> corners;
};

/// The parts of the network that nothing ties to each other.
std::map<EdgeId, Part> partsOf(const Problem& problem) {
    const std::size_t count = problem.network.start().lines.size();
    boost::disjoint_sets_with_storage<> sets(count);
    const auto tie = [&](const Gauge& gauge) {
        for (const EdgeId edge :
             {gauge.from.across, gauge.from.onward, gauge.to.edge, gauge.to.across, gauge.to.onward}) {
            if (edge != kNoEdge && gauge.form != Gauge::Form::Rise) {
                sets.union_set(gauge.from.edge, edge);
            }
        }
    };
    std::ranges::for_each(problem.priors, tie, &Prior::gauge);
    std::ranges::for_each(problem.observations, tie, &Observation::gauge);
    std::map<EdgeId, Part> parts;
    for (EdgeId edge = 0; std::cmp_less(edge, count); ++edge) {
        parts[static_cast<EdgeId>(sets.find_set(edge))].edges.push_back(edge);
    }
    for (const Node& corner : problem.corners) {
        parts[static_cast<EdgeId>(sets.find_set(corner.edge))].corners.push_back(corner);
    }
    return parts;
}

/// The edge that has turned as most others have. Those that lie square to the page count first, so that one always
/// will. If it is a close thing, the side that was read first stays as it lies.
EdgeId steadiestOf(const Part& part, const Shape& start, const Shape& shape, EdgeId firstRead) {
    struct Votes {
        int square = 0;
        int all = 0;
        EdgeId first = kNoEdge;
    };
    std::map<long long, Votes> byTurn;
    const auto turnOf = [&](EdgeId edge) {
        return std::llround(cross(start[edge].direction, shape[edge].direction) / kFlush);
    };
    for (const EdgeId edge : part.edges) {
        const Vec2 before = start[edge].direction;
        Votes& votes = byTurn[turnOf(edge)];
        const bool isSquare = std::abs(before.x * before.y) < kTolerance;
        votes.first = votes.all++ == 0 || (isSquare && votes.square == 0) ? edge : votes.first;
        votes.square += isSquare ? 1 : 0;
    }
    const Votes most = std::ranges::max(std::views::values(byTurn), {}, [](const Votes& votes) {
        return std::tuple(votes.square, votes.all, -votes.first);
    });
    const Votes own = holds(part.edges, firstRead) ? byTurn[turnOf(firstRead)] : Votes();
    return own.square > 0 && kCloseThing * own.square >= most.square ? own.first : most.first;
}

double medianOf(std::vector<double> values) {
    std::ranges::sort(values);
    return values.empty() ? 0.0 : (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2.0;
}

}  // namespace

Shape putBack(const Problem& problem, Shape shape) {
    const Shape& start = problem.network.start();
    const auto side = std::ranges::find(problem.observations, Gauge::Form::Along,
                                        [](const Observation& each) { return each.gauge.form; });
    for (const auto& [root, part] : partsOf(problem)) {
        const EdgeId steadiest =
            steadiestOf(part, start, shape, side != problem.observations.end() ? side->gauge.from.edge : kNoEdge);
        const Line axis = start[steadiest];
        const Vec2 turned = shape[steadiest].direction;
        const double turn = clearspan::angleBetween(turned, axis.direction);
        for (const EdgeId edge : part.edges) {
            shape[edge] = {axis.point + rotated(shape[edge].point - axis.point, turn),
                           rotated(shape[edge].direction, turn)};
        }
        Vec2 shift{};
        for (const Vec2 way : {axis.direction, leftOf(axis.direction)}) {
            shift += way * medianOf(mapped<double>(part.corners, [&](const Node& corner) {
                         return glm::dot(pointOf(corner, start) - pointOf(corner, shape), way);
                     }));
        }
        // What the rounding alone has moved stays exactly as it was.
        for (const EdgeId edge : part.edges) {
            Line& line = shape[edge];
            line.point += shift;
            line.direction = std::abs(cross(line.direction, start[edge].direction)) < kTolerance ? start[edge].direction
                                                                                                 : line.direction;
            line.point =
                std::abs(line.lateralOf(start[edge].point)) < 2.0 * kTolerance ? start[edge].point : line.point;
        }
    }
    return shape;
}

}  // namespace clearspan::survey
