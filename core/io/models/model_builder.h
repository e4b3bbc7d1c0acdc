// Gathers triangles from any source into a model.
#pragma once

#include <array>
#include <glm/ext/matrix_double3x3.hpp>
#include <map>
#include "core/geometry/bounds.h"
#include "core/model/appearance.h"

namespace clearspan {

struct LoadedModel {
    Appearance appearance;
    std::vector<std::string> materialNames;
    /// What it filled before it was fitted to the cube.
    Bounds bounds;
    /// Files that it names and that could not be had.
    std::vector<std::string> missing;
};

class ModelBuilder {
public:
    static constexpr std::size_t kMostTriangles = 3'000'000;

    /// Triangles that are added from now on have this material. The first one of a name is kept.
    void use(const std::string& name, const Material& material);
    /// Chooses the material for a triangle with a colour of its own. A model has one for each part, so past some
    /// hundreds of colours the nearest of a coarse palette is used.
    void useColoured(const std::string& name, Material material);
    /// Throws an Error for a point that is not finite, and past kMostTriangles.
    void add(const std::array<Vec3, 3>& corners, const std::optional<std::array<glm::vec2, 3>>& texturePoints = {});
    /// Throws an Error if there are no triangles.
    LoadedModel finish() const;

private:
    struct Part {
        std::string name;
        Material material;
        std::vector<Vec3> corners;
        std::vector<glm::vec2> texturePoints;  // one for each corner
        bool isMapped = false;
    };

    ModelPart welded(const Part& part) const;

    std::vector<Part> m_parts;
    std::map<std::string, std::size_t> m_byName;
    std::map<std::tuple<std::string, std::uint32_t, double>, std::size_t> m_byColour;
    std::size_t m_current = 0;
    std::size_t m_triangles = 0;
    Bounds m_bounds;
};

/// The model after `matrix` has been applied to it at the size of its bounds.
LoadedModel transformed(LoadedModel loaded, const glm::dmat3& matrix);

}  // namespace clearspan
