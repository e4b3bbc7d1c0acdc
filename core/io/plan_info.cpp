#include "core/io/plan_info.h"

#include "core/derive/box_place.h"
#include "core/derive/wall_frame.h"

#include <nlohmann/json.hpp>
#include "core/derive/catalogue.h"
#include "core/schedule/marks.h"

namespace clearspan {
namespace {

using Json = nlohmann::ordered_json;

Json jsonOf(Vec3 point) { return {withoutNoise(point.x), withoutNoise(point.y), withoutNoise(point.z)}; }

Json membersInfo(const FrameSpec& spec) {
    const auto pairOf = [](Interval interval) { return Json{withoutNoise(interval.from), withoutNoise(interval.to)}; };
    Json members = Json::array();
    for (const Member& member : frameMembers(spec)) {
        members.push_back({{"kind", kMemberKindNames.at(static_cast<std::size_t>(member.kind))},
                           {"along", pairOf(member.patch.along)},
                           {"heights", pairOf(member.patch.heights)}});
    }
    return members;
}

Json wallInfo(const Plan& plan, const Building& building, WallId id, int level) {
    const Wall& wall = plan[id];
    Json outline = Json::array();
    for (const Vec2 corner : wallOutline(building, id)) {
        outline.push_back({withoutNoise(corner.x), withoutNoise(corner.y)});
    }
    Json info{{"id", id.value},
              {"level", level},
              {"thickness", wall.thickness},
              {"bottom", withoutNoise(plan[wall.level].elevation + wall.base)},
              {"top", withoutNoise(heightsOf(plan, id).to)},
              {"outline", outline}};
    if (const std::optional<WallFrame> frame = frameOf(plan, id); frame && continuousWalls(plan, id)[0] == id) {
        info["members"] = membersInfo(frame->spec);
    }
    return info;
}

Json boxInfo(const Plan& plan, BoxId id, int level) {
    const Box& box = plan[id];
    const Block block = blockOf(plan, id);
    const Rotation turn = box.parent ? block.frame.rotation() : Rotation{box.angle, box.tilt, box.roll};
    Json info{{"id", id.value},
              {"name", box.name},
              {"centre", jsonOf(block.centre())},
              {"size", jsonOf(block.size)},
              {"angle", turn.angle},
              {"tilt", turn.tilt},
              {"roll", turn.roll},
              {"level", level},
              {"parent", box.parent ? Json(box.parent.value) : Json()},
              {"hasModel", box.appearance.has_value()}};
    if (box.repeater) {
        const Rhythm rhythm = rhythmOf(plan, id);
        info["repeat"] = {{"template", box.repeater->item.value},
                          {"axis", nameOf(box.repeater->axis)},
                          {"count", rhythm.count},
                          {"spacing", rhythm.spacing}};
        if (box.repeater->style == RepeatStyle::StudWall) {
            info["members"] = membersInfo(studWallOf(plan, id));
        }
    }
    return info;
}

}  // namespace

std::string infoJson(const Plan& plan, const Building& building, const std::vector<std::string>& warnings) {
    Json info;
    for (const char* key : {"levels", "walls", "openings", "boxes", "rooms"}) {
        info[key] = Json::array();
    }
    std::map<LevelId, int> indexOf;
    for (const LevelId id : plan.levelsUpward()) {
        const int index = indexOf[id] = static_cast<int>(info["levels"].size());
        info["levels"].push_back(
            {{"name", plan[id].name}, {"elevation", plan[id].elevation}, {"height", plan[id].height}});
        for (const RoomId each : roomsOn(building, id)) {
            const Room& room = building.rooms().at(each);
            info["rooms"].push_back(
                {{"name", room.name}, {"level", index}, {"area", std::round(room.clear.area() * 1e7) / 1e7}});
        }
    }
    for (const auto& [id, wall] : plan.all<Wall>()) {
        info["walls"].push_back(wallInfo(plan, building, id, indexOf.at(wall.level)));
    }
    for (const auto& [id, opening] : plan.all<Opening>()) {
        const OpeningPlace place = placeOf(plan, id);
        info["openings"].push_back({{"id", id.value},
                                    {"wall", opening.wall.value},
                                    {"kind", nameOf(opening.kind)},
                                    {"centre", jsonOf(atHeight(place.centre, place.heights.middle()))},
                                    {"width", opening.width},
                                    {"height", opening.height},
                                    {"name", opening.name}});
    }
    for (const auto& [id, box] : plan.all<Box>()) {
        info["boxes"].push_back(boxInfo(plan, id, indexOf.at(box.level)));
    }
    info["warnings"] = warnings;
    return info.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string infoSummary(const Plan& plan, const Building& building) {
    std::string text = counted(plan.all<Level>().size(), "level", "levels") + ", " +
                       counted(plan.all<Wall>().size(), "wall", "walls") + ", " +
                       counted(plan.all<Opening>().size(), "opening", "openings") + ", " +
                       counted(plan.all<Box>().size(), "box", "boxes") + ", " +
                       counted(building.rooms().size(), "room", "rooms") + "\n";
    for (const LevelId id : plan.levelsUpward()) {
        text += "\n" + plan[id].name + ": floor at " + formatLength(plan[id].elevation, plan.units()) + ", " +
                formatLength(plan[id].height, plan.units()) + " high\n";
        for (const RoomId each : roomsOn(building, id)) {
            const Room& room = building.rooms().at(each);
            text += "  " + room.title() + ": " + formatArea(room.clear.area(), plan.units()) + "\n";
        }
    }
    return text;
}

std::string counted(std::size_t count, const std::string& one, const std::string& many) {
    return std::to_string(count) + " " + (count == 1 ? one : many);
}

std::string describeContents(const Plan& plan) {
    const auto openings = [&](OpeningKind kind) {
        return static_cast<std::size_t>(
            std::ranges::count(plan.all<Opening>(), kind, [](const auto& entry) { return entry.second.kind; }));
    };
    const auto named =
        std::ranges::count_if(plan.all<RoomTag>(), [](const auto& entry) { return !entry.second.name.empty(); });
    const auto pieces =
        std::ranges::count_if(plan.all<Box>(), [](const auto& entry) { return entry.second.shape != kGroupShape; });
    std::string text = "Read " + counted(plan.all<Level>().size(), "level", "levels") + ", " +
                       counted(plan.all<Wall>().size(), "wall", "walls");
    for (const auto& [count, one, many] : {std::tuple(openings(OpeningKind::Door), "door", "doors"),
                                           {openings(OpeningKind::Window), "window", "windows"},
                                           {openings(OpeningKind::Passage), "passage", "passages"},
                                           {named, "named room", "named rooms"},
                                           {pieces, "piece", "pieces"},
                                           {plan.all<Measurement>().size(), "dimension line", "dimension lines"},
                                           {plan.all<Note>().size(), "label", "labels"}}) {
        text += count > 0 ? ", " + counted(count, one, many) : "";
    }
    return text.replace(text.rfind(", "), 2, " and ") + ".";
}

}  // namespace clearspan
