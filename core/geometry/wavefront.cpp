// The fronts are moved from one event to the next. An event is not handled by its kind: the fronts are cut where they
// touch and linked afresh, so that any number of things may happen at one place and time, as they do in a square house.
#include "core/geometry/wavefront.h"

#include <limits>

namespace clearspan {
namespace {

/// Corners that are nearer have met. An outline whose own flaws are of just that size can confuse a sweep, which is
/// then made again with the next of these. All are less than the tape's bundle of rays could slip through.
constexpr std::array kMeetings{2e-7, 1e-8, 4e-7, 5e-8, 2e-9};
constexpr double kNever = std::numeric_limits<double>::infinity();

class Wavefront {
public:
    Wavefront(const std::vector<MovingEdge>& edges, double meeting) : m_edges(edges), m_meeting(meeting) {
        for (std::size_t i = 0; i < edges.size(); ++i) {
            m_directions.push_back(glm::normalize(edges[i].to - edges[i].from));
            m_runs.push_back({{i, edges[i].from, edges[i].to}});
            m_time = edges[i].paces.empty() ? m_time : std::min(m_time, edges[i].paces[0].from);
        }
    }

    Sweep run(double until) {
        // Each edge takes part in a few events. The limit only guards against rounding.
        for (std::size_t events = 0; events < 20 * m_edges.size() + 100 && relink() && m_time < until; ++events) {
            settleSpeeds();
            const double change = std::min(until, nextChangeOfPace());
            const double step = std::min(timeToNextMeeting(), change - m_time);
            if (step == kNever) {
                break;
            }
            advance(step);
            m_time = step == change - m_time ? change : m_time + step;
        }
        Sweep result{.fronts = mapped<Front>(m_runs, &Run::front)};
        for (const Track& track : m_tracks) {
            // A very short side may lean any way, and only the hull is sure to be convex.
            Polygon outline = convexHull({track.corners.begin(), track.corners.end()});
            if (outline.size() > 2 && signedArea(outline) > kNoise) {
                result.swaths.push_back(
                    {track.edge, track.pace, std::move(outline), glm::distance(track.corners[2], track.corners[3])});
            }
        }
        return result;
    }

private:
    /// A swath that is still growing. It goes on for as long as both ends of its front keep their velocities.
    struct Track {
        std::size_t edge;
        std::size_t pace;
        std::array<Vec2, 2> velocities;
        std::array<Vec2, 4> corners;
    };

    struct Run {
        Front front;
        std::optional<std::size_t> track;
        std::size_t fromNode = 0;
        std::size_t toNode = 0;
        std::size_t next = 0;
        std::size_t pace = 0;
        double speed = 0.0;
        std::array<Vec2, 2> velocities{};
    };

    Vec2 directionOf(const Run& run) const { return m_directions[run.front.edge]; }
    Vec2 inwardOf(const Run& run) const { return -leftOf(directionOf(run)); }

    std::size_t nodeAt(Vec2 point) {
        const auto found = std::ranges::find_if(m_nodes, [&](Vec2 node) {
            return std::abs(node.x - point.x) < m_meeting && std::abs(node.y - point.y) < m_meeting;
        });
        const auto index = static_cast<std::size_t>(found - m_nodes.begin());
        if (index == m_nodes.size()) {
            m_nodes.push_back(point);
        }
        return index;
    }

    /// False once nothing is left, or if rounding has broken a ring.
    bool relink() {
        m_nodes.clear();
        for (Run& run : m_runs) {
            run.fromNode = nodeAt(run.front.from);
            run.toNode = nodeAt(run.front.to);
        }
        std::erase_if(m_runs, [](const Run& run) { return run.fromNode == run.toNode; });
        cutAtNodes();
        dropRidges();
        return !m_runs.empty() && linkAtNodes();
    }

    void cutAtNodes() {
        for (std::size_t i = 0; i < m_runs.size(); ++i) {
            for (std::size_t node = 0; node < m_nodes.size(); ++node) {
                Run& run = m_runs[i];
                const Vec2 along = directionOf(run);
                const Vec2 offset = m_nodes[node] - m_nodes[run.fromNode];
                if (std::abs(cross(along, offset)) < 2.0 * m_meeting && glm::dot(offset, along) > 0.0 &&
                    glm::dot(m_nodes[run.toNode] - m_nodes[node], along) > 0.0) {
                    run.track.reset();
                    Run rest = run;
                    run.toNode = rest.fromNode = node;
                    m_runs.push_back(rest);
                }
            }
        }
        for (Run& run : m_runs) {
            run.front.from = m_nodes[run.fromNode];
            run.front.to = m_nodes[run.toNode];
        }
    }

    /// Two fronts that have met along their length have nothing left between them.
    void dropRidges() {
        for (Run& run : m_runs) {
            const auto facing = std::ranges::find_if(
                m_runs, [&](const Run& other) { return other.fromNode == run.toNode && other.toNode == run.fromNode; });
            if (facing != m_runs.end()) {
                facing->toNode = facing->fromNode;
                run.toNode = run.fromNode;
            }
        }
        std::erase_if(m_runs, [](const Run& run) { return run.fromNode == run.toNode; });
    }

    /// Where rings touch, the sharpest turn to the right keeps them apart.
    bool linkAtNodes() {
        std::vector<bool> isTaken(m_runs.size());
        for (Run& run : m_runs) {
            std::optional<std::size_t> best;
            for (std::size_t i = 0; i < m_runs.size(); ++i) {
                if (m_runs[i].fromNode == run.toNode && !isTaken[i] &&
                    (!best || turnBetween(run, m_runs[i]) > turnBetween(run, m_runs[*best]))) {
                    best = i;
                }
            }
            if (!best) {
                return false;
            }
            run.next = *best;
            isTaken[*best] = true;
        }
        return true;
    }

