#include "core/edit/presets.h"

#include <algorithm>

#include "core/base/phrase.h"
#include "core/derive/palette.h"
#include "core/edit/boxes.h"
#include "core/edit/levels.h"

namespace clearspan {
namespace {

/// An exact multiple does not become one more through rounding noise.
double timesToCover(double length, double step) { return std::ceil((length - kTolerance) / step); }

}  // namespace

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
            return {level,
                    phrase("Stairs"),
                    {},
                    {modules(9), rise, withoutNoise(timesToCover(rise, stock.steepestRise) * stock.going)}};
        case Preset::StudWall:
            break;
    }
    return {level, phrase("Stud wall"), {}, {modules(25), ceiling, stock.studDepth}};
}

Box stockStair(LevelId level, StairForm form, double height, double flightWidth, const Stock& stock) {
    constexpr double kEasyRise = 0.185;
    constexpr int kMost = kMostSteps;
    int steps = std::clamp(static_cast<int>(std::lround(height / kEasyRise + kTolerance)), 3, kMost);
    // The two flights of a U are as long as each other, so they need as many steps.
    steps += form == StairForm::U && steps % 2 == 0 ? (steps < kMost ? 1 : -1) : 0;
    const int upper = std::max((steps - 1) / (form == StairForm::U ? 2 : 3), 1);
    Vec2 size(flightWidth, steps * stock.going);
    if (form != StairForm::Straight) {
        size = {form == StairForm::U ? 2.0 * flightWidth + stock.module : flightWidth + upper * stock.going,
                flightWidth + (steps - 1 - upper) * stock.going};
    }
    return {.level = level,
            .name = phrase("Stair"),
            .size = withoutNoise(Vec3(size.x, height, size.y)),
            .shape = entryFor(kStairShapes, form),
            .flights = Flights{flightWidth, static_cast<std::uint32_t>(steps)}};
}

double usualRowSpacing(double item, const Stock& stock) {
    return withoutNoise(timesToCover(1.25 * item, stock.module) * stock.module);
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
            repeating.repeater = {
                .item =
                    part(phrase("Shelf"), 0.0, {size.x - 2.0 * stock.board, stock.board, size.z}, palette::kSoftwood),
                .axis = Axis::Height,
                .spacing = stock.framing.spacing,
                .count = 1 + static_cast<std::uint32_t>(std::max(1L, std::lround(size.y / 0.35 + kTolerance)))};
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
