#include "core/edit/consequences.h"

#include <algorithm>

#include "core/edit/wall_graph.h"
#include "core/query/opening_fit.h"

namespace clearspan {

LevelSnapshot::LevelSnapshot(const Plan& plan, const Building& building, LevelId level) : m_level(level) {
    for (const auto& [id, room] : building.rooms()) {
        if (room.level == level) {
            m_rooms.emplace(id, room);
        }
    }
    for (const auto& [id, opening] : plan.all<Opening>()) {
        if (plan[opening.wall].level == level) {
            m_openings.emplace(id, Hosted{centreOf(plan, id), plan.centreLine(opening.wall)});
        }
    }
}

Consequences LevelSnapshot::compare(const Plan& plan, const Building& building) const {
    // A room that is rebuilt has a new id.
    std::vector<const Room*> replaced;
    for (const auto& [id, room] : m_rooms) {
        if (!building.rooms().contains(id)) {
            replaced.push_back(&room);
        }
    }
    Consequences result;
    for (const auto& [id, room] : building.rooms()) {
        if (room.level != m_level || m_rooms.contains(id) || replaced.empty()) {
            continue;
        }
        const Room& now = room;
        const Room* before = std::ranges::min(replaced, {}, [&](const Room* old) {
            const bool isAlike = std::abs(old->clear.area() - now.clear.area()) < 1e-7;
            return std::tuple(old->tags != now.tags, !isAlike, glm::distance(old->middle, now.middle));
        });
        if (std::abs(before->clear.area() - room.clear.area()) > 1e-6) {
            result.rooms.push_back({room.title(), before->clear.area(), room.clear, room.middle});
        }
    }
    for (const auto& [id, before] : m_openings) {
        if (!plan.has(id)) {
            continue;
        }
        const CentreLine host = plan.centreLine(plan[id].wall);
        const Vec2 moved = centreOf(plan, id) - before.centre;
        const bool oneEndStayed = std::min(glm::distance(host.start(), before.host.start()),
                                           glm::distance(host.end(), before.host.end())) < 1e-6;
        if (oneEndStayed && glm::length(moved) > 1e-4 && std::abs(cross(moved, before.host.chordDirection())) < 1e-6) {
            result.slides.push_back({id, glm::length(moved)});
        }
    }
    return result;
}

std::string describeSideEffects(const Document& document, const Consequences& consequences) {
    const Plan& plan = document.plan();
    std::vector<std::string> sentences = document.remarks();
    for (const OpeningSlide& slide : consequences.slides) {
        sentences.push_back(describeOpening(plan[slide.opening]) + " slides " +
                            formatLength(slide.metres, plan.units()) + " along its wall.");
    }
    std::string text;
    for (std::string& sentence : sentences) {
        sentence[0] = static_cast<char>(std::toupper(sentence[0]));
        text += (text.empty() ? "" : " ") + sentence;
    }
    return text;
}

}  // namespace clearspan
