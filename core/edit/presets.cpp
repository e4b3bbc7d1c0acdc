#include "core/edit/presets.h"

#include "core/derive/palette.h"
#include "core/edit/boxes.h"
#include "core/edit/levels.h"
#include "core/phrase.h"

namespace clearspan {

Box usualBox(const Plan& plan, LevelId level, Preset preset, const Stock& stock) {
    const auto modules = [&](double count) { return withoutNoise(count * stock.module); };
    const double ceiling = plan[level].height;
    const double rise = storeyHeight(plan, level);
    switch (preset) {
        case Preset::Shelves:
            return {level, phrase("Shelves"), {}, {modules(9), modules(20), modules(3)}};
        case Preset::Joists:
            return {level,
                    phrase("Joists"),
                    {0.0, withoutNoise(ceiling - stock.joistDepth), 0.0},
                    {modules(30), stock.joistDepth, modules(30)}};
        case Preset::Stairs:
            return {
                level, phrase("Stairs"), {}, {modules(9), rise, std::ceil(rise / stock.steepestRise) * stock.going}};
        case Preset::StudWall:
            break;
    }
    return {level, phrase("Stud wall"), {}, {modules(25), ceiling, stock.studDepth}};
}

BoxId addPreset(Transaction& transaction, Preset preset, const Box& box, const Stock& stock) {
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
            repeating.repeater = {.item = part(phrase("Shelf"), 0.0, {size.x - 2.0 * stock.board, stock.board, size.z},
                                               palette::kSoftwood),
                                  .axis = Axis::Height,
                                  .count = 1 + static_cast<std::uint32_t>(std::max(1L, std::lround(size.y / 0.35)))};
            part(phrase("Left side"), (stock.board - size.x) / 2.0, {stock.board, size.y, size.z}, palette::kTimber);
            part(phrase("Right side"), (size.x - stock.board) / 2.0, {stock.board, size.y, size.z}, palette::kTimber);
            break;
        case Preset::Joists:
            repeating.repeater = {.item = part(phrase("Joist"), (stock.joistThickness - size.x) / 2.0,
                                               {stock.joistThickness, size.y, size.z}, palette::kSoftwood),
                                  .spacing = stock.framing.spacing,
                                  .bookend = true};
            break;
        case Preset::Stairs:
            repeating.repeater = {part(phrase("Tread"), 0.0, {size.x, stock.tread, stock.going}, palette::kSoftwood),
                                  RepeatStyle::Stairs, Axis::Height, stock.steepestRise};
            break;
        case Preset::StudWall:
            repeating.repeater = {part(phrase("Stud"), 0.0, {stock.framing.stud, size.y, size.z}, palette::kSoftwood),
                                  RepeatStyle::StudWall, Axis::Width, stock.framing.spacing};
            break;
    }
    changeBox(transaction, id, repeating);
    return id;
}

}  // namespace clearspan
