#include "core/io/sh3d/furniture.h"

#include <QString>
#include <algorithm>
#include <array>
#include "core/derive/box_place.h"
#include "core/derive/catalogue.h"
#include "core/io/import/assembly.h"

namespace clearspan::sh3d {

namespace {

/// A door or window that stands this near to the face of a wall was meant to be in it.
constexpr double kDoorReach = 0.03;

OpeningKind kindOf(const Node& piece) {
    const QString words = QString::fromStdString(piece.text("catalogId") + " " + piece.text("name"));
    const auto mentions = [&](const char* word) { return words.contains(QLatin1String(word), Qt::CaseInsensitive); };
    if (mentions("window")) {
        return OpeningKind::Window;
    }
    if (mentions("frame") || mentions("hatch") || mentions("opening")) {
        return OpeningKind::Passage;
    }
    return mentions("door") || (piece.length("elevation", 0.0) < 0.15 && piece.length("height") > 1.7)
               ? OpeningKind::Door
               : OpeningKind::Window;
}

/// Sweet Home 3D stores a right angle in single precision.
double angleOf(const Node& piece) { return std::round(toDegrees(piece.number("angle", 0.0, 1e4)) * 1e4) / 1e4 + 0.0; }

class Furnisher {
public:
    Furnisher(Plan& plan, LevelId level, Content& content, Report& report)
        : m_plan(plan), m_level(level), m_content(content), m_report(report) {}

    /// The boxes that it made, which stand on the level.
    std::vector<BoxId> add(const Node& node, bool isShown, std::size_t depth) {
        isShown = isShown && node.flag("visible", true);
        std::vector<BoxId> boxes;
        if (node.kind != "furnitureGroup") {
            m_report.tally(NoticeKind::Omission, isShown ? 0 : 1, "Left out %n hidden piece.",
                           "Left out %n hidden pieces.");
            if (isShown) {
                readOrLeaveOut(m_report, [&] { boxes = addPiece(node); });
            }
            return boxes;
        }
        for (const Node& child : node.children) {
            if (isFurniture(child)) {
                append(boxes, add(child, isShown, depth + 1));
            }
        }
        if (boxes.size() > 1 && depth + 1 < kDeepestNesting) {
            readOrLeaveOut(m_report, [&] { boxes = {group(node, boxes)}; });
        }
        return boxes;
    }

private:
    BoxId group(const Node& node, const std::vector<BoxId>& members) {
        Box whole{
            .level = m_level, .name = node.text("name"), .angle = angleOf(node), .shape = std::string(kGroupShape)};
        const Frame axes = Frame::turned({}, {whole.angle});
        Bounds extent;
        for (const BoxId member : members) {
            for (const Vec3 corner : localBlockOf(m_plan, member).corners()) {
                extent.add(axes.localPoint(corner));
            }
        }
        whole.position = withoutNoise(axes.point(atHeight(onPlan(extent.centre()), extent.low.y)));
        whole.size = glm::min(withoutNoise(extent.size()), 1e4);
        const BoxId id = m_plan.add(whole);
        for (const BoxId member : members) {
            m_plan.modify(member, [&](Box& box) {
                box.parent = id;
                box.position = withoutNoise(axes.localDirection(box.position - whole.position));
                box.angle = withoutNoise(box.angle - whole.angle);
            });
        }
        return id;
    }

