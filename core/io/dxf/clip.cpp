#include "core/io/dxf/clip.h"

#include <algorithm>
#include <glm/matrix.hpp>

namespace clearspan::dxf {

namespace {

constexpr std::size_t kMatrixNumbers = 12;

/// The object that the tag after `label` points to. Null if there is none.
const Record* objectAfter(const Record* record, std::string_view label, const Objects& objects) {
    if (record == nullptr) {
        return nullptr;
    }
    const auto tag = std::ranges::find(record->tags, label, &Tag::text);
    const auto found = record->tags.end() - tag >= 2 ? objects.find(tag[1].text) : objects.end();
    return found != objects.end() ? found->second : nullptr;
}

const Record* extensionOf(const Record* record, std::string_view key, const Objects& objects) {
    return objectAfter(objectAfter(record, "{ACAD_XDICTIONARY", objects), key, objects);
}

/// The points of one section of an XRECORD.
Polygon pointsUnder(const Record* record, std::string_view heading) {
    for (const Record& section : record != nullptr ? record->parts(102) : std::vector<Record>{}) {
        if (section.text(102) == heading) {
            return section.points(10);
        }
    }
    return {};
}

/// From three rows of four.
glm::dmat4 matrixIn(std::span<const double> numbers) {
    glm::dmat4 matrix(1.0);
    for (std::size_t i = 0; i < kMatrixNumbers; ++i) {
        matrix[static_cast<int>(i % 4)][static_cast<int>(i / 4)] = numbers[i];
    }
    return matrix;
}

/// The filter's two matrices lead from the world, as it was when the clip was made, to the block and to the boundary.
glm::dmat4 boundaryToBlock(const Record& filter) {
    const std::vector<double> numbers = filter.numbers(40);
    if (numbers.size() < 2 * kMatrixNumbers) {
        return glm::dmat4(1.0);
    }
    // The distance of a front plane has the same code, and comes first.
    const std::span<const double> both = std::span(numbers).last(2 * kMatrixNumbers);
    return matrixIn(both) * glm::inverse(matrixIn(both.last(kMatrixNumbers)));
}

}  // namespace

Clip::Clip(Polygon boundary, bool isInverted)
    : m_boundary(std::move(boundary)),
      m_isInverted(isInverted),
      m_tolerance(kRoundOff * glm::length(Bounds::of(m_boundary).size())) {}

std::optional<Clip> Clip::of(const Record& insert, const Objects& objects, const glm::dmat4& toDrawing) {
    const Record* filter = objectAfter(extensionOf(&insert, "ACAD_FILTER", objects), "SPATIAL", objects);
    if (filter == nullptr || filter->number(71, 1.0) == 0.0) {
        return std::nullopt;
    }
    // For programs that cannot invert a clip, the filter holds a frame with a slit to the hole, and the hole itself is
    // kept aside. A copy of the frame tells whether such a program has changed the clip since.
    Polygon boundary = filter->points(10);
    const Record* aside = extensionOf(filter, "ACAD_XREC_ROUNDTRIP", objects);
    const Polygon hole = pointsUnder(aside, "ACAD_INVERTEDCLIP_ROUNDTRIP");
    const Polygon copy = pointsUnder(aside, "ACAD_INVERTEDCLIP_ROUNDTRIP_COMPARE");
    const double slack = kFlush * glm::length(Bounds::of(boundary).size());
    const bool isInverted = !hole.empty() && (copy.empty() || std::ranges::equal(copy, boundary, [&](Vec2 a, Vec2 b) {
                                                  return glm::distance(a, b) <= slack;
                                              }));
    if (isInverted) {
        boundary = hole;
    }
    if (boundary.size() == 2) {
        boundary = {boundary[0], {boundary[1].x, boundary[0].y}, boundary[1], {boundary[0].x, boundary[1].y}};
    }
    const glm::dmat4 matrix = toDrawing * boundaryToBlock(*filter);
    for (Vec2& corner : boundary) {
        corner = matrix * glm::dvec4(corner, 0.0, 1.0);
    }
    return boundary.size() >= 3 && std::isfinite(signedArea(boundary))
               ? std::optional(Clip(std::move(boundary), isInverted))
               : std::nullopt;
}

bool Clip::shows(Vec2 point) const {
    return contains(m_boundary, point) != m_isInverted || distanceToBoundary(m_boundary, point) <= m_tolerance;
}

Edges Clip::shownOf(const Edges& edges) const {
    Edges shown;
    for (const Strip& edge : edges) {
        std::vector<double> shares{0.0, 1.0};
        for (std::size_t i = 0; i < m_boundary.size(); ++i) {
            append(shares, crossingsOf(edge, m_boundary[i], m_boundary[(i + 1) % m_boundary.size()]));
        }
        std::ranges::sort(shares);
        Intervals parts;
        for (std::size_t i = 0; i + 1 < shares.size(); ++i) {
            if (const Interval part{shares[i], shares[i + 1]}; shows(pointOn(edge, part.middle()))) {
                parts.push_back(part);
            }
        }
        for (const Interval part : merged(std::move(parts), 0.0)) {
            if (part.length() > kRoundOff) {
                shown.push_back(partOf(edge, part));
            }
        }
    }
    return shown;
}

}  // namespace clearspan::dxf
