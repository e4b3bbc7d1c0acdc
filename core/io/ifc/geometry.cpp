#include "core/io/ifc/geometry.h"

#include <algorithm>
#include <glm/ext/matrix_transform.hpp>
#include <glm/matrix.hpp>
#include "core/base/error.h"
#include "core/base/phrase.h"
#include "core/geometry/polygon.h"
#include "core/io/ifc/representations.h"
#include "core/io/models/model_file.h"

namespace clearspan::ifc {

namespace {

constexpr std::size_t kMostFaces = 40'000'000;

/// (x, y, z) becomes (x, z, -y).
const Matrix kToWorld{{1.0, 0.0, 0.0, 0.0}, {0.0, 0.0, -1.0, 0.0}, {0.0, 1.0, 0.0, 0.0}, {0.0, 0.0, 0.0, 1.0}};

std::optional<Face> lookIn(const Value& styles, int depth = 0) {
    for (const Value& style : styles.items()) {
        if (style.is("IFCSURFACESTYLERENDERING") || style.is("IFCSURFACESTYLESHADING")) {
            return Face{{},
                        colourOf({style[0][1].number(), style[0][2].number(), style[0][3].number()}),
                        std::clamp(1.0 - style[1].numberOr(0.0), 0.1, 1.0)};
        }
        const bool holdsStyles = style.is("IFCPRESENTATIONSTYLEASSIGNMENT") || style.is("IFCSURFACESTYLE");
        if (std::optional<Face> look = holdsStyles && depth < 2
                                           ? lookIn(style[style.is("IFCSURFACESTYLE") ? 2 : 0], depth + 1)
                                           : std::nullopt) {
            return look;
        }
    }
    return std::nullopt;
}

}  // namespace

Geometry::Geometry(const StepFile& file, Report& report) : m_curves(file, report) {
    try {
        for (const Value& styled : file.all("IFCSTYLEDITEM")) {
            if (const std::optional<Face> look = lookIn(styled[1])) {
                m_looks[styled[0] ? styled[0].id() : styled.id()] = *look;
            }
        }
        for (const Value& definition : file.all("IFCMATERIALDEFINITIONREPRESENTATION")) {
            if (const auto look = m_looks.find(definition[2][0][3][0].id()); look != m_looks.end()) {
                m_looks[definition[3].id()] = Face(look->second);
            }
        }
    } catch (const Error& error) {
        report.say(NoticeKind::Omission, phrase("Left out some colours: %1.", error.what()));
    }
}

const Face* Geometry::lookOfMaterial(const Value& material) const {
    const auto found = m_looks.find(material.id());
    return found != m_looks.end() ? &found->second : nullptr;
}

Matrix Geometry::placementOf(const Value& product) const {
    return glm::translate(Matrix(1.0), -atHeight(m_shift, 0.0)) * kToWorld * m_curves.matrixOf(product[5]);
}

Faces Geometry::bodyOf(const Value& product) const {
    std::optional<std::string> fault;
    for (const Value& representation :
         representationsOf(product, {"BODY", "BODY-FALLBACK", "FACETATION", "MESH", ""})) {
        Faces faces;
        try {
            for (const Value& item : representation[3].items()) {
                append(faces, itemOf(item, 0));
            }
        } catch (const Error& error) {
            // A fallback is there for programs that cannot build the body itself.
            fault = fault.value_or(error.what());
            continue;
        }
        if (!faces.empty()) {
            return placed(placementOf(product), std::move(faces));
        }
    }
    if (fault) {
        throw Error(*fault);
    }
    return {};
}

Faces Geometry::itemOf(const Value& item, int depth) const {
    // Clippings are chained, one level for each cut.
    if (depth > 8 * kDeepest) {
        throw Error(phrase("its parts are nested too deeply"));
    }
    Faces faces = bareItemOf(item, depth);
    m_facesBuilt += faces.size() + 1;
    if (m_facesBuilt > kMostFaces) {
        throw Error(phrase("the file has more than 40 million faces"));
    }
    if (const auto look = m_looks.find(item.id()); look != m_looks.end()) {
        for (Face& face : faces) {
            face = face.colour ? std::move(face)
                               : Face{std::move(face.corners), look->second.colour, look->second.opacity};
        }
    }
    return faces;
}

Faces Geometry::bareItemOf(const Value& item, int depth) const {
    const std::string_view type = item.type();
    Faces faces;
    const auto addAll = [&](const Value& parts) {
        for (const Value& part : parts.items()) {
            append(faces, itemOf(part, depth + 1));
        }
    };
    if (type == "IFCEXTRUDEDAREASOLID") {
        for (const std::vector<Path>& rings : m_curves.profile(item[0])) {
            append(faces, extruded(rings, directionOf(item[2], {0.0, 0.0, 1.0}) * m_curves.length(item[3])));
        }
        return placed(m_curves.matrixOf(item[1]), std::move(faces));
    }
    if (type == "IFCMAPPEDITEM") {
        addAll(item[0][1][3]);
        return placed(m_curves.matrixOf(item[1]) * m_curves.matrixOf(item[0][0]), std::move(faces));
    }
    if (type == "IFCBLOCK") {
        const Vec3 size(m_curves.length(item[1]), m_curves.length(item[2]), m_curves.length(item[3]));
        return placed(
            m_curves.matrixOf(item[0]),
            extruded({{{}, {size.x, 0.0, 0.0}, {size.x, size.y, 0.0}, {0.0, size.y, 0.0}}}, {0.0, 0.0, size.z}));
    }
    if (type == "IFCRIGHTCIRCULARCYLINDER") {
        return placed(m_curves.matrixOf(item[0]),
                      extruded({circleOf(m_curves.length(item[2]))}, {0.0, 0.0, m_curves.length(item[1])}));
    }
    if (type.starts_with("IFCFACETEDBREP") || type.starts_with("IFCADVANCEDBREP") || type == "IFCCSGSOLID") {
        return itemOf(item[0], depth + 1);
    }
    if (type.ends_with("SHELL") || type == "IFCCONNECTEDFACESET" || type.ends_with("BASEDSURFACEMODEL")) {
        addAll(item[0]);
        return faces;
    }
    if (type == "IFCFACE" || type == "IFCFACESURFACE" || type == "IFCADVANCEDFACE") {
        return faceOf(item);
    }
    if (type == "IFCTRIANGULATEDFACESET" || type == "IFCPOLYGONALFACESET" ||
        type == "IFCTRIANGULATEDIRREGULARNETWORK") {
        return faceSetOf(item);
    }
    if (type.starts_with("IFCBOOLEAN")) {
        return booleanOf(item, depth);
    }
    if (type == "IFCREVOLVEDAREASOLID") {
        return revolvedOf(item);
    }
    if (type.starts_with("IFCSWEPTDISKSOLID")) {
        return pipeOf(item);
    }
    if (type.starts_with("IFCGEOMETRIC") || type.ends_with("CURVE") || type == "IFCPOLYLINE" || type == "IFCCIRCLE" ||
        type == "IFCELLIPSE" || type == "IFCANNOTATIONFILLAREA" || type == "IFCCARTESIANPOINT") {
        return {};
    }
    refuse(item);
}

Faces Geometry::booleanOf(const Value& item, int depth) const {
    Faces solid = itemOf(item[1], depth + 1);
    if (solid.empty()) {
        return solid;
    }
    const Faces other = item[2].type().find("HALFSPACE") != std::string_view::npos ? halfSpaceOver(item[2], solid)
                                                                                   : itemOf(item[2], depth + 1);
    if (item[0].word() == "UNION") {
        append(solid, other);
        return solid;
    }
    return item[0].word() == "DIFFERENCE" ? without(solid, other) : without(solid, without(solid, other));
}

/// As much of the half space as could touch the solid.
Faces Geometry::halfSpaceOver(const Value& item, const Faces& solid) const {
    if (!item[0].is("IFCPLANE")) {
        refuse(item[0]);
    }
    const Bounds bounds = boundsOf(solid);
    const Matrix plane = m_curves.matrixOf(item[0][0]);
    const Vec3 middle = glm::inverse(plane) * bounds.centre();
    const double reach = 4.0 * glm::length(bounds.size()) + std::abs(middle.z) + 1.0;
    const auto block = [&](bool isBehind) {
        Path square;
        for (const Vec2 corner : rectangle(Vec2(middle), {1.0, 0.0}, 2.0 * reach, 2.0 * reach)) {
            square.emplace_back(corner, 0.0);
        }
        return placed(plane, extruded({square}, {0.0, 0.0, isBehind ? -reach : reach}));
    };
    // With the flag set, the plane's normal points away from the half space.
    const bool isBehind = item[1].word() == "T";
    if (!item.is("IFCPOLYGONALBOUNDEDHALFSPACE")) {
        return block(isBehind);
    }
    const Matrix around = m_curves.matrixOf(item[2]);
    const double span = glm::length(bounds.size());
    Path boundary = m_curves.curve(item[3]);
    for (Vec3& point : boundary) {
        point.z = (glm::inverse(around) * bounds.centre()).z - span;
    }
    return without(placed(around, extruded({boundary}, {0.0, 0.0, 2.0 * span})), block(!isBehind));
}

Faces Geometry::revolvedOf(const Value& item) const {
    const Vec3 pivot = m_curves.point(item[2][0]);
    const double sweep = std::clamp(m_curves.angle(item[3]), 0.0, toRadians(360.0));
    const int steps = 1 + static_cast<int>(sweep / toRadians(10.0));
    Faces faces;
    for (const std::vector<Path>& rings : m_curves.profile(item[0])) {
        std::vector<std::vector<Path>> sections;
        for (int i = 0; i <= steps; ++i) {
            const Matrix turn = glm::translate(glm::rotate(glm::translate(Matrix(1.0), pivot), sweep * i / steps,
                                                           directionOf(item[2][1], {0.0, 0.0, 1.0})),
                                               -pivot);
            for (Path& ring : sections.emplace_back(rings)) {
                ring = placed(turn, std::move(ring));
            }
        }
        append(faces, swept(sections));
    }
    return placed(m_curves.matrixOf(item[1]), std::move(faces));
}

Faces Geometry::pipeOf(const Value& item) const {
    const Path path = m_curves.curve(item[0]);
    Faces faces;
    for (std::size_t i = 0; i + 1 < path.size(); ++i) {
        const Vec3 run = path[i + 1] - path[i];
        const Vec3 up = std::abs(glm::normalize(run).z) < 0.9 ? Vec3(0.0, 0.0, 1.0) : Vec3(1.0, 0.0, 0.0);
        append(
            faces,
            extruded({placed(glm::inverse(glm::lookAt(path[i], path[i + 1], up)), circleOf(m_curves.length(item[1])))},
                     run));
    }
    return faces;
}

Faces Geometry::faceSetOf(const Value& item) const {
    const bool isPolygonal = item.is("IFCPOLYGONALFACESET");
    // The first IFC4 had the indices of normals where later ones have those of points.
    const Value& lookup = item[isPolygonal ? 3 : 4];
    const bool isIndirect = lookup[0] && lookup[0].items().empty();
    const auto nth = [](const Value& list, const Value& index) -> const Value& {
        return list[static_cast<std::size_t>(std::clamp(index.number(), 0.0, 4e9)) - 1];
    };
    const auto ringOf = [&](const Value& indices) {
        Path ring;
        for (const Value& index : indices.items()) {
            ring.push_back(m_curves.point(nth(item[0][0], isIndirect ? nth(lookup, index) : index)));
        }
        return ring;
    };
    Faces faces;
    for (const Value& face : item[isPolygonal ? 2 : 3].items()) {
        std::vector<Path> rings{ringOf(isPolygonal ? face[0] : face)};
        std::ranges::transform(face[1].items(), std::back_inserter(rings), ringOf);
        append(faces, filled(rings));
    }
    return faces;
}

Path Geometry::loopOf(const Value& loop) const {
    if (!loop.is("IFCEDGELOOP")) {
        return m_curves.curve(loop);
    }
    Path ring;
    for (const Value& oriented : loop[0].items()) {
        const Value& edge = oriented[2];
        Path part{m_curves.point(edge[0][0]), m_curves.point(edge[1][0])};
        if (const Value& curve = edge[2].is("IFCTRIMMEDCURVE") ? edge[2][0] : edge[2];
            curve.is("IFCCIRCLE") || curve.is("IFCELLIPSE")) {
            part = m_curves.conicBetween(curve, part[0], part[1], edge[3].word() == "T");
        }
        if (oriented[3].word() == "F") {
            std::ranges::reverse(part);
        }
        ring.insert(ring.end(), part.begin(), part.end() - 1);
    }
    return ring;
}

/// A curved face is spanned across its edges.
Faces Geometry::faceOf(const Value& face) const {
    std::vector<Path> rings;
    for (const Value& bound : face[0].items()) {
        Path& ring = rings.emplace_back(loopOf(bound[0]));
        if (bound[1].word() == "F") {
            std::ranges::reverse(ring);
        }
    }
    std::ranges::stable_sort(rings, {}, [](const Path& ring) { return -glm::length(areaVectorOf(ring)); });
    return filled(rings);
}

}  // namespace clearspan::ifc
