#include "core/sheets/stair_figures.h"

#include "core/base/phrase.h"
#include "core/derive/box_shape.h"
#include "core/derive/palette.h"
#include "core/derive/stair_well.h"
#include "core/derive/wall_section.h"
#include "core/query/headroom.h"
#include "core/query/stair_rules.h"

namespace clearspan {
namespace {

constexpr double kArrowHead = 0.12;

/// The straight tread that is nearest to the plan's cut. Empty for a stair that stays below it.
std::optional<std::size_t> brokenTreadOf(const StairLayout& layout) {
    const auto offCut = [&](std::size_t i) {
        return std::abs(layout.heightOf(i) - layout.bottom - kCutHeight - layout.rise / 2.0);
    };
    std::optional<std::size_t> broken;
    for (std::size_t i = 1; i < layout.treads.size(); ++i) {
        if (layout.treads[i].kind == TreadKind::Straight && (!broken || offCut(i) < offCut(*broken))) {
            broken = i;
        }
    }
    return layout.heightOf(layout.treads.size() - 1) > layout.bottom + kCutHeight + layout.rise ? broken : std::nullopt;
}

/// Corner to corner across the tread, with a zigzag beside the walking line.
Polygon breakLineOver(const Tread& tread) {
    const Vec2 from = tread.edges[0].outer;
    const Vec2 to = tread.edges[1].inner;
    const Vec2 tooth = (tread.edges[1].outer - from) * 0.4;
    const auto at = [&](double share) { return glm::mix(from, to, share); };
    return {at(-0.04), at(0.22), at(0.25) + tooth, at(0.31) - tooth, at(0.34), at(1.04)};
}

class StairDraughtsman {
public:
    StairDraughtsman(const Plan& plan, BoxId stair, const StairLayout& layout)
        : m_plan(plan), m_stair(stair), m_layout(layout) {
        const Box& box = plan[stair];
        m_colour = (box.repeater ? plan[box.repeater->item] : box).colour.value_or(palette::kTimber);
    }

    void addFromFoot() {
        const std::optional<std::size_t> broken = brokenTreadOf(m_layout);
        for (std::size_t i = 0; i < broken.value_or(m_layout.treads.size()); ++i) {
            addFilled({m_layout.treads[i].outline()}, m_colour);
        }
        if (broken) {
            const Tread& tread = m_layout.treads[*broken];
            addFilled({convexHull({tread.edges[0].outer, tread.edges[0].inner, tread.edges[1].inner})}, m_colour);
            addLines(Ink::Overhead, linesFrom(*broken));
            addLines(Ink::Arrow, {breakLineOver(tread)});
        }
        for (const Region& well : hasOwnWell(m_plan[m_stair]) ? wells() : std::vector<Region>{}) {
            m_figures.push_back({.ink = Ink::Overhead, .rings = well.rings(), .element = ElementRef::of(m_stair)});
        }
        addLines(Ink::Arrow, arrowAlong(m_layout.walkingLine));
        addTexts(m_layout.treads.front(), phrase("UP"));
    }

    void addFromHead() {
        const std::vector<Region> holes = wells();
        for (const Region& well : holes) {
            addFilled(well.rings(), {});
        }
        for (const Tread& tread : m_layout.treads) {
            for (const Region& seen : sharedBy({tread.outline()}, ringsOf(holes))) {
                addFilled(seen.rings(), m_colour);
            }
        }
        // The way down is shown as far as the well goes.
        Polygon way{m_layout.walkingLine.back()};
        for (const Vec2 next : std::views::reverse(m_layout.walkingLine) | std::views::drop(1)) {
            const double length = glm::distance(way.back(), next);
            const Line line{way.back(), (next - way.back()) / length};
            const std::optional<Interval> open =
                holes.empty() ? std::nullopt : chordThrough(holes[0], {line.at(kSliver), line.direction});
            const double seen = open ? std::min(length, open->to + kSliver) : 0.0;
            if (seen > 2.0 * kSliver) {
                way.push_back(line.at(seen));
            }
            if (seen < length - kSliver) {
                break;
            }
        }
        addLines(Ink::Arrow, arrowAlong(way));
        addTexts(m_layout.treads.back(), phrase("DN"));
    }

