// Two rooms to renovate, and the sums of what a proposal does to them.
#pragma once

#include "core/edit/add_lining.h"
#include "core/edit/draw_walls.h"
#include "core/edit/elements.h"
#include "core/edit/wall_graph.h"
#include "core/io/native/native.h"
#include "core/sheets/quantities.h"
#include "tests/support/house.h"

namespace clearspan::test {

/// A kitchen of 4 × 3 m with its inner corner at the origin, and a hall of 2.9 × 3 m to the east of it. The partition
/// is 100 mm thick, the other walls 200 mm, and all are 2.5 m high.
class Renovating : public HouseTest {
protected:
    static constexpr Vec3 kEast{1.0, 0.0, 0.0};
    static constexpr Vec3 kSouth{0.0, 0.0, 1.0};
    static constexpr Vec3 kInKitchen{0.5, 2.3, 0.5};

    Renovating() {
        document.reset(emptyPlan({Unit::Millimetre, 0}));
        change([&](Transaction& t) { addRoom(t, level(), {.size = {7.0, 3.0}}, {0.2, 2.5}); });
        wall({4.05, -0.1}, {4.05, 3.1}, 0.1, 2.5);
        change([&](Transaction& t) {
            rename(t, ElementRef::of(t.building().roomAt(level(), {1.0, 1.0}).value()), "Kitchen");
            rename(t, ElementRef::of(t.building().roomAt(level(), {6.0, 1.0}).value()), "Hall");
        });
    }

    WallId wallAt(Vec2 point) const { return wallNearest(plan(), level(), point, 0.06).value(); }
    RoomId kitchen() const { return building().roomAt(level(), {1.0, 1.0}).value(); }

    Subject faceNear(Vec2 point) const { return faceToLine(plan(), building(), level(), point, 1.0).value(); }

    void line(Vec2 near, double thickness, const std::string& name = {}) {
        const Subject face = faceNear(near);
        change([&](Transaction& t) { addLining(t, face, thickness, name); });
    }

    void removeWallAt(Vec2 point) {
        const WallId id = wallAt(point);
        change([&](Transaction& t) { removeWalls(t, {id}); });
    }

    /// Makes the edit in the existing building, and comes back.
    void correct(const std::function<void()>& how) {
        const ProposalId open = document.openProposal();
        document.open({});
        how();
        document.open(open);
        expectEqualsRebuild(document);
    }

    double sumOf(WorkAction action, double Work::*size = &Work::area, WorkKind kind = WorkKind::Wall) const {
        double sum = 0.0;
        for (const Work& work : document.renovation()->works) {
            sum += work.action == action && work.kind == kind ? work.*size : 0.0;
        }
        return sum;
    }

    std::vector<Amount> amounts() const { return amountsOf(plan(), building(), document.renovation().get()); }

    double quantityOf(const std::string& room, const std::string& item) const {
        double sum = 0.0;
        for (const Amount& amount : amounts()) {
            sum += amount.room.ends_with(room) && amount.key.item == item ? amount.quantity : 0.0;
        }
        return sum;
    }

    void reopen() { document.reset(readNative(file()).plan); }
};

}  // namespace clearspan::test
