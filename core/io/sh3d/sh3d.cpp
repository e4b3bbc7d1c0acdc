#include "core/io/sh3d/sh3d.h"

#include <algorithm>
#include <map>
#include "core/base/error.h"
#include "core/base/phrase.h"
#include "core/io/import/assembly.h"
#include "core/io/import/rooms.h"
#include "core/io/sh3d/annotations.h"
#include "core/io/sh3d/ceilings.h"
#include "core/io/sh3d/furniture.h"
#include "core/io/sh3d/levels.h"
#include "core/io/sh3d/own_pieces.h"

namespace clearspan {

namespace {

using sh3d::Node;

Node homeIn(const Unzipped& archive, Report& report) {
    const auto read = [](const std::string& name, std::string_view bytes, bool isCut) {
        return (name == "Home" ? sh3d::readSerialisedHome : sh3d::readHomeXml)(bytes, isCut);
    };
    for (const char* name : {"Home.xml", "Home"}) {
        if (archive.entries.contains(name)) {
            if (archive.isDamaged) {
                report.say(
                    NoticeKind::Damage,
                    phrase("The file is damaged or cut short. The plan in it is whole, but models and pictures may be "
                           "missing."));
            }
            return read(name, archive.entries.at(name).bytes(), false);
        }
    }
    if (archive.cutName == "Home.xml" || archive.cutName == "Home") {
        Node home = read(archive.cutName, archive.cutBytes, true);
        if (std::ranges::any_of(home.children,
                                [](const Node& node) { return node.kind == "wall" || sh3d::isFurniture(node); })) {
            report.say(
                NoticeKind::Damage,
                phrase("The file is cut short, and only the first part of the plan could be saved. Walls, rooms and "
                       "furniture may be missing."));
            return home;
        }
    }
    throw Error(archive.isDamaged ? phrase("The zip archive is damaged or cut short, and nothing of the plan is left.")
                                  : phrase("The zip archive holds no Sweet Home 3D home."));
}

class Importer {
public:
    Importer(const Unzipped& archive, Report& report)
        : m_report(report),
          m_home(homeIn(archive, report)),
          m_content(archive, report),
          m_wallHeight(m_home.length("wallHeight", 2.5)) {}

    Plan run() {
        const std::string lastLayer = sh3d::lastLayerOf(m_home);
        sh3d::dropHiddenLayers(m_home, m_report);
        m_levels = sh3d::addLevels(m_plan, m_home, m_report);
        if (m_levels.empty()) {
            levelOf({});
        }
        std::vector<LooseWall> walls;
        std::vector<SourceRoom> rooms;
        std::map<std::size_t, const Node*> onLastLayer;
        for (const Node& node : m_home.children) {
            if (node.kind == "wall") {
                sh3d::readOrLeaveOut(m_report, [&] { walls.push_back(wallOf(node)); });
            } else if (node.kind == "room") {
                sh3d::readOrLeaveOut(m_report, [&] {
                    rooms.push_back(roomOf(node));
                    if (node.text("level") == lastLayer) {
                        onLastLayer[rooms.size() - 1] = &node;
                    }
                });
            }
        }
        sh3d::Ceilings ceilings(m_plan, m_plan.levelsUpward().back(), walls);
        for (const auto& [index, node] : onLastLayer) {
            ceilings.settle(rooms[index], node->flag("ceilingFlat", false));
        }
        addHealedWalls(m_plan, walls, m_report);
        const LevelHeights wallHeights(m_plan);
        std::vector<sh3d::CutOut> cutOuts;
        for (std::size_t i = 0; i < m_home.children.size(); ++i) {
            m_report.step(term("Reading furniture"), i, m_home.children.size());
            if (const Node& node = m_home.children[i]; sh3d::isFurniture(node)) {
                append(cutOuts, sh3d::addFurniture(m_plan, wallHeights, levelOf(node), node, m_content, m_report));
            }
        }
        addAnnotations();
        const bool isOwn = std::ranges::any_of(m_home.children, [](const Node& node) {
            return node.kind == "property" && node.text("name") == sh3d::kOwnHomeProperty;
        });
        for (SourceRoom& room : rooms) {
            room.isVoid = isOwn && !room.tag.hasFloor && room.tag.name.empty();
        }
        append(rooms, voidsOf(cutOuts, rooms));
        const Building untagged =
            importRooms(m_plan, rooms, m_report, isOwn ? Neighbours::AlwaysApart : Neighbours::ApartIfNamed);
        ceilings.addShapes(m_plan, untagged);
        return std::move(m_plan);
    }

private:
    /// What names no level stands at height zero.
    LevelId levelOf(const Node& node) {
        const std::string id = node.text("level");
        if (!m_levels.contains(id)) {
            if (!id.empty()) {
                throw Error(phrase("%1 refers to the level \"%2\", which the home does not define.",
                                   sh3d::describePlace(node.line), id));
            }
            const auto ground =
                std::ranges::find(m_plan.all<Level>(), 0.0, [](const auto& entry) { return entry.second.elevation; });
            m_levels[id] =
                ground != m_plan.all<Level>().end()
                    ? ground->first
                    : m_plan.add(Level{.name = phrase("Ground floor"), .height = std::max(m_wallHeight, 0.001)});
        }
        return m_levels.at(id);
    }

