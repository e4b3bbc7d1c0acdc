#include "core/io/ifc/footprints.h"

#include <algorithm>
#include "core/base/error.h"
#include "core/base/phrase.h"
#include "core/geometry/region.h"
#include "core/io/ifc/representations.h"

namespace clearspan::ifc {

namespace {

/// Lines are drawn with a pen this wide, and this much too long so that those which nearly meet do.
constexpr double kPenWidth = 2e-6;
constexpr double kPenOverrun = 1e-3;
/// Mapped items can multiply a few lines into more than any outline has.
constexpr std::size_t kMostOutlineParts = 20'000;

Path closedPath(Path path) {
    if (!path.empty()) {
        path.push_back(path.front());
    }
    return path;
}

class LineCollector {
public:
    explicit LineCollector(const Geometry& geometry) : m_geometry(geometry) {}

    std::vector<Path> take() { return std::move(m_lines); }

    void addAll(const Value& items, const Matrix& matrix, int depth) {
        for (const Value& item : items.items()) {
            add(item, matrix, depth + 1);
        }
    }

    void add(const Value& item, const Matrix& matrix, int depth) {
        if (depth > kDeepest || ++m_parts > kMostOutlineParts) {
            throw Error(phrase("its parts are nested too deeply"));
        }
        const Curves& curves = m_geometry.curves();
        const std::string_view type = item.type();
        if (type == "IFCMAPPEDITEM") {
            addAll(item[0][1][3], matrix * curves.matrixOf(item[1]) * curves.matrixOf(item[0][0]), depth);
        } else if (type.starts_with("IFCGEOMETRIC")) {
            addAll(item[0], matrix, depth);
        } else if (type == "IFCANNOTATIONFILLAREA") {
            addLoops(item[0], item[1], matrix);
        } else if (type == "IFCCURVEBOUNDEDPLANE") {
            addLoops(item[1], item[2], matrix * curves.matrixOf(item[0][0]));
        } else if (type == "IFCSURFACEOFLINEAREXTRUSION") {
            add(item[0][2], matrix * curves.matrixOf(item[1]), depth + 1);
        } else if (type.ends_with("CURVE") || type == "IFCPOLYLINE" || type == "IFCCIRCLE" || type == "IFCELLIPSE") {
            m_lines.push_back(placed(matrix, curves.curve(item)));
        } else if (!type.starts_with("IFCTEXTLITERAL")) {
            for (Face& face : m_geometry.facesOf(item)) {
                m_lines.push_back(placed(matrix, closedPath(std::move(face.corners))));
            }
        }
    }

private:
    void addLoops(const Value& outer, const Value& inner, const Matrix& matrix) {
        m_lines.push_back(placed(matrix, closedPath(m_geometry.curves().curve(outer))));
        for (const Value& hole : inner.items()) {
            m_lines.push_back(placed(matrix, closedPath(m_geometry.curves().curve(hole))));
        }
    }

    const Geometry& m_geometry;
    std::vector<Path> m_lines;
    std::size_t m_parts = 0;
};

/// The outer edge of each group of lines that encloses something, without the lines that stick out of it.
std::vector<Region> loopsOf(const std::vector<Path>& lines) {
    std::vector<Polygon> strokes;
    for (const Path& line : lines) {
        for (std::size_t i = 0; i + 1 < line.size(); ++i) {
            const Vec2 run = onPlan(line[i + 1] - line[i]);
            if (glm::length(run) > kPenWidth) {
                strokes.push_back(rectangle(onPlan(line[i]) + run / 2.0, glm::normalize(run),
                                            glm::length(run) + 2.0 * kPenOverrun, kPenWidth));
            }
        }
    }
    std::vector<Region> loops;
    for (const Region& ink : difference(strokes, {})) {
        for (const Region& core : shrunk({ink.outline, {}}, kPenOverrun)) {
            append(loops, shrunk(core, kPenWidth / 2.0 - kPenOverrun));
        }
    }
    return loops;
}

}  // namespace

std::vector<Path> linesOf(const Value& product, std::initializer_list<std::string_view> identifiers,
                          const Geometry& geometry) {
    LineCollector collector(geometry);
    if (const std::vector<Value> found = representationsOf(product, identifiers); !found.empty()) {
        collector.addAll(found[0][3], geometry.placementOf(product), 0);
    }
    return collector.take();
}

std::vector<Path> linesOfBoundary(const Value& space, const Value& connection, const Geometry& geometry) {
    LineCollector collector(geometry);
    if (connection.is("IFCCONNECTIONSURFACEGEOMETRY") || connection.is("IFCCONNECTIONCURVEGEOMETRY")) {
        collector.add(connection[0], geometry.placementOf(space), 0);
    }
    return collector.take();
}

Faces facesWithin(const std::vector<Path>& lines, InnerLoops inner) {
    Bounds bounds;
    for (const Path& line : lines) {
        bounds.add(boundsOf({{line}}));
    }
    if (!Interval{kPenOverrun, 1e4}.contains(glm::length(bounds.size()))) {
        return {};
    }
    std::vector<Region> loops = loopsOf(lines);
    std::ranges::stable_sort(loops, {}, [](const Region& loop) { return -loop.area(); });
    std::vector<Region> areas;
    for (Region& loop : loops) {
        const auto around =
            std::ranges::find_if(areas, [&](const Region& area) { return area.contains(loop.outline[0]); });
        if (around == areas.end()) {
            areas.push_back(std::move(loop));
        } else if (inner == InnerLoops::AreHoles) {
            around->holes.emplace_back(loop.outline.rbegin(), loop.outline.rend());
        }
    }
    Faces faces;
    for (const Region& area : areas) {
        append(faces, filled(ringsAt(area, bounds.low.y)));
    }
    return faces;
}

std::optional<Vec3> middleOfBox(const Value& product, const Geometry& geometry) {
    for (const Value& representation : representationsOf(product, {"BOX"})) {
        if (const Value& box = representation[3][0]; box.is("IFCBOUNDINGBOX")) {
            const Curves& curves = geometry.curves();
            const Vec3 middle = curves.point(box[0]) + Vec3(curves.length(box[1]), curves.length(box[2]), 0.0) / 2.0;
            return geometry.placementOf(product) * middle;
        }
    }
    return std::nullopt;
}

}  // namespace clearspan::ifc
