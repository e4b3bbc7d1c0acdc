#include "core/carry/search.h"

#include "core/carry/pose_tree.h"

namespace clearspan::carrying {
namespace {

/// How many footsteps ahead the piece is aimed.
constexpr std::size_t kLookAhead = 3;
/// After this many steps without getting further, a try is given up.
constexpr int kPatience = 10;
constexpr int kUprightTries = 60;

/// How to carry the piece along the route.
struct Manner {
    /// Without one, the piece turns only as it is made to.
    std::optional<Posture> posture;
    bool holdsTilt = false;
    Vec3 offset{};
};

class Searcher {
public:
    Searcher(const Route& route, const Site& holes, const std::vector<Doorway>& doorways, const Path& guide,
             Porter& porter, unsigned seed)
        : m_route(route),
          m_holes(holes),
          m_porter(porter),
          m_load(porter.load()),
          m_doorways(doorways),
          m_guide(guide),
          m_dice(seed),
          m_tree(route, m_load.place, m_load.radius) {}

    Search run(Work budget) {
        const Work end = m_porter.effort().spent() + budget;
        const bool needsTilt = std::ranges::any_of(m_guide, std::not_fn(&Pose::isUpright));
        m_guide.empty() ? carryEasily(0) : retrace(0);
        for (int idle = 0; !m_arrival && m_porter.effort().spent() < end; ++idle) {
            const std::size_t before = m_tree.furthest();
            m_porter.effort().spend(static_cast<Work>(m_route.steps.size() / 8));
            const std::size_t node = m_tree.pick(m_dice);
            m_mayTilt = m_guide.empty() ? m_mayTilt || idle >= kUprightTries : needsTilt && !isUprightAround(node);
            const std::size_t reached = m_mayTilt ? tryAnyhow(node) : tryUpright(node);
            if (!m_guide.empty() && m_tree[reached].step + kLookAhead >= before) {
                retrace(reached);
            }
            idle = m_tree.furthest() > before ? 0 : idle;
        }
        if (!m_arrival) {
            return m_guide.empty() ? failure() : Search{{}, m_tree.furthest()};
        }
        return {m_tree.pathTo(*m_arrival), m_tree.furthest()};
    }

    /// From pose after pose of the guide, tries going on upright, and going on as the piece is then held.
    Path simplify(Work budget) {
        constexpr std::size_t kNodesBetweenTries = 7;
        const Work end = m_porter.effort().spent() + budget;
        std::size_t best = 0;
        for (std::size_t mark = m_guide.size() - 1; mark-- > 0;) {
            best = m_tree.add(best, m_guide[mark]);
        }
        std::vector<std::size_t> chain = m_tree.chainFrom(best);
        for (std::size_t out = 0; out < chain.size() && m_porter.effort().spent() < end; out += kNodesBetweenTries) {
            const std::size_t from = chain[chain.size() - 1 - out];
            for (const bool standsUp : {true, false}) {
                m_arrival.reset();
                standsUp ? goOnUpright(from) : goOnAsHeld(from);
                if (m_arrival && toilTo(*m_arrival) < toilTo(best) - 2.0 * Porter::kStride) {
                    best = *m_arrival;
                }
            }
            chain = m_tree.chainFrom(best);
        }
        return m_tree.pathTo(best);
    }

private:
    Pose poseOf(std::size_t node) const { return m_tree[node].pose; }
    const Footstep& stepOf(std::size_t node) const { return m_route[m_tree[node].step]; }

    Search failure() const {
        /// How far back a pose's own footstep is looked for, and how many poses are enough to say what stopped them.
        constexpr std::size_t kLookBack = 80;
        constexpr std::size_t kMostStuck = 60;
        Search failed{{}, m_tree.furthest()};
        std::multimap<std::size_t, Pose, std::greater<>> byStep;
        for (std::size_t back = 0; back <= m_tree.furthest() && m_tree.furthest() - back + kLookAhead >= failed.reached;
             ++back) {
            const std::size_t step = m_tree.furthest() - back;
            for (const Pose& pose : m_tree.distinctPosesAt(step)) {
                const std::size_t own =
                    std::ranges::min(std::views::iota(step - std::min(step, kLookBack), step + 1), {},
                                     [&](std::size_t i) { return glm::distance(m_route[i].chest(), pose.centre); });
                if (own + kLookAhead >= failed.reached &&
                    m_porter.site().isOpenAlong(pose.centre, m_route[own].chest())) {
                    failed.reached = std::max(failed.reached, own);
                    byStep.emplace(own, pose);
                }
            }
        }
        for (const auto& [step, pose] : byStep | std::views::take(kMostStuck)) {
            if (step + kLookAhead >= failed.reached) {
                failed.stuck.push_back(pose);
            }
        }
        return failed;
    }