    std::vector<BoxId> addPiece(const Node& piece) {
        const auto sizeOf = [&](const char* own, const char* inPlan) {
            return isTilted(piece) ? piece.length(inPlan, piece.length(own)) : piece.length(own);
        };
        Box box{m_level, piece.text("name"), atHeight(piece.point("x", "y"), piece.length("elevation", 0.0)),
                glm::max(Vec3(sizeOf("width", "widthInPlan"), sizeOf("height", "heightInPlan"),
                              sizeOf("depth", "depthInPlan")),
                         Vec3(kTouching)),
                angleOf(piece)};
        box.colour = piece.colour("color");
        box.appearance = m_content.appearanceOf(piece);
        box.mirrored = piece.flag("modelMirrored", false) && !isTilted(piece);

        if (piece.kind == "doorOrWindow" || piece.flag("doorOrWindow", false)) {
            if (addOpening(piece, box)) {
                return {};
            }
            m_report.tally(NoticeKind::Alteration, 1, "Made a box of %n door or window that is in no wall.",
                           "Made a box of %n doors or windows that are in no wall.");
        } else if (piece.has("staircaseCutOutShape")) {
            box.shape = kStairShape;
        } else if (isTilted(piece)) {
            m_report.tally(NoticeKind::Alteration, 1, "Measured %n tilted piece by the upright box round it.",
                           "Measured %n tilted pieces by the upright boxes round them.");
        } else {
            box.shape = shapeForName(piece.text("catalogId"));
            box.shape = box.shape.empty() ? shapeForName(box.name) : box.shape;
        }
        return {m_plan.add(box)};
    }

    /// The attributes that start with "wall" give the part that sits in the wall, in shares of the piece's size.
    bool addOpening(const Node& piece, const Box& box) {
        const auto share = [&](const char* name, double usual) { return piece.number(name, usual, 10.0); };
        const Vec2 along = rotated({1.0, 0.0}, piece.number("angle", 0.0));
        const Vec2 front = -leftOf(along);
        const Vec2 rightward = box.mirrored ? -along : along;
        const Vec2 middle = onPlan(box.position) +
                            rightward * (box.size.x * (share("wallLeft", 0.0) + share("wallWidth", 1.0) / 2.0 - 0.5));
        const double bottom = m_plan[m_level].elevation + box.position.y;
        const double sill = bottom + box.size.y * (1.0 - share("wallTop", 0.0) - share("wallHeight", 1.0));
        const Node* sash = piece.child("sash");
        LooseOpening loose{
            kindOf(piece),
            box.name,
            middle + front * (box.size.z * (share("wallDistance", 0.0) + share("wallThickness", 1.0) / 2.0 - 0.5)),
            sash == nullptr || sash->number("xAxis") < 0.5 ? rightward : -rightward,
            sash == nullptr || std::sin(sash->number("endAngle")) <= 0.0 ? front : -front,
            box.size.x * share("wallWidth", 1.0),
            box.size.z * share("wallThickness", 1.0),
            {sill, sill + box.size.y * share("wallHeight", 1.0)}};
        if (box.appearance) {
            const std::array edges{atHeight(rightward * box.size.x, 0.0), kUp * box.size.y,
                                   atHeight(front * box.size.z, 0.0)};
            loose.model = {*box.appearance, atHeight(onPlan(box.position), bottom) - (edges[0] + edges[2]) / 2.0,
                           edges};
            for (Material& material : loose.model->appearance.materials) {
                material = box.colour && material.opacity == 1.0 ? Material{*box.colour} : material;
            }
        }
        LooseOpening anyDepth = loose;
        anyDepth.centre = middle;
        anyDepth.depth = box.size.z;
        LooseOpening beside = anyDepth;
        beside.depth += 2.0 * kDoorReach;
        if (!addLooseOpening(m_plan, loose) && !addLooseOpening(m_plan, anyDepth) && !addLooseOpening(m_plan, beside)) {
            return false;
        }
        const bool isShaped = piece.has("cutOutShape") && piece.text("cutOutShape") != "M0,0 v1 h1 v-1 z";
        m_report.tally(NoticeKind::Alteration, isShaped ? 1 : 0,
                       "Squared off %n shaped opening to the full width and height.",
                       "Squared off %n shaped openings to the full width and height.");
        return true;
    }

    Plan& m_plan;
    LevelId m_level;
    Content& m_content;
    Report& m_report;
};

}  // namespace

bool isFurniture(const Node& node) {
    return node.kind == "pieceOfFurniture" || node.kind == "doorOrWindow" || node.kind == "light" ||
           node.kind == "shelfUnit" || node.kind == "furnitureGroup";
}

void addFurniture(Plan& plan, LevelId level, const Node& node, Content& content, Report& report) {
    Furnisher(plan, level, content, report).add(node, true, 0);
}

}  // namespace clearspan::sh3d