    /// Outlines what has too little headroom, and says the least.
    void addLowParts(const Building& building) {
        const double needed = limitsOf(stairRuleOf(m_plan)).headroom;
        const std::optional<UprightGap> least = headroomOnStair(m_plan, building, m_stair);
        if (!least || least->metres >= needed - kTouching) {
            return;
        }
        const std::vector<Region> parts = partsLowerThan(m_plan, building, m_stair, needed);
        for (const Region& part : parts) {
            m_figures.push_back({.ink = Ink::Clash, .rings = part.rings(), .element = ElementRef::of(m_stair)});
        }
        const auto distanceOf = [&](const Region& part) { return distanceTo(part.outline, onPlan(least->foot)); };
        addText(Ink::Clash,
                parts.empty() ? onPlan(least->foot) : interiorPoint(std::ranges::min(parts, {}, distanceOf)),
                phrase("Headroom %1", formatBareLength(least->metres, m_plan.units())));
    }

    std::vector<Figure>& figures() { return m_figures; }

private:
    std::vector<Region> wells() const {
        return difference(mapped<Polygon>(wellOf(m_plan, m_stair), &Prism::outline), {});
    }

    /// Each line once, since dashes that lie on each other look solid.
    std::vector<Polygon> linesFrom(std::size_t first) const {
        std::vector<Polygon> lines{{m_layout.treads[first].edges[0].outer}, {m_layout.treads[first].edges[1].inner}};
        for (const Tread& tread : m_layout.treads | std::views::drop(first)) {
            for (const StairEdge& edge : tread.edges | std::views::drop(1)) {
                lines[0].push_back(edge.outer);
                if (glm::distance(edge.inner, lines[1].back()) > kTolerance) {
                    lines[1].push_back(edge.inner);
                }
            }
            lines.push_back({tread.edges.back().outer, tread.edges.back().inner});
        }
        std::erase_if(lines, [](const Polygon& line) { return line.size() < 2; });
        return lines;
    }

    /// The direction on one side of the walking line, and the number of risers on the other.
    void addTexts(const Tread& tread, const std::string& direction) {
        const StairEdge middle = tread.edges[0].towards(tread.edges[1], 0.5);
        std::array places{glm::mix(middle.outer, middle.inner, 0.25), glm::mix(middle.outer, middle.inner, 0.75)};
        std::ranges::sort(places, {}, [](Vec2 place) { return place.x + place.y; });
        addText(Ink::Arrow, places[0], direction);
        addText(Ink::Arrow, places[1], phrase("%1R", m_layout.steps));
    }

    void addFilled(std::vector<Polygon> rings, std::optional<Colour> colour) {
        m_figures.push_back({Ink::Furniture, std::move(rings), false, colour, ElementRef::of(m_stair)});
    }

    void addLines(Ink ink, std::vector<Polygon> lines) {
        if (!lines.empty()) {
            m_figures.push_back({ink, std::move(lines), true, {}, ElementRef::of(m_stair)});
        }
    }

    void addText(Ink ink, Vec2 at, std::string text) {
        m_figures.push_back({ink, {{at}}, true, {}, ElementRef::of(m_stair), std::move(text)});
    }

    const Plan& m_plan;
    BoxId m_stair;
    const StairLayout& m_layout;
    Colour m_colour;
    std::vector<Figure> m_figures;
};

}  // namespace

std::vector<Polygon> arrowAlong(const Polygon& line) {
    const Vec2 last = line.size() > 1 ? line.back() - line[line.size() - 2] : Vec2();
    if (glm::length(last) <= kArrowHead) {
        return {};
    }
    const Vec2 back = glm::normalize(last) * -kArrowHead;
    return {line, {line.back() + rotated(back, 0.5), line.back(), line.back() + rotated(back, -0.5)}};
}

std::vector<Figure> stairFigures(const Plan& plan, const Building& building, LevelId level, BoxId stair,
                                 const StairLayout& layout) {
    StairDraughtsman draughtsman(plan, stair, layout);
    plan[stair].level == level ? draughtsman.addFromFoot() : draughtsman.addFromHead();
    if (plan[stair].use == BoxUse::Furniture) {
        draughtsman.addLowParts(building);
    }
    return std::move(draughtsman.figures());
}

}  // namespace clearspan
