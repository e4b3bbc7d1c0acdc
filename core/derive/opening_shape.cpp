#include "core/derive/opening_shape.h"

#include "core/derive/linings.h"
#include "core/derive/palette.h"

namespace clearspan {
namespace {

constexpr double kLeafThickness = 0.04;
constexpr double kWidestSingleDoor = 1.25;
constexpr double kWidestPane = 0.95;
/// How far the flat strips of an arch may be from its curve.
constexpr double kArchError = 2e-4;
constexpr double kModelRim = 0.025;

class Joinery {
public:
    Joinery(const OpeningPlace& place, ElementRef owner, Body& body) : m_place(place), m_owner(owner), m_body(body) {}

    void addVoid() { add(m_place.outline(), m_place.heights, Role::Void, {}); }

    void addWindow() {
        const Interval heights = m_place.heights;
        const double bar = std::min({0.055, m_place.width / 5.0, heights.length() / 5.0});
        const double half = m_place.width / 2.0;
        const Interval glazed{heights.from + bar, heights.to - bar};
        addBar({-half, half}, {heights.from, glazed.from});
        addBar({-half, half}, {glazed.to, heights.to});
        const int panes = static_cast<int>(std::ceil(m_place.width / kWidestPane));
        const double pitch = (m_place.width - bar) / panes;
        for (int i = 0; i <= panes; ++i) {
            const double edge = -half + pitch * i;
            addBar({edge, edge + bar}, glazed);
            if (i < panes) {
                add(stretch({edge + bar, edge + pitch}, 0.006), glazed, Role::Glass, palette::kGlass);
            }
        }
    }

    void addLeaf(End hinge, Side side, double width, double swing) {
        const double hingeSign = hinge == End::Start ? -1.0 : 1.0;
        const Vec2 shut = m_place.along * -hingeSign;
        const Vec2 open = leftOf(m_place.along) * leftward(side);
        // Set back from the face, so that the corners of the jambs stay free for the tape.
        const double inset = std::max(0.0, m_place.depth / 2.0 - kLeafThickness);
        const Vec2 pivot = m_place.centre - shut * (m_place.width / 2.0 - swing * kLeafThickness / 2.0) + open * inset;
        const double angle = toRadians(88.0) * swing;
        const Vec2 along = shut * std::cos(angle) + open * std::sin(angle);
        const Interval heights = m_place.heights;
        add(rectangle(pivot + along * (width / 2.0), along, width, std::min(kLeafThickness, m_place.depth * 0.8)),
            heights, Role::Leaf, palette::kLeaf);
        if (width > 0.3 && heights.length() > 1.3) {
            add(rectangle(pivot + along * (width - 0.11), along, 0.12, kLeafThickness + 0.07),
                {heights.from + 1.02, heights.from + 1.04}, Role::Leaf, palette::kMetal);
        }
    }

    /// It slides out over the face of the wall, towards the end that a hinge would be at.
    void addSlidingLeaf(End towards, Side side, double width, double swing) {
        const double way = towards == End::Start ? -1.0 : 1.0;
        const double lateral = swing > 0.0 ? m_place.faceOn(leftward(side)) + leftward(side) * kLeafThickness : 0.0;
        add(rectangle(m_place.centre + m_place.along * (way * ((m_place.width - width) / 2.0 + swing * width)) +
                          leftOf(m_place.along) * lateral,
                      m_place.along, width, std::min(kLeafThickness, m_place.depth * 0.8)),
            m_place.heights, Role::Leaf, palette::kLeaf);
    }

private:
    Polygon stretch(Interval stations, double depth) const {
        const double lateral = m_place.frameLateral();
        return rectangle(m_place.centre + m_place.along * stations.middle() + leftOf(m_place.along) * lateral,
                         m_place.along, stations.length(), depth);
    }

    void addBar(Interval stations, Interval heights) {
        add(stretch(stations, m_place.frameDepth()), heights, Role::Frame, palette::kFrame);
    }

    void add(Polygon outline, Interval heights, Role role, Colour colour) {
        m_body.solids.push_back(
            {{std::move(outline), heights.from, {heights.to}}, m_owner, role, Paint::plain(colour)});
    }

