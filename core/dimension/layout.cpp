#include "core/dimension/layout.h"

namespace clearspan {
namespace {

// In pixels.
constexpr double kStandOff = 26.0;
constexpr double kWitnessGap = 3.0;
constexpr double kWitnessOverrun = 5.0;
constexpr double kTextPadding = 2.0;

/// The lead that a new placement needs over the one in use.
constexpr double kLoyalty = 0.25;

struct Candidate {
    std::size_t edge;
    std::size_t outward;
    double score;
};

/// How a short step from `point` looks on screen, as a fraction of how long it would look side on.
Pixel apparent(const Camera& camera, Vec3 point, Vec3 direction) {
    const Vec3 sight = (point - camera.eye) / std::max(camera.depthOf(point), Camera::kNear);
    const Vec3 across = direction - sight * glm::dot(direction, camera.forward());
    return {glm::dot(across, camera.right()), -glm::dot(across, camera.up())};
}

/// A block is dimensioned on its outline, where the lines lie clear of it.
double silhouetteScore(const DimensionEdge& edge, Vec3 toEye) {
    const double first = glm::dot(edge.outwards[0], toEye);
    const double second = glm::dot(edge.outwards[1], toEye);
    const double front = std::max(first, second);
    return front <= 0.0 ? -4.0 : (std::min(first, second) <= 0.0 ? 1.5 : 0.0) + front * 0.5;
}

std::vector<Candidate> candidatesOf(const Dimension& dimension, const LayoutContext& context) {
    const Camera& camera = context.camera;
    std::vector<Candidate> candidates;
    for (std::size_t e = 0; e < dimension.edges.size(); ++e) {
        const DimensionEdge& edge = dimension.edges[e];
        const auto seen = camera.visiblePart(edge.from, edge.to, 0.0);
        if (!seen || dimension.metres < kTolerance) {
            continue;
        }
        const Vec3 middle = ((*seen)[0] + (*seen)[1]) / 2.0;
        double score = edge.preference + glm::distance((*seen)[0], (*seen)[1]) / dimension.metres;
        score += edge.onBlock ? silhouetteScore(edge, glm::normalize(camera.eye - middle)) : 0.0;
        score -= context.isHidden(middle) ? 2.0 : 0.0;
        if (edge.outwards.empty()) {
            candidates.push_back({e, 0, score + 1.0});
        }
        const Pixel along = apparent(camera, middle, dimension.direction);
        for (std::size_t o = 0; o < edge.outwards.size() && glm::length(along) > 1e-9; ++o) {
            const Pixel out = apparent(camera, middle, edge.outwards[o]);
            const double squareness = std::abs(cross(glm::normalize(along), out)) / std::max(glm::length(out), 0.35);
            // Witness lines that point down would go into the floor.
            candidates.push_back({e, o, score + squareness - (edge.outwards[o].y < -0.5 ? 0.5 : 0.0)});
        }
    }
    return candidates;
}

std::optional<Segment> onScreen(const Camera& camera, Vec3 from, Vec3 to) {
    const auto seen = camera.visiblePart(from, to, 0.0);
    const std::optional<Pixel> first = seen ? camera.project((*seen)[0]) : std::nullopt;
    const std::optional<Pixel> second = seen ? camera.project((*seen)[1]) : std::nullopt;
    return first && second ? std::optional(Segment{*first, *second}) : std::nullopt;
}

/// Finds the label a place on its line, as near the middle as others allow.
bool placeLabel(Dimensional& placed, Pixel viewport, const std::vector<Rect>& taken) {
    const Pixel run = placed.line[1] - placed.line[0];
    const double length = glm::length(run);
    const double gap =
        length > 0.0
            ? (placed.label.size.x * std::abs(run.x) + placed.label.size.y * std::abs(run.y)) / length + kTextPadding
            : 1.0;
    if (length < gap) {
        return false;
    }
    placed.inverted = length < gap + 2.0 * kArrowLength;
    const double slack = std::max(0.0, length - gap - 2.0 * kArrowLength) / 2.0;
    for (int step = 0; step * 6.0 <= slack; ++step) {
        for (const double way : {-1.0, 1.0}) {
            const Pixel centre = placed.label.centre = placed.line[0] + run * (0.5 + way * step * 6.0 / length);
            const Rect padded{centre, placed.label.size + 4.0};
            if (Rect{viewport / 2.0, viewport - placed.label.size}.contains(centre) &&
                std::ranges::none_of(taken, [&](const Rect& other) { return other.overlaps(padded); })) {
                return true;
            }
        }
    }
    return false;
}

std::optional<Dimensional> draw(const Dimension& dimension, const Candidate& choice, const LayoutContext& context,
                                const std::vector<Rect>& taken) {
    const Camera& camera = context.camera;
    const DimensionEdge& edge = dimension.edges[choice.edge];
    // As on a drawing, without the unit, so that short dimensions have room for their text.
    Dimensional placed{.text = formatBareLength(dimension.metres, context.units)};
    placed.label.size = context.labelSize(placed.text);
    Vec3 offset{};
    if (!edge.outwards.empty()) {
        // The offsets are in 3D, so that witness lines converge as the building does.
        const Vec3 middle = (edge.from + edge.to) / 2.0;
        const Vec3 outward = edge.outwards[choice.outward];
        const Pixel out = apparent(camera, middle, outward);
        const Vec3 perPixel = outward * (camera.metresPerPixel(middle) / std::max(glm::length(out), 0.35));
        // A label beside an upright edge needs more room than one above a level edge.
        const double standOff = kStandOff + std::abs(out.x) / std::max(glm::length(out), 1e-9) * 16.0;
        offset = perPixel * standOff;
        for (const Vec3 end : {edge.from, edge.to}) {
            if (const auto witness =
                    onScreen(camera, end + perPixel * kWitnessGap, end + perPixel * (standOff + kWitnessOverrun))) {
                placed.witnessLines.push_back(*witness);
            }
        }
    }
    const std::optional<Segment> line = onScreen(camera, edge.from + offset, edge.to + offset);
    if (!line) {
        return std::nullopt;
    }
    placed.line = *line;
    for (std::size_t end = 0; end < 2; ++end) {
        const std::optional<Pixel> whole = camera.project((end == 0 ? edge.from : edge.to) + offset);
        placed.endShown.at(end) = dimension.onFace.at(end) && whole && glm::distance(*whole, line->at(end)) < 0.5;
    }
    return placeLabel(placed, camera.viewport, taken) ? std::optional(placed) : std::nullopt;
}

/// Where two dimension lines cross, a label could belong to either.
std::vector<Rect> crossingsOf(const std::vector<Dimensional>& dimensionals) {
    std::vector<Rect> crossings;
    for (std::size_t i = 0; i < dimensionals.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j) {
            const Segment& a = dimensionals[i].line;
            const Segment& b = dimensionals[j].line;
            const std::optional<Pixel> point =
                intersection({a[0], glm::normalize(a[1] - a[0])}, {b[0], glm::normalize(b[1] - b[0])});
            if (point && glm::dot(a[0] - *point, a[1] - *point) < 0.0 && glm::dot(b[0] - *point, b[1] - *point) < 0.0) {
                crossings.push_back({*point, Pixel(16.0, 24.0)});
            }
        }
    }
    return crossings;
}

/// Slides each label off the crossings, where its line has room for that.
void avoidCrossings(std::vector<Dimensional>& dimensionals, Pixel viewport, const std::vector<Rect>& fixed) {
    const std::vector<Rect> crossings = crossingsOf(dimensionals);
    for (std::size_t i = 0; i < dimensionals.size() && !crossings.empty(); ++i) {
        std::vector<Rect> taken = fixed;
        taken.insert(taken.end(), crossings.begin(), crossings.end());
        for (std::size_t j = 0; j < dimensionals.size(); ++j) {
            if (j != i) {
                taken.push_back(dimensionals[j].label);
            }
        }
        if (Dimensional moved = dimensionals[i]; placeLabel(moved, viewport, taken)) {
            dimensionals[i] = moved;
        }
    }
}

}  // namespace

