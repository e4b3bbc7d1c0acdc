#include "core/io/dxf/plan_record.h"

#include <QByteArray>
#include <QList>
#include <QLocale>
#include <algorithm>
#include <map>
#include "core/base/error.h"
#include "core/derive/box_place.h"
#include "core/derive/box_shape.h"
#include "core/derive/stair_shape.h"
#include "core/io/export/excerpt.h"
#include "core/io/native/native.h"

namespace clearspan::dxf {

namespace {

/// A stair that starts less far below the floor is a few steps, and needs no well.
constexpr double kLeastClimb = 0.5;
constexpr double kFurthestRecorded = 1e6;
/// The facets of a thicker or rounder wall take minutes to unite.
constexpr double kThickestRecorded = 20.0;
constexpr double kRoundestRecorded = 1e3;

using Numbers = std::vector<double>;

template <class Enum>
double numberOf(Enum value) {
    return static_cast<double>(static_cast<int>(value));
}

std::string lineOf(const char* kind, const Numbers& numbers) {
    QByteArray line(kind);
    for (const double number : numbers) {
        line += ' ' + QByteArray::number(number, 'g', QLocale::FloatingPointShortest);
    }
    return line.toStdString();
}

/// A model, or a repeater's parts, would not fit in a line. The plain stair has the same well.
std::string stairLine(const Plan& plan, BoxId id, double floor) {
    const Box& stair = plan[id];
    const Block block = blockOf(plan, id);
    const Vec3 foot = block.at({0.5, 0.0, 0.5});
    const Vec3 across = block.at({1.0, 0.0, 0.5}) - foot;
    const auto shape = stair.repeater ? 0 : std::ranges::find(kStairShapes, stair.shape) - kStairShapes.begin();
    Numbers numbers{foot.x,
                    foot.y - floor,
                    foot.z,
                    block.size.x,
                    block.size.y,
                    block.size.z,
                    angleOf(onPlan(across)),
                    static_cast<double>(shape),
                    numberOf(stair.mirrored),
                    stair.flights.value_or(Flights{}).width,
                    stair.flights ? numberOf(stair.flights->steps) : 0.0};
    if (const std::optional<Flights>& flights = stair.flights) {
        append(numbers,
               Numbers{numberOf(flights->endsAtFloor), numberOf(flights->winders), flights->wellWidth.value_or(0.0),
                       flights->wellLength.value_or(0.0), flights->wellInset, flights->narrowEnd});
    }
    return lineOf("stair", numbers);
}

/// The level's roofs and members, in as many lines as they need. One with a model is left to the underlay.
std::vector<std::string> structureLines(const Plan& plan, LevelId level) {
    constexpr qsizetype kLongestLine = 240;
    Plan excerpt = excerptOf(plan, level);
    putRoofsIn(excerpt, plan);
    for (const auto& [id, box] : plan.allOn<Box>(level)) {
        if (isMember(box.use) && !box.appearance && !box.parent && !box.repeater) {
            excerpt.put(id, box);
        }
    }
    std::vector<std::string> lines;
    if (!excerpt.all<Roof>().empty() || !excerpt.all<Box>().empty()) {
        const QByteArray text = QByteArray::fromStdString(textOfExcerpt(excerpt)).toBase64();
        for (qsizetype at = 0; at < text.size(); at += kLongestLine) {
            lines.push_back("structure " + text.mid(at, kLongestLine).toStdString());
        }
    }
    return lines;
}

/// Takes the numbers of a line in turn, and throws an Error for one that is missing or out of range.
class Fields {
public:
    explicit Fields(const std::string& line) : m_words(QByteArray::fromStdString(line).split(' ')) {}

    const QByteArray& kind() const { return m_words.front(); }

    double number(double largest = kFurthestRecorded) {
        bool isNumber = false;
        const double value = m_words.value(++m_taken).toDouble(&isNumber);
        require(isNumber && std::abs(value) <= largest);
        return value;
    }

    /// Earlier exports have shorter lines.
    bool hasMore() const { return m_taken + 1 < m_words.size(); }
    QByteArray word() { return m_words.value(++m_taken); }
    Vec2 point() { return Vec2{number(), number()}; }

