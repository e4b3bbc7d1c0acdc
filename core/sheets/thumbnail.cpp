#include "core/sheets/thumbnail.h"

#include <algorithm>

#include "core/derive/building.h"

namespace clearspan {
namespace {

struct Sample {
    double distance = 1e18;
    const Solid* solid = nullptr;
    Vec3 normal{};
};

std::uint32_t shaded(Colour colour, double light) {
    std::uint32_t pixel = 0xFF000000U;
    for (const unsigned shift : {0U, 8U, 16U}) {
        pixel |= static_cast<std::uint32_t>((colour.rgb >> shift & 0xFFU) * light) << shift;
    }
    return pixel;
}

}  // namespace

std::vector<std::uint32_t> thumbnailOf(const Plan& plan, int side) {
    const Building building(plan);
    const Bounds bounds = building.bounds();
    const Vec3 sight = glm::normalize(Vec3(-0.5, -0.55, -1.0));
    const Vec3 right = glm::normalize(glm::cross(sight, kUp));
    const Vec3 down = glm::cross(sight, right);
    const double perPixel =
        std::max(glm::dot(bounds.size(), glm::abs(right)), glm::dot(bounds.size(), glm::abs(down))) / (side - 4);
    const Vec3 corner = bounds.centre() - (right + down) * (perPixel * side / 2.0);
    const auto indexOf = [&](int x, int y) {
        return static_cast<std::size_t>(y) * static_cast<std::size_t>(side) + static_cast<std::size_t>(x);
    };

    std::vector<Sample> samples(indexOf(0, side));
    for (const Solid* solid : building.solidsWithin(bounds)) {
        const Bounds own = solid->prism.bounds();
        const auto range = [&](Vec3 axis) {
            const double middle = glm::dot(own.centre() - corner, axis) / perPixel;
            const double half = glm::dot(own.size(), glm::abs(axis)) / perPixel / 2.0;
            return std::pair(std::max(0, static_cast<int>(middle - half)),
                             std::min(side - 1, static_cast<int>(middle + half) + 1));
        };
        const auto [left, last] = range(right);
        const auto [top, bottom] = range(down);
        for (int y = top; y <= bottom && solid->isSeen() && solid->role != Role::Ceiling; ++y) {
            for (int x = left; x <= last; ++x) {
                const std::optional<Passage> through =
                    passage(solid->prism, {corner + (right * (x + 0.5) + down * (y + 0.5)) * perPixel, sight}, 0.0);
                if (Sample& sample = samples[indexOf(x, y)]; through && through->distances.from < sample.distance) {
                    sample = {through->distances.from, solid, through->entryNormal};
                }
            }
        }
    }

    std::vector<std::uint32_t> pixels(samples.size());
    for (int y = 1; y + 1 < side; ++y) {
        for (int x = 1; x + 1 < side; ++x) {
            const Sample& sample = samples[indexOf(x, y)];
            // An edge is where the next pixel is well behind the plane of this one, or faces another way.
            const auto isEdgeTo = [&](int dx, int dy) {
                const Sample& next = samples[indexOf(x + dx, y + dy)];
                return next.solid == nullptr || next.distance > sample.distance + 6.0 * perPixel ||
                       (dx + dy > 0 && glm::dot(next.normal, sample.normal) < 0.8);
            };
            if (sample.solid != nullptr) {
                const bool isEdge = isEdgeTo(1, 0) || isEdgeTo(0, 1) || isEdgeTo(-1, 0) || isEdgeTo(0, -1);
                pixels[indexOf(x, y)] =
                    shaded(sample.solid->paint.top,
                           isEdge ? 0.45 : 0.8 + 0.2 * glm::dot(sample.normal, glm::normalize(Vec3(-0.2, 0.85, 0.5))));
            }
        }
    }
    return pixels;
}

}  // namespace clearspan
