#include "core/sheets/plan_drawing.h"

#include <algorithm>

#include "core/derive/box_place.h"
#include "core/derive/box_shape.h"
#include "core/derive/opening_shape.h"
#include "core/derive/palette.h"
#include "core/derive/stair_shape.h"
#include "core/derive/wall_section.h"

namespace clearspan {
namespace {

constexpr double kLeaf = 0.04;
constexpr double kArrowHead = 0.12;

class Draughtsman {
public:
    Draughtsman(const Plan& plan, const Building& building, LevelId level)
        : m_plan(plan), m_building(building), m_level(level), m_floor(plan[level].elevation) {}

    void addRegions(Ink ink, const std::vector<Region>& regions) {
        for (const Region& region : regions) {
            m_figures.push_back({ink, region.rings()});
        }
    }

    void addFloor(RoomId id) {
        const std::vector<Solid>& solids = m_building.bodyOf(id)->solids;
        const auto slab = std::ranges::find(solids, Role::Floor, &Solid::role);
        if (slab != solids.end()) {
            m_figures.push_back({Ink::Floor, m_building[id].clear.rings(), false, slab->paint.top});
        }
    }

    /// Each piece is its own solids, seen from above.
    void addPieces(std::vector<BoxId> boxes) {
        std::erase_if(boxes, [&](BoxId id) {
            const Box& box = m_plan[id];
            const bool isFaceted = box.appearance && (box.use != BoxUse::Furniture || isStair(box));
            if (isFaceted) {
                addFaceted(id);
            }
            return isFaceted;
        });
        std::vector<const Solid*> solids;
        for (const BoxId box : boxes) {
            for (const Solid& solid : m_building.bodyOf(box)->solids) {
                solids.push_back(&solid);
            }
        }
        std::ranges::stable_sort(solids, {}, [](const Solid* solid) { return solid->prism.bounds().high.y; });
        for (const Solid* solid : solids) {
            const Bounds bounds = solid->prism.bounds();
            const BoxId root = m_plan.ancestryOf(BoxId{solid->owner.id}).back();
            const bool isHung = m_building.boundsOf(root).low.y > m_floor + kCutHeight;
            if (const std::optional<Prism> upright =
                    solid->prism.frame ? uprightPart(solid->prism, {bounds.low.y, bounds.high.y}) : solid->prism;
                upright && !isHung) {
                m_figures.push_back({Ink::Furniture, {upright->outline}, false, solid->paint.top, solid->owner});
            }
        }
        for (const BoxId box : boxes) {
            if (!m_plan[box].parent && m_building.boundsOf(box).low.y > m_floor + kCutHeight) {
                m_figures.push_back({.ink = Ink::HungFurniture,
                                     .rings = {envelopeOf(m_plan, box).outline},
                                     .element = ElementRef::of(box)});
            }
            if (isStair(m_plan[box])) {
                addWayUp(box);
            }
        }
    }

    void addOpening(OpeningId id) {
        const std::size_t first = m_figures.size();
        addSymbol(id);
        for (std::size_t i = first; i < m_figures.size(); ++i) {
            m_figures[i].element = ElementRef::of(id);
        }
    }

    void addSymbol(OpeningId id) {
        const OpeningPlace place = placeOf(m_plan, id);
        const Opening& opening = m_plan[id];
        const auto strip = [&](double depth) { return rectangle(place.centre, place.along, place.width, depth); };
        if (opening.kind == OpeningKind::Window) {
            m_figures.push_back({Ink::Joinery, {strip(place.depth)}});
            m_figures.push_back({Ink::Joinery, {strip(std::min(0.05, place.depth / 3.0))}, false, palette::kGlass});
            return;
        }
        m_figures.push_back({Ink::Floor, {strip(place.depth)}});
        if (opening.kind == OpeningKind::Passage) {
            m_figures.push_back({Ink::Overhead, {strip(place.depth)}});
        } else if (swingsOf(m_plan, id).empty()) {
            m_figures.push_back({Ink::Joinery, {strip(std::min(kLeaf, place.depth))}});
        }
        for (const Swing& swing : swingsOf(m_plan, id)) {
            const Polygon swept = swing.outline();
            m_figures.push_back({Ink::Swing, {Polygon(swept.begin() + 1, swept.end())}, true});
            const Vec2 middle = swing.hinge + swing.open / 2.0 + glm::normalize(swing.shut) * (kLeaf / 2.0);
            m_figures.push_back(
                {Ink::Joinery, {rectangle(middle, glm::normalize(swing.open), glm::length(swing.open), kLeaf)}});
        }
    }

    void addWalls(const std::vector<WallId>& walls) {
        std::map<Ink, std::vector<WallId>> byInk;
        for (const WallId id : walls) {
            const Wall& wall = m_plan[id];
            const bool isLow = std::max(wall.start.height, wall.finish.height) < kCutHeight;
            byInk[wall.base > kCutHeight ? Ink::Overhead : isLow ? Ink::LowWall : Ink::Wall].push_back(id);
        }
        for (const auto& [ink, alike] : byInk) {
            addRegions(ink, sectionOf(m_plan, m_building, alike));
        }
    }