    /// From zero to below `count`.
    std::size_t index(std::size_t count) {
        const double value = number();
        require(value >= 0.0 && value < static_cast<double>(count));
        return static_cast<std::size_t>(value);
    }

    bool flag() { return index(2) == 1; }

    static void require(bool isSound) {
        if (!isSound) {
            throw Error(std::string(kPlanRecordHeading));
        }
    }

private:
    QList<QByteArray> m_words;
    qsizetype m_taken = 0;
};

class RecordReader {
public:
    explicit RecordReader(Fields level)
        : m_level(m_plan.add(Level{phrase("Ground floor"), 0.0, level.number(), level.number()})) {}

    void add(Fields fields) {
        if (fields.kind() == "joint") {
            m_joints.push_back(m_plan.add(Joint{fields.point()}));
        } else if (fields.kind() == "wall") {
            Wall wall{m_level,
                      endIn(fields),
                      endIn(fields),
                      fields.number(kThickestRecorded),
                      fields.number(kRoundestRecorded),
                      fields.number()};
            wall.use = fields.hasMore() ? static_cast<WallUse>(fields.index(kWallUseNames.size())) : wall.use;
            wall.taper = fields.hasMore() ? fields.number(kSteepestTaper) : 0.0;
            if (fields.hasMore()) {
                wall.type = static_cast<WallType>(fields.index(kWallTypeNames.size()));
                wall.reveal = fields.number();
            }
            m_walls.push_back(m_plan.add(wall));
        } else if (fields.kind() == "opening") {
            Opening opening{m_walls[fields.index(m_walls.size())],
                            static_cast<OpeningKind>(fields.index(kOpeningKindNames.size())),
                            "",
                            fields.number(),
                            fields.number(),
                            fields.number(),
                            fields.number(),
                            fields.flag() ? End::Finish : End::Start,
                            fields.flag() ? Side::Right : Side::Left};
            if (fields.hasMore()) {
                opening.leaves = static_cast<Leaves>(fields.index(kLeavesNames.size()));
                opening.arch = fields.number();
                opening.splay = fields.number();
                opening.depth = fields.number();
            }
            m_plan.add(opening);
        } else if (fields.kind() == "structure") {
            m_structure += fields.word();
        } else if (fields.kind() == "room") {
            RoomTag tag{
                .level = m_level, .point = fields.point(), .hasFloor = fields.flag(), .hasCeiling = fields.flag()};
            if (const double ceiling = fields.number(); ceiling > 0.0) {
                tag.ceilingHeight = ceiling;
            }
            tag.floorHeight = fields.hasMore() ? fields.number() : 0.0;
            if (fields.hasMore()) {
                tag.skirting = Skirting{fields.number(), fields.number()};
            }
            m_plan.add(tag);
        } else {
            Fields::require(fields.kind() == "stair");
            addStair(fields);
        }
    }

    /// The reader of plans knows what a sound one is.
    Plan finish() {
        if (const std::optional<Plan> excerpt =
                m_structure.isEmpty() ? std::nullopt : excerptIn(QByteArray::fromBase64(m_structure).toStdString())) {
            addRoofsOf(*excerpt, m_plan, m_level);
            for (auto [id, member] : excerpt->all<Box>()) {
                Fields::require(!member.parent && !member.repeater);
                member.level = m_level;
                m_plan.add(member);
            }
        }
        Fields::require(!readNative(writeNative(m_plan)).has(NoticeKind::Omission));
        return std::move(m_plan);
    }

private:
    WallEnd endIn(Fields& fields) const {
        return {m_joints[fields.index(m_joints.size())], fields.point(), fields.number()};
    }

    void addStair(Fields& fields) {
        Box stair{.level = m_level,
                  .name = phrase("Stair"),
                  .position = Vec3{fields.number(), fields.number(), fields.number()},
                  .size = Vec3{fields.number(), fields.number(), fields.number()},
                  .angle = fields.number(),
                  .shape = std::string(kStairShapes.at(fields.index(kStairShapes.size()))),
                  .mirrored = fields.flag()};
        Flights flights{fields.number(), static_cast<std::uint32_t>(fields.index(1000))};
        if (fields.hasMore()) {
            flights.endsAtFloor = fields.flag();
            flights.winders = static_cast<std::uint32_t>(fields.index(1000));
            for (std::optional<double>* size : {&flights.wellWidth, &flights.wellLength}) {
                const double typed = fields.number();
                *size = typed > 0.0 ? std::optional(typed) : std::nullopt;
            }
            flights.wellInset = fields.number();
            flights.narrowEnd = fields.number();
        }
        if (flights.steps > 0) {
            stair.flights = flights;
        }
        m_plan.add(stair);
    }

