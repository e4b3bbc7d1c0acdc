#include "core/edit/consequences.h"

#include <algorithm>

#include "core/derive/box_shape.h"
#include "core/edit/wall_graph.h"
#include "core/phrase.h"
#include "core/query/opening_fit.h"

namespace clearspan {
namespace {

/// Empty for an element that the changes added.
template <class Element>
std::optional<Element> formerly(const Plan& plan, const ChangeSet& changes, Id<Element> id) {
    const auto change = changes.of<Element>().find(id);
    return change != changes.of<Element>().end() ? change->second.before : plan[id];
}

CentreLine formerLine(const Plan& plan, const ChangeSet& changes, const Wall& former) {
    const auto pointOf = [&](const WallEnd& end) {
        return formerly(plan, changes, end.joint).value().position + end.offset;
    };
    return {pointOf(former.start), pointOf(former.finish), former.bulge};
}

std::set<WallId> wallsTouchedBy(const Plan& plan, const ChangeSet& changes) {
    std::set<WallId> walls;
    for (const auto& [id, change] : changes.of<Joint>()) {
        std::ranges::copy(plan.wallsAt(id), std::inserter(walls, walls.end()));
    }
    for (const auto& [id, change] : changes.of<Wall>()) {
        if (change.after) {
            walls.insert(id);
        }
    }
    return walls;
}

std::set<BoxId> piecesStruck(const Document& document, const ChangeSet& changes, const std::set<WallId>& walls) {
    constexpr double kScrape = 0.005;
    const Plan& plan = document.plan();
    const auto depthIn = [](const Polygon& piece, const CentreLine& line, double thickness) {
        return std::max(0.0, penetration(piece, rectangle((line.start() + line.end()) / 2.0, line.chordDirection(),
                                                          line.length(), thickness)));
    };
    std::set<BoxId> struck;
    for (const WallId wall : walls) {
        const std::optional<Wall> former = formerly(plan, changes, wall);
        if (!former || plan[wall].bulge != 0.0) {
            continue;
        }
        const Building& building = document.building();
        for (const ElementRef near : building.elementsWithin(building.boundsOf(ElementRef::of(wall)))) {
            const BoxId box{near.id};
            if (near.kind != ElementKind::Box || plan[box].parent || plan[box].use != BoxUse::Furniture ||
                plan[box].level != plan[wall].level || changes.of<Box>().contains(box)) {
                continue;
            }
            const Polygon piece = envelopeOf(plan, box).outline;
            if (depthIn(piece, plan.centreLine(wall), plan[wall].thickness) >
                depthIn(piece, formerLine(plan, changes, *former), former->thickness) + kScrape) {
                struck.insert(box);
            }
        }
    }
    return struck;
}

std::vector<RoomChange> changedRooms(const Building& building, LevelId level) {
    std::vector<std::pair<const Room*, double>> former;
    for (const Room& room : building.formerRooms()) {
        if (room.level == level) {
            former.emplace_back(&room, room.clear.area());
        }
    }
    std::vector<RoomChange> changed;
    for (const Room* now : building.freshRooms()) {
        if (now->level != level || former.empty()) {
            continue;
        }
        const double area = now->clear.area();
        const double before = std::ranges::min(former, {}, [&](const auto& old) {
                                  const bool isAlike = std::abs(old.second - area) < 1e-7;
                                  return std::tuple(old.first->tags != now->tags, !isAlike,
                                                    glm::distance(old.first->middle, now->middle));
                              }).second;
        if (std::abs(before - area) > 1e-6) {
            changed.push_back({now->title(), before, now->clear, now->middle});
        }
    }
    return changed;
}

std::set<OpeningId> openingsTouchedBy(const Plan& plan, const ChangeSet& changes, const std::set<WallId>& walls) {
    std::set<OpeningId> openings;
    for (const WallId wall : walls) {
        std::ranges::copy(plan.openingsIn(wall), std::inserter(openings, openings.end()));
    }
    for (const auto& [id, change] : changes.of<Opening>()) {
        if (change.after) {
            openings.insert(id);
        }
    }
    return openings;
}

/// For a sentence that may start with "the door". It is UTF-8, so only a letter from a to z is changed.
std::string withCapital(std::string sentence) {
    if (sentence[0] >= 'a' && sentence[0] <= 'z') {
        sentence[0] = static_cast<char>(sentence[0] - 'a' + 'A');
    }
    return sentence;
}

}  // namespace

Consequences consequencesOf(const Document& document, const ChangeSet& changes, LevelId level) {
    const Plan& plan = document.plan();
    const std::set<WallId> walls = wallsTouchedBy(plan, changes);
    Consequences result{changedRooms(document.building(), level), {}, piecesStruck(document, changes, walls)};
    for (const OpeningId id : openingsTouchedBy(plan, changes, walls)) {
        const std::optional<Opening> opening = formerly(plan, changes, id);
        if (!opening || plan[plan[id].wall].level != level) {
            continue;
        }
        const Wall wall = formerly(plan, changes, opening->wall).value();
        const CentreLine before = formerLine(plan, changes, wall);
        const CentreLine host = plan.centreLine(plan[id].wall);
        const Vec2 moved = centreOf(plan, id) - before.pointAt(opening->position);
        const bool oneEndStayed =
            std::min(glm::distance(host.start(), before.start()), glm::distance(host.end(), before.end())) < 1e-6;
        if (oneEndStayed && glm::length(moved) > 1e-4 && std::abs(cross(moved, before.chordDirection())) < 1e-6) {
            result.slides.push_back({id, glm::length(moved)});
        }
    }
    return result;
}

std::string describeSideEffects(const Document& document, const Consequences& consequences) {
    const Plan& plan = document.plan();
    std::vector<std::string> sentences = document.remarks();
    for (const OpeningSlide& slide : consequences.slides) {
        sentences.push_back(phrase("%1 slides %2 along its wall.", describeOpening(plan[slide.opening]),
                                   formatLength(slide.metres, plan.units())));
    }
    if (!consequences.struck.empty()) {
        sentences.push_back(counted(consequences.struck.size(), "A wall runs into %n piece of furniture.",
                                    "A wall runs into %n pieces of furniture."));
    }
    std::string text;
    for (const std::string& sentence : sentences) {
        text += (text.empty() ? "" : " ") + withCapital(sentence);
    }
    return text;
}

}  // namespace clearspan
