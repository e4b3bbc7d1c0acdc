// Units, placements, curves and profiles: in metres, and in the file's axes with z up.
#pragma once

#include <glm/ext/matrix_double4x4.hpp>
#include "core/geometry/vec.h"
#include "core/io/ifc/step.h"

namespace clearspan::ifc {

using Matrix = glm::dmat4;
using Path = std::vector<Vec3>;

inline constexpr int kDeepest = 64;

inline Vec3 operator*(const Matrix& matrix, Vec3 point) { return Vec3(matrix * glm::dvec4(point, 1.0)); }
Path placed(const Matrix& matrix, Path path);

/// Throws the Error for geometry that Clearspan cannot build.
[[noreturn]] void refuse(const Value& entity);

/// Every function throws an Error for what is malformed or of an unknown kind.
class Curves {
public:
    Curves(const StepFile& file, Report& report);

    double metresPerUnit() const { return m_metres; }
    double length(const Value& value) const { return value.number() * m_metres; }
    double angle(const Value& value) const { return value.number() * m_radians; }
    /// Takes a point or a bare list of coordinates.
    Vec3 point(const Value& value) const;
    /// Takes an axis placement, a local placement, a transformation operator or none.
    Matrix matrixOf(const Value& placement, int depth = 0) const;
    Path curve(const Value& value, int depth = 0) const;
    /// For each of its parts, the outline and then the holes.
    std::vector<std::vector<Path>> profile(const Value& value, int depth = 0) const;
    /// The part of a circle or an ellipse that runs from one point of it to another.
    Path conicBetween(const Value& conic, Vec3 from, Vec3 to, bool isForward) const;

private:
    Path conic(const Value& value, double from, double to, bool isForward) const;
    double parameterOf(const Value& conic, Vec3 point) const;
    Path trimmed(const Value& value, int depth) const;
    Path trimmedPath(const Value& value, const Value& from, const Value& to, int depth) const;
    Path indexed(const Value& value) const;
    std::vector<Path> standardProfile(const Value& value) const;

    double m_metres = 1.0;
    double m_radians = 1.0;
    mutable std::size_t m_curvesRead = 0;
};

Vec3 directionOf(const Value& direction, Vec3 usual);
/// Round the origin, without a repeated end.
Path circleOf(double radius);

}  // namespace clearspan::ifc
