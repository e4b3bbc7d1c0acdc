#include "core/editor/cameras/walkthrough.h"

#include "core/query/walk.h"

namespace clearspan {
namespace {

constexpr double kWalkingSpeed = 1.6;  // metres a second
constexpr double kRunningSpeed = 3.6;
constexpr double kTurningSpeed = toRadians(100.0);
constexpr double kCrouchedEye = 0.85;
constexpr double kSwingSeconds = 0.4;
constexpr double kDoorOpensWithin = 1.3;
constexpr double kDoorShutsBeyond = 2.5;

}  // namespace

Walkthrough::Walkthrough(Vec3 feet, Vec2 heading, double eyeHeight)
    : m_feet(feet), m_yaw(std::atan2(heading.y, heading.x)), m_eyeLevel(feet.y + eyeHeight) {}

Camera Walkthrough::camera(Pixel viewport, double fov) const {
    const Vec3 eye = atHeight(onPlan(m_feet), m_eyeLevel);
    return {eye, eye + atHeight(heading() * std::cos(m_pitch), -std::sin(m_pitch)), fov, viewport};
}

void Walkthrough::look(Vec2 turn) {
    m_yaw += turn.x;
    m_pitch = std::clamp(m_pitch + turn.y, toRadians(-88.0), toRadians(88.0));
}

bool Walkthrough::advance(Document& document, const WalkInput& input, const WalkSettings& settings, double seconds) {
    // Half of the turn before the stride and half after, so that the path does not depend on the frame rate.
    look({input.turn * kTurningSpeed * seconds / 2.0, 0.0});
    Vec2 stride = heading() * input.forward - leftOf(heading()) * input.sideways;
    look({input.turn * kTurningSpeed * seconds / 2.0, 0.0});
    const double eyeHeight = input.crouch ? std::min(kCrouchedEye, settings.eyeHeight) : settings.eyeHeight;
    const bool striding = glm::length(stride) > 0.0;
    if (striding) {
        const double speed = (input.run ? kRunningSpeed : kWalkingSpeed) * (input.crouch ? 0.5 : 1.0);
        stride = glm::normalize(stride) * (speed * seconds);
        m_feet = walk(document.plan(), document.building(), m_feet, stride, {.height = eyeHeight + 0.1});
    }
    const double wanted = m_feet.y + eyeHeight;
    m_eyeLevel = wanted + (m_eyeLevel - wanted) * std::exp(-12.0 * seconds);
    m_eyeLevel = std::abs(m_eyeLevel - wanted) < 0.003 ? wanted : m_eyeLevel;
    const bool swinging = swingDoors(document, stride, seconds);
    return striding || swinging || input.turn != 0.0 || m_eyeLevel != wanted;
}

bool Walkthrough::swingDoors(Document& document, Vec2 stride, double seconds) {
    const Plan& plan = document.plan();
    const Vec3 waist = m_feet + kUp;
    for (const ElementRef near : document.building().elementsWithin(Bounds::around(waist, kDoorOpensWithin))) {
        const OpeningId door{near.id};
        if (near.is<Opening>() && plan[door].kind == OpeningKind::Door) {
            const OpeningPlace place = placeOf(plan, door);
            const Vec2 toDoor = place.centre - onPlan(m_feet);
            const bool heading = glm::dot(stride, toDoor) > 0.7 * glm::length(stride) * glm::length(toDoor) &&
                                 !m_setByHand.contains(door);
            const bool inDoorway = distanceTo(place.cutOutline(), onPlan(m_feet)) < 0.2;
            if (place.heights.contains(waist.y) &&
                (inDoorway || (heading && glm::length(toDoor) < kDoorOpensWithin + place.width / 2.0))) {
                m_doors[door] = true;
            }
        }
    }
    std::erase_if(m_doors, [&](const auto& entry) { return !plan.has(entry.first); });
    bool moving = false;
    for (auto& [door, opening] : m_doors) {
        if (glm::distance(placeOf(plan, door).centre, onPlan(m_feet)) > kDoorShutsBeyond + plan[door].width / 2.0) {
            opening = opening && m_setByHand.contains(door);
            if (!opening) {
                m_setByHand.erase(door);
            }
        }
        const double swing = document.building().doorSwing(door);
        if (swing != (opening ? 1.0 : 0.0)) {
            document.setDoorSwing(door, std::clamp(swing + (opening ? seconds : -seconds) / kSwingSeconds, 0.0, 1.0));
            moving = true;
        }
    }
    return moving;
}

void Walkthrough::toggleDoor(const Building& building, OpeningId door) {
    m_doors[door] = building.doorSwing(door) < 0.5;
    m_setByHand.insert(door);
}

void Walkthrough::shutDoors(Document& document) {
    for (const auto& [door, opening] : m_doors) {
        if (document.plan().has(door)) {
            document.setDoorSwing(door, 0.0);
        }
    }
    m_doors.clear();
}

void Walkthrough::stepClear(const Document& document) {
    const Vec3 feet =
        standingPlaceNear(document.plan(), document.building(), m_feet, {.height = m_eyeLevel - m_feet.y + 0.1});
    m_eyeLevel += feet.y - m_feet.y;
    m_feet = feet;
}

}  // namespace clearspan
