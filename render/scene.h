// Mirrors a building in batched meshes, and draws it.
#pragma once

#include "render/chunks.h"
#include "render/daylight_map.h"
#include "render/shot.h"

namespace clearspan {

class Scene {
public:
    /// How many fine samples make an image.
    static constexpr int kSamples = 4;
    /// In texels each way.
    static constexpr int kShadowMapSize = 2048;

    explicit Scene(int shadowMapSize = kShadowMapSize)
        : m_pipeline(shadowMapSize), m_shadowMapSize(static_cast<float>(shadowMapSize)) {}

    /// Forgets every mesh, ahead of another plan.
    void clear();
    /// The same, ahead of a plan that will be seen through this camera alone.
    void clearFor(const Camera& camera, QSize pixels);
    /// Remeshes the elements that were rebuilt, and those that have become selected or are so no longer.
    void update(const Building& building, std::set<ElementRef> rebuilt, const Highlight& selected);
    /// Closes what the view's cut, if it has one, lays open. Call it after `update`, and whenever the visibility
    /// changes.
    void updateCut(const Building& building, const Visibility& visibility);
    /// After an update of many thousands of elements, meshMore must be called until this is false.
    bool isMeshing() const { return m_chunks.isMeshing(); }
    void meshMore(const Building& building, Vec3 eye);
    void prepare(QSize pixels) { m_pipeline.prepare(pixels); }
    void loadFineShaders() { m_pipeline.loadFineShaders(); }
    /// Does a part of the first fine frame ahead of it, so that neither holds up the window for long.
    void prepareFine(const Shot& shot, const FrameOrder& order);
    void draw(const Building& building, const Shot& shot, const FrameOrder& order);
    /// It holds the image.
    const Pipeline& pipeline() const { return m_pipeline; }

    /// What the work so far has come to: the elements meshed, and the triangles of the last frame.
    std::size_t meshedCount() const { return m_chunks.meshedCount(); }
    std::size_t triangleCount() const { return m_triangleCount; }

private:
    /// Bodies that are no part of the building, and their meshes.
    struct Extras {
        std::shared_ptr<const std::vector<Body>> bodies;
        std::map<std::pair<LevelId, Coat>, std::unique_ptr<Batch>> batches;
    };

    Bounds sunlitPart(const Camera& camera) const;
    void show(Extras& extras, const std::shared_ptr<const std::vector<Body>>& bodies, const Visibility& visibility);
    void aimSun(bool isCoarse);
    /// True if the shadows must then be drawn.
    bool aimSunIfStale(const Shot& shot, bool isCoarse);
    void aimCamera(const Shot& shot, const FrameOrder& order);
    void chooseTriangles(const Shot& shot, const FrameOrder& order, bool withShadows);

    Pipeline m_pipeline;
    float m_shadowMapSize;
    Chunks m_chunks{m_pipeline};
    DaylightMap m_daylight{m_pipeline};
    std::unique_ptr<Batch> m_ground;
    std::unique_ptr<Batch> m_cutFaces;
    Extras m_decor;
    Extras m_moving;
    /// Subtracted before going to floats, since plans may lie kilometres from zero.
    std::optional<Vec3> m_origin;
    Bounds m_bounds;
    /// The part of the building that the shadow map covers.
    Bounds m_sunlit;
    std::size_t m_triangleCount = 0;
    Visibility m_shown;
    Highlight m_highlighted;
    bool m_shadowsStale = true;
    bool m_areShadowsCoarse = false;
};

}  // namespace clearspan