    double turnBetween(const Run& first, const Run& second) const {
        const double turn = angleBetween(directionOf(first), directionOf(second));
        return turn < kTolerance - std::numbers::pi ? std::numbers::pi : turn;
    }

    void readPace(Run& run) const {
        run.speed = 0.0;
        const std::vector<Pace>& paces = m_edges[run.front.edge].paces;
        for (std::size_t i = 0; i < paces.size() && paces[i].from <= m_time + kRoundOff; ++i) {
            run.pace = i;
            run.speed = paces[i].speed;
        }
    }

    bool areInLine(const Run& first, const Run& second) const {
        return std::abs(cross(directionOf(first), directionOf(second))) < 10.0 * kRoundOff;
    }

    void settleSpeeds() {
        for (Run& run : m_runs) {
            readPace(run);
        }
        // Fronts in one line cannot part without a step between them, so the faster takes the other's place.
        for (bool changed = true; changed;) {
            changed = false;
            for (Run& run : m_runs) {
                Run& next = m_runs[run.next];
                if (areInLine(run, next) && glm::dot(directionOf(run), directionOf(next)) > 0.0 &&
                    std::abs(run.speed - next.speed) > kRoundOff) {
                    Run& slower = run.speed < next.speed ? run : next;
                    slower.front.edge = (run.speed < next.speed ? next : run).front.edge;
                    readPace(slower);
                    changed = true;
                }
            }
        }
        for (Run& run : m_runs) {
            Run& next = m_runs[run.next];
            const Vec2 along = directionOf(run);
            const double slide = areInLine(run, next) ? 0.0
                                                      : (next.speed - run.speed * glm::dot(along, directionOf(next))) /
                                                            glm::dot(along, inwardOf(next));
            run.velocities[1] = next.velocities[0] = inwardOf(run) * run.speed + along * slide;
        }
    }

    double nextChangeOfPace() const {
        double next = kNever;
        for (const Run& run : m_runs) {
            for (const Pace& pace : m_edges[run.front.edge].paces) {
                next = pace.from > m_time + kRoundOff ? std::min(next, pace.from) : next;
            }
        }
        return next;
    }

    /// When a front shrinks to nothing, or a reflex corner runs into one.
    double timeToNextMeeting() const {
        double soonest = kNever;
        for (const Run& run : m_runs) {
            const double shrinking = glm::dot(run.velocities[0] - run.velocities[1], directionOf(run));
            if (shrinking > kRoundOff) {
                soonest = std::min(soonest, glm::distance(run.front.from, run.front.to) / shrinking);
            }
        }
        for (const Run& run : m_runs) {
            if (cross(directionOf(run), directionOf(m_runs[run.next])) < kTrueDirection) {
                for (const Run& other : m_runs) {
                    soonest = std::min(soonest, timeToHit(run, other));
                }
            }
        }
        return soonest;
    }

    /// For the corner at the end of `run`.
    double timeToHit(const Run& run, const Run& other) const {
        const double gap = glm::dot(run.front.to - other.front.from, inwardOf(other));
        const double closing = other.speed - glm::dot(run.velocities[1], inwardOf(other));
        if (gap < kRoundOff || closing < kRoundOff || other.fromNode == run.toNode || other.toNode == run.toNode) {
            return kNever;
        }
        const double time = gap / closing;
        const Vec2 corner = run.front.to + run.velocities[1] * time;
        const bool hits =
            glm::dot(corner - other.front.from - other.velocities[0] * time, directionOf(other)) > -m_meeting &&
            glm::dot(corner - other.front.to - other.velocities[1] * time, directionOf(other)) < m_meeting;
        return hits ? time : kNever;
    }

    void advance(double step) {
        for (Run& run : m_runs) {
            Front& front = run.front;
            const auto goesOn = [&](const Track& track) {
                return track.edge == front.edge && track.pace == run.pace && track.velocities == run.velocities;
            };
            if (run.speed == 0.0) {
                run.track.reset();
            } else if (!run.track || !goesOn(m_tracks[*run.track])) {
                run.track = m_tracks.size();
                m_tracks.push_back({front.edge, run.pace, run.velocities, {front.from, front.to}});
            }
            front.from += run.velocities[0] * step;
            front.to += run.velocities[1] * step;
            if (run.track) {
                m_tracks[*run.track].corners[2] = front.to;
                m_tracks[*run.track].corners[3] = front.from;
            }
        }
    }

    const std::vector<MovingEdge>& m_edges;
    double m_meeting;
    std::vector<Vec2> m_directions;
    std::vector<Run> m_runs;
    std::vector<Vec2> m_nodes;
    std::vector<Track> m_tracks;
    double m_time = kNever;
};

/// The area on the right of edges or fronts that form rings.
double areaWithin(const auto& sides, Vec2 origin) {
    double area = 0.0;
    for (const auto& side : sides) {
        area += cross(side.from - origin, side.to - origin) / 2.0;
    }
    return area;
}

}  // namespace

Sweep sweepInwards(const std::vector<MovingEdge>& edges, double until) {
    Sweep sweep;
    for (const double meeting : kMeetings) {
        sweep = Wavefront(edges, meeting).run(until);
        double missing = areaWithin(edges, edges.at(0).from) - areaWithin(sweep.fronts, edges.at(0).from);
        for (const Swath& swath : sweep.swaths) {
            missing -= signedArea(swath.outline);
        }
        sweep.isWhole = std::abs(missing) < 5.0 * kNoArea && (until != kNever || sweep.fronts.empty());
        if (sweep.isWhole) {
            break;
        }
    }
    return sweep;
}

}  // namespace clearspan