    FaceFinish faceOf(const Node& wall, const std::string& side) {
        FaceFinish face{wall.colour((side + "SideColor").c_str()),
                        m_content.textureOf(wall.child("texture", (side + "SideTexture").c_str()))};
        if (const Node* board = wall.child("baseboard", (side + "SideBaseboard").c_str())) {
            sh3d::readOrLeaveOut(m_report, [&] {
                face.skirting = {std::clamp(board->length("height"), 0.0, kSizeOrZero.most),
                                 std::clamp(board->length("thickness"), 0.0, kSizeOrZero.most)};
            });
        }
        return face;
    }

    LooseWall wallOf(const Node& node) {
        const Vec2 from = node.point("xStart", "yStart");
        const double height = node.length("height", m_wallHeight);
        return {{.level = levelOf(node),
                 .start = {.height = height},
                 .finish = {.height = node.length("heightAtEnd", height)},
                 .thickness = node.length("thickness"),
                 .bulge = std::tan(node.number("arcExtent", 0.0, 6.24) / 4.0),
                 .left = faceOf(node, "left"),
                 .right = faceOf(node, "right")},
                from,
                node.point("xEnd", "yEnd")};
    }

    SourceRoom roomOf(const Node& node) {
        SourceRoom room{{.level = levelOf(node),
                         .name = node.text("name"),
                         .floorColour = node.colour("floorColor"),
                         .hasFloor = node.flag("floorVisible", true),
                         .hasCeiling = node.flag("ceilingVisible", true),
                         .floorTexture = m_content.textureOf(node.child("texture", "floorTexture")),
                         .ceilingColour = node.colour("ceilingColor"),
                         .ceilingTexture = m_content.textureOf(node.child("texture", "ceilingTexture"))}};
        for (const Node& point : node.children) {
            if (point.kind == "point") {
                room.outline.push_back(point.point("x", "y"));
            }
        }
        return room;
    }

    /// The holes that stairs cut in the floors of those rooms.
    std::vector<SourceRoom> voidsOf(const std::vector<sh3d::CutOut>& cutOuts,
                                    const std::vector<SourceRoom>& rooms) const {
        std::vector<SourceRoom> voids;
        for (const auto& [id, level] : m_plan.all<Level>()) {
            std::vector<Polygon> holes;
            for (const sh3d::CutOut& cut : cutOuts) {
                if (cut.heights.from < level.elevation &&
                    cut.heights.to > level.elevation - level.floorThickness - kHair) {
                    append(holes, cut.rings);
                }
            }
            std::vector<Polygon> floors;
            for (const SourceRoom& room : rooms) {
                if (!holes.empty() && room.tag.level == id && room.tag.hasFloor && room.outline.size() >= 3) {
                    floors.push_back(signedArea(room.outline) > 0.0
                                         ? room.outline
                                         : Polygon(room.outline.rbegin(), room.outline.rend()));
                }
            }
            for (Region& hole : filtered(sharedBy(holes, floors), isRoomSized)) {
                voids.push_back({.tag = {.level = id, .hasFloor = false, .hasCeiling = false},
                                 .outline = std::move(hole.outline),
                                 .isVoid = true});
            }
        }
        return voids;
    }

    void addAnnotations() {
        const bool needsTape = m_home.child("dimensionLine") != nullptr;
        const Building building = needsTape ? Building(m_plan) : Building();
        for (const Node& node : m_home.children) {
            if (node.kind == "level" && node.child("backgroundImage") != nullptr) {
                sh3d::addAnnotation(m_plan, building, m_levels.at(node.text("id")), *node.child("backgroundImage"),
                                    m_content, m_report);
            } else {
                const auto level = m_levels.find(node.text("level"));
                sh3d::addAnnotation(m_plan, building,
                                    level != m_levels.end() ? level->second : m_plan.levelsUpward().front(), node,
                                    m_content, m_report);
            }
        }
    }

    Report& m_report;
    Node m_home;
    sh3d::Content m_content;
    double m_wallHeight;
    Plan m_plan;
    std::map<std::string, LevelId> m_levels;
};

}  // namespace

LoadedPlan importSweetHome(std::string_view bytes, const Progress& progress) {
    Report report(progress);
    report.step(term("Unpacking"));
    const Unzipped archive = unzip(bytes);
    Plan plan = Importer(archive, report).run();
    return {std::move(plan), report.notices()};
}

}  // namespace clearspan
