#include "core/annotation/edge_choice.h"

#include <algorithm>

namespace clearspan {
namespace {

/// The lead that another edge or witness plane needs over the one in use.
constexpr double kLoyalty = 0.15;
/// Cosines of a face to the line of sight. An edge is taken up a degree after it becomes a silhouette, and
/// for want of a better one, kept for two degrees after it stops being one.
constexpr double kFirmSilhouette = 0.017;
constexpr double kGrace = 0.035;
/// A witness line that looks shorter than this share of its length points too nearly at the eye.
constexpr double kShortestWitness = 0.2;
/// In pixels from the border: how far in a silhouette must come to rule out other edges, and to oust one.
constexpr double kInView = 50.0;
constexpr double kWellInView = 80.0;

enum class Tier { Silhouette, Lapsed, Budding, Front, Back };

struct Candidate {
    EdgeChoice choice;
    Tier tier = Tier::Silhouette;
    double score = 0.0;
};

/// Rounded, so that noise never decides a tie; the earlier edge wins it.
double rounded(double score) { return std::round(score * 1e6) / 1e6; }

std::size_t witnessFor(const Annotation& annotation, const DimensionEdge& edge, Vec3 middle, const Camera& camera,
                       const EdgeChoice* held) {
    const Pixel along = apparent(camera, middle, annotation.dimension.direction);
    std::size_t best = 0;
    double bestScore = -1.0;
    for (std::size_t i = 0; i < edge.outwards.size(); ++i) {
        const Pixel out = apparent(camera, middle, edge.outwards[i]);
        const double squareness = std::abs(cross(along, out)) / (std::max(glm::length(along), kRoundOff) *
                                                                 std::max(glm::length(out), kShortestWitness));
        if (const double score = rounded(squareness) + (held != nullptr && held->outward == i ? kLoyalty : 0.0);
            score > bestScore) {
            best = i;
            bestScore = score;
        }
    }
    return best;
}

/// Facing is decided in 3D, so it holds for an edge that reaches behind the camera.
void rateOnBlock(Candidate& candidate, const DimensionEdge& edge, Vec3 eye, bool remembered, bool held) {
    const Vec3 toEye = glm::normalize(eye - (edge.from + edge.to) / 2.0);
    const double front = std::max(glm::dot(edge.outwards[0], toEye), glm::dot(edge.outwards[1], toEye));
    const double back = std::min(glm::dot(edge.outwards[0], toEye), glm::dot(edge.outwards[1], toEye));
    const double firmness = std::min(front, -back);
    if (front > kRoundOff && back <= kRoundOff) {
        candidate.tier = remembered && !held && firmness < kFirmSilhouette ? Tier::Budding : Tier::Silhouette;
    } else {
        candidate.tier = held && firmness > -kGrace ? Tier::Lapsed : front > kRoundOff ? Tier::Front : Tier::Back;
    }
    candidate.choice.behindBlock = candidate.tier == Tier::Back;
    candidate.score = rounded(front) + (held ? kLoyalty : 0.0);
}

}  // namespace

std::vector<EdgeChoice> rankedChoices(const Annotation& annotation, const Camera& camera, const Precedent* precedent) {
    const EdgeChoice* last = precedent != nullptr && precedent->choice ? &*precedent->choice : nullptr;
    std::vector<Candidate> candidates;
    candidates.reserve(annotation.arcs.size() + annotation.edges.size());
    for (std::size_t i = 0; i < annotation.arcs.size(); ++i) {
        candidates.push_back({{i}, Tier::Silhouette, last != nullptr && last->edge == i ? 1.0 : 0.0});
    }
    bool silhouetteInView = false;
    bool silhouetteWellInView = false;
    for (std::size_t i = 0; i < annotation.edges.size() && annotation.dimension.value > kTolerance; ++i) {
        const DimensionEdge& edge = annotation.edges[i];
        const auto seen = camera.visiblePart(edge.from, edge.to, 0.0);
        if (!seen) {
            continue;
        }
        const Vec3 middle = ((*seen)[0] + (*seen)[1]) / 2.0;
        const EdgeChoice* held = last != nullptr && last->edge == i ? last : nullptr;
        Candidate& candidate =
            candidates.emplace_back(Candidate{{i, witnessFor(annotation, edge, middle, camera, held)}});
        if (!edge.onBlock) {
            // As much of it as possible, and seen from the side.
            const double sideOn =
                glm::length(glm::cross(annotation.dimension.direction, glm::normalize(middle - camera.eye)));
            candidate.score =
                rounded(edge.preference + glm::distance((*seen)[0], (*seen)[1]) / annotation.dimension.value +
                        sideOn / 2.0) +
                (held != nullptr ? 2.0 * kLoyalty : 0.0);
            continue;
        }
        rateOnBlock(candidate, edge, camera.eye, precedent != nullptr, held != nullptr);
        if (candidate.tier <= Tier::Budding) {
            const double most = std::min(camera.viewport.x, camera.viewport.y) / 4.0;
            silhouetteInView =
                silhouetteInView || camera.visiblePart(edge.from, edge.to, -std::min(kInView, most * 0.6));
            silhouetteWellInView =
                silhouetteWellInView || camera.visiblePart(edge.from, edge.to, -std::min(kWellInView, most));
        }
    }
    std::erase_if(candidates, [&](const Candidate& candidate) {
        const bool held = last != nullptr && last->edge == candidate.choice.edge;
        return candidate.tier >= Tier::Front && (held ? silhouetteWellInView : silhouetteInView);
    });
    std::ranges::stable_sort(candidates, {},
                             [](const Candidate& candidate) { return std::pair(candidate.tier, -candidate.score); });
    return mapped<EdgeChoice>(candidates, &Candidate::choice);
}

}  // namespace clearspan