    const OpeningPlace& m_place;
    ElementRef m_owner;
    Body& m_body;
};

Skin skinOf(const Opening& opening, const OpeningPlace& place, bool isOpen) {
    const OpeningModel& model = opening.model.value();
    const Vec3 across = atHeight(place.along * (opening.hinge == End::Start ? place.width : -place.width), 0.0);
    const Vec3 up = kUp * place.heights.length();
    const Vec3 through = atHeight(leftOf(place.along) * (leftward(opening.swing) * place.depth), 0.0);
    const Vec3 size = model.to - model.from;
    Skin skin{model.appearance,
              atHeight(place.centre, place.heights.from) + across * (model.from.x - 0.5) + up * model.from.y +
                  through * (model.from.z - 0.5),
              {across * size.x, up * size.y, through * size.z}};
    if (isOpen) {
        // A model does not say which part is its leaf. All but the rim is taken to be.
        const Vec2 rim = kModelRim / Vec2(glm::length(skin.edges[0]), glm::length(skin.edges[1]));
        skin.gap = {{rim.x, -1.0, -1.0}, {1.0 - rim.x, 1.0 - rim.y, 2.0}};
    }
    return skin;
}

}  // namespace

Polygon OpeningPlace::outline(double margin) const {
    const auto corner = [&](double way, double leftwards) {
        const double beyond = isBlind && leftwards != facing ? 0.0 : margin;
        const double flare = beyond * splay / through.length() * leftwards * facing;
        return jambAt(way, leftwards) + leftOf(along) * (leftwards * beyond) + along * (way * flare);
    };
    return {corner(-1.0, 1.0), corner(1.0, 1.0), corner(1.0, -1.0), corner(-1.0, -1.0)};
}

Polygon OpeningPlace::headCurve() const {
    const double half = width / 2.0;
    if (arch == 0.0) {
        return {{-half, heights.to}, {half, heights.to}};
    }
    const double radius = (half * half + arch * arch) / (2.0 * arch);
    const double sweep = 2.0 * std::atan2(arch, half);
    const int steps = std::min(32, static_cast<int>(std::ceil(sweep / std::sqrt(8.0 * kArchError / radius))));
    Polygon curve;
    for (int i = -steps; i <= steps; ++i) {
        const double angle = sweep * i / steps;
        curve.emplace_back(radius * std::sin(angle), heights.to - radius * (1.0 - std::cos(angle)));
    }
    return curve;
}

OpeningPlace placeOf(const Plan& plan, OpeningId opening) { return placeOf(plan, plan[opening]); }

OpeningPlace placeOf(const Plan& plan, const Opening& opening) {
    const Wall& wall = plan[opening.wall];
    const CentreLine line = plan.centreLine(opening.wall);
    const double sill = plan[wall.level].elevation + opening.sill;
    OpeningPlace place{line.pointAt(opening.position),
                       line.tangentAt(opening.position),
                       opening.width,
                       plan.thicknessAt(opening.wall, line.pointAt(opening.position)),
                       {sill, sill + opening.height}};
    if (line.isArc()) {
        // The width is a chord, and the hole must be deep enough to take in the bow.
        const double half = std::min(opening.width / 2.0, line.radius());
        const double bow = line.radius() - std::sqrt(line.radius() * line.radius() - half * half);
        place.centre = line.pointAt(opening.position, -std::copysign(bow / 2.0, wall.bulge));
        place.depth += bow;
    }
    place.taper = line.isArc() ? 0.0 : wall.taper;
    place.through = throughLinings(plan, opening.wall, place);
    place.facing = leftward(opening.swing);
    place.splay = opening.splay;
    place.arch = std::min(opening.arch, opening.highestArch());
    if (opening.kind == OpeningKind::Niche) {
        const double face = faceRound(plan, opening.wall, place, opening.swing).lateral;
        const double back = face - place.facing * opening.depth;
        place.through = {std::min(face, back), std::max(face, back)};
        place.isBlind = true;
    }
    return place;
}

bool cuts(const Plan& plan, OpeningId opening, const OpeningPlace& place, WallId wall) {
    return plan[opening].wall == wall || runsAlong(plan, wall, place);
}

Polygon Swing::outline() const {
    constexpr int kSteps = 30;
    Polygon corners{hinge};
    for (int i = 0; i <= kSteps; ++i) {
        const double angle = toRadians(90.0 * i / kSteps);
        corners.push_back(hinge + shut * std::cos(angle) + open * std::sin(angle));
    }
    return corners;
}

bool isPair(const Opening& door) { return door.leaves == Leaves::Double || door.width > kWidestSingleDoor; }

Leaves builtLeavesOf(const Opening& door) {
    return door.leaves == Leaves::Single && isPair(door) ? Leaves::Double : door.leaves;
}

std::vector<Swing> swingsOf(const Plan& plan, OpeningId opening) {
    const Opening& data = plan[opening];
    const OpeningPlace place = placeOf(plan, opening);
    const double leaf = isPair(data) ? data.width / 2.0 : data.width;
    const Vec2 open = leftOf(place.along) * leftward(data.swing);
    std::vector<Swing> swings;
    for (const End hinge : kEnds) {
        if (data.kind == OpeningKind::Door && data.leaves != Leaves::Sliding && leaf <= kWidestLeaf &&
            (isPair(data) || hinge == data.hinge)) {
            const Vec2 shut = place.along * (hinge == End::Start ? 1.0 : -1.0);
            swings.push_back(
                {place.centre - shut * (data.width / 2.0) + open * (place.depth / 2.0), shut * leaf, open * leaf});
        }
    }
    return swings;
}

Body openingBody(const Plan& plan, OpeningId opening, double swing) {
    const Opening& data = plan[opening];
    const OpeningPlace place = placeOf(plan, opening);
    Body body{plan[data.wall].level, {}};
    Joinery joinery(place, ElementRef::of(opening), body);
    joinery.addVoid();
    if (data.kind == OpeningKind::Window) {
        joinery.addWindow();
    } else if (data.kind == OpeningKind::Door && data.leaves == Leaves::Sliding) {
        for (const End end : kEnds) {
            if (isPair(data) || end == data.hinge) {
                joinery.addSlidingLeaf(end, data.swing, isPair(data) ? data.width / 2.0 - 0.002 : data.width, swing);
            }
        }
    } else if (data.kind == OpeningKind::Door && isPair(data)) {
        for (const End hinge : kEnds) {
            joinery.addLeaf(hinge, data.swing, data.width / 2.0 - 0.002, swing);
        }
    } else if (data.kind == OpeningKind::Door) {
        joinery.addLeaf(data.hinge, data.swing, data.width, swing);
    }
    if (data.model) {
        const bool isOpen = data.kind == OpeningKind::Door && swing > 0.0;
        body.skins.push_back(skinOf(data, place, isOpen));
        for (Solid& solid : body.solids) {
            solid.standIn = !isOpen && solid.role != Role::Void;
        }
    }
    return body;
}

}  // namespace clearspan