    /// A stair from a lower level shows in its well.
    bool shows(ElementRef element) const {
        if (m_building.bodyOf(element)->level == m_level) {
            return true;
        }
        const Bounds bounds = m_building.boundsOf(element);
        if (!element.is<Box>() || bounds.low.y > m_floor) {
            return false;
        }
        const BoxId root = m_plan.ancestryOf(BoxId{element.id}).back();
        const Bounds whole = m_building.boundsOf(root);
        return isStair(m_plan[root]) && whole.high.y > m_floor - m_plan[m_level].floorThickness &&
               whole.low.y < m_floor - 0.5;
    }

    std::vector<Figure>& figures() { return m_figures; }

private:
    /// A faceted box's solids are triangles, so those of one height are drawn as one. Structure overhead is left out.
    void addFaceted(BoxId id) {
        const Bounds bounds = m_building.boundsOf(id);
        if (!isStair(m_plan[id]) && (m_plan[id].use == BoxUse::Roof || bounds.low.y > m_floor + kCutHeight)) {
            return;
        }
        const std::vector<Solid>& solids = m_building.bodyOf(id)->solids;
        std::map<long, std::vector<Polygon>> byMillimetre;
        for (const Solid& solid : solids) {
            const Interval shown{bounds.low.y - 1.0, isStair(m_plan[id]) ? bounds.high.y + 1.0 : m_floor + kCutHeight};
            if (const std::optional<Prism> part = uprightPart(solid.prism, shown)) {
                byMillimetre[solid.prism.frame ? 0 : std::lround(part->top.height * 1000.0)].push_back(part->outline);
            }
        }
        for (const auto& [height, outlines] : byMillimetre) {
            for (const Region& region : difference(outlines, {})) {
                m_figures.push_back(
                    {bounds.high.y < m_floor + 0.01 && !isStair(m_plan[id]) ? Ink::Paving : Ink::Furniture,
                     region.rings(), false, solids[0].paint.top, ElementRef::of(id)});
            }
        }
    }

    void addWayUp(BoxId id) {
        const Block block = blockOf(m_plan, id);
        Polygon line = m_plan[id].repeater ? Polygon{{block.size.x / 2.0, block.size.z}, {block.size.x / 2.0, 0.0}}
                                           : layoutOf(m_plan, m_plan[id], block.frame.origin.y).walkingLine;
        for (Vec2& point : line) {
            point = onPlan(block.at({point.x / block.size.x, 0.0, point.y / block.size.z}));
        }
        const Vec2 last = line.back() - line[line.size() - 2];
        if (glm::length(last) > kArrowHead) {
            const Vec2 back = glm::normalize(last) * -kArrowHead;
            m_figures.push_back(
                {Ink::Arrow,
                 {line, {line.back() + rotated(back, 0.5), line.back(), line.back() + rotated(back, -0.5)}},
                 true,
                 {},
                 ElementRef::of(id)});
        }
    }

    const Plan& m_plan;
    const Building& m_building;
    LevelId m_level;
    double m_floor;
    std::vector<Figure> m_figures;
};

}  // namespace

std::vector<Figure> drawPlan(const Plan& plan, const Building& building, LevelId level, const Bounds& area,
                             std::optional<LevelId> ghost) {
    Draughtsman draughtsman(plan, building, level);
    std::vector<BoxId> boxes;
    std::vector<WallId> walls;
    // A door's swing reaches beyond its bounds.
    for (const ElementRef element : building.elementsWithin(area.grown(1.5).column())) {
        if (!draughtsman.shows(element)) {
            continue;
        }
        element.visit([&](WallId id) { walls.push_back(id); }, [&](OpeningId id) { draughtsman.addOpening(id); },
                      [&](BoxId id) { boxes.push_back(id); }, [&](RoomId id) { draughtsman.addFloor(id); },
                      [&](SeparatorId id) {
                          draughtsman.figures().push_back({Ink::Separator, {plan[id].outline()}, true});
                      },
                      []<Label Kind>(Id<Kind>) {});
    }
    draughtsman.addPieces(boxes);
    draughtsman.addWalls(walls);
    if (ghost) {
        draughtsman.addRegions(Ink::Ghost, unionOf(building, building.wallsOver(*ghost, area)));
    }
    std::ranges::stable_sort(draughtsman.figures(), {}, &Figure::ink);
    return std::move(draughtsman.figures());
}

std::vector<Figure> drawOverview(const Building& building, const std::vector<WallId>& walls) {
    std::vector<Figure> figures(walls.size());
    std::ranges::transform(walls, figures.begin(), [&](WallId wall) {
        return Figure{Ink::Wall, building.footprint(wall).facets};
    });
    return figures;
}

}  // namespace clearspan
