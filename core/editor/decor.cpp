#include "core/editor/decor.h"

#include "core/proposal/work_colours.h"
#include "core/query/room_finishes.h"

namespace clearspan {
namespace {

constexpr Colour kGrout{0x8F8C86};
constexpr double kNarrowestJoint = 0.003;
/// Two colours in one plane would show as stripes.
constexpr double kProud = 0.001;
constexpr std::size_t kMostJointsOnSurface = 6000;

Solid seenOnly(Prism prism, Role role, Colour colour) { return {std::move(prism), {}, role, Paint::plain(colour)}; }

std::vector<Polygon> stripsOf(const TileLayout& layout, const Tiling& tiling) {
    std::vector<Polygon> strips;
    for (const Polygon& joint : layout.joints.size() <= kMostJointsOnSurface ? layout.joints : std::vector<Polygon>()) {
        if (const double length = glm::distance(joint[0], joint[1]); length > kSliver) {
            strips.push_back(rectangle(middleOf(joint), (joint[1] - joint[0]) / length, length,
                                       std::max(tiling.joint, kNarrowestJoint)));
        }
    }
    return strips;
}

void addWallJoints(Body& body, const Plan& plan, const Building& building, const Room& room) {
    for (const RoomFace& face : facesOf(plan, building, room)) {
        for (const FacePanel& panel :
             face.isCurved() ? std::vector<FacePanel>() : panelsOf(plan, building, room, face)) {
            const Line line = face.tangentAt(0.0);
            const Frame frame{atHeight(line.point, room.floor),
                              {atHeight(line.direction, 0.0), kUp, atHeight(-leftOf(line.direction), 0.0)}};
            for (Polygon& strip : panel.tiling ? stripsOf(panel.layout(), *panel.tiling) : std::vector<Polygon>()) {
                body.solids.push_back(
                    seenOnly(extruded(frame, std::move(strip), {0.0, kProud / 2.0}), Role::Frame, kGrout));
            }
        }
    }
}

Body bodyOf(const Work& work, const WorkColours& colours) {
    Body body{work.level};
    const bool isOverhead = work.kind == WorkKind::Roof;
    // The top of a beam is drawn a little nearer than it is, and new work may stand where demolition is shown.
    const double lift = (work.action == WorkAction::Build ? 5.0 : 2.0) * kProud;
    for (const Prism& part : work.parts) {
        const std::vector<Region> grown = shrunk({part.outline}, -kProud);
        const Prism coat = Prism::between(grown.empty() ? part.outline : convexHull(grown[0].outline),
                                          part.underside().raised(-kProud), part.top.raised(lift));
        if (work.action == WorkAction::Demolish) {
            // Glass is faint, so it goes on twice.
            body.solids.insert(body.solids.end(), 2, seenOnly(coat, Role::Glass, colours.demolished));
        } else if (work.kind != WorkKind::Door && work.kind != WorkKind::Window) {
            body.solids.push_back(seenOnly(coat, isOverhead ? Role::Ceiling : Role::Frame, colours.built));
        }
    }
    return body;
}

bool hasTiling(const Plan& plan) {
    return std::ranges::any_of(std::views::values(plan.all<RoomTag>()),
                               [](const RoomTag& tag) { return tag.tiling.has_value(); }) ||
           std::ranges::any_of(std::views::values(plan.all<Wall>()),
                               [](const Wall& wall) { return wall.left.tiling || wall.right.tiling; });
}

Body jointsIn(const Plan& plan, const Building& building, const Room& room) {
    Body body{room.level};
    if (const std::optional<TileLayout> layout = floorLayoutOf(plan, room)) {
        for (Polygon& strip : stripsOf(*layout, leadingTag(plan, room).tiling.value())) {
            body.solids.push_back(
                seenOnly({std::move(strip), room.floor, {room.floor + kProud / 2.0}}, Role::Frame, kGrout));
        }
    }
    if (mayHaveWallTiles(plan, building, room)) {
        addWallJoints(body, plan, building, room);
    }
    return body;
}

}  // namespace

bool Decor::updateJoints(const Plan& plan, const Building& building) {
    const std::optional<std::vector<Bounds>> areas = building.rebuiltAreas().since(m_seen);
    if (!areas && !hasTiling(plan)) {
        return !std::exchange(m_joints, {}).empty();
    }
    bool hasChanged =
        std::erase_if(m_joints, [&](const auto& entry) { return !building.rooms().contains(entry.first); }) > 0;
    for (const RoomId id : areas ? building.withinAny<Room>(*areas, kSliver)
                                 : mapped<RoomId>(std::views::keys(building.rooms()), std::identity())) {
        hasChanged = m_joints.erase(id) > 0 || hasChanged;
        if (Body body = jointsIn(plan, building, building[id]); !body.solids.empty()) {
            m_joints[id] = std::move(body);
            hasChanged = true;
        }
    }
    return hasChanged;
}

std::shared_ptr<const std::vector<Body>> Decor::of(const Plan& plan, const Building& building,
                                                   const std::shared_ptr<const Renovation>& renovation) {
    const bool hasNewJoints = updateJoints(plan, building);
    if (std::exchange(m_renovation, renovation) != renovation || hasNewJoints) {
        std::vector<Body> bodies = mapped<Body>(std::views::values(m_joints), std::identity());
        for (const Work& work : renovation ? std::span(renovation->works) : std::span<const Work>()) {
            bodies.push_back(bodyOf(work, workColoursOf(plan)));
        }
        m_bodies = bodies.empty() ? nullptr : std::make_shared<const std::vector<Body>>(std::move(bodies));
    }
    return m_bodies;
}

}  // namespace clearspan