Pixel estimatedLabelSize(const std::string& text) { return {7.0 * static_cast<double>(text.size()) + 8.0, 18.0}; }

std::vector<Dimensional> DimensionLayout::place(const std::vector<Dimension>& dimensions, const LayoutContext& context,
                                                std::vector<Rect>& taken) {
    std::vector<Dimensional> result;
    const std::vector<Rect> fixed = taken;
    for (std::size_t index = 0; index < dimensions.size(); ++index) {
        const Dimension& dimension = dimensions[index];
        std::vector<Candidate> candidates = candidatesOf(dimension, context);
        const auto last = m_choices.find(dimension.name);
        for (Candidate& candidate : candidates) {
            candidate.score +=
                last != m_choices.end() && last->second == Choice{candidate.edge, candidate.outward} ? kLoyalty : 0.0;
        }
        std::ranges::stable_sort(candidates, {}, [](const Candidate& candidate) { return -candidate.score; });
        for (const Candidate& candidate : candidates) {
            if (std::optional<Dimensional> placed = draw(dimension, candidate, context, taken)) {
                placed->index = index;
                taken.push_back(placed->label);
                result.push_back(std::move(*placed));
                m_choices[dimension.name] = {candidate.edge, candidate.outward};
                break;
            }
        }
    }
    avoidCrossings(result, context.camera.viewport, fixed);
    taken = fixed;
    std::ranges::transform(result, std::back_inserter(taken), &Dimensional::label);
    return result;
}

}  // namespace clearspan
