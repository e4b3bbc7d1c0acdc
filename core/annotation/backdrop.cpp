#include "core/annotation/backdrop.h"

#include "core/dimension/element_dimensions.h"
#include "core/query/sight.h"

namespace clearspan {
namespace {

/// In pixels. No label fits on a smaller element.
constexpr double kSmallestOnScreen = 18.0;
/// In 3D, the layout leaves out a shorter dimension of anything but a room.
constexpr double kShortestDetail = 56.0;
/// Indoors, what is further off is in another room or too small to read.
constexpr double kSightIndoors = 15.0;

/// Keeps those of the selection's dimensions that `wanted` accepts.
void gather(std::vector<Dimension>& into, std::vector<Dimension> all, const std::string& likeness,
            const std::function<bool(const Dimension&)>& wanted) {
    for (Dimension& dimension : all) {
        if (wanted(dimension)) {
            dimension.selected = false;
            dimension.set = nullptr;  // it is edited by selecting its subject
            dimension.grips = {};
            dimension.likeness = likeness.empty() ? "" : likeness + " " + dimension.name;
            into.push_back(std::move(dimension));
        }
    }
}

bool isSize(const Dimension& dimension) { return dimension.rank == Rank::Size && !dimension.edges.empty(); }

/// A room's spans stand for its inner faces, so only outer ones have their length shown.
void gatherWall(std::vector<Dimension>& into, const Plan& plan, const Building& building, WallId id) {
    const CentreLine line = plan.centreLine(id);
    for (const Side side : {Side::Left, Side::Right}) {
        const Vec2 point = line.pointAt(line.length() / 2.0, leftward(side) * (plan[id].thickness / 2.0 + 0.01));
        const std::optional<WallFace> face = faceOf(plan, building, id, side, point);
        if (!face || std::ranges::min(face->walls) != id) {
            continue;
        }
        const LevelId level = plan[id].level;
        const bool isOuter = !building.roomAt(level, point);
        std::vector<Dimension> all = dimensionsOf(
            plan, building, {kKindOf<Wall>, id.value, level, atHeight(point, plan[level].elevation + 1.0), side});
        // On the ground in front of the house, the length is clear of the rooms.
        for (DimensionEdge& edge : all[0].edges) {
            edge.preference += edge.outwards.size() == 1 ? 1.0 : 0.0;
        }
        gather(into, all, "", [&](const Dimension& d) {
            return d.quantity == Quantity::Angle ? !isOuter && d.name == "corner left" && std::abs(d.value - 90.0) > 0.5
                                                 : (isOuter && d.name == "length") || d.name.ends_with("fireblock");
        });
        gather(into, all, "wall", [&](const Dimension& d) {
            return isSize(d) && d.name != "length" && (isOuter || d.name == "thickness");
        });
    }
}

std::vector<Dimension> mainSizes(const Plan& plan, const Building& building, ElementRef element) {
    const LevelId level = building.bodyOf(element)->level;
    Subject subject{element.kind, element.id, level, building.boundsOf(element).centre()};
    std::vector<Dimension> result;
    switch (element.kind) {
        case kKindOf<Wall>:
            gatherWall(result, plan, building, WallId{element.id});
            break;
        case kKindOf<Opening>:
            for (const Side side : {Side::Left, Side::Right}) {
                subject.side = side;
                gather(result, dimensionsOf(plan, building, subject), nameOf(plan[OpeningId{element.id}].kind), isSize);
            }
            break;
        case kKindOf<Box>:
            if (const Box& box = plan[BoxId{element.id}]; !box.parent && box.use == BoxUse::Furniture) {
                gather(result, dimensionsOf(plan, building, subject), "box " + box.name,
                       [](const Dimension& d) { return isSize(d) || d.name.ends_with("fireblock"); });
            }
            break;
        default:
            break;
        case kKindOf<Room>:
            const Room& room = building.rooms().at(RoomId{element.id});
            gather(result, dimensionsOf(plan, building, {kKindOf<Room>, 0, level, atHeight(room.middle, room.floor)}),
                   "", isSize);
            break;
    }
    return result;
}

bool isWorthALook(const Bounds& bounds, const Camera& camera) {
    const double radius = glm::length(bounds.size()) / 2.0;
    if (camera.isParallel()) {
        return 2.0 * radius / camera.scale >= kSmallestOnScreen &&
               camera.visiblePart(bounds.centre(), bounds.centre(), radius / camera.scale);
    }
    const double depth = camera.depthOf(bounds.centre());
    const double reach = radius / std::max(depth - radius, Camera::kNear) * camera.focalLength();
    return depth > -radius && 2.0 * reach >= kSmallestOnScreen &&
           (depth < radius + Camera::kNear || camera.visiblePart(bounds.centre(), bounds.centre(), 2.0 * reach));
}

/// A quick test that passes every dimension which the layout could draw.
bool mayHaveRoom(const Dimension& dimension, const Camera& camera) {
    const double needed = dimension.subject.is<Room>() || camera.isParallel() ? kSmallestOnScreen : kShortestDetail;
    return dimension.edges.empty() || std::ranges::any_of(dimension.edges, [&](const DimensionEdge& edge) {
               const std::optional<Pixel> from = camera.project(edge.from);
               const std::optional<Pixel> to = camera.project(edge.to);
               return !from || !to || glm::distance(*from, *to) >= needed;
           });
}

}  // namespace

std::vector<Dimension> dimensionsAround(const Plan& plan, const Building& building, LevelId level, Vec2 feet) {
    const std::optional<RoomId> id = building.roomAt(level, feet);
    if (!id) {
        return {};
    }
    const Room& room = building.rooms().at(*id);
    const Vec2 across = mainDirection(room.clear);
    std::vector<Dimension> result;
    for (const bool isWidth : {true, false}) {
        // Between skewed or curved walls every step has another span; the one through the middle stands for them.
        const Line line{feet, isWidth ? across : -leftOf(across)};
        const Interval band = steadyBand(room.clear, line);
        const Line middle{feet + leftOf(line.direction) * band.middle(), line.direction};
        const Vec2 point = band.length() > 0.6
                               ? middle.at(chordThrough(room.clear, middle).value_or(Interval{}).middle())
                               : room.middle;
        gather(result, dimensionsOf(plan, building, {kKindOf<Room>, 0, level, atHeight(point, room.floor)}, true), "",
               [&](const Dimension& d) { return (d.name == "length") != isWidth; });
    }
    for (Dimension& dimension : result) {
        dimension.edges[0].preference = -0.6;  // out in the room, it is the most in the way
    }
    return result;
}

std::vector<Dimension> Backdrop::inView(const Plan& plan, const Building& building, LevelId level, const Camera& camera,
                                        bool indoors, const std::vector<ElementRef>& selected) {
    std::vector<Dimension> result;
    for (const ElementRef element : building.elementsWithin(
             indoors ? Bounds::around(camera.eye, kSightIndoors) : partInView(camera, building.bounds().grown(1.0)))) {
        // Indoors, the room that one stands in speaks for its walls; on the plan, the chains do.
        const bool isLoose = element.is<Box>() || element.is<Opening>();
        if (building.bodyOf(element)->level != level || ((indoors || camera.isParallel()) && !isLoose) ||
            std::ranges::find(selected, element) != selected.end() ||
            !isWorthALook(building.boundsOf(element), camera)) {
            continue;
        }
        auto known = m_byElement.find(element);
        if (known == m_byElement.end()) {
            known = m_byElement.emplace(element, mainSizes(plan, building, element)).first;
        }
        std::ranges::copy_if(known->second, std::back_inserter(result),
                             [&](const Dimension& dimension) { return mayHaveRoom(dimension, camera); });
    }
    return result;
}

}  // namespace clearspan
