#include "core/io/ifc/shapes.h"

#include <QString>
#include <algorithm>
#include "core/derive/box_shape.h"
#include "core/derive/catalogue.h"
#include "core/derive/palette.h"
#include "core/io/export/excerpt.h"
#include "core/io/models/model_builder.h"

namespace clearspan::ifc {

namespace {

constexpr Colour kConcrete{0xCFCDC8};
constexpr Colour kRoofing{0x9C7565};
constexpr double kOverhead = 2.0;
constexpr double kWidestMember = 0.4;

/// The product's own x axis, unless another direction gives a clearly smaller box.
Vec2 bestDirection(const Product& product, const Faces& body) {
    std::vector<Vec2> points;
    for (const Face& face : body) {
        std::ranges::transform(face.corners, std::back_inserter(points), onPlan);
    }
    const Polygon hull = convexHull(std::move(points));
    const auto areaAlong = [&](Vec2 direction) {
        Bounds box;
        for (const Vec2 point : hull) {
            box.add(Vec3(glm::dot(point, direction), 0.0, cross(point, direction)));
        }
        return box.size().x * box.size().z;
    };
    Vec2 best = ownDirectionOf(product);
    double least = 0.9 * areaAlong(best);
    for (std::size_t i = 0; hull.size() >= 3 && i < hull.size(); i += 1 + hull.size() / 64) {
        const Vec2 direction = glm::normalize(hull[(i + 1) % hull.size()] - hull[i]);
        if (const double area = areaAlong(direction); area < least) {
            least = area;
            best = direction;
        }
    }
    return best;
}

/// `top` is the height of its highest point above its level.
BoxUse useOfShape(const Product& product, Vec3 size, double top) {
    const BoxUse spanning = top > kOverhead ? BoxUse::Roof : BoxUse::Slab;
    const bool isUpright = size.y > 2.0 * std::max(size.x, size.z);
    if (product.isPartOfStair) {
        return BoxUse::Structure;
    }
    if (product.isPartOfGlazing && (product.kind == Kind::Member || product.kind == Kind::Panel)) {
        return isUpright ? BoxUse::Column : std::min(size.x, size.z) > kWidestMember ? BoxUse::Roof : BoxUse::Beam;
    }
    switch (product.kind) {
        case Kind::Furniture:
            return BoxUse::Furniture;
        case Kind::Roof:
            return BoxUse::Roof;
        case Kind::Column:
            return BoxUse::Column;
        case Kind::Chimney:
            return BoxUse::ChimneyBreast;
        case Kind::Beam:
            return BoxUse::Beam;
        case Kind::Member:
            // Rafters are lifted away with their roof.
            return product.has("POST") || (isUpright && std::max(size.x, size.z) < kWidestMember) ? BoxUse::Column
                   : top > kOverhead || product.has("RAFTER")                                     ? BoxUse::Roof
                                                                                                  : BoxUse::Structure;
        case Kind::Slab:
            return product.has("ROOF") ? BoxUse::Roof : spanning;
        case Kind::Covering:
            return product.has("ROOF") || product.has("CEILING") ? BoxUse::Roof
                   : product.has("WRAPPING")                     ? BoxUse::Boxing
                   : product.has("FLOORING")                     ? BoxUse::Slab
                   : top > kOverhead                             ? BoxUse::Roof
                                                                 : BoxUse::Structure;
        case Kind::Panel:
        case Kind::Other:
            // Programs that know no kinds of element give a roof as a plain shape.
            return std::min(size.x, size.z) > 2.0 &&
                           ((size.y < 0.6 && top > kOverhead) ||
                            QString::fromStdString(product.name).contains("roof", Qt::CaseInsensitive))
                       ? BoxUse::Roof
                       : BoxUse::Structure;
        default:
            return BoxUse::Structure;
    }
}

/// Whether the body fills its box, and so needs no model.
bool isCuboid(const Faces& body, Vec3 size) {
    const double skin = 2.0 * (size.x * size.y + size.y * size.z + size.z * size.x);
    return std::abs(volumeOf(body) - size.x * size.y * size.z) < kHair * skin;
}

}  // namespace

std::optional<Skin> skinOf(const Faces& body, Vec2 along, Colour usual) {
    if (std::ranges::none_of(body, [](const Face& face) {
            return glm::length(areaVectorOf(face.corners)) > kHair * glm::length(boundsOf({face}).size());
        })) {
        return std::nullopt;
    }
    Frame frame{{}, {atHeight(along, 0.0), kUp, atHeight(-leftOf(along), 0.0)}};
    frame.origin = body.at(0).corners.at(0);
    // Rounded, so that two of a kind give the same model and the file holds it once.
    const auto local = [&](Vec3 point) { return glm::round(frame.localPoint(point) * 1e6) / 1e6; };
    ModelBuilder builder;
    for (const Face& face : body) {
        const Material material{face.colour.value_or(usual), withoutNoise(face.opacity)};
        builder.use(std::to_string(material.colour.rgb) + " " + std::to_string(material.opacity), material);
        for (std::size_t i = 1; i + 1 < face.corners.size(); ++i) {
            builder.add({local(face.corners[0]), local(face.corners[i]), local(face.corners[i + 1])});
        }
    }
    const LoadedModel loaded = builder.finish();
    const Vec3 size = glm::max(loaded.bounds.size(), kTouching);
    return Skin{loaded.appearance,
                frame.point(loaded.bounds.low),
                {frame.axes[0] * size.x, kUp * size.y, frame.axes[2] * size.z}};
}

Vec2 ownDirectionOf(const Product& product) {
    const Vec2 own = onPlan(Vec3(product.placement[0]));
    return glm::length(own) > 0.1 ? glm::normalize(own) : Vec2(1.0, 0.0);
}

std::optional<Box> boxOf(const Plan& plan, LevelId level, const Product& product, const Faces& body, Vec2 along) {
    const bool isRoof = product.kind == Kind::Roof || product.has("ROOF");
    const std::optional<Skin> found = skinOf(body, along,
                                             isRoof                            ? kRoofing
                                             : product.kind == Kind::Furniture ? palette::kBlock
                                                                               : kConcrete);
    if (!found) {
        return std::nullopt;
    }
    const Skin& skin = *found;
    Box box{.level = level, .name = product.name};
    const double floor = plan[box.level].elevation;
    box.position = withoutNoise(skin.at({0.5, 0.0, 0.5}) - kUp * floor);
    box.size = withoutNoise(Vec3(glm::length(skin.edges[0]), glm::length(skin.edges[1]), glm::length(skin.edges[2])));
    box.angle = angleOf(along);
    box.appearance = skin.appearance;
    box.shape = product.kind == Kind::Stair       ? std::string(kStairShape)
                : product.kind == Kind::Furniture ? shapeForName(product.name)
                                                  : "";
    box.use = useOfShape(product, box.size, box.position.y + box.size.y);
    if (isMember(box.use) && isCuboid(body, box.size)) {
        box.appearance.reset();
        box.colour = product.finish();
    }
    return box;
}

std::optional<Box> statedBox(const Plan& plan, LevelId level, const Product& product, const Faces& body) {
    std::optional<Plan> excerpt =
        product.own.contains("Plan") ? excerptIn(product.own.at("Plan").text()) : std::nullopt;
    if (!excerpt || excerpt->all<Box>().size() != 1) {
        return std::nullopt;
    }
    auto [id, box] = *excerpt->all<Box>().begin();
    const std::vector<Solid> solids =
        !box.parent && !box.repeater && !box.appearance ? boxBody(*excerpt, id).solids : std::vector<Solid>{};
    Bounds built;
    for (const Solid& solid : solids) {
        built.add(solid.prism.bounds());
    }
    const Bounds shown = boundsOf(body);
    const auto isOnIt = [&](const Face& face) {
        return std::ranges::any_of(solids, [&](const Solid& solid) {
            return std::ranges::all_of(face.corners,
                                       [&](Vec3 corner) { return solid.prism.touches(corner, kTouching); });
        });
    };
    if (solids.empty() || glm::distance(built.low, shown.low) + glm::distance(built.high, shown.high) > kSliver ||
        !std::ranges::all_of(body, isOnIt)) {
        return std::nullopt;
    }
    box.position.y = withoutNoise(box.position.y + (*excerpt)[box.level].elevation - plan[level].elevation);
    box.level = level;
    return box;
}

std::optional<BoxId> addShape(Plan& plan, const Levels& levels, const Product& product, const Faces& body) {
    const Bounds bounds = boundsOf(body);
    if (body.empty() || !Interval{kSliver, 1e4}.contains(glm::length(bounds.size()))) {
        return std::nullopt;
    }
    // What carries a floor belongs to the level of that floor, and what hangs under it to the level below.
    const bool isFlat = bounds.size().y < 0.6 && (product.kind == Kind::Slab || product.kind == Kind::Roof);
    const bool hangs = product.kind == Kind::Beam || product.has("CEILING");
    const LevelId level =
        levels.holding(product, isFlat ? bounds.high.y : bounds.low.y - (hangs ? kStep + kSliver : 0.0));
    if (const std::optional<Box> member =
            product.kind == Kind::Stair ? std::nullopt : statedBox(plan, level, product, body)) {
        return plan.add(*member);
    }
    const Vec2 along = bestDirection(product, body);
    std::optional<Box> box = boxOf(plan, level, product, body, along);
    if (box && box->use == BoxUse::Beam && box->size.z > box->size.x) {
        box = boxOf(plan, level, product, body, leftOf(along));
    }
    return box ? std::optional(plan.add(*box)) : std::nullopt;
}

}  // namespace clearspan::ifc
