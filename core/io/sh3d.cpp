#include "core/io/sh3d.h"

#include "core/derive/catalogue.h"
#include "core/edit/heal.h"
#include "core/edit/wall_graph.h"
#include "core/error.h"
#include "core/io/plan_info.h"
#include "core/io/sh3d_home.h"
#include "core/io/zip.h"

#include <QString>

namespace clearspan {
namespace {

using sh3d::HomePiece;

OpeningKind kindOf(const HomePiece& piece) {
    const QString words = QString::fromStdString(piece.catalogId + " " + piece.name);
    const auto mentions = [&](const char* word) { return words.contains(QLatin1String(word), Qt::CaseInsensitive); };
    if (mentions("window")) {
        return OpeningKind::Window;
    }
    if (mentions("frame") || mentions("hatch") || mentions("opening")) {
        return OpeningKind::Passage;
    }
    return mentions("door") || (piece.elevation < 0.15 && piece.size.y > 1.7) ? OpeningKind::Door : OpeningKind::Window;
}

class Importer {
public:
    explicit Importer(sh3d::Home home) : m_home(std::move(home)) {}

    LoadedPlan run() {
        addLevels();
        addWalls();
        for (const HomePiece& piece : m_home.pieces) {
            addPiece(piece);
        }
        std::map<LevelId, std::vector<sh3d::HomeRoom>> rooms;
        for (const sh3d::HomeRoom& room : m_home.rooms) {
            rooms[levelOf(room.level)].push_back(room);
        }
        note(sh3d::importRooms(m_plan, rooms), "room", "rooms", "Left out",
             " that overlapped others or had no floor space");
        const auto leftOut = [&](const char* element, const char* one, const char* many) {
            note(m_home.unread[element], one, many, "Left out");
        };
        leftOut("dimensionLine", "dimension line", "dimension lines");
        leftOut("label", "text label", "text labels");
        leftOut("polyline", "drawn line", "drawn lines");
        leftOut("backgroundImage", "background image", "background images");
        leftOut("texture", "texture", "textures");
        note(m_home.unread["baseboard"], "skirting board", "skirting boards", "Left out",
             "; the tape reads to the wall behind");
        LoadedPlan loaded{std::move(m_plan)};
        for (const Note& each : m_notes) {
            loaded.warnings.push_back(each.before + " " + counted(each.count, each.one, each.many) + each.after + ".");
        }
        return loaded;
    }

private:
    struct Note {
        std::size_t count;
        std::string one;
        std::string many;
        std::string before;
        std::string after;
    };

    /// Adds to a warning of the form "Left out 3 hidden pieces".
    void note(std::size_t count, const std::string& one, const std::string& many, const std::string& before,
              const std::string& after = "") {
        const auto same = std::ranges::find_if(
            m_notes, [&](const Note& n) { return n.one == one && n.before == before && n.after == after; });
        if (same != m_notes.end()) {
            same->count += count;
        } else if (count > 0) {
            m_notes.push_back({count, one, many, before, after});
        }
    }

    void addLevels() {
        std::ranges::stable_sort(m_home.levels, {},
                                 [](const sh3d::HomeLevel& l) { return std::pair(l.level.elevation, l.order); });
        for (sh3d::HomeLevel& level : m_home.levels) {
            level.level.height = std::max(level.level.height, 0.001);
            level.level.floorThickness = std::max(level.level.floorThickness, 0.001);
            m_levels[level.id] = m_plan.add(level.level);
        }
        if (m_levels.empty()) {
            levelOf("");
        }
    }

    /// What names no level stands at height zero.
    LevelId levelOf(const std::string& id) {
        if (!m_levels.contains(id)) {
            if (!id.empty()) {
                throw Error("Home.xml refers to the level \"" + id + "\", which it does not define.");
            }
            m_levels[id] = m_plan.add(Level{.name = "Ground floor", .height = std::max(m_home.wallHeight, 0.001)});
        }
        return m_levels.at(id);
    }

    void addWalls() {
        std::vector<WallId> added;
        for (const sh3d::HomeWall& wall : m_home.walls) {
            if (glm::distance(wall.start, wall.end) < kShortestWall || wall.thickness < 1e-5 ||
                std::max(wall.height, wall.heightAtEnd) < 1e-5 || std::min(wall.height, wall.heightAtEnd) < 0.0) {
                note(1, "wall", "walls", "Left out", " with no length, thickness or height");
                continue;
            }
            added.push_back(addLooseWall(m_plan,
                                         {.level = levelOf(wall.level),
                                          .start = {.height = wall.height},
                                          .finish = {.height = wall.heightAtEnd},
                                          .thickness = wall.thickness,
                                          .bulge = std::tan(wall.arcExtent / 4.0),
                                          .leftColour = wall.leftColour,
                                          .rightColour = wall.rightColour},
                                         wall.start, wall.end));
        }
        const HealReport report = joinWalls(m_plan, added);
        note(static_cast<std::size_t>(report.gapsClosed), "gap", "gaps", "Closed", " of under 1 cm between walls");
        note(static_cast<std::size_t>(report.cornersFilled), "corner", "corners", "Filled the notch in",
             " where two walls stopped short");
        note(static_cast<std::size_t>(report.duplicatesMerged), "stretch", "stretches", "Merged",
             " of wall that lay inside another wall");
    }

