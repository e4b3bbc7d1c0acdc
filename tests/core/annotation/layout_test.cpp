#include "core/annotation/layout.h"
#include "core/annotation/backdrop.h"
#include "core/edit/boxes.h"
#include "core/editor/cameras/orbit.h"
#include "tests/support/plans.h"

namespace clearspan::test {
namespace {

/// One view of some elements.
struct Stage {
    Sketch sketch;
    std::vector<Annotation> annotations;
    DimensionLayout layout;

    BoxId select(Vec3 position, Vec3 size) {
        const BoxId box = sketch.box(position, size);
        for (Annotation& each :
             annotationsOf(sketch.plan(), sketch.building(), {kKindOf<Box>, box.value, sketch.level()})) {
            if (each.rank == Rank::Size) {
                annotations.push_back(std::move(each));
            }
        }
        return box;
    }

    std::vector<Dimensional> from(const Camera& camera, const Attention& attention = {}) {
        std::vector<Rect> taken;
        return layout.place(
            annotations,
            layoutContextOf(sketch.building(), openedAt(sketch.plan(), sketch.level()), camera, {}, estimatedLabelSize),
            taken, attention);
    }

    std::optional<Dimensional> named(const std::string& name, const Camera& camera, const Attention& attention = {}) {
        for (const Dimensional& drawn : from(camera, attention)) {
            if (nameOf(annotations[drawn.index].dimension.name) == name) {
                return drawn;
            }
        }
        return std::nullopt;
    }