    Plan m_plan;
    LevelId m_level;
    std::vector<JointId> m_joints;
    std::vector<WallId> m_walls;
    QByteArray m_structure;
};

}  // namespace

std::vector<BoxId> stairsUpTo(const Plan& plan, LevelId level) {
    const double floor = plan[level].elevation;
    std::vector<BoxId> stairs;
    for (const auto& [id, box] : plan.all<Box>()) {
        if (isStair(box) && box.use == BoxUse::Furniture) {
            const Prism envelope = envelopeOf(plan, id);
            if (envelope.bottom + kLeastClimb < floor &&
                envelope.top.height > floor - plan[level].floorThickness + kTolerance) {
                stairs.push_back(id);
            }
        }
    }
    return stairs;
}

std::vector<std::string> planRecordOf(const Plan& plan, const Building& building, LevelId level) {
    std::vector<std::string> lines{std::string(kPlanRecordHeading),
                                   lineOf("level", {plan[level].height, plan[level].floorThickness})};
    std::map<JointId, double> joints;
    std::map<WallId, double> walls;
    for (const auto& [id, wall] : plan.allOn<Wall>(level)) {
        Numbers numbers;
        for (const WallEnd& end : {wall.start, wall.finish}) {
            const auto [joint, isNew] = joints.try_emplace(end.joint, static_cast<double>(joints.size()));
            if (isNew) {
                lines.push_back(lineOf("joint", {plan[end.joint].position.x, plan[end.joint].position.y}));
            }
            numbers.insert(numbers.end(), {joint->second, end.offset.x, end.offset.y, end.height});
        }
        numbers.insert(numbers.end(), {wall.thickness, wall.bulge, wall.base, numberOf(wall.use), wall.taper,
                                       numberOf(wall.builtType()), wall.reveal});
        walls.emplace(id, static_cast<double>(walls.size()));
        lines.push_back(lineOf("wall", numbers));
    }
    for (const auto& [id, each] : plan.all<Opening>()) {
        if (walls.contains(each.wall)) {
            lines.push_back(lineOf("opening", {walls.at(each.wall), numberOf(each.kind), each.position, each.width,
                                               each.height, each.sill, numberOf(each.hinge), numberOf(each.swing),
                                               numberOf(each.leaves), each.arch, each.splay, each.depth}));
        }
    }
    for (const auto& [id, tag] : plan.all<RoomTag>()) {
        const bool isPlain =
            tag.hasFloor && tag.hasCeiling && !tag.ceilingHeight && tag.floorHeight == 0.0 && !tag.skirting;
        const std::optional<RoomId> room =
            tag.level == level && !isPlain ? building.roomAt(level, tag.point) : std::nullopt;
        if (room && building[*room].tags.front() == id) {
            Numbers numbers{tag.point.x,
                            tag.point.y,
                            numberOf(tag.hasFloor),
                            numberOf(tag.hasCeiling),
                            tag.ceilingHeight.value_or(0.0),
                            tag.floorHeight};
            append(numbers, tag.skirting ? Numbers{tag.skirting->height, tag.skirting->thickness} : Numbers());
            lines.push_back(lineOf("room", numbers));
        }
    }
    for (const BoxId stair : stairsUpTo(plan, level)) {
        lines.push_back(stairLine(plan, stair, plan[level].elevation));
    }
    append(lines, structureLines(plan, level));
    return lines;
}

std::optional<Plan> planIn(const std::vector<std::string>& record) {
    if (record.size() < 2) {
        return std::nullopt;
    }
    try {
        RecordReader reader{Fields(record[1])};
        std::for_each(record.begin() + 2, record.end(), [&](const std::string& line) { reader.add(Fields(line)); });
        return reader.finish();
    } catch (const Error&) {
        return std::nullopt;
    }
}

}  // namespace clearspan::dxf
