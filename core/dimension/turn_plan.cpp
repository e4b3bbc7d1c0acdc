#include "core/dimension/turn_plan.h"

#include "core/dimension/locks.h"

namespace clearspan {

Transform turnPlanLevel(Transaction& transaction, const Subject& face) {
    const Plan& plan = transaction.plan();
    const WallId wall{face.id};
    const Vec2 way = plan[wall].bulge != 0.0 ? plan.centreLine(wall).chordDirection()
                                             : plan.faceLine(wall, face.side, onPlan(face.point)).direction;
    const Transform turn{.pivot = withoutNoise(onPlan(transaction.building().bounds().centre())),
                         .degrees = -std::remainder(toDegrees(std::atan2(way.y, way.x)), 180.0)};
    if (std::abs(turn.degrees) > kTolerance) {
        carryLocks(transaction, transformBuilding(transaction, turn), turn);
    }
    return turn;
}

}  // namespace clearspan