    const DimensionEdge& edgeOf(const Dimensional& drawn) const {
        return *std::ranges::find(annotations[drawn.index].edges, drawn.edge[0], &DimensionEdge::from);
    }
};

Camera around(Vec3 target, double distance, double azimuth, double elevation) {
    return {target + atHeight(rotated({0.0, std::cos(toRadians(elevation))}, toRadians(azimuth)),
                              std::sin(toRadians(elevation))) *
                         distance,
            target};
}

/// How squarely the more and the less visible of an edge's faces look at the eye.
Interval facingsOf(const DimensionEdge& edge, const Camera& camera) {
    const Vec3 toEye = glm::normalize(camera.eye - (edge.from + edge.to) / 2.0);
    const double first = glm::dot(edge.outwards[0], toEye);
    const double second = glm::dot(edge.outwards[1], toEye);
    return {std::min(first, second), std::max(first, second)};
}

TEST(Layout, TakesTheSilhouetteWhoseFaceIsMostTurnedToTheViewer) {
    Random random(11);
    Stage stage;
    const BoxId box = stage.select({}, {1.6, 1.1, 1.3});
    for (int round = 0; round < 150; ++round) {
        edit(stage.sketch.document, "Turn", [&](Transaction& t) {
            turnBox(t, box, {random.between(0, 360), random.between(-40, 40), random.between(-40, 40)});
        });
        stage.annotations = annotationsOf(stage.sketch.plan(), stage.sketch.building(), {kKindOf<Box>, box.value});
        stage.annotations.resize(3);
        const Camera camera =
            around(stage.sketch.building().bounds().centre(), 6.0, random.between(0, 360), random.between(5, 80));
        for (const Annotation& annotation : stage.annotations) {
            const std::vector<EdgeChoice> choices = rankedChoices(annotation, camera, nullptr);
            double best = 0.0;
            for (const DimensionEdge& edge : annotation.edges) {
                best = facingsOf(edge, camera).from <= 0.0 ? std::max(best, facingsOf(edge, camera).to) : best;
            }
            for (const EdgeChoice& choice : best > 0.0 ? choices : std::vector<EdgeChoice>{}) {
                ASSERT_TRUE(facingsOf(annotation.edges[choice.edge], camera).contains(0.0)) << round;
            }
            ASSERT_TRUE(best == 0.0 ||
                        std::abs(facingsOf(annotation.edges[choices.at(0).edge], camera).to - best) < 1e-5)
                << round;
        }
    }
}

TEST(Layout, BreaksATieTheSameWayWhateverTheNoise) {
    for (const double noise : {-1e-10, 0.0, 1e-10}) {
        Stage stage;
        stage.select({}, {1.0, 1.0, 1.0});
        const Camera faceOn{{noise, 0.5 + noise, 4.0}, {0.0, 0.5, 0.0}};
        EXPECT_THAT(stage.named("width", faceOn).value().edge[0], isNear(Vec3(-0.5, 1.0, 0.5)));
        EXPECT_THAT(stage.named("height", faceOn).value().edge[0], isNear(Vec3(0.5, 0.0, 0.5)));
        EXPECT_FALSE(stage.named("depth", faceOn)) << "all four edges are behind the front";
    }
}

TEST(Layout, FromCloseByTakesTheEdgeThatIsInView) {
    Stage stage;
    stage.select({}, {4.0, 2.0, 4.0});
    EXPECT_THAT(stage.named("height", {{2.6, 1.0, 2.6}, {2.0, 1.0, 2.0}}).value().edge[0], isNear(Vec3(2.0, 0.0, 2.0)));
}

TEST(Layout, ClipsAnEdgeThatPassesTheCamera) {
    Stage stage;
    stage.select({}, {0.6, 0.9, 12.0});
    const Camera camera{{1.0, 1.6, 0.0}, {0.5, 0.9, -3.0}, 65.0};
    const Dimensional depth = stage.named("depth", camera).value();
    EXPECT_EQ(depth.endShown, (std::array{true, false}));
    for (const Pixel end : depth.line) {
        EXPECT_TRUE(Rect({camera.viewport / 2.0, camera.viewport + 1.0}).contains(end));
    }
}

TEST(Layout, WitnessLinesAreTheSquarerPairPointOutwardAndConverge) {
    Random random(5);
    for (int round = 0; round < 100; ++round) {
        Stage stage;
        stage.select({}, {2.0, 1.2, 1.5});
        const Camera camera = around({0.0, 0.6, 0.0}, 6.0, random.between(0, 360), random.between(15, 65));
        for (const Dimensional& drawn : stage.from(camera)) {
            const Vec3 middle = (drawn.edge[0] + drawn.edge[1]) / 2.0;
            const auto seen = [&](Vec3 from, Vec3 direction) {
                return camera.project(from + direction * 1e-3).value() - camera.project(from).value();
            };
            const auto squareness = [&](Vec3 out) {
                return std::abs(cross(glm::normalize(seen(middle, drawn.edge[1] - drawn.edge[0])),
                                      glm::normalize(seen(middle, out))));
            };
            ASSERT_GT(glm::dot(drawn.witness, middle - Vec3(0.0, 0.6, 0.0)), 0.0);
            for (const Vec3 other : stage.edgeOf(drawn).outwards) {
                const bool isLongEnough = glm::length(apparent(camera, middle, other)) > 0.2;
                ASSERT_TRUE(!isLongEnough || squareness(drawn.witness) > squareness(other) - 1e-3) << round;
            }
            for (std::size_t end = 0; end < 2; ++end) {
                const Segment& witness = drawn.witnessLines.at(end);
                ASSERT_NEAR(cross(glm::normalize(witness[1] - witness[0]),
                                  glm::normalize(seen(drawn.edge.at(end), drawn.witness))),
                            0.0, 1e-6);
                ASSERT_LT(
                    glm::distance(nearestOnSegment(witness[0], witness[1], drawn.line.at(end)), drawn.line.at(end)),
                    1e-6)
                    << "the arrow's tip is on it";
            }
        }
    }
}

TEST(Layout, CrunchGoesFromNormalToInvertedToHidden) {
    Stage stage;
    stage.select({}, {1.0, 1.0, 1.0});
    std::set<std::string> states;
    for (int distance = 4; distance < 60; ++distance) {
        stage.layout.forget();
        const Camera camera{{0.0, 0.5, 0.5 + distance}, {0.0, 0.5, 0.0}};
        const double length = camera.focalLength() / distance;
        const double gap = estimatedLabelSize("100.0").x + 2.0;
        const std::optional<Dimensional> width = stage.named("width", camera);
        const std::string state = !width ? "hidden" : width->inverted ? "inverted" : "normal";
        EXPECT_EQ(state, length < gap                        ? "hidden"
                         : length < gap + 2.0 * kArrowLength ? "inverted"
                                                             : "normal")
            << distance;
        EXPECT_TRUE(!width || glm::distance(width->label.centre, (width->line[0] + width->line[1]) / 2.0) < 1e-9);
        states.insert(state);
    }
    EXPECT_EQ(states.size(), 3U);
}

TEST(Layout, ShowingTakesMoreRoomThanHiding) {
    Stage stage;
    stage.select({}, {1.0, 1.0, 1.0});
    const auto showsAt = [&](double distance) {
        return stage.named("width", {{0.0, 0.5, distance}, {0.0, 0.5, 0.0}}).has_value();
    };
    double distance = 10.0;
    while (showsAt(distance)) {
        distance += 0.1;
    }
    EXPECT_FALSE(showsAt(distance - 1.0));
    EXPECT_TRUE(showsAt(distance - 5.0));
}

TEST(Layout, AHiddenEdgeGivesWayToTheOtherAndThenToNothing) {
    Stage stage;
    stage.select({}, {1.0, 1.0, 1.0});
    const Camera camera{{0.0, 0.5, 5.0}, {0.0, 0.5, 0.0}};
    stage.sketch.box({0.5, 0.0, 1.5}, {0.6, 2.0, 0.1});
    EXPECT_EQ(stage.named("height", camera).value().edge[0].x, -0.5);
    stage.sketch.wall({-1.0, 1.5}, {-0.1, 1.5});
    EXPECT_FALSE(stage.named("height", camera));
}

TEST(Layout, WhatIsUnderThePointerKeepsItsEdge) {
    Stage stage;
    stage.select({}, {1.0, 1.0, 1.0});
    const Dimensional before = stage.named("height", around({}, 5.0, 0.0, 10.0)).value();
    const Camera turned = around({}, 5.0, std::copysign(20.0, -before.edge[0].x), 10.0);
    EXPECT_EQ(stage.named("height", turned, {before.id}).value().edge, before.edge);
    EXPECT_NE(stage.named("height", turned).value().edge, before.edge);
}

TEST(Layout, RepeatsAreDroppedAndTheLargerWins) {
    Stage stage;
    stage.select({0.0, 0.0, 0.0}, {1.0, 0.9, 0.6});
    stage.select({2.0, 0.0, 0.0}, {1.4, 0.9, 0.6});
    std::multiset<std::string> texts;
    for (const Dimensional& drawn : stage.from(around({1.0, 0.5, 0.0}, 6.0, 20.0, 35.0))) {
        texts.insert(drawn.text);
    }
    EXPECT_THAT(texts, testing::ElementsAre("100.0", "140.0", "60.0", "90.0"));

    // Two spans with room for one label between them.
    stage.annotations.clear();
    for (const double length : {0.50, 0.52}) {
        const Dimension span{.name = DimensionName::Length,
                             .value = length,
                             .direction = {1.0, 0.0, 0.0},
                             .owner = static_cast<int>(stage.annotations.size())};
        stage.annotations.push_back({span, {{{0.0, 3.0, 0.0}, {length, 3.0, 0.0}}}});
    }
    const Camera camera{{0.25, 3.0, 10.0}, {0.25, 3.0, 0.0}};
    EXPECT_EQ(stage.named("length", camera).value().text, "52.0");
    stage.annotations[1].selected = false;
    stage.layout.forget();
    EXPECT_EQ(stage.named("length", camera).value().text, "50.0");
}

/// Counts each change of edge, witness plane, arrows or visibility, and fails on labels that overlap.
int changesInOrbit(Stage& stage, Vec3 target, double distance, double elevation, double shake, int frames = 3600) {
    using State = std::map<DimensionId, std::tuple<double, double, double, double, double, bool>>;
    Random random(3);
    stage.layout.forget();
    State last;
    int changes = 0;
    for (int frame = 0; frame < frames; ++frame) {
        const std::vector<Dimensional> all = stage.from(around(
            target, distance, frame * 0.1 + random.between(-shake, shake), elevation + random.between(-shake, shake)));
        State state;
        for (const Dimensional& d : all) {
            state[d.id] = {d.edge[0].x, d.edge[0].y, d.edge[0].z, d.witness.x, d.witness.y, d.inverted};
            EXPECT_EQ(
                std::ranges::count_if(all, [&](const Dimensional& other) { return other.label.overlaps(d.label); }), 1);
            changes += frame > 0 && (!last.contains(d.id) || last[d.id] != state[d.id]) ? 1 : 0;
            last.erase(d.id);
        }
        changes += static_cast<int>(last.size());
        last = state;
    }
    return changes;
}

TEST(Layout, AShakyOrbitChangesLittleMoreThanASmoothOne) {
    for (const auto& [distance, elevation] :
         {std::pair(2.5, 15.0), std::pair(5.0, 30.0), std::pair(14.0, 45.0), std::pair(6.0, 0.0)}) {
        Stage stage;
        stage.select({}, {1.6, 0.8, 0.6});
        stage.sketch.box({1.8, 0.0, 0.3}, {0.4, 1.5, 0.9});
        const int smooth = changesInOrbit(stage, {0.0, 0.4, 0.0}, distance, elevation, 0.0);
        EXPECT_GT(smooth, 0);
        EXPECT_LE(changesInOrbit(stage, {0.0, 0.4, 0.0}, distance, elevation, 0.3), smooth * 1.2) << distance;
    }
}

TEST(Layout, AWholeFurnishedFloorIsAsSteady) {
    Stage stage{exampleHouse()};
    const Vec3 middle(4.8, 1.0, 5.2);
    stage.annotations = Backdrop().inView(stage.sketch.plan(), stage.sketch.building(), stage.sketch.level(),
                                          around(middle, 22.0, 0.0, 50.0), false, {});
    const int smooth = changesInOrbit(stage, middle, 22.0, 50.0, 0.0, 900);
    EXPECT_LE(changesInOrbit(stage, middle, 22.0, 50.0, 0.3, 900), smooth * 1.2);
}

TEST(Layout, IndoorsTheRoomsSizesStayPutAsOneWalks) {
    Stage stage;
    addRoomR(stage.sketch);
    std::vector<std::array<Vec3, 2>> firstEdges;
    for (const Vec2 feet : {Vec2(2.5, 9.5), Vec2(2.8, 9.2)}) {
        stage.annotations = annotationsAround(stage.sketch.plan(), stage.sketch.building(), stage.sketch.level(), feet);
        std::vector<std::string> texts;
        std::vector<std::array<Vec3, 2>> edges;
        for (const Dimensional& drawn : stage.from({atHeight(feet, 1.65), {2.5, 1.0, 0.0}, 65.0})) {
            texts.push_back(drawn.text);
            edges.push_back({withoutNoise(drawn.edge[0]), withoutNoise(drawn.edge[1])});
        }
        EXPECT_THAT(texts, testing::UnorderedElementsAre("515.0", "1050.0", "260.0"));
        firstEdges = firstEdges.empty() ? edges : firstEdges;
        EXPECT_EQ(edges, firstEdges);
    }
}

}  // namespace

}  // namespace clearspan::test
