#include "core/query/daylight.h"

#include <algorithm>
#include <glm/vec4.hpp>
#include <numbers>
#include "core/base/parallel.h"

namespace clearspan {
namespace {

// In metres.
constexpr double kFinestLightCell = 0.08;
constexpr double kLightReach = 9.0;
/// Light passes over a wall that is lower than this.
constexpr double kShadingHeight = 1.5;
/// How far light from a window spreads by bouncing, and how soft the edges of its shadows are.
constexpr double kBounceSpread = 1.5;
constexpr double kShadowSpread = 0.16;
/// The light of a room with no window, and the most that bouncing adds to it.
constexpr float kLampLight = 0.46F;
constexpr float kMostBounce = 0.16F;

/// A pane, as seen from a room that it lights.
struct LitPane {
    Vec2 centre{};
    /// Into the room; zero for a pane overhead.
    Vec2 inward{};
    double width = 0.0;
    double area = 0.0;
};

/// Which cells light can be in: those of the rooms and their doorways.
class Indoors {
public:
    explicit Indoors(const Daylight& grid) : m_grid(grid), m_isOpen(grid.cells.size()) {}

    std::optional<std::size_t> indexAt(Vec2 point) const {
        const Vec2 cell = (point - m_grid.corner) / m_grid.cell;
        return cell.x >= 0.0 && cell.y >= 0.0 && cell.x < m_grid.size.x && cell.y < m_grid.size.y
                   ? std::optional(indexOf(glm::ivec2(cell)))
                   : std::nullopt;
    }
    std::size_t indexOf(glm::ivec2 cell) const { return static_cast<std::size_t>(cell.y) * m_grid.size.x + cell.x; }
    bool isOpen(std::size_t index) const { return m_isOpen[index] != 0; }

    void open(const Region& region) {
        const Bounds extent = Bounds::of(region.outline);
        const int first = std::max(0, static_cast<int>((extent.low.z - m_grid.corner.y) / m_grid.cell));
        const int last = std::min(m_grid.size.y - 1, static_cast<int>((extent.high.z - m_grid.corner.y) / m_grid.cell));
        for (int row = first; row <= last; ++row) {
            for (const Interval chord :
                 chordsAcross(region, {m_grid.corner + Vec2(0.5, row + 0.5) * m_grid.cell, {1.0, 0.0}})) {
                const int end = std::min(m_grid.size.x - 1, static_cast<int>(std::floor(chord.to / m_grid.cell)));
                for (int column = std::max(0, static_cast<int>(std::ceil(chord.from / m_grid.cell))); column <= end;
                     ++column) {
                    m_isOpen[indexOf({column, row})] = 1;
                }
            }
        }
    }

