#include "core/io/ifc/shapes.h"

#include <algorithm>
#include "core/derive/catalogue.h"
#include "core/derive/palette.h"
#include "core/io/models/model_builder.h"

namespace clearspan::ifc {

namespace {

constexpr Colour kConcrete{0xCFCDC8};
constexpr Colour kRoofing{0x9C7565};
constexpr double kOverhead = 2.0;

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

bool spansOverhead(const Product& product) {
    // Programs that know no kinds of element give a roof as a nameless shape.
    const Vec3 size = product.bounds.size();
    if (product.kind == Kind::Other) {
        return !product.isPartOfStair && size.y < 0.6 && std::min(size.x, size.z) > 2.0;
    }
    return !product.isPartOfStair &&
           (product.kind == Kind::Roof || product.kind == Kind::Slab || product.kind == Kind::Beam ||
            (product.kind == Kind::Covering && !product.has("CLADDING")));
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
    box.angle = withoutNoise(toDegrees(std::atan2(along.y, along.x)));
    box.appearance = skin.appearance;
    box.shape = product.kind == Kind::Stair       ? std::string(kStairShape)
                : product.kind == Kind::Furniture ? shapeForName(product.name)
                                                  : "";
    box.use = product.kind == Kind::Furniture                                       ? BoxUse::Furniture
              : spansOverhead(product) && boundsOf(body).high.y > floor + kOverhead ? BoxUse::Roof
                                                                                    : BoxUse::Structure;
    return box;
}

std::optional<BoxId> addShape(Plan& plan, const Levels& levels, const Product& product, const Faces& body) {
    const Bounds bounds = boundsOf(body);
    if (body.empty() || !Interval{kSliver, 1e4}.contains(glm::length(bounds.size()))) {
        return std::nullopt;
    }
    // What carries a floor belongs to the level of that floor.
    const bool isFlat = bounds.size().y < 0.6 && (product.kind == Kind::Slab || product.kind == Kind::Roof);
    const LevelId level = levels.holding(product, isFlat ? bounds.high.y : bounds.low.y);
    const std::optional<Box> box = boxOf(plan, level, product, body, bestDirection(product, body));
    return box ? std::optional(plan.add(*box)) : std::nullopt;
}

}  // namespace clearspan::ifc
