#include "render/thinning.h"

#include <algorithm>
#include <numeric>
#include <unordered_map>
#include "core/base/parallel.h"

namespace clearspan {
namespace {

constexpr double kFinestGrain = 0.01;  // metres
/// A model with no more corners than this costs less to draw than to think about.
constexpr std::size_t kFewCorners = 180;

glm::vec3 placeOf(const Vertex& vertex) { return {vertex.position[0], vertex.position[1], vertex.position[2]}; }

/// Which of the six ways along the axes the vertex faces most.
std::uint64_t facingOf(const Vertex& vertex) {
    const auto lean = [&](std::size_t axis) { return std::abs(vertex.normal.at(axis) - 127); };
    const std::size_t axis = std::ranges::max({0U, 1U, 2U}, {}, lean);
    return 2 * axis + (vertex.normal.at(axis) > 127 ? 1 : 0);
}

}  // namespace

Grain grainWithin(double metres) {
    return metres < kFinestGrain ? 0
                                 : static_cast<Grain>(std::min(1 + std::ilogb(metres / kFinestGrain), +kCoarsestGrain));
}

std::vector<std::uint32_t> clustered(std::span<const Vertex> vertices, std::span<const std::uint32_t> corners,
                                     Grain grain) {
    const auto [first, last] = std::ranges::minmax(corners);
    const std::span<const Vertex> own = vertices.subspan(first, last - first + 1);
    Bounds bounds;
    std::ranges::for_each(own, [&](const Vertex& vertex) { bounds.add(Vec3(placeOf(vertex))); });
    // Twelve bits count the cubes each way.
    const double size = std::max(std::ldexp(kFinestGrain, grain - 1), glm::length(bounds.size()) / 4000.0);
    const auto reachOf = [&](std::size_t i) { return glm::distance(Vec3(placeOf(own[i])), bounds.centre()); };

    std::vector<std::uint64_t> cubes(own.size());
    std::vector<const std::uint32_t*> standIns(own.size());
    std::unordered_map<std::uint64_t, std::uint32_t> outermost(own.size());
    for (std::uint32_t i = 0; i < own.size(); ++i) {
        const glm::vec<3, std::uint64_t> cube((Vec3(placeOf(own[i])) - bounds.low) / size);
        cubes[i] = cube.x << 24U | cube.y << 12U | cube.z;
        // The outermost vertex stands for the others, so that corners and outlines stay where they are.
        std::uint32_t& standIn =
            outermost.try_emplace(cubes[i] << 27U | facingOf(own[i]) << 24U | own[i].rgb(), i).first->second;
        standIn = standIn != i && reachOf(i) > reachOf(standIn) ? i : standIn;
        standIns[i] = &standIn;
    }
    std::vector<std::uint32_t> kept;
    for (std::size_t i = 0; i < corners.size(); i += 3) {
        const std::array at{corners[i] - first, corners[i + 1] - first, corners[i + 2] - first};
        if (cubes[at[0]] != cubes[at[1]] && cubes[at[1]] != cubes[at[2]] && cubes[at[2]] != cubes[at[0]]) {
            kept.insert(kept.end(), {first + *standIns[at[0]], first + *standIns[at[1]], first + *standIns[at[2]]});
        }
    }
    return kept;
}

Mesh thinnedForGood(Mesh model, Grain grain) {
    if (grain == 0 || model.corners.size() <= kFewCorners) {
        return model;
    }
    constexpr std::uint32_t kUnused = UINT32_MAX;
    Mesh thinned{.corners = clustered(model.vertices, model.corners, grain)};
    std::vector<std::uint32_t> renumbered(model.vertices.size(), kUnused);
    for (std::uint32_t& corner : thinned.corners) {
        if (renumbered[corner] == kUnused) {
            renumbered[corner] = static_cast<std::uint32_t>(thinned.vertices.size());
            thinned.vertices.push_back(model.vertices[corner]);
        }
        corner = renumbered[corner];
    }
    return thinned;
}

void ThinnedBatch::setMesh(const Mesh& mesh, const std::vector<Part>& parts) {
    m_batch->setMesh(mesh);
    m_models.clear();
    for (const Part& part : m_isSolid ? std::span<const Part>() : parts) {
        m_models.push_back({part});
    }
    m_keptUpTo.clear();
    m_drawn.clear();
}

void ThinnedBatch::erase(const std::vector<CornerRange>& ranges) {
    m_batch->erase(ranges);
    std::erase_if(m_models, [&](const Model& model) {
        return std::ranges::find(ranges, model.part.range.first, &CornerRange::first) != ranges.end();
    });
    m_keptUpTo.clear();
    m_drawn.clear();
}

void ThinnedBatch::sortTriangles() {
    const std::span<const Vertex> vertices = m_batch->vertices();
    const std::span<const std::uint32_t> corners = m_batch->corners();
    m_keptUpTo.resize(corners.size() / 3);
    m_keptAt = {};
    for (std::size_t i = 0; i < m_keptUpTo.size(); ++i) {
        const glm::vec3 start = placeOf(vertices[corners[3 * i]]);
        const glm::vec3 twiceArea =
            glm::cross(placeOf(vertices[corners[3 * i + 1]]) - start, placeOf(vertices[corners[3 * i + 2]]) - start);
        // By the side of the square that it is half of. What looks up is what shows from afar, so that counts double.
        m_keptUpTo[i] = grainWithin(std::sqrt(glm::length(twiceArea) + 3.0F * std::max(twiceArea.y, 0.0F)));
        ++m_keptAt.at(m_keptUpTo[i]);
    }
    std::partial_sum(m_keptAt.rbegin(), m_keptAt.rend(), m_keptAt.rbegin());
}

std::span<const std::uint32_t> ThinnedBatch::cornersOf(Model& model, Grain grain) const {
    const std::span<const std::uint32_t> all =
        m_batch->corners().subspan(model.part.range.first, model.part.range.count);
    if (grain == 0 || grain == kUnseen) {
        return grain == 0 ? all : all.first(0);
    }
    const auto [known, isNew] = model.simplified.try_emplace(grain);
    if (isNew) {
        known->second = clustered(m_batch->vertices(), all, grain);
    }
    return known->second;
}

std::size_t ThinnedBatch::choose(Grain grain, const GrainOf& grainOf) {
    m_chosen.clear();
    std::size_t count = 0;
    if (m_isSolid && grain > 0) {
        if (m_keptUpTo.empty()) {
            sortTriangles();
        }
        m_chosen = {grain};
        count = m_keptAt.at(grain);
    }
    std::vector<std::size_t> unknown;
    for (const Model& model : m_models) {
        const Grain own = model.part.range.count > kFewCorners ? grainOf(model.part.bounds) : Grain{0};
        if (own != 0 && own != kUnseen && !model.simplified.contains(own)) {
            unknown.push_back(m_chosen.size());
        }
        m_chosen.push_back(own);
    }
    constexpr std::size_t kWorthSharing = 4;
    forEachInParallel(unknown.size(), kWorthSharing,
                      [&](std::size_t i) { cornersOf(m_models[unknown[i]], m_chosen[unknown[i]]); });
    for (std::size_t i = 0; i < m_models.size(); ++i) {
        count += cornersOf(m_models[i], m_chosen[i]).size() / 3;
    }
    if (std::ranges::all_of(m_chosen, [](Grain each) { return each == 0; })) {
        m_chosen.clear();
        return m_batch->corners().size() / 3;
    }
    return count;
}

void ThinnedBatch::show() {
    if (m_chosen != m_drawn) {
        m_drawn = m_chosen;
        std::vector<std::uint32_t> corners;
        if (m_isSolid && !m_chosen.empty()) {
            const std::span<const std::uint32_t> all = m_batch->corners();
            for (std::size_t i = 0; i < m_keptUpTo.size(); ++i) {
                if (m_keptUpTo[i] >= m_chosen[0]) {
                    corners.insert(corners.end(), {all[3 * i], all[3 * i + 1], all[3 * i + 2]});
                }
            }
        }
        for (std::size_t i = 0; !m_isSolid && i < m_chosen.size(); ++i) {
            const std::span<const std::uint32_t> own = cornersOf(m_models[i], m_chosen[i]);
            corners.insert(corners.end(), own.begin(), own.end());
        }
        m_chosen.empty() ? m_batch->drawAll() : m_batch->drawOnly(corners);
    }
    m_batch->setShown(true);
}

}  // namespace clearspan
