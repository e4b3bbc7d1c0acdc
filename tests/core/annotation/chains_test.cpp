#include "core/annotation/chains.h"
#include "core/edit/levels.h"
#include "core/sheets/plan_drawing.h"
#include "tests/support/plans.h"

namespace clearspan::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::UnorderedElementsAre;

std::vector<double> valuesOf(const Chain& chain) {
    std::vector<double> values;
    std::ranges::transform(chain, std::back_inserter(values),
                           [](const Annotation& link) { return std::round(link.dimension.value * 1e6) / 1e6; });
    return values;
}

TEST(Chains, GiveThicknessesClearSpansAndJambsAtAnyAngle) {
    for (const double degrees : {0.0, 3.0, 30.0}) {
        Sketch sketch;
        addRoomR(sketch, degrees);
        sketch.opening(rotated({2.0, -0.18}, toRadians(degrees)), OpeningKind::Door, 0.9);
        std::vector<std::vector<double>> inside;
        std::vector<std::vector<double>> outside;
        std::ranges::transform(
            insideChains(sketch.plan(), sketch.building(), sketch.level(), sketch.building().bounds()),
            std::back_inserter(inside), valuesOf);
        std::ranges::transform(
            outsideChains(sketch.plan(), sketch.building(), sketch.level(), sketch.building().bounds()),
            std::back_inserter(outside), valuesOf);
        EXPECT_THAT(inside, UnorderedElementsAre(ElementsAre(0.36, 5.15, 0.25), ElementsAre(0.36, 10.5, 0.36)));
        EXPECT_THAT(outside, AllOf(Contains(ElementsAre(1.91, 0.9, 2.95)), Contains(ElementsAre(5.76)),
                                   Contains(ElementsAre(11.22))));
    }
}

TEST(Chains, MeetEndToEndAndAddUpToTheHouse) {
    const Sketch house = exampleHouse();
    for (const LevelId level : house.plan().levelsUpward()) {
        for (const bool inside : {false, true}) {
            for (const Chain& chain : (inside ? insideChains : outsideChains)(house.plan(), house.building(), level,
                                                                              house.building().bounds())) {
                double sum = 0.0;
                std::vector<Vec3> reached{chain.at(0).edges.at(0).from, chain[0].edges[0].to};
                for (const Annotation& link : chain) {
                    const DimensionEdge& edge = link.edges.at(0);
                    EXPECT_THAT(std::exchange(reached, {edge.from, edge.to}),
                                Contains(testing::AnyOf(isNear(edge.from), isNear(edge.to))));
                    EXPECT_NEAR(glm::distance(edge.from, edge.to), link.dimension.value, 1e-6);
                    sum += link.dimension.value;
                }
                EXPECT_TRUE(inside || std::abs(sum - (chain[0].dimension.direction.x != 0.0 ? 10.32 : 11.22)) < 1e-6)
                    << sum;
            }
        }
    }
}

TEST(PlanDrawing, WallsAreOneFigureCutByTheirOpeningsOverAGhost) {
    Sketch sketch;
    addRoomR(sketch);
    LevelId upper;
    edit(sketch.document, "Copy", [&](Transaction& t) { upper = copyLevel(t, sketch.level(), LevelCopy::Walls); });
    sketch.opening({2.0, -0.18}, OpeningKind::Door, 0.9);
    const auto inksOf = [&](LevelId level) {
        std::multimap<Ink, Figure> inks;
        for (const Figure& figure : drawPlan(sketch.plan(), sketch.building(), level, sketch.building().bounds(),
                                             levelBelow(sketch.plan(), level))) {
            inks.emplace(figure.ink, figure);
        }
        return inks;
    };
    const std::multimap<Ink, Figure> ground = inksOf(sketch.level());
    ASSERT_EQ(ground.count(Ink::Wall), 1U);
    EXPECT_NEAR(std::abs(signedArea(ground.find(Ink::Wall)->second.rings.at(0))), 10.5522 - 0.9 * 0.36, 1e-4);
    EXPECT_EQ(ground.count(Ink::Swing), 1U);
    EXPECT_EQ(ground.count(Ink::Ghost), 0U);
    EXPECT_EQ(inksOf(upper).count(Ink::Ghost), 1U);
}

}  // namespace
}  // namespace clearspan::test