    /// Over the start, or as near to that as a wall behind it allows, and in no doorway.
    bool isAtStart(std::size_t node, bool isStuck) {
        const Footstep& start = m_route[m_route.start];
        const Pose pose = poseOf(node);
        const double roomBehind = Route::kPace * static_cast<double>(m_route.steps.size() - 1 - m_route.start);
        const double slack =
            isStuck ? std::max(0.0, m_load.radius - roomBehind + m_porter.berth()) + 2.0 * Route::kPace : 0.0;
        const double shortBy =
            Route::kPace * (static_cast<double>(m_route.start) - static_cast<double>(m_tree[node].step));
        return shortBy <= slack && m_porter.site().isOpenAlong(pose.centre, start.chest()) &&
               m_porter.sweeper().isClear(m_holes, pose);
    }

    /// Takes one step on from `node`, which then is the new node. False if the piece is stuck or has arrived.
    bool advance(std::size_t& node, const Wish& wish) {
        const std::optional<Pose> next = m_arrival ? std::nullopt : m_porter.step(poseOf(node), wish);
        return next && advanceTo(node, *next);
    }

    /// The move there must be clear.
    bool advanceTo(std::size_t& node, const Pose& next) {
        const std::size_t step = m_route.stepAt(next.centre, m_tree[node].step);
        // A piece that has strayed behind a wall, or that no one could hold, is not on its way.
        const Vec3 offset = next.centre - m_route[step].feet;
        const bool isNearPlace = glm::distance(next.centre, m_load.place.centre) < 2.0 * m_load.radius + 1.0;
        if (glm::length(onPlan(offset)) > m_load.radius + 1.0 ||
            (!isNearPlace && !Interval{-0.5, m_load.radius + 1.5}.contains(offset.y))) {
            return false;
        }
        node = m_tree.add(node, next);
        if (isAtStart(node, false)) {
            m_arrival = node;
        }
        return !m_arrival;
    }

    /// Steps on for as long as what is `left` to do gets less.
    std::size_t pursue(std::size_t node, const auto& wishAt, const auto& left) {
        double least = left(node);
        for (int idle = 0; idle < kPatience && least > 0.0 && advance(node, wishAt(node)); ++idle) {
            if (const double now = left(node); now < least - Porter::kStride / 8.0 || now <= 0.0) {
                least = now;
                idle = -1;
            }
        }
        return node;
    }

    /// `pull` is how much it matters that the centre gets there too.
    std::size_t steer(std::size_t node, const Pose& target, double pull, bool holdsTilt) {
        const auto twistAt = [&](std::size_t at) {
            const Twist whole = twistTo(poseOf(at), target);
            return Twist{whole.shift * pull, whole.turn};
        };
        return pursue(
            node,
            [&](std::size_t at) {
                return Wish{twistAt(at), holdsTilt};
            },
            [&](std::size_t at) { return twistAt(at).travel(m_load.radius) - kSliver; });
    }

    std::size_t follow(std::size_t node, const Manner& manner) {
        const auto twistAt = [&](std::size_t at) {
            const Pose pose = poseOf(at);
            const Attitude attitude = manner.posture ? manner.posture->along(stepOf(at).heading) : pose.attitude;
            const Footstep& ahead = m_route[m_tree[at].step + kLookAhead];
            return twistTo(pose, {carriedCentre(m_load, attitude, ahead) + manner.offset, attitude});
        };
        const auto wishAt = [&](std::size_t at) {
            Twist twist = twistAt(at);
            // A small tilt is made up in one step. Shared out with the shift, it would only ever dwindle.
            const Vec3 tilt = twist.turn - kUp * twist.turn.y;
            twist = twist.limitedTo(0.75 * Porter::kStride, m_load.radius);
            if (glm::length(tilt) * m_load.radius < 0.25 * Porter::kStride) {
                twist.turn = tilt + kUp * twist.turn.y;
            }
            return Wish{twist, manner.holdsTilt};
        };
        const auto left = [&](std::size_t at) {
            const Footstep& step = stepOf(at);
            const auto paces = static_cast<double>(m_route.steps.size() + kLookAhead - m_tree[at].step);
            return Route::kPace * paces - glm::dot(onPlan(poseOf(at).centre - step.feet), onPlan(step.heading)) +
                   m_load.radius * (1.0 + 0.3 * glm::length(twistAt(at).turn));
        };
        node = pursue(node, wishAt, left);
        if (!m_arrival && node != 0 && isAtStart(node, true)) {
            m_arrival = node;
        }
        return node;
    }