    /// Shuts every cell that the outline passes through, so that a wall thinner than a cell still casts a shadow.
    void shutAlong(const Polygon& outline) {
        for (const auto& [from, to] : sidesOf(outline)) {
            const int steps = 1 + static_cast<int>(2.0 * glm::distance(from, to) / m_grid.cell);
            for (int step = 0; step < steps; ++step) {
                if (const auto index = indexAt(from + (to - from) * (1.0 * step / steps))) {
                    m_isOpen[*index] = 0;
                }
            }
        }
    }

private:
    const Daylight& m_grid;
    std::vector<std::uint8_t> m_isOpen;
};

/// The room that is first met on the way out of a pane, through a reveal of any usual depth.
const Room* roomBeyond(const Building& building, LevelId level, Vec2 from, Vec2 way) {
    for (const double depth : {0.08, 0.2, 0.4, 0.7}) {
        if (const std::optional<RoomId> room = building.roomAt(level, from + way * depth)) {
            return &building[*room];
        }
    }
    return nullptr;
}

void addPanesOf(const Building& building, LevelId level, const Solid& glass, std::vector<LitPane>& panes) {
    constexpr double kBorrowedShare = 0.2;
    constexpr double kThickestPane = 0.1;
    const Bounds bounds = glass.prism.bounds();
    const Vec2 centre = onPlan(bounds.centre());
    Vec2 longest{};
    for (const auto& [from, to] : sidesOf(glass.prism.outline)) {
        longest = glm::length(to - from) > glm::length(longest) ? to - from : longest;
    }
    const double width = glm::length(longest);
    const double footprint = std::abs(signedArea(glass.prism.outline));
    if (width < kSliver) {
        return;
    }
    if (glass.owner.is<RoofOpening>() && footprint > kThickestPane * width) {
        panes.push_back({centre, {}, width, 2.0 * footprint});
        return;
    }
    for (const double side : {1.0, -1.0}) {
        const Vec2 inward = leftOf(longest) * (side / width);
        if (roomBeyond(building, level, centre, inward) != nullptr) {
            const Room* behind = roomBeyond(building, level, centre, -inward);
            panes.push_back({centre, inward, width,
                             width * bounds.size().y * (behind != nullptr && behind->ceiling ? kBorrowedShare : 1.0)});
        }
    }
}

/// The share of the windows' light that a cell gets: two parts for its direction, the floor's, and all of it.
using Gathered = glm::vec4;

/// Follows rays across the plan until they meet a wall. Each leaves some light in the cells that it passes.
void shine(const LitPane& pane, const Daylight& grid, const Indoors& indoors, std::vector<Gathered>& gathered) {
    constexpr double kDeepestReveal = 0.8;
    constexpr double kSourcePitch = 0.35;
    const bool isOverhead = pane.inward == Vec2();
    const int sources = isOverhead ? 1 : 1 + static_cast<int>(pane.width / kSourcePitch);
    const int rays = static_cast<int>((isOverhead ? 40.0 : 14.0) / grid.cell);
    const double fan = (isOverhead ? 2.0 : 1.0) * std::numbers::pi;
    for (int source = 0; source < sources; ++source) {
        const Vec2 start = pane.centre + leftOf(pane.inward) * (pane.width * ((source + 0.5) / sources - 0.5));
        for (int ray = 0; ray < rays; ++ray) {
            const double angle = fan * ((ray + (source + 0.5) / sources) / rays - 0.5);
            const Vec2 way = rotated(isOverhead ? Vec2(1.0, 0.0) : pane.inward, angle);
            const double facing = isOverhead ? 0.5 : std::cos(angle);
            // Rays thin out with distance across the plan by themselves. The rest of the fall-off is in height.
            const double power = pane.area / sources * facing * fan / rays / grid.cell;
            bool hasEntered = false;
            for (int step = 0; step * grid.cell < kLightReach; ++step) {
                const double distance = step * grid.cell;
                const std::optional<std::size_t> index = indoors.indexAt(start + way * distance);
                if (index && indoors.isOpen(*index)) {
                    hasEntered = true;
                    const double light = power * distance / (distance * distance + 0.8);
                    gathered[*index] += Gathered(-way * light, light / (0.9 + 0.3 * distance), light);
                } else if (hasEntered || distance * facing > kDeepestReveal || distance > 2.0 * kDeepestReveal) {
                    break;
                }
            }
        }
    }
}

/// The panes are always shared out in the same two halves, so that the sums do not depend on the number of cores.
std::vector<Gathered> lightFrom(const std::vector<LitPane>& panes, const Daylight& grid, const Indoors& indoors) {
    const auto halfFrom = [&](std::size_t first) {
        std::vector<Gathered> gathered(grid.cells.size());
        for (std::size_t i = first; i < panes.size(); i += 2) {
            shine(panes[i], grid, indoors, gathered);
        }
        return gathered;
    };
    std::vector<std::vector<Gathered>> halves = mapInParallel(std::vector<std::size_t>{0, 1}, halfFrom, 2);
    std::ranges::transform(halves[0], halves[1], halves[0].begin(), std::plus<>());
    return std::move(halves[0]);
}

/// Blurs along the rows and the columns, and never through a wall.
void spread(std::vector<Gathered>& values, double distance, const Daylight& grid, const Indoors& indoors) {
    const auto kept = static_cast<float>(std::exp(-grid.cell / distance));
    std::vector<Gathered> sums(Daylight::kMostCells);
    std::vector<float> weights(Daylight::kMostCells);
    for (const int axis : {0, 1, 1, 0}) {
        for (int line = 0; line < grid.size[1 - axis]; ++line) {
            const auto indexAt = [&](int i) {
                return indoors.indexOf(axis == 0 ? glm::ivec2(i, line) : glm::ivec2(line, i));
            };
            Gathered sum{};
            float weight = 0.0F;
            const auto takeIn = [&](int i) {
                const float open = indoors.isOpen(indexAt(i)) ? 1.0F : 0.0F;
                sum = (sum * kept + values[indexAt(i)]) * open;
                weight = (weight * kept + 1.0F) * open;
            };
            for (int i = 0; i < grid.size[axis]; ++i) {
                takeIn(i);
                sums[i] = sum;
                weights[i] = weight;
            }
            sum = {};
            weight = 0.0F;
            for (int i = grid.size[axis] - 1; i >= 0; --i) {
                takeIn(i);
                values[indexAt(i)] = weight > 0.0F ? (sum + sums[i]) / (weight + weights[i]) : Gathered();
            }
        }
    }
}

/// Gives the cells in a wall the light of the room beside them, for the faces and reveals that lie there.
void carryIntoWalls(Daylight& grid, const Indoors& indoors) {
    std::vector<std::uint8_t> isLit(grid.cells.size());
    for (std::size_t i = 0; i < isLit.size(); ++i) {
        isLit[i] = indoors.isOpen(i) ? 1 : 0;
    }
    for (int ring = 0; ring < 2; ++ring) {
        const std::vector<std::uint8_t> wasLit = isLit;
        for (int i = 0; i < (grid.size.x - 2) * (grid.size.y - 2); ++i) {
            const glm::ivec2 cell(1 + i % (grid.size.x - 2), 1 + i / (grid.size.x - 2));
            const std::size_t own = indoors.indexOf(cell);
            for (const glm::ivec2 step : {glm::ivec2(1, 0), {-1, 0}, {0, 1}, {0, -1}}) {
                if (const std::size_t other = indoors.indexOf(cell + step); isLit[own] == 0 && wasLit[other] != 0) {
                    grid.cells[own] = grid.cells[other];
                    isLit[own] = 1;
                }
            }
        }
    }
}

Daylight gridOver(const Building& building, const std::vector<RoomId>& rooms, const Bounds& area) {
    constexpr int kBorder = 4;
    Bounds extent;
    Daylight grid{.heights = {building[rooms[0]].floor, building[rooms[0]].floor + kShadingHeight}};
    for (const RoomId id : rooms) {
        const Room& room = building[id];
        extent.add(Bounds::of(room.clear.outline));
        grid.heights = {std::min(grid.heights.from, room.floor),
                        std::max(grid.heights.to, room.ceiling.value_or(room.floor))};
    }
    const Vec2 low = glm::max(onPlan(extent.low), onPlan(area.low));
    const Vec2 size = glm::max(glm::min(onPlan(extent.high), onPlan(area.high)) - low, 0.0);
    grid.cell = std::max(kFinestLightCell, std::max(size.x, size.y) / (Daylight::kMostCells - 2 * kBorder - 1));
    grid.corner = low - kBorder * grid.cell;
    grid.size = glm::min(glm::ivec2(size / grid.cell) + 1 + 2 * kBorder, Daylight::kMostCells);
    grid.cells.resize(static_cast<std::size_t>(grid.size.x) * grid.size.y);
    return grid;
}

}  // namespace

Light Daylight::at(Vec2 point) const {
    const glm::ivec2 index(glm::clamp(glm::floor((point - corner) / cell), -1.0, 1.0 * kMostCells));
    return index.x >= 0 && index.y >= 0 && index.x < size.x && index.y < size.y
               ? cells[static_cast<std::size_t>(index.y) * size.x + index.x]
               : Light();
}

Daylight daylightOn(const Building& building, LevelId level, const Bounds& area) {
    const std::vector<RoomId> rooms = building.within<Room>(area.column(), level);
    if (rooms.empty()) {
        return {};
    }
    Daylight grid = gridOver(building, rooms, area);
    Indoors indoors(grid);
    for (const RoomId room : rooms) {
        indoors.open(building[room].clear);
    }
    std::vector<LitPane> panes;
    std::vector<const Solid*> walls;
    const double floor = building[rooms[0]].floor;
    for (const ElementRef element : building.elementsWithin(area.column())) {
        const Body& body = *building.bodyOf(element);
        if (body.level != level || element.is<Box>()) {
            continue;
        }
        for (const Solid& solid : body.solids) {
            if (solid.role == Role::Glass) {
                addPanesOf(building, level, solid, panes);
            } else if (solid.role == Role::Void && !solid.prism.frame && solid.prism.bottom < floor + kShadingHeight &&
                       !holds(body.solids | std::views::transform(&Solid::role), Role::Glass)) {
                indoors.open({solid.prism.outline});
            } else if (solid.role == Role::Wall && solid.prism.bottom < floor + kShadingHeight &&
                       solid.prism.bounds().high.y > floor + kShadingHeight) {
                walls.push_back(&solid);
            }
        }
    }
    for (const Solid* wall : walls) {
        indoors.shutAlong(wall->prism.outline);
    }

    std::vector<Gathered> direct = lightFrom(panes, grid, indoors);
    std::vector<Gathered> bounced = direct;
    if (!panes.empty()) {
        doSideBySide([&] { spread(direct, kShadowSpread, grid, indoors); },
                     [&] { spread(bounced, kBounceSpread, grid, indoors); });
    }
    for (std::size_t i = 0; i < grid.cells.size(); ++i) {
        if (indoors.isOpen(i)) {
            // As an eye does, this makes much of a little light and little of a lot.
            const Gathered seen = direct[i] / (1.0F + 0.9F * direct[i].w + 0.6F * bounced[i].w);
            grid.cells[i] = {
                {seen.x, seen.y}, seen.z, kLampLight + kMostBounce * bounced[i].w / (bounced[i].w + 0.15F)};
        }
    }
    carryIntoWalls(grid, indoors);
    return grid;
}

}  // namespace clearspan
