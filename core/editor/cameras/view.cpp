#include "core/editor/cameras/view.h"

#include "core/editor/cameras/orbit.h"
#include "core/editor/cameras/stance.h"
#include "core/query/plan_pick.h"
#include "core/query/walk.h"

namespace clearspan {
namespace {

// In pixels.
constexpr double kPickReach = 4.0;
constexpr double kChainMargin = 100.0;

/// An empty plan has room for a house.
constexpr double kEmptySheet = 14.0;

Camera planFitting(const Bounds& area, Pixel viewport) {
    const Vec2 scales =
        glm::max(onPlan(area.size()), Vec2(4.0)) / glm::max(viewport - 2.0 * kChainMargin, viewport * 0.6);
    return Camera::overPlan(onPlan(area.centre()), std::max(scales.x, scales.y), viewport);
}

}  // namespace

void View::reset() {
    m_section.reset();
    m_isCut = false;
    m_showsWhole = false;
    m_walkthrough.reset();
    m_lastWalk.reset();
    m_level = groundLevel(m_document.plan());
    m_orbit.target = {};
    m_orbit.eye = {0.16, 1.5, 0.8};
    m_orbit.fov = 35.0;
    frameAll();
}

void View::setViewport(Pixel size, Pane pane) {
    if (pane == Pane::Section) {
        m_section.setViewport(glm::max(size, Pixel(1.0)));
        return;
    }
    (pane == Pane::Plan ? m_plan : m_orbit).viewport = glm::max(size, Pixel(1.0));
    if (pane == Pane::Model) {
        followGrowth();
    } else if (m_planFramed) {
        framePlan();
    }
}

Camera View::camera(Pane pane) const {
    if (pane != Pane::Model) {
        return pane == Pane::Plan ? m_plan : m_section.camera();
    }
    const Camera own = m_walkthrough ? m_walkthrough->camera(m_orbit.viewport, walkSettings.fov) : m_orbit;
    return keepsUprightsUpright ? withUprightsUpright(own, !m_walkthrough) : own;
}

void View::setOrbitCamera(const Camera& camera) {
    m_orbit = camera;
    m_framed = false;
}

void View::setPlanCamera(const Camera& camera) {
    m_plan = camera;
    m_planFramed = false;
}

bool View::shows(Pane pane) const {
    return pane == Pane::Plan      ? m_arrangement != Arrangement::Model
           : pane == Pane::Section ? m_arrangement == Arrangement::Section
                                   : m_arrangement == Arrangement::Model || m_arrangement == Arrangement::Both;
}

void View::setCut(bool isCut) {
    m_isCut = isCut;
    const std::optional<CutPlane> plane = m_section.plane();
    if (!isCut || !plane) {
        return;
    }
    stopWalking();
    setArrangement(shows(Pane::Model) ? m_arrangement : Arrangement::Both);
    m_showsWhole = true;
    m_orbit.eye = m_orbit.target - plane->ahead() + atHeight(plane->along * 0.35, 0.3);
    frameModel();
}

void View::setArrangement(Arrangement arrangement) {
    if (arrangement == Arrangement::Plan || arrangement == Arrangement::Section) {
        stopWalking();
    }
    // Half the width would crop what the user had in view.
    const bool isShared = arrangement == Arrangement::Both || arrangement == Arrangement::Section;
    if ((!shows(Pane::Plan) && m_planFramed) || (isShared && m_arrangement != arrangement)) {
        framePlan();
    }
    if (!shows(Pane::Model)) {
        followGrowth();
    }
    m_arrangement = arrangement;
}

void View::drag(const Pointer& pressed, Vec3 grabbed, Pixel by) {
    const Camera before = camera(pressed.pane);
    if (pressed.pane == Pane::Section) {
        m_section.setPageCamera(panned(m_section.pageCamera(), {}, by));
    } else if (pressed.pane == Pane::Plan) {
        setPlanCamera(panned(before, grabbed, by));
    } else if (isWalking()) {
        m_walkthrough->look(by / before.focalLength() * 1.5);
    } else {
        setOrbitCamera((pressed.button == Button::Middle || pressed.shift ? panned : orbited)(before, grabbed, by));
    }
}

void View::zoom(Pane pane, Pixel at, double notches) {
    if (const Camera page = m_section.pageCamera(); pane == Pane::Section) {
        m_section.setPageCamera(zoomed(page, atHeight(page.planPointAt(at), 0.0), notches));
    } else if (pane == Pane::Plan || !isWalking()) {
        const Camera moved = zoomed(camera(pane), pointUnder(at, pane), notches);
        pane == Pane::Plan ? setPlanCamera(moved) : setOrbitCamera(moved);
    }
}

void View::frameAll() {
    frameModel();
    framePlan();
    m_section.frame();
}

void View::followGrowth() {
    if (m_framed) {
        frameModel();
    }
}

Bounds View::extentOfLevel() const {
    const Building& building = m_document.building();
    Bounds walls;
    for (const WallId wall : building.within<Wall>(building.bounds(), level())) {
        walls.add(building.boundsOf(wall));
    }
    Bounds all = building.bounds();
    if (const std::optional<LineworkId> linework = onlyOn<Linework>(m_document.plan(), level());
        linework && all.empty()) {
        for (const Polygon& stroke : *m_document.plan()[*linework].strokes) {
            all.add(Bounds::of(stroke));
        }
    }
    // Beside its section, a line is there to be moved, so its ends must show.
    if (const std::optional<SectionId> section = shows(Pane::Section) ? m_section.section() : std::nullopt) {
        walls.add(walls.empty() ? Bounds{} : Bounds::of(m_document.plan()[*section].outline()));
    }
    return walls.empty() ? all : walls;
}

void View::framePlan() {
    const Bounds extent = extentOfLevel();
    m_plan = planFitting(extent.empty() ? Bounds::around({}, kEmptySheet / 2.0) : extent, m_plan.viewport);
    m_planFramed = true;
}

void View::keepOnPlan(const Bounds& area) {
    const Pixel margin(kChainMargin / 2.0);
    const Bounds seen = Bounds::of({m_plan.planPointAt(margin), m_plan.planPointAt(m_plan.viewport - margin)}).column();
    Bounds both = seen;
    both.add(area);
    if (both == seen) {
        return;
    }
    // What was in view of the building stays in view.
    Bounds wanted = area;
    if (const Bounds extent = extentOfLevel(); extent.overlaps(seen)) {
        wanted.add(Bounds{glm::max(extent.low, seen.low), glm::min(extent.high, seen.high)});
    }
    const double scale = m_plan.scale;
    m_plan = planFitting(wanted, m_plan.viewport);
    m_plan.scale = std::max(scale, m_plan.scale);
}

void View::frameModel() {
    const Building& building = m_document.building();
    const Visibility shown = showsWhole() ? Visibility{} : openedAt(m_document.plan(), level());
    // The walls decide, since a garden or a stray piece would make the house small.
    Bounds walls;
    Bounds everything;
    for (const ElementRef element : building.elementsWithin(building.bounds())) {
        if (!element.is<Section>() &&
            (shown.hiddenLevels.empty() || !shown.hiddenLevels.contains(building.bodyOf(element)->level))) {
            const Bounds bounds = building.boundsOf(element);
            everything.add(bounds);
            const bool isRoof =
                showsWhole() &&
                (isOfRoof(element) || (element.is<Box>() && m_document.plan()[BoxId{element.id}].use == BoxUse::Roof));
            walls.add(element.is<Wall>() || isRoof ? bounds : Bounds{});
        }
    }
    const bool muchLarger = !walls.empty() && glm::length(everything.size()) > 1.6 * glm::length(walls.size());
    m_orbit = framed(m_orbit, everything.empty() ? Bounds::around({}, 3.0) : muchLarger ? walls : everything);
    m_framed = true;
}

LevelId View::level() const {
    const Plan& plan = m_document.plan();
    if (m_walkthrough) {
        return levelAt(plan, m_walkthrough->feet().y);
    }
    return plan.has(m_level) ? m_level : groundLevel(plan);
}

void View::setLevel(LevelId level) {
    m_hasChosenLevel = true;
    m_showsWhole = false;
    const bool wasWalking = isWalking();
    stopWalking();
    m_level = level;
    followGrowth();
    if (wasWalking) {
        startWalking({});
    }
}

void View::showWhole(bool whole) {
    m_showsWhole = whole;
    m_hasChosenLevel = !whole;
    followGrowth();
}

Visibility View::visibility() const {
    Visibility visibility = m_walkthrough || showsWhole() ? Visibility{} : openedAt(m_document.plan(), level());
    visibility.cut = m_isCut && !m_walkthrough ? m_section.plane() : std::nullopt;
    return visibility;
}

/// A section line shows on every level, so it is picked on every level, wherever no opening or piece is in the way.
std::optional<Hit> View::pickOnPlanAt(Pixel pixel) const {
    const Plan& plan = m_document.plan();
    const Vec2 point = m_plan.planPointAt(pixel);
    const double reach = kPickReach * m_plan.scale;
    const std::optional<Hit> hit = pickOnPlan(plan, m_document.building(), level(), point, reach);
    for (const auto& [id, section] : plan.all<Section>()) {
        if ((!hit || hit->element.is<Room>()) && distanceToSegment(section.from, section.to, point) <= reach) {
            return Hit{
                atHeight(point, plan[level()].elevation), kUp, 0.0, ElementRef::of(id), Role::Furniture, section.level};
        }
    }
    return hit;
}

std::optional<Hit> View::pickAt(Pixel pixel, Pane pane) const {
    if (pane != Pane::Model) {
        return pane == Pane::Plan ? pickOnPlanAt(pixel) : m_section.pickAt(pixel);
    }
    return pick(m_document.plan(), m_document.building(), camera().rayThrough(pixel), visibility());
}

Vec3 View::pointUnder(Pixel pixel, Pane pane) const {
    if (pane == Pane::Section) {
        return m_section.plane().value_or(CutPlane{}).inWorld(m_section.pageCamera().planPointAt(pixel));
    }
    if (pane == Pane::Plan) {
        return atHeight(m_plan.planPointAt(pixel), m_document.plan()[level()].elevation);
    }
    if (const std::optional<Hit> hit = pickAt(pixel)) {
        return hit->point;
    }
    const Camera now = camera();
    const Ray ray = now.rayThrough(pixel);
    const double depth = glm::distance(now.eye, now.target);
    const std::optional<Vec3> floor = hitPlane(ray, kUp * m_document.plan()[level()].elevation, kUp);
    return floor && glm::distance(*floor, now.eye) < 2.0 * depth ? *floor : ray.at(depth);
}

/// A click on a floor chooses a place to stand. Anything else in the walker's own room was selected to be worked on.
bool View::resumesWalk(const std::optional<Subject>& subject) const {
    const Building& building = m_document.building();
    if (!m_lastWalk || levelAt(m_document.plan(), m_lastWalk->feet().y) != level()) {
        return false;
    }
    if (!subject || subject == m_selectedOnWalk) {
        return true;
    }
    const std::optional<RoomId> room = building.roomAt(level(), onPlan(m_lastWalk->feet()));
    const std::optional<ElementRef> element = elementOf(building, *subject);
    return room && element && !subject->is<Room>() && subject->level == level() &&
           building.boundsOf(*room).grown(kSliver).overlaps(building.boundsOf(*element));
}

void View::startWalking(const std::optional<Subject>& subject) {
    m_arrangement = shows(Pane::Model) ? m_arrangement : Arrangement::Model;
    if (!m_walkthrough && resumesWalk(subject)) {
        m_walkthrough = m_lastWalk;
        m_walkthrough->standAt(walkSettings.eyeHeight);
        m_walkthrough->stepClear(m_document);
    } else {
        const Stance stance = stanceFor(m_document.plan(), m_document.building(), level(), subject, m_orbit);
        m_walkthrough.emplace(stance.feet, stance.heading, walkSettings.eyeHeight);
    }
    m_selectedOnWalk = subject;
}

void View::stopWalking() {
    if (m_walkthrough) {
        m_level = level();
        m_walkthrough->shutDoors(m_document);
        m_lastWalk = std::exchange(m_walkthrough, std::nullopt);
    }
}

ViewPose View::pose() const {
    const auto sizeless = [](Camera camera) {
        camera.viewport = {};
        return camera;
    };
    return {m_arrangement,
            m_level,
            showsWhole(),
            m_isCut,
            sizeless(m_orbit),
            sizeless(m_plan),
            sizeless(m_section.pageCamera()),
            m_section.section(),
            m_walkthrough ? std::optional(m_walkthrough->pose()) : std::nullopt};
}

void View::take(const ViewPose& pose) {
    const auto sizedLike = [](Camera camera, const Camera& own) {
        camera.viewport = own.viewport;
        return camera;
    };
    if (!pose.walker) {
        stopWalking();
    } else {
        (m_walkthrough ? *m_walkthrough
                       : m_walkthrough.emplace(pose.walker->feet, Vec2(1.0, 0.0), walkSettings.eyeHeight))
            .take(*pose.walker);
    }
    m_arrangement = pose.arrangement;
    m_level = pose.level;
    m_showsWhole = pose.showsWhole;
    m_isCut = pose.isCut;
    setOrbitCamera(sizedLike(pose.orbit, m_orbit));
    setPlanCamera(sizedLike(pose.plan, m_plan));
    m_section.choose(pose.section.value_or(SectionId()));
    m_section.setPageCamera(sizedLike(pose.sectionPage, m_section.pageCamera()));
}

}  // namespace clearspan