    std::size_t carryEasily(std::size_t node) {
        return follow(node, {easyPosture(m_load, poseOf(node).attitude, stepOf(node).heading), true});
    }

    /// The pose of the guide that is most like the node's.
    std::size_t markFor(std::size_t node) {
        m_porter.effort().spend(static_cast<Work>(m_guide.size() / 2));
        return std::ranges::min(std::views::iota(std::size_t{0}, m_guide.size()), {},
                                [&](std::size_t mark) { return travel(poseOf(node), m_guide[mark], m_load.radius); });
    }

    /// Whether the guide has the piece upright all through the place that it is stuck at.
    bool isUprightAround(std::size_t node) const {
        return poseOf(node).isUpright() && std::ranges::all_of(m_guide, [&](const Pose& pose) {
                   return pose.isUpright() ||
                          glm::distance(pose.centre, m_route[m_tree.furthest()].chest()) > m_load.radius + 1.0;
               });
    }

    /// Takes the piece after a mark that runs back along the guide, and keeps to the guide where that is clear.
    std::size_t retrace(std::size_t node) {
        std::size_t mark = markFor(node);
        for (int idle = 0; idle < kPatience && !m_arrival; ++idle) {
            const Pose at = poseOf(node);
            const auto distanceTo = [&](std::size_t index) { return travel(at, m_guide[index], m_load.radius); };
            while (mark > 0 && (distanceTo(mark) < Porter::kStride / 2.0 || distanceTo(mark - 1) < distanceTo(mark))) {
                --mark;
                idle = 0;
            }
            // A piece that is held off its mark is drawn on by one further ahead.
            const std::size_t aim = mark - std::min(mark, static_cast<std::size_t>(idle / 3));
            const Pose& target = m_guide[aim];
            const Twist onwards =
                twistTo(m_guide[std::min(aim + 1, m_guide.size() - 1)], m_guide[aim - std::min<std::size_t>(aim, 1)]);
            if (target != at && distanceTo(aim) < 3.0 * Porter::kStride && m_porter.isClear(at, target)) {
                advanceTo(node, target);
            } else {
                advance(node, {twistTo(at, target), target.isUpright(), onwards});
            }
        }
        return mark == 0 && !m_arrival ? follow(node, {std::nullopt, true}) : node;
    }

    /// Lines the piece up with the next doorway, and pushes it straight through.
    std::size_t slideThrough(std::size_t node, bool staysUpright) {
        const auto paces = static_cast<std::size_t>(m_load.radius / Route::kPace);
        const auto doorway = std::ranges::find_if(
            m_doorways, [&](const Doorway& each) { return each.step + paces / 2 > m_tree[node].step; });
        if (doorway == m_doorways.end() || doorway->step > m_tree[node].step + 2 * paces + 10) {
            return node;
        }
        const std::vector<Pose> slides = staysUpright ? filtered(doorway->slides, &Pose::isUpright) : doorway->slides;
        if (slides.empty()) {
            return node;
        }
        Pose slide = slides[m_dice.below(slides.size())];
        for (std::size_t draws = m_dice.below(slides.size()); draws > 0; --draws) {
            slide = std::min(slide, slides[m_dice.below(slides.size())], [&](const Pose& one, const Pose& other) {
                return travel(poseOf(node), one, m_load.radius) < travel(poseOf(node), other, m_load.radius);
            });
        }
        const double reach = m_load.halfAlong(slide.attitude, doorway->through) + 0.3;
        const double along = glm::dot(poseOf(node).centre - slide.centre, doorway->through);
        const auto at = [&](double distance) {
            return Pose{slide.centre + doorway->through * distance, slide.attitude};
        };
        node = steer(node, at(m_dice.chance(0.5) ? along : std::min(along, -reach)), 1.0, staysUpright);
        const auto depthOf = [&](std::size_t of) {
            return glm::dot(poseOf(of).centre - slide.centre, doorway->through);
        };
        return pursue(
            node,
            [&](std::size_t of) {
                return Wish{twistTo(poseOf(of), at(depthOf(of) + 0.06)), staysUpright, Twist{doorway->through}};
            },
            [&](std::size_t of) { return reach - depthOf(of); });
    }

    /// Draws it straight out along one of its own sides.
    std::size_t drawOut(std::size_t node) {
        const Pose pose = poseOf(node);
        const auto axis = static_cast<int>(m_dice.below(3));
        const double distance = (2.0 * m_load.half[axis] + 0.1) * (m_dice.chance(0.5) ? 1.0 : -1.0);
        return steer(node, {pose.centre + pose.frame().axis(axis) * distance, pose.attitude}, 1.0, true);
    }

