// A person walking through the building at true scale.
#pragma once

#include "core/document/document.h"
#include "core/editor/input.h"

namespace clearspan {

struct WalkSettings {
    double eyeHeight = 1.65;
    double fov = 65.0;  // vertical, in degrees
};

struct WalkerPose {
    Vec3 feet{};
    double yaw = 0.0;
    double pitch = 0.0;
    double eyeLevel = 0.0;

    bool operator==(const WalkerPose&) const = default;
};

class Walkthrough {
public:
    Walkthrough(Vec3 feet, Vec2 heading, double eyeHeight);

    WalkerPose pose() const { return {m_feet, m_yaw, m_pitch, m_eyeLevel}; }
    void take(const WalkerPose& pose) {
        m_feet = pose.feet;
        m_yaw = pose.yaw;
        m_pitch = pose.pitch;
        m_eyeLevel = pose.eyeLevel;
    }
    Vec3 feet() const { return m_feet; }
    Vec2 heading() const { return rotated({1.0, 0.0}, m_yaw); }
    Camera camera(Pixel viewport, double fov) const;

    void standAt(double eyeHeight) { m_eyeLevel = m_feet.y + eyeHeight; }

    /// In radians, to the right and downwards.
    void look(Vec2 turn);

    /// Walks for `seconds`, and swings the doors that are near. False once everything is at rest.
    bool advance(Document& document, const WalkInput& input, const WalkSettings& settings, double seconds);

    /// Opens a shut door or shuts an open one. It stays so until the walker has been away.
    void toggleDoor(const Building& building, OpeningId door);
    void shutDoors(Document& document);

    /// Steps clear when an edit has put something where the walker stands.
    void stepClear(const Document& document);

private:
    bool swingDoors(Document& document, Vec2 stride, double seconds);

    Vec3 m_feet;
    double m_yaw;
    double m_pitch = toRadians(8.0);
    double m_eyeLevel;  // follows the feet softly, so that stairs do not jolt
    /// Doors that are open or moving, and whether each is heading open.
    std::map<OpeningId, bool> m_doors;
    std::set<OpeningId> m_setByHand;
};

}  // namespace clearspan
