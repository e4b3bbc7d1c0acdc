#include "core/io/models/model_builder.h"

#include <algorithm>
#include <numeric>
#include "core/base/error.h"
#include "core/base/phrase.h"

namespace clearspan {

namespace {

/// Triangles that meet at a gentler angle are one smooth surface.
const double kSmooth = std::cos(toRadians(33.0));

constexpr std::size_t kMostExactColours = 128;

/// With eight values of each channel.
Colour coarsened(Colour colour) {
    std::uint32_t rgb = 0;
    for (const unsigned shift : {16U, 8U, 0U}) {
        rgb |= (((colour.rgb >> shift & 0xFFU) * 7U + 127U) / 255U * 255U / 7U) << shift;
    }
    return {rgb};
}

glm::vec3 shareOf(const Bounds& bounds, Vec3 point) {
    return (point - bounds.low) / glm::max(bounds.size(), Vec3(kNoise));
}

}  // namespace

void ModelBuilder::use(const std::string& name, const Material& material) {
    m_current = m_byName.try_emplace(name, m_parts.size()).first->second;
    if (m_current == m_parts.size()) {
        m_parts.push_back({name, material});
    }
}

void ModelBuilder::useColoured(const std::string& name, Material material) {
    if (m_byColour.size() >= kMostExactColours && !m_byColour.contains({name, material.colour.rgb, material.opacity})) {
        material.colour = coarsened(material.colour);
        material.opacity = std::round(material.opacity * 4.0) / 4.0;
    }
    m_current = m_byColour.try_emplace({name, material.colour.rgb, material.opacity}, m_parts.size()).first->second;
    if (m_current == m_parts.size()) {
        m_parts.push_back({name, std::move(material)});
    }
}

void ModelBuilder::add(const std::array<Vec3, 3>& corners,
                       const std::optional<std::array<glm::vec2, 3>>& texturePoints) {
    const double area = glm::length(glm::cross(corners[1] - corners[0], corners[2] - corners[0]));
    if (!std::isfinite(area)) {
        throw Error(phrase("It has a point that is not a number."));
    }
    if (++m_triangles > kMostTriangles) {
        throw Error(phrase("It has more than 3 million triangles."));
    }
    if (area == 0.0) {
        return;
    }
    Part& part = m_parts.at(m_current);
    const bool isMapped = texturePoints && part.material.texture;
    part.isMapped = part.isMapped || isMapped;
    for (std::size_t i = 0; i < 3; ++i) {
        part.corners.push_back(corners.at(i));
        const glm::vec2 point = isMapped ? texturePoints->at(i) : glm::vec2();
        part.texturePoints.push_back(std::isfinite(point.x + point.y) ? point : glm::vec2());
        m_bounds.add(corners.at(i));
    }
}

ModelPart ModelBuilder::welded(const Part& part) const {
    const auto keyOf = [&](std::size_t i) {
        return std::tie(part.corners[i].x, part.corners[i].y, part.corners[i].z, part.texturePoints[i].x,
                        part.texturePoints[i].y);
    };
    const auto normalAt = [&](std::size_t corner) {
        const Vec3* triangle = &part.corners[corner - corner % 3];
        return glm::normalize(glm::cross(triangle[1] - triangle[0], triangle[2] - triangle[0]));
    };
    std::vector<std::size_t> order(part.corners.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, keyOf);

    // Each corner follows the first one that is at its place and faces its way.
    std::vector<std::size_t> leaderOf(order.size());
    std::vector<std::pair<std::size_t, Vec3>> leaders;
    for (const std::size_t corner : order) {
        if (!leaders.empty() && keyOf(leaders[0].first) != keyOf(corner)) {
            leaders.clear();
        }
        const Vec3 normal = normalAt(corner);
        const auto alike = std::ranges::find_if(
            leaders, [&](const auto& leader) { return glm::dot(leader.second, normal) > kSmooth; });
        leaderOf[corner] = alike != leaders.end() ? alike->first : leaders.emplace_back(corner, normal).first;
    }
    ModelPart result;
    for (std::size_t corner = 0; corner < order.size(); ++corner) {
        if (leaderOf[corner] != corner) {
            result.corners.push_back(result.corners[leaderOf[corner]]);
            continue;
        }
        result.corners.push_back(static_cast<std::uint32_t>(result.points.size()));
        result.points.push_back(shareOf(m_bounds, part.corners[corner]));
        if (part.isMapped) {
            result.texturePoints.push_back(part.texturePoints[corner]);
        }
    }
    return result;
}

LoadedModel ModelBuilder::finish() const {
    LoadedModel loaded{.bounds = m_bounds};
    ModelParts model;
    for (const Part& part : m_parts) {
        if (!part.corners.empty()) {
            model.push_back(welded(part));
            loaded.materialNames.push_back(part.name);
            loaded.appearance.materials.push_back(part.material);
            if (!part.isMapped) {
                loaded.appearance.materials.back().texture.reset();
            }
        }
    }
    if (model.empty()) {
        throw Error(phrase("It has no faces."));
    }
    loaded.appearance.model = Shared(std::move(model));
    return loaded;
}

LoadedModel transformed(LoadedModel loaded, const glm::dmat3& matrix) {
    const auto moved = [&, before = loaded.bounds](Vec3 share) {
        return matrix * (before.low + before.size() * share);
    };
    ModelParts model = *loaded.appearance.model;
    loaded.bounds = {};
    for (const ModelPart& part : model) {
        for (const glm::vec3 point : part.points) {
            loaded.bounds.add(moved(point));
        }
    }
    for (ModelPart& part : model) {
        for (glm::vec3& point : part.points) {
            point = shareOf(loaded.bounds, moved(point));
        }
    }
    loaded.appearance.model = Shared(std::move(model));
    return loaded;
}

}  // namespace clearspan
