// Mirrors a building in batched meshes, and draws it.
#pragma once

#include "core/query/camera.h"
#include "core/query/ray_cast.h"
#include "render/pipeline.h"

namespace clearspan {

/// Everything besides the building that decides the image.
struct Shot {
    Camera camera;
    Visibility visibility;
    std::vector<ElementRef> selected;
    bool indoors = false;
    /// While dimensions show, edges are drawn black and thicker.
    bool drafting = false;

    bool operator==(const Shot&) const = default;
};

class Scene {
public:
    /// Sample 0 is a quick, complete image. Each later one adds antialiasing, soft shadow and occlusion.
    static constexpr int kSamples = 11;

    /// Forgets every mesh, ahead of another plan.
    void clear();
    /// Remeshes the elements that were rebuilt, and uploads the chunks that hold them.
    void update(const Building& building, const std::set<ElementRef>& rebuilt);

    /// Changes the current OpenGL context.
    void draw(const Shot& shot, QSize pixels, int sample);
    void blitTo(unsigned framebuffer) const { m_pipeline.blitTo(framebuffer); }

private:
    /// A square of one level.
    using ChunkKey = std::tuple<LevelId, long, long>;

    struct Chunk {
        std::map<ElementRef, CoatedMeshes> meshes;
        std::map<Coat, std::unique_ptr<Batch>> batches;
    };

    void upload(Chunk& chunk);
    void highlight(const std::vector<ElementRef>& selected);
    void aimSun();
    void aimCamera(const Shot& shot, QSize pixels, int sample);

    Pipeline m_pipeline;
    std::map<ChunkKey, Chunk> m_chunks;
    std::map<ElementRef, ChunkKey> m_chunkOf;
    std::unique_ptr<Batch> m_ground;
    /// Subtracted before going to floats, since plans may lie kilometres from zero.
    std::optional<Vec3> m_origin;
    Bounds m_bounds;
    Visibility m_shown;
    std::set<ElementRef> m_highlighted;
    bool m_shadowsStale = true;
};

}  // namespace clearspan
