#include "core/io/dxf/extract.h"
#include <algorithm>
#include <map>
#include "core/base/error.h"
#include "core/io/import/assembly.h"
#include "core/io/import/face_pairs.h"

namespace clearspan::dxf {

namespace {

/// With a wall's own tolerance, these keep its faces and the underlay within a millimetre of what is drawn.
constexpr double kCurveTolerance = 1e-4;
constexpr double kUnderlaySag = 5e-4;
/// An arc is a line if it is both this flat and bows by this little.
constexpr double kFlattestBulge = 1e-4;
constexpr double kLeastBow = 1e-4;
constexpr std::size_t kMostUnderlayPoints = 30'000'000;
constexpr double kFurthest = 0.98e6;
/// A larger block holds more than a door, whatever it is called.
constexpr double kLargestJoinery = 9.0;  // square metres

/// Returns how many points it added.
std::size_t extend(std::vector<Polygon>& strokes, const Strip& edge) {
    Polygon points = edge.points(kUnderlaySag);
    for (Vec2& point : points) {
        point = glm::round(point * 1e7) / 1e7;
    }
    if (strokes.empty() || strokes.back().back() != points.front()) {
        strokes.push_back(points);
    } else {
        strokes.back().insert(strokes.back().end(), points.begin() + 1, points.end());
    }
    return points.size();
}

void addFillOrHead(Extract& extract, const Edges& edges, bool isFill) {
    Polygon ring = ringAlong(edges);
    if (isFill && ring.size() >= 3) {
        extract.fills.push_back(std::move(ring));
    } else if (ring.size() == 4 && glm::distance(ring[0] + ring[2], ring[1] + ring[3]) < kTouching) {
        extract.heads.push_back(
            {(ring[0] + ring[3]) / 2.0, (ring[1] + ring[2]) / 2.0, glm::distance(ring[1], ring[2])});
    }
}

/// Takes the arcs and leaves of doors out from among the walls.
void removeDoors(Extract& extract) {
    SpatialIndex index;
    for (std::size_t i = 0; i < extract.swings.size(); ++i) {
        index.set(i, Bounds::around(atHeight(extract.swings[i].hinge, 0.0), 0.07));
    }
    const auto isLeaf = [&](Vec2 hinge, Vec2 tip) {
        return std::ranges::any_of(index.within(Bounds::around(atHeight(hinge, 0.0), 0.0)), [&](SpatialIndex::Key key) {
            const Swing& swing = extract.swings[key];
            return std::min(glm::distance(tip, swing.ends[0]), glm::distance(tip, swing.ends[1])) < 0.12;
        });
    };
    std::erase_if(extract.faces, [&](const Strip& face) {
        const auto isItsArc = [&](SpatialIndex::Key key) {
            return extract.swings[key].ends == std::array{face.from, face.to};
        };
        return face.bulge != 0.0 ? std::ranges::any_of(index.within(face.bounds().grown(1.5)), isItsArc)
                                 : isLeaf(face.from, face.to) || isLeaf(face.to, face.from);
    });
}

/// Wide lines that run in pairs are the faces of walls, drawn bold.
void unbolden(Extract& extract) {
    std::vector<Strip> bold;
    double length = 0.0;
    for (const Strip& line : extract.wideLines) {
        if (line.thickness < 0.09 && line.bulge == 0.0) {
            bold.push_back({line.from, line.to});
            length += line.length();
        }
    }
    for (const Strip& space : spacesBetween(bold, 0.62)) {
        length -= 3.0 * space.length();
    }
    if (length < 0.0) {
        append(extract.faces, bold);
        std::erase_if(extract.wideLines, [](const Strip& line) { return line.thickness < 0.09 && line.bulge == 0.0; });
    }
}

/// A sketched door has any arc from the tip of its leaf back to the wall, and the leaf's other end is the hinge.
void addSketchedSwings(Extract& extract) {
    const SpatialIndex index = indexOf(extract.faces);
    for (const Strip& arc : extract.faces) {
        if (arc.bulge == 0.0 || arc.centreLine().radius() > 1.35 || !Interval{0.08, 0.5}.contains(arc.length())) {
            continue;
        }
        for (const SpatialIndex::Key key : index.within(arc.bounds().grown(0.1))) {
            for (const Strip& leaf : {extract.faces[key], extract.faces[key].reversed()}) {
                const double near = std::min(glm::distance(leaf.to, arc.from), glm::distance(leaf.to, arc.to));
                const bool isAboutHinge =
                    std::abs(glm::distance(leaf.from, arc.from) - glm::distance(leaf.from, arc.to)) < 0.1;
                if (leaf.bulge == 0.0 && Interval{0.55, 1.2}.contains(leaf.length()) && near < 0.1 && isAboutHinge &&
                    glm::distance(leaf.from, arc.centreOfArc()) > 0.07 &&
                    glm::distance(leaf.from, arc.centreOfArc()) < leaf.length()) {
                    extract.swings.push_back({leaf.from, {arc.from, arc.to}, glm::distance(leaf.from, arc.from)});
                }
            }
        }
    }
}

/// Two arcs about one centre are the faces of a curved wall.
void addLoneSwings(Extract& extract) {
    SpatialIndex centres;
    for (std::size_t i = 0; i < extract.faces.size(); ++i) {
        if (extract.faces[i].bulge != 0.0) {
            centres.set(i, Bounds::around(atHeight(extract.faces[i].centreOfArc(), 0.0), 0.01));
        }
    }
    for (std::size_t i = 0; i < extract.faces.size(); ++i) {
        const std::optional<Swing> swing = swingOf(extract.faces[i]);
        if (swing && std::ranges::none_of(centres.within(centres.boundsOf(i)), [&](SpatialIndex::Key key) {
                return Interval{0.04, 0.62}.contains(
                    std::abs(extract.faces[key].centreLine().radius() - swing->radius));
            })) {
            extract.swings.push_back(*swing);
        }
    }
}

}  // namespace

Polygon ringAlong(const Edges& edges) {
    Polygon ring;
    for (const Strip& edge : edges) {
        const Polygon points = edge.points();
        ring.insert(ring.end(), points.begin(), points.end() - 1);
    }
    return ring;
}

std::optional<Swing> swingOf(const Strip& arc) {
    const double radius = arc.centreLine().radius();
    if (!Interval{0.45, 1.35}.contains(radius) ||
        !Interval{8.0, 185.0}.contains(toDegrees(4.0 * std::atan(std::abs(arc.bulge))))) {
        return std::nullopt;
    }
    return Swing{arc.centreOfArc(), {arc.from, arc.to}, radius};
}

Placing::Placing(const Drawing& drawing, const DrawingUnit& unit, const Bounds& area)
    : m_scale(unit.metres), m_area(area) {
    std::vector<Vec2> points =
        mapped<Vec2>(drawing.strokes, [&](const Stroke& stroke) { return stroke.edges[0].from; });
    if (!points.empty()) {
        const auto middle = points.begin() + std::ssize(points) / 2;
        std::ranges::nth_element(points, middle, {}, [](Vec2 point) { return glm::dot(point, point); });
        m_shift = shiftFor(*middle * m_scale);
    }
}

std::optional<Vec2> Placing::operator()(Vec2 point) const {
    const Vec2 placed = point * m_scale - m_shift;
    return glm::length(placed) < kFurthest &&
                   (m_area.empty() ||
                    m_area.overlaps(Bounds::around(atHeight(point, 0.0), kFlush * std::min(1.0, 1.0 / m_scale))))
               ? std::optional(placed)
               : std::nullopt;
}

std::optional<Strip> Placing::operator()(const Strip& edge) const {
    Strip kept = edge;
    if (!m_area.empty() && edge.bulge == 0.0) {
        const std::optional<Interval> inside =
            crossing(rectangle(onPlan(m_area.centre()), {1.0, 0.0}, m_area.size().x, m_area.size().z), edge.line());
        kept = inside && inside->overlap({0.0, edge.length()}) > 0.0
                   ? edge.part({std::max(inside->from, 0.0), std::min(inside->to, edge.length())})
                   : edge;
    }
    const std::optional<Vec2> from = (*this)(kept.from);
    const std::optional<Vec2> to = (*this)(kept.to);
    if (!from || !to || glm::distance(*from, *to) < kSliver || glm::distance(*from, *to) * std::abs(edge.bulge) > 1e4) {
        return std::nullopt;
    }
    const bool isFlat =
        std::abs(edge.bulge) < kFlattestBulge && std::abs(edge.bulge) * glm::distance(*from, *to) / 2.0 < kLeastBow;
    return Strip{*from, *to, edge.thickness * m_scale, isFlat ? 0.0 : edge.bulge};
}

Edges Placing::edgesOf(const Stroke& stroke) const {
    Edges placed;
    for (const Strip& whole :
         stroke.isFreeCurve ? withFewerArcs(stroke.edges, kCurveTolerance / m_scale) : stroke.edges) {
        if (const std::optional<Strip> edge = (*this)(whole)) {
            placed.push_back(*edge);
        }
    }
    return placed;
}

Extract extractOf(const Drawing& drawing, const Placing& place, const std::set<std::size_t>& wallLayers) {
    std::vector<Meaning> ofLayer(drawing.layers.size());
    std::ranges::transform(drawing.layers, ofLayer.begin(), [](const Layer& layer) { return meaningOf(layer.name); });
    const auto isJoinery = [](Meaning meaning) {
        return meaning == Meaning::Door || meaning == Meaning::Window || meaning == Meaning::Opening;
    };

    Extract extract;
    std::vector<Meaning> ofBlock(drawing.strokes.size());
    std::map<std::string, Meaning> byName;
    for (const Symbol& symbol : drawing.symbols) {
        if (!byName.contains(symbol.name)) {
            byName[symbol.name] = meaningOf(symbol.name);
        }
        const Meaning named = byName[symbol.name];
        const Meaning meaning = isJoinery(named) ? named : ofLayer[symbol.layer];
        std::vector<Vec2> points;
        for (std::size_t i = symbol.first; i < symbol.end && isJoinery(meaning) && drawing.layers[symbol.layer].isOn;
             ++i) {
            for (const Strip& edge : drawing.strokes[i].edges) {
                if (const std::optional<Strip> kept = place(edge)) {
                    points.insert(points.end(), {kept->from, kept->to});
                }
            }
        }
        if (Polygon hull = convexHull(std::move(points)); hull.size() >= 3 && signedArea(hull) < kLargestJoinery) {
            std::fill_n(&ofBlock[symbol.first], symbol.end - symbol.first, meaning);
            extract.details.push_back({meaning, std::move(hull), true});
        }
    }

    // Some arc of any ellipse or spline has a door's radius, so these are kept apart until the doors are found.
    Edges freeCurves;
    std::size_t underlayPoints = 0;
    for (std::size_t i = 0; i < drawing.strokes.size(); ++i) {
        const Stroke& stroke = drawing.strokes[i];
        const bool isWall =
            wallLayers.contains(stroke.layer) && stroke.form != Form::Annotation && !isJoinery(ofBlock[i]);
        const Meaning meaning = isJoinery(ofBlock[i]) ? ofBlock[i] : ofLayer[stroke.layer];
        const Layer& layer = drawing.layers[stroke.layer];
        const Edges edges = layer.isOn || isWall ? place.edgesOf(stroke) : Edges{};
        if (isWall ? stroke.form == Form::Fill : layer.name == kHeadLayer) {
            addFillOrHead(extract, edges, isWall);
        }
        const bool bends =
            stroke.isFreeCurve && std::ranges::count_if(edges, [](const Strip& edge) { return edge.bulge != 0.0; }) > 1;
        for (const Strip& edge : edges) {
            underlayPoints += extend(extract.strokes, edge);
            if (underlayPoints > kMostUnderlayPoints) {
                throw Error(phrase("Its curves need more than 30 million points."));
            }
            const std::optional<Swing> swing = bends ? std::nullopt : swingOf(edge);
            if (isWall) {
                const bool isWide = kWideLineWidths.contains(edge.thickness);
                (isWide                       ? extract.wideLines
                 : bends && edge.bulge != 0.0 ? freeCurves
                                              : extract.faces)
                    .push_back({edge.from, edge.to, isWide ? edge.thickness : 0.0, edge.bulge});
            } else if (layer.name == kSeparatorLayer && edge.bulge == 0.0) {
                extract.separators.push_back(edge);
            } else if (stroke.form == Form::Annotation || meaning == Meaning::Other) {
                continue;
            } else if (swing) {
                extract.swings.push_back(*swing);
            } else if (edge.bulge == 0.0) {
                extract.details.push_back({meaning, {edge.from, edge.to}});
            }
        }
    }
    unbolden(extract);
    addSketchedSwings(extract);
    addLoneSwings(extract);
    removeDoors(extract);
    append(extract.faces, freeCurves);

    for (const Text& text : drawing.texts) {
        if (const std::optional<Vec2> point =
                drawing.layers[text.layer].isOn ? place(text.caption.point) : std::nullopt) {
            const Caption caption{withoutNoise(*point), text.caption.text,
                                  std::clamp(withoutNoise(text.caption.height * place.scale()), kTouching, 1e3),
                                  withoutNoise(text.caption.angle)};
            extract.captions.push_back(caption);
            if (drawing.layers[text.layer].name == kRoomNameLayer) {
                extract.roomNames.push_back(caption);
            } else if (!text.isAnnotation) {
                extract.labels.push_back(caption);
            }
        }
    }
    return extract;
}

}  // namespace clearspan::dxf