    void addPiece(const HomePiece& piece) {
        if (!piece.visible) {
            note(1, "hidden piece", "hidden pieces", "Left out");
            return;
        }
        if (piece.isDoorOrWindow && addOpening(piece)) {
            note(piece.cutsRectangle ? 0 : 1, "shaped opening", "shaped openings", "Squared off",
                 " to the full width and height");
            return;
        }
        Box box{levelOf(piece.level), piece.name, atHeight(piece.centre, piece.elevation),
                glm::max(piece.size, Vec3(1e-4))};
        // Sweet Home 3D stores a right angle in single precision.
        box.angle = std::round(toDegrees(piece.angle) * 1e4) / 1e4 + 0.0;
        box.colour = piece.colour;
        if (piece.isStaircase) {
            box.shape = kStairShape;
            note(1, "staircase", "staircases", "Drew", " straight, in the same space");
        } else if (piece.isDoorOrWindow) {
            note(1, "door or window that is in no wall", "doors or windows that are in no wall", "Made a box of");
        } else if (piece.tilted) {
            note(1, "tilted piece", "tilted pieces", "Boxed", " upright");
        } else {
            box.shape = shapeForName(piece.catalogId);
            box.shape = box.shape.empty() ? shapeForName(piece.name) : box.shape;
            note(1, "piece", "pieces", "Drew", " of furniture as simple shapes of the same size");
        }
        m_plan.add(box);
    }

    /// A door names no wall: it goes in the one, on any level, that it overlaps most.
    std::optional<WallId> hostFor(const Polygon& outline, Vec2 centre, Vec2 along, Interval heights) const {
        std::optional<WallId> best;
        double most = 1e-9;
        for (const LevelId level : m_plan.levelsUpward()) {
            for (const WallId id : m_plan.wallsNear(level, Bounds::of(outline, 0.0, 0.0))) {
                const CentreLine line = m_plan.centreLine(id);
                const Line tangent = line.tangentNear(centre);
                const Vec2 left = leftOf(tangent.direction);
                const double station = line.stationOf(centre);
                Polygon shared = outline;
                for (const HalfPlane& side : {HalfPlane{tangent.point + left * (m_plan[id].thickness / 2.0), left},
                                              HalfPlane{tangent.point - left * (m_plan[id].thickness / 2.0), -left},
                                              HalfPlane{tangent.at(-station), -tangent.direction},
                                              HalfPlane{tangent.at(line.length() - station), tangent.direction}}) {
                    shared = clipped(shared, side);
                }
                const double volume =
                    signedArea(shared) * heights.overlap({m_plan[level].elevation, m_plan.topOf(id).at(centre)});
                if (volume > most && std::abs(cross(along, tangent.direction)) < 0.35) {
                    most = volume;
                    best = id;
                }
            }
        }
        return best;
    }

    bool addOpening(const HomePiece& piece) {
        const sh3d::WallPart& part = piece.wallPart;
        const Vec2 along = rotated({1.0, 0.0}, piece.angle);
        const Vec2 front = -leftOf(along);
        const Vec2 rightward = piece.mirrored ? -along : along;
        const double width = withoutNoise(piece.size.x * part.width);
        const double height = withoutNoise(piece.size.y * part.height);
        const Vec2 middle = piece.centre + rightward * (piece.size.x * (part.left + part.width / 2.0 - 0.5));
        const Vec2 centre = middle + front * (piece.size.z * (part.distance + part.thickness / 2.0 - 0.5));
        const double sill =
            m_plan[levelOf(piece.level)].elevation + piece.elevation + piece.size.y * (1.0 - part.top - part.height);
        if (width < 1e-3 || height < 1e-3) {
            return false;
        }
        std::optional<WallId> host = hostFor(rectangle(centre, along, width, piece.size.z * part.thickness), centre,
                                             along, {sill, sill + height});
        host =
            host ? host : hostFor(rectangle(middle, along, width, piece.size.z), centre, along, {sill, sill + height});
        if (!host) {
            return false;
        }
        const CentreLine line = m_plan.centreLine(*host);
        const Vec2 wallDirection = line.tangentNear(centre).direction;
        const bool hingedAtStart = (piece.hinge.value_or(0.0) < 0.5) == (glm::dot(rightward, wallDirection) > 0.0);
        const bool swingsLeft = piece.opensToFront == (glm::dot(front, leftOf(wallDirection)) > 0.0);
        m_plan.add(Opening{*host, kindOf(piece), piece.name, withoutNoise(line.stationOf(centre)), width, height,
                           withoutNoise(sill - m_plan[m_plan[*host].level].elevation),
                           hingedAtStart ? End::Start : End::Finish, swingsLeft ? Side::Left : Side::Right});
        return true;
    }

    sh3d::Home m_home;
    Plan m_plan;
    std::map<std::string, LevelId> m_levels;
    std::vector<Note> m_notes;
};

}  // namespace

LoadedPlan importSweetHomeXml(const std::string& xml) { return Importer(sh3d::readHomeXml(xml)).run(); }

LoadedPlan importSweetHome(const std::string& archiveBytes) {
    if (const std::optional<std::string> xml = zipEntry(archiveBytes, "Home.xml")) {
        return importSweetHomeXml(*xml);
    }
    throw Error(zipEntry(archiveBytes, "Home") ? "It has no Home.xml, which Sweet Home 3D writes from version 5.3. "
                                                 "Open it in a current Sweet Home 3D and save it again."
                                               : "The zip archive holds no Sweet Home 3D home.");
}

}  // namespace clearspan
