#include "render/scene.h"

#include <QMatrix4x4>
#include <QVector2D>
#include <QVector4D>
#include "core/query/cut_faces.h"

namespace clearspan {
namespace {

/// In metres. From within a larger building, only this far round has shadows, so that they stay sharp.
constexpr double kLeastShadowReach = 32.0;

constexpr float kCoarseShadowShrink = 3.0F;
/// In pixels of the frame: the size of the detail that a quick frame may lose, and that any other may.
constexpr double kQuickDetail = 2.2;
constexpr double kLeastDetail = 0.5;
/// In metres. At rest, a house is drawn exactly as it is.
constexpr double kLeastWorthLosing = 0.04;

constexpr Colour kCutMasonry{0x4A5260};

const Vec3 kTowardsSun = glm::normalize(Vec3(-0.52, 0.78, 0.36));

QVector3D toQt(Vec3 v) { return {static_cast<float>(v.x), static_cast<float>(v.y), static_cast<float>(v.z)}; }

/// Where a frame's sample lies in a square of side 1. Fine samples share no row and no column.
QVector2D scatter(const FrameOrder& order) {
    constexpr std::array<QVector2D, Scene::kSamples> kEighths{
        {{1.0F, 3.0F}, {-1.0F, -3.0F}, {3.0F, -1.0F}, {-3.0F, 1.0F}}};
    return order.quality == Quality::Fine ? kEighths.at(static_cast<std::size_t>(order.sample)) / 8.0F : QVector2D();
}

QVector2D toQt(QSize size) { return {static_cast<float>(size.width()), static_cast<float>(size.height())}; }

/// For what lies in `bounds`, if a frame of that size may lose `detail` pixels.
Grain grainSeen(const Camera& camera, QSize pixels, double detail, const Bounds& bounds) {
    const double distance = glm::distance(camera.eye, glm::clamp(camera.eye, bounds.low, bounds.high));
    const double lost = detail * camera.viewport.y / pixels.height() * distance / camera.focalLength();
    return grainWithin(detail == kLeastDetail && lost < kLeastWorthLosing ? 0.0 : lost);
}

}  // namespace

void Scene::clear() {
    m_chunks.clear();
    m_daylight.forget();
    m_decor = {};
    m_moving = {};
    m_pipeline.forgetPictures();
    m_highlighted = {};
    m_sunlit = {};
    m_origin.reset();
    m_bounds = {};
}

void Scene::clearFor(const Camera& camera, QSize pixels) {
    clear();
    m_chunks.clear([camera, pixels](const Bounds& bounds) { return grainSeen(camera, pixels, kLeastDetail, bounds); });
}

void Scene::update(const Building& building, std::set<ElementRef> rebuilt, const Highlight& selected) {
    const Bounds bounds = building.bounds().empty() ? Bounds{{-5.0, -0.12, -5.0}, {5.0, 2.5, 5.0}} : building.bounds();
    if (!m_origin) {
        m_origin = glm::round(bounds.centre()) * Vec3(1.0, 0.0, 1.0);
    }
    std::ranges::set_symmetric_difference(m_highlighted.hidden, selected.hidden, std::inserter(rebuilt, rebuilt.end()),
                                          std::less<>());
    m_shadowsStale = m_shadowsStale || !rebuilt.empty();
    m_daylight.noteRebuilt(rebuilt);
    std::ranges::set_symmetric_difference(m_highlighted.elements, selected.elements,
                                          std::inserter(rebuilt, rebuilt.end()), std::less<>());
    if (!selected.hasSameCuts(m_highlighted)) {
        append(rebuilt, selected.elements);
    }
    m_highlighted = selected;
    m_chunks.update(building, rebuilt, m_highlighted, *m_origin);
    if (bounds != m_bounds) {
        m_bounds = bounds;
        m_ground = m_ground ? std::move(m_ground) : m_pipeline.addGround();
        const double reach = 40.0 + 3.0 * glm::length(bounds.size()) + glm::distance(bounds.centre(), *m_origin);
        m_ground->setMesh(groundMesh(bounds.low.y - 0.002, reach));
        m_pipeline.setUniform("groundReach", static_cast<float>(reach));
    }
}

void Scene::meshMore(const Building& building, Vec3 eye) {
    m_chunks.meshMore(building, m_highlighted, m_origin.value(), eye);
    // Shadows would double the time of each frame that shows the plan growing.
    m_shadowsStale = m_shadowsStale || !isMeshing();
}

void Scene::updateCut(const Building& building, const Visibility& visibility) {
    m_pipeline.setCutting(visibility.cut.has_value());
    if (!visibility.cut) {
        m_pipeline.setUniform("cutPlane", QVector4D(0.0F, 0.0F, 0.0F, 1.0F));
        m_cutFaces.reset();
        return;
    }
    const CutPlane& plane = *visibility.cut;
    m_pipeline.setUniform("cutPlane",
                          QVector4D(toQt(plane.ahead()), static_cast<float>(plane.depthOf(m_origin.value()))));
    // Each face is a thin plate just behind the plane, and masonry is in front of what overlaps it.
    const Frame page{plane.inWorld({}), {atHeight(plane.along, 0.0), -kUp, plane.ahead()}};
    Body plates;
    for (CutFace& face : cutFacesInView(building, visibility)) {
        const bool isMasonry = stopsTape(face.role);
        plates.solids.push_back(
            {extruded(page, std::move(face.outline), {isMasonry ? kTouching : 3.0 * kTouching, kSliver}),
             {},
             Role::Frame,
             Paint::plain(isMasonry ? kCutMasonry : face.colour)});
    }
    m_cutFaces = m_cutFaces ? std::move(m_cutFaces) : m_pipeline.addBatch({});
    m_cutFaces->setMesh(meshOf(plates, *m_origin)[{}]);
    m_cutFaces->setShown(true);
}

Bounds Scene::sunlitPart(const Camera& camera) const {
    const double clearance = glm::distance(camera.eye, glm::clamp(camera.eye, m_bounds.low, m_bounds.high));
    // In steps, so that the shadow map lasts while the camera moves.
    const double reach = std::exp2(std::ceil(std::log2(std::max(kLeastShadowReach, 3.0 * clearance))));
    const Bounds round = Bounds::around(glm::round(camera.eye * (4.0 / reach)) * (reach / 4.0), reach).column();
    return glm::length(m_bounds.size()) <= 2.0 * reach
               ? m_bounds
               : Bounds{glm::max(m_bounds.low, round.low), glm::min(m_bounds.high, round.high)};
}

void Scene::aimSun(bool isCoarse) {
    // In steps, so that the shadows do not shimmer while a wall is dragged outwards.
    const Vec3 centre = glm::round(m_sunlit.centre()) - *m_origin;
    const auto radius = static_cast<float>(std::ceil(glm::length(m_sunlit.size()) / 2.0) + 1.0);
    QMatrix4x4 sun;
    // Coarse shadows fill only the middle of the map, which is quicker both to draw and to read.
    const float across = radius * (isCoarse ? kCoarseShadowShrink : 1.0F);
    sun.ortho(-across, across, -across, across, -radius, 2.0F * radius);
    sun.lookAt(toQt(centre), toQt(centre - kTowardsSun), {0.0F, 1.0F, 0.0F});
    m_pipeline.setUniform("sunMatrix", sun);
    m_pipeline.setUniform("towardsSun", toQt(kTowardsSun));
    m_pipeline.setUniform("shadowTexel", 2.0F * across / m_shadowMapSize);
}

void Scene::aimCamera(const Shot& shot, const FrameOrder& order) {
    const Camera& camera = shot.camera;
    // Edges are found in the depth buffer, which is the more precise the further off the near plane is.
    const double clearance = glm::distance(camera.eye, glm::clamp(camera.eye, m_bounds.low, m_bounds.high));
    const auto near =
        static_cast<float>(std::max(Camera::kNear, 0.4 * std::min(clearance, std::abs(camera.eye.y - m_bounds.low.y))));
    const Pixel spread = camera.viewport / 2.0 / camera.focalLength();
    const QVector2D jitter = scatter(order) * 2.0F / toQt(order.pixels);
    // With no far plane, one minus the depth is exactly near / distance.
    QMatrix4x4 projection;
    projection.setRow(0, {static_cast<float>(1.0 / spread.x), 0.0F, jitter.x(), 0.0F});
    projection.setRow(1, {0.0F, static_cast<float>(1.0 / spread.y), jitter.y(), 0.0F});
    projection.setRow(2, {0.0F, 0.0F, -1.0F, -2.0F * near});
    projection.setRow(3, {0.0F, 0.0F, -1.0F, 0.0F});
    QMatrix4x4 view;
    view(2, 1) = static_cast<float>(-camera.keystone);
    view.lookAt({}, toQt(camera.forward()), toQt(camera.up()));
    view.translate(toQt(*m_origin - camera.eye));
    m_pipeline.setUniform("eyeMatrix", projection * view);
    m_pipeline.setUniform("eye", toQt(camera.eye - *m_origin));
    m_pipeline.setUniform("near", near);
    m_pipeline.setUniform("keystone", static_cast<float>(camera.keystone));
    m_pipeline.setUniform("frameSize", toQt(order.pixels));
    m_pipeline.setUniform("spread", QVector2D(static_cast<float>(spread.x), static_cast<float>(spread.y)));
    m_pipeline.setUniform("upOnScreen", toQt({camera.right().y, camera.up().y - camera.keystone * camera.forward().y,
                                              camera.forward().y}));
    // An edge is about one logical pixel wide. Where it must be wider than that, it is fainter.
    const double scale = order.pixels.height() / camera.viewport.y;
    const double shade = shot.indoors ? (shot.drafting ? 0.32 : 0.25) : (shot.drafting ? 0.54 : 0.3);
    m_pipeline.setUniform("lineWidth", std::max(1, static_cast<int>(scale + 0.25)));
    m_pipeline.setUniform("lineShade", static_cast<float>(shade * std::sqrt(std::min(scale, 1.0))));
}

void Scene::show(Extras& extras, const std::shared_ptr<const std::vector<Body>>& bodies, const Visibility& visibility) {
    if (std::exchange(extras.bodies, bodies) != bodies) {
        std::map<std::pair<LevelId, Coat>, Mesh> meshes;
        for (const Body& body : bodies ? std::span(*bodies) : std::span<const Body>()) {
            for (const auto& [coat, mesh] : meshOf(body, m_origin.value())) {
                meshes[{body.level, coat}].append(mesh);
                std::unique_ptr<Batch>& batch = extras.batches[{body.level, coat}];
                batch = batch ? std::move(batch) : m_pipeline.addBatch(coat);
            }
        }
        for (const auto& [key, batch] : extras.batches) {
            batch->setMesh(meshes[key]);
        }
        m_shadowsStale = true;
    }
    for (const auto& [key, batch] : extras.batches) {
        batch->setShown(visibility.shows(key.first, key.second.layer == Layer::Ceiling ? Role::Ceiling : Role::Wall));
    }
}

void Scene::chooseTriangles(const Shot& shot, const FrameOrder& order, bool withShadows) {
    double detail = order.quality == Quality::Quick ? kQuickDetail : kLeastDetail;
    const GrainOf grainOf = [&](const Bounds& bounds) {
        const bool isWanted = (withShadows && bounds.overlaps(m_sunlit)) || shot.sight.mayShow(bounds);
        return isWanted ? grainSeen(shot.camera, order.pixels, detail, bounds) : kUnseen;
    };
    // What is close by is never spoilt, whatever it costs.
    constexpr double kMostDetailLost = 8.0;
    constexpr double kDetailHardlyMissed = 4.0;
    const auto budget = [&] {
        return detail < kDetailHardlyMissed ? order.budget.easy
               : detail < kMostDetailLost   ? order.budget.most
                                            : SIZE_MAX;
    };
    while ((m_triangleCount = m_chunks.choose(shot.visibility, grainOf)) > budget()) {
        detail *= 1.42;
    }
    m_chunks.show();
}

bool Scene::aimSunIfStale(const Shot& shot, bool isCoarse) {
    const Bounds sunlit = sunlitPart(shot.camera);
    const bool isStale =
        m_shadowsStale || sunlit != m_sunlit || shot.visibility != m_shown || m_areShadowsCoarse != isCoarse;
    m_sunlit = sunlit;
    m_shown = shot.visibility;
    m_shadowsStale = false;
    m_areShadowsCoarse = isCoarse;
    if (isStale) {
        aimSun(isCoarse);
    }
    return isStale;
}

void Scene::prepareFine(const Shot& shot, const FrameOrder& order) {
    m_pipeline.loadFineShaders();
    if (aimSunIfStale(shot, false)) {
        chooseTriangles(shot, order, true);
        m_pipeline.drawShadows();
    }
}

void Scene::draw(const Building& building, const Shot& shot, const FrameOrder& order) {
    const bool isQuick = order.quality == Quality::Quick;
    const bool isFine = order.quality == Quality::Fine;
    show(m_decor, shot.decor, shot.visibility);
    show(m_moving, shot.moving, shot.visibility);
    const bool withShadows = aimSunIfStale(shot, isQuick);
    // Later samples are of the same triangles as the first, less any that only cast its shadows.
    if (order.sample < 2) {
        chooseTriangles(shot, order, withShadows);
    }
    aimCamera(shot, order);
    m_daylight.update(building, shot, m_origin.value(), isQuick);
    m_pipeline.setUniform("indoors", shot.indoors ? 1.0F : 0.0F);
    m_pipeline.setUniform("darkBackdrop", shot.darkBackdrop ? 1.0F : 0.0F);
    m_pipeline.setUniform("sampleNumber", order.sample);
    m_pipeline.setUniform("shadowJitter", scatter(order) * (3.0F / m_shadowMapSize));
    m_pipeline.draw({order.pixels, withShadows, shot.indoors, isFine, isFine && order.sample == 0});
}

}  // namespace clearspan