    std::size_t tryUpright(std::size_t node) {
        const double kind = m_dice.share();
        if (kind < 0.25) {
            node = m_tree[node].step < kLookAhead ? drawOut(0) : slideThrough(node, true);
        } else if (kind < 0.75) {
            const Vec3 heading = stepOf(node).heading;
            const Attitude attitude =
                turnedBy(easyPosture(m_load, poseOf(node).attitude, heading).along(atHeight(onPlan(heading), 0.0)),
                         kUp * m_dice.upTo(m_dice.chance(0.5) ? 0.6 : std::numbers::pi));
            node = steer(node, {poseOf(node).centre + m_dice.vectorUpTo(0.5), attitude}, 0.5, true);
        }
        if (m_dice.chance(0.4)) {
            node = follow(node, {std::nullopt, true, m_dice.vectorUpTo(0.2)});
        }
        return carryEasily(node);
    }

    std::size_t tryAnyhow(std::size_t node) {
        const double kind = m_dice.share();
        const Vec3 heading = stepOf(node).heading;
        Manner manner{.offset = m_dice.chance(0.5) ? m_dice.vectorUpTo(0.25) : Vec3()};
        if (kind < 0.2) {
            node = m_tree[node].step < kLookAhead && m_dice.chance(0.3) ? drawOut(0) : slideThrough(node, false);
        } else if (kind < 0.55) {
            Attitude attitude = squareAttitudes()[m_dice.below(squareAttitudes().size())];
            // Sometimes rolled, and sometimes with its front end raised or lowered.
            attitude = turnedBy(attitude, {m_dice.chance(0.3) ? m_dice.upTo(0.8) : 0.0, 0.0, 0.0});
            attitude = turnedBy(attitude, {0.0, 0.0, m_dice.chance(0.3) ? m_dice.upTo(0.8) : 0.0});
            manner.posture = {attitude, m_dice.chance(0.7)};
            const Attitude wanted = manner.posture->along(heading);
            node = steer(node, {carriedCentre(m_load, wanted, stepOf(node)), wanted}, 0.3, false);
        } else if (kind < 0.9) {
            const Pose pose = poseOf(node);
            const double size = m_dice.chance(0.5) ? 0.25 : 0.8;
            const Vec3 turn = m_dice.vectorUpTo(size) * (m_dice.chance(0.3) ? kUp * 2.0 : Vec3(1.0));
            node =
                steer(node, {pose.centre + m_dice.vectorUpTo(size / 2.0), turnedBy(pose.attitude, turn)}, 1.0, false);
        }
        if (!manner.posture && m_dice.chance(0.5)) {
            manner.posture = Posture::of(poseOf(node).attitude, stepOf(node).heading, true);
        }
        return follow(node, manner);
    }

    void goOnUpright(std::size_t node) {
        const Posture easy = easyPosture(m_load, poseOf(node).attitude, stepOf(node).heading);
        const Attitude wanted = easy.along(stepOf(node).heading);
        node = steer(node, {carriedCentre(m_load, wanted, stepOf(node)), wanted}, 0.3, false);
        if (glm::dot(poseOf(node).attitude * kUp, wanted * kUp) > 0.99) {
            follow(node, {easy, true});
        }
    }

    void goOnAsHeld(std::size_t node) {
        if (!poseOf(node).isUpright()) {
            retrace(follow(node, {Posture::of(poseOf(node).attitude, stepOf(node).heading, true)}));
        }
    }

    /// A piece that is tilted at the start has yet to be stood up there.
    double toilTo(std::size_t node) const {
        return m_tree[node].toil + m_load.radius * std::acos(std::clamp((poseOf(node).attitude * kUp).y, -1.0, 1.0));
    }

    const Route& m_route;
    const Site& m_holes;
    Porter& m_porter;
    const Load& m_load;
    const std::vector<Doorway>& m_doorways;
    const Path& m_guide;
    Dice m_dice;
    PoseTree m_tree;
    std::optional<std::size_t> m_arrival;
    bool m_mayTilt = false;
};

}  // namespace

Scout::Scout(Route route, const Site& doorways, Porter& porter)
    : m_route(std::move(route)),
      m_holes(doorways),
      m_porter(porter),
      m_doorways(doorwaysOn(m_route, doorways, porter.load())) {}

Path Scout::simplified(const Path& path, Work budget) {
    return Searcher(m_route, m_holes, m_doorways, path, m_porter, 0).simplify(budget);
}

Search Scout::search(Work budget, const Path& guide) {
    return Searcher(m_route, m_holes, m_doorways, guide, m_porter, ++m_searches).run(budget);
}

}  // namespace clearspan::carrying
