#include "core/survey/posed.h"
#include "core/survey/covered.h"

namespace clearspan::survey {
namespace {

/// A room whose side is further than this from its reading was drawn by eye.
constexpr double kRoughBy = 0.05;
/// Floors and ceilings are less true than walls, and a room has only one height to give them.
constexpr double kHeightLooseness = 3.0;

/// One for each face that has a corner or a jamb there, with the corners first.
std::vector<Node> nodesAt(const Sketch& sketch, Vec2 point) {
    std::vector<Node> corners;
    std::vector<Node> jambs;
    for (const Face* face : sketch.facesAt(point, kOnSketch)) {
        const auto addIfThere = [&](std::vector<Node>& nodes, Vec2 at, const Node& node) {
            if (glm::distance(at, point) < kOnSketch) {
                nodes.push_back(node);
            }
        };
        addIfThere(corners, face->start, face->from);
        addIfThere(corners, face->end, face->to);
        for (const Jamb& jamb : face->jambs) {
            addIfThere(jambs, jamb.aim, jamb.node);
        }
    }
    return corners.empty() ? jambs : corners;
}

/// Of the faces at the point, the one that is most nearly square to `way`.
const Face* faceAcross(const Sketch& sketch, Vec2 point, Vec2 way) {
    const std::vector<const Face*> faces = sketch.facesAt(point, kOnSketch);
    return faces.empty() ? nullptr : std::ranges::max(faces, {}, [&](const Face* face) {
        return std::abs(cross(face->line().direction, way));
    });
}

/// A chord has the errors of its two legs in it too.
double loosenessOf(ReadingKind kind) {
    return kind == ReadingKind::Height ? kHeightLooseness : kind == ReadingKind::Corner ? std::numbers::sqrt2 : 1.0;
}

}  // namespace

std::optional<HeightTop> topOfHeight(const Building& building, const Reading& height) {
    for (const FaceRef face : height.to.faces) {
        if (face.part == FacePart::Sill || face.part == FacePart::Head) {
            return HeightTop{ElementRef::of(OpeningId{face.element}), face.part};
        }
    }
    const std::optional<RoomId> room = building.roomAt(height.level, onPlan(height.to.point));
    return room ? std::optional(HeightTop{ElementRef::of(*room)}) : std::nullopt;
}

std::optional<Gauge> distanceBetween(const Sketch& sketch, Vec2 from, Vec2 to) {
    const std::vector<Node> starts = nodesAt(sketch, from);
    const std::vector<Node> ends = nodesAt(sketch, to);
    for (const Node& start : starts) {
        // Along one face the reading has a sign, so that the face cannot turn inside out to suit it.
        if (const auto end = std::ranges::find(ends, start.edge, &Node::edge); end != ends.end()) {
            return sketch.network.positive({Gauge::Form::Along, start, *end});
        }
    }
    return starts.empty() || ends.empty() || from == to
               ? std::nullopt
               : std::optional(Gauge{Gauge::Form::Distance, starts[0], ends[0]});
}

std::optional<Gauge> spanBetween(const Sketch& sketch, Vec2 from, Vec2 to) {
    const Face* near = faceAcross(sketch, from, to - from);
    const Face* far = faceAcross(sketch, to, to - from);
    if (near == nullptr || far == nullptr || near->edge() == far->edge() ||
        std::abs(glm::dot(near->line().direction, far->line().direction)) < 0.5) {
        return std::nullopt;
    }
    const std::vector<Node> nodes = nodesAt(sketch, from);
    const auto node = std::ranges::find(nodes, near->edge(), &Node::edge);
    return sketch.network.positive(
        {Gauge::Form::Span, node != nodes.end() ? *node : near->nodeAt(from), {far->edge()}});
}

std::optional<Gauge> chordBetween(const Sketch& sketch, std::array<EdgeId, 2> edges, std::array<Vec2, 2> marks,
                                  Vec2 legs) {
    const Shape& shape = sketch.network.start();
    const std::optional<Vec2> corner = intersection(shape[edges[0]], shape[edges[1]]);
    if (!corner) {
        return std::nullopt;
    }
    const auto legOn = [&](EdgeId edge, Vec2 mark, double leg) {
        return std::copysign(leg, glm::dot(mark - *corner, shape[edge].direction));
    };
    return Gauge{Gauge::Form::Chord,
                 {edges[0]},
                 {edges[1]},
                 1.0,
                 {legOn(edges[0], marks[0], legs.x), legOn(edges[1], marks[1], legs.y)}};
}

std::optional<Gauge> visibleGaugeOf(const Sketch& sketch, const Reading& reading) {
    const Vec2 from = onPlan(reading.from.point);
    const Vec2 to = onPlan(reading.to.point);
    switch (reading.kind) {
        case ReadingKind::Distance:
            return distanceBetween(sketch, from, to);
        case ReadingKind::Span:
            return spanBetween(sketch, from, to);
        case ReadingKind::Corner: {
            const Face* first = faceAcross(sketch, from, to - from);
            const Face* second = faceAcross(sketch, to, to - from);
            return first != nullptr && second != nullptr
                       ? chordBetween(sketch, {first->edge(), second->edge()}, {from, to}, reading.legs)
                       : std::nullopt;
        }
        case ReadingKind::Height:
            break;
    }
    return std::nullopt;
}

const Space* spaceOf(const Sketch& sketch, Vec2 point) {
    const std::vector<const Face*> faces = sketch.facesAt(point, kOnSketch);
    return faces.empty() ? sketch.spaceAt(point) : &sketch.spaces[faces[0]->space];
}

std::optional<Gauge> gaugeOf(const Sketch& sketch, const Reading& reading) {
    const std::optional<Gauge> visible = visibleGaugeOf(sketch, reading);
    return visible ? visible : coveredGaugeOf(sketch, reading);
}

const Space* spaceOf(const Sketch& sketch, const Reading& reading) {
    return spaceOf(sketch, uncovered(sketch, onPlan(reading.from.point)));
}

Posed::Posed(const Plan& plan, const Building& building, LevelId level, const Posing& posing)
    : sketch(plan, building, level), problem{sketch.network} {
    const auto riseOf = [&](const HeightTop& overhead) {
        return rises.contains(overhead) ? rises[overhead] : rises[overhead] = problem.network.addRise();
    };
    std::set<std::size_t> rough;
    const Space* edited = posing.editedRoom ? sketch.spaceAt(*posing.editedRoom) : nullptr;
    drawn.isRemembered = edited == nullptr;
    for (const auto& [id, reading] : plan.allOn<Reading>(level)) {
        drawn.isRemembered = drawn.isRemembered && !reading.isSetAside();
        std::optional<Gauge> gauge = reading.isSetAside() ? std::nullopt : gaugeOf(sketch, reading);
        const bool isHeight = reading.kind == ReadingKind::Height && !reading.isSetAside();
        if (const std::optional<HeightTop> overhead = isHeight ? topOfHeight(building, reading) : std::nullopt) {
            gauge = {.form = Gauge::Form::Rise, .to = {riseOf(*overhead)}, .legs = {reading.present(), 0.0}};
            // A window keeps its height until its head is read too.
            if (overhead->part == FacePart::Sill) {
                problem.priors.push_back(
                    {{Gauge::Form::Rise, gauge->to, {riseOf({overhead->element, FacePart::Head})}}, 0.0, Tier::Place});
            }
        }
        const auto isEdited = [&](const Anchor& end) { return spaceOf(sketch, onPlan(end.point)) == edited; };
        if (!gauge || (edited != nullptr &&
                       (reading.verdict == Verdict::Suspect || isEdited(reading.from) || isEdited(reading.to)))) {
            continue;
        }
        problem.observations.push_back({*gauge, edited != nullptr ? problem.network.valueOf(*gauge) : reading.metres,
                                        reading.accuracy * loosenessOf(reading.kind)});
        readings.push_back(id);
        const bool isFarOff =
            reading.verdict == Verdict::Unchecked && std::abs(reading.present() - reading.metres) > kRoughBy;
        const std::vector<const Face*> ends = isFarOff && posing.mayBeRough && gauge->form == Gauge::Form::Along
                                                  ? sketch.facesAt(onPlan(reading.to.point), kOnSketch)
                                                  : std::vector<const Face*>();
        // Two faces meet at a corner, and a jamb has only one.
        if (ends.size() > 1) {
            rough.insert(ends[0]->space);
        }
    }
    drawn.squareJoints = drawn.isRemembered ? squareJointsOf(plan, sketch, rough) : std::set<JointId>();
    addPriors(problem, plan, sketch, drawn);
}

InFit Posed::trusted(const Plan& plan) const {
    return mapped<bool>(readings, [&](ReadingId id) { return plan[id].verdict != Verdict::Suspect; });
}

}  // namespace clearspan::survey
