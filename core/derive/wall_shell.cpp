#include "core/derive/wall_shell.h"

namespace clearspan {
namespace {

/// A wall that ends this near to its level's ceiling reaches it.
constexpr double kReachesCeiling = 0.02;

/// A wall that is lower than this is a screen or a parapet, however low the outer walls were drawn.
constexpr double kLowestFullWall = 2.0;
constexpr double kNearCorner = 0.5;

/// The level's height, or that of its outer walls if those were drawn lower.
double fullHeightUnder(const Plan& plan, const RoofGeometry& roof) {
    double outer = kLowestFullWall;
    for (const WallId id : plan.wallsNear(roof.level, Bounds::near(roof.walls.outline[0], kNearCorner))) {
        outer = std::max({outer, plan[id].start.height, plan[id].finish.height});
    }
    return std::min(outer, plan[roof.level].height);
}

class ShellBuilder {
public:
    ShellBuilder(const Plan& plan, WallId wall, double foot) : m_plan(plan), m_wall(wall), m_foot(foot) {}

    /// Adds the parts that are under the roof, and leaves the others in `areas`.
    void addUnder(const RoofGeometry& roof, std::vector<Polygon>& areas) {
        const Wall& wall = m_plan[m_wall];
        const bool isFull = wall.base == 0.0 && std::min(wall.start.height, wall.finish.height) >=
                                                    fullHeightUnder(m_plan, roof) - kReachesCeiling;
        const bool rises = carriesRoof(m_plan, m_wall, roof) || (isFull && !roof.ceiling && roof.level == wall.level);
        const Slope own = m_plan.topOf(m_wall);
        const Slope inside =
            isFull && own.isLevel() ? Slope{std::max(own.height, roof.ceiling.value_or(own.height))} : own;
        for (const Polygon& area : std::exchange(areas, {})) {
            const Bounds bounds = Bounds::of(area);
            std::vector<Polygon> covered;
            double left = signedArea(area);
            for (const RoofPiece& piece : roof.soffit) {
                const Polygon part =
                    Bounds::of(piece.outline).overlaps(bounds) ? clippedTo(area, piece.outline) : Polygon();
                if (part.empty()) {
                    continue;
                }
                left -= signedArea(part);
                const bool isInside = roof.walls.contains(middleOf(part));
                if (rises && isInside) {
                    add(part, piece.under);
                } else {
                    addLowerOf(part, piece.under, isInside ? inside : own);
                }
                covered.push_back(piece.outline);
            }
            if (left > kNoArea / 10.0) {
                addUncovered(area, covered, areas);
            }
        }
    }

    void add(const Polygon& area, const Slope& top) {
        if (Polygon part = whereHigher(area, top, {m_foot}); !part.empty()) {
            m_prisms.push_back({std::move(part), m_foot, top});
        }
    }

    std::vector<Prism> take() { return std::move(m_prisms); }

private:
    void addLowerOf(const Polygon& area, const Slope& roof, const Slope& own) {
        const Polygon cut = whereHigher(area, own, roof);
        add(cut, roof);
        add(cut.empty() ? area : whereHigher(area, roof, own), own);
    }

    static void addUncovered(const Polygon& area, const std::vector<Polygon>& covers, std::vector<Polygon>& to) {
        std::vector<Polygon> parts{area};
        for (const Polygon& cover : covers) {
            cutOutOf(parts, cover);
        }
        // What is left along a seam between two pieces would stand up through the roof.
        append(to, filtered(parts, [](const Polygon& part) { return signedArea(part) > kHair * perimeter(part); }));
    }

    const Plan& m_plan;
    WallId m_wall;
    double m_foot;
    std::vector<Prism> m_prisms;
};

}  // namespace

bool carriesRoof(const Plan& plan, WallId wall, const RoofGeometry& roof) {
    const CentreLine line = plan.centreLine(wall);
    const double reach = plan[wall].thickness / 2.0 + 0.01;
    return plan[wall].level == roof.level && plan[wall].base == 0.0 &&
           std::ranges::any_of(std::array{0.2, 0.5, 0.8}, [&](double share) {
               const auto isUnder = [&](double lateral) {
                   return roof.walls.contains(line.pointAt(line.length() * share, lateral));
               };
               return isUnder(0.0) && isUnder(reach) != isUnder(-reach);
           });
}

std::vector<Prism> shellUnder(const Plan& plan, WallId wall, const Footprint& footprint, double foot,
                              const std::vector<const RoofGeometry*>& roofs) {
    ShellBuilder builder(plan, wall, foot);
    std::vector<Polygon> open = footprint.facets;
    for (const RoofGeometry* roof : roofs) {
        builder.addUnder(*roof, open);
    }
    std::vector<Prism> shell = builder.take();
    for (const Polygon& area : open) {
        append(shell, sliceUnder(area, {foot, heightsOf(plan, wall).to}, plan.topOf(wall)));
    }
    return shell;
}

}  // namespace clearspan
