// What the 3D view shows besides the building: the joints of tiles, and a proposal's changes in colour.
#pragma once

#include <vector>

#include "core/proposal/works.h"

namespace clearspan {

/// Bodies that are only seen. Nothing picks or measures them.
class Decor {
public:
    /// It is the same object until it changes, and null if there is none. `renovation` may be null.
    std::shared_ptr<const std::vector<Body>> of(const Plan& plan, const Building& building,
                                                const std::shared_ptr<const Renovation>& renovation);

private:
    /// Whether any have changed.
    bool updateJoints(const Plan& plan, const Building& building);

    RebuiltAreas::Mark m_seen;
    std::map<RoomId, Body> m_joints;
    std::shared_ptr<const Renovation> m_renovation;
    std::shared_ptr<const std::vector<Body>> m_bodies;
};

}  // namespace clearspan
