#include "core/edit/presets.h"

#include "core/derive/palette.h"
#include "core/edit/boxes.h"
#include "core/edit/levels.h"
#include "core/phrase.h"

namespace clearspan {
namespace {

constexpr double kBoard = 0.018;
constexpr double kJoistDepth = 0.195;

}  // namespace

Box usualBox(const Plan& plan, LevelId level, Preset preset) {
    const double ceiling = plan[level].height;
    const double rise = storeyHeight(plan, level);
    switch (preset) {
        case Preset::Shelves:
            return {level, phrase("Shelves"), {}, {0.9, 2.0, 0.3}};
        case Preset::Joists:
            return {level, phrase("Joists"), {0.0, withoutNoise(ceiling - kJoistDepth), 0.0}, {3.0, kJoistDepth, 3.0}};
        case Preset::Stairs:
            return {level, phrase("Stairs"), {}, {0.9, rise, std::ceil(rise / 0.19) * 0.25}};
        case Preset::StudWall:
            break;
    }
    return {level, phrase("Stud wall"), {}, {2.5, ceiling, 0.089}};
}

BoxId addPreset(Transaction& transaction, Preset preset, const Box& box) {
    const BoxId id = addBox(transaction, box);
    const Vec3 size = box.size;
    const auto part = [&](const std::string& name, double x, Vec3 partSize, Colour colour) {
        return addBox(transaction, {.level = box.level,
                                    .name = name,
                                    .position = {withoutNoise(x), 0.0, 0.0},
                                    .size = withoutNoise(partSize),
                                    .colour = colour,
                                    .parent = id});
    };
    Box repeating = box;
    switch (preset) {
        case Preset::Shelves:
            repeating.repeater = {
                .item = part(phrase("Shelf"), 0.0, {size.x - 2.0 * kBoard, kBoard, size.z}, palette::kSoftwood),
                .axis = Axis::Height,
                .count = 1 + static_cast<std::uint32_t>(std::max(1L, std::lround(size.y / 0.35)))};
            part(phrase("Left side"), (kBoard - size.x) / 2.0, {kBoard, size.y, size.z}, palette::kTimber);
            part(phrase("Right side"), (size.x - kBoard) / 2.0, {kBoard, size.y, size.z}, palette::kTimber);
            break;
        case Preset::Joists:
            repeating.repeater = {
                .item = part(phrase("Joist"), (0.047 - size.x) / 2.0, {0.047, size.y, size.z}, palette::kSoftwood),
                .bookend = true};
            break;
        case Preset::Stairs:
            repeating.repeater = {part(phrase("Tread"), 0.0, {size.x, 0.04, 0.25}, palette::kSoftwood),
                                  RepeatStyle::Stairs, Axis::Height, 0.19};
            break;
        case Preset::StudWall:
            repeating.repeater = {part(phrase("Stud"), 0.0, {0.038, size.y, size.z}, palette::kSoftwood),
                                  RepeatStyle::StudWall};
            break;
    }
    changeBox(transaction, id, repeating);
    return id;
}

}  // namespace clearspan
