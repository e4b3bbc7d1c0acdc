#include "core/editor/overlay/presenter.h"

#include "core/annotation/link.h"
#include "core/annotation/plan_layout.h"
#include "core/dimension/locks.h"
#include "core/editor/overlay/kept_figures.h"
#include "core/editor/overlay/room_labels.h"
#include "core/editor/selection/selected_group.h"
#include "core/query/anchor.h"
#include "core/query/plan_pick.h"
#include "core/query/sight.h"
#include "core/survey/sketched.h"

namespace clearspan {
namespace {

// In metres.
constexpr double kHighestLabel = 2.6;
constexpr double kBadgeSight = 15.0;
/// With more openings in view, each is too small for a mark to point at.
constexpr std::size_t kMostDoorsMarked = 1500;
/// With more readings than this, dimensions go without their marks during a drag.
constexpr std::size_t kMostAssessedLive = 400;
/// About what the text field and a short note under it cover, in pixels from the middle of the field.
constexpr Rect kFieldAndNote{{0.0, 34.0}, {330.0, 104.0}};
/// By SnapKind.
constexpr std::array kSnapHints{"", "", term("on angle"), term("in line"), term("on face"), term("corner")};

bool liesInSection(const Showing& showing, const TapeReading& reading) {
    const std::optional<CutPlane> plane = showing.view.sectionView().plane();
    return plane && std::abs(plane->depthOf(reading.from)) < kSliver && std::abs(plane->depthOf(reading.to)) < kSliver;
}

std::vector<Segment> linesOf(const Overlay& overlay) {
    std::vector<Segment> lines = mapped<Segment>(overlay.tapes, &TapeFigure::line);
    for (const Dimensional& drawn : overlay.dimensionals) {
        const Polygon path = drawn.arc.empty() ? Polygon{drawn.line[0], drawn.line[1]} : drawn.arc;
        for (std::size_t i = 1; i < path.size(); ++i) {
            lines.push_back({path[i - 1], path[i]});
        }
    }
    return lines;
}

/// Slides the tape's text along its line, or else lifts it off, until it is clear of the other texts.
void makeWay(TapeFigure& tape, const LayoutContext& context, const std::vector<Rect>& taken) {
    const Pixel home = tape.label.centre;
    for (const double rows : {0.0, -1.0, 1.0, -2.0, 2.0, -3.0, 3.0}) {
        for (const double share : {0.0, -0.2, 0.2, -0.4, 0.4}) {
            tape.label.centre = home + (tape.line[1] - tape.line[0]) * share + Pixel(0.0, rows * tape.label.size.y);
            const Rect place = tape.textPlace(context.labelSize);
            if (!place.overlapsAny(taken)) {
                return;
            }
        }
    }
    tape.label.centre = home;
}

}  // namespace

Presenter::Presenter(Pane pane, LabelSizer labelSize)
    : m_pane(pane), m_labelSize(std::move(labelSize)), m_kept(std::make_unique<KeptFigures>()) {}

Presenter::~Presenter() = default;

void Presenter::present(const Showing& showing) {
    const View& view = showing.view;
    if (std::exchange(m_revision, showing.document.revision()) != showing.document.revision()) {
        m_backdrop.forget();
        m_assessors.clear();
        m_backings.clear();
    }
    if (!view.shows(m_pane)) {
        m_annotations.clear();
        m_overlay = {};
        return;
    }
    gatherAnnotations(showing);
    addBackings(showing);
    LayoutContext context = layoutContextOf(showing.building(), view.visibility(), view.camera(m_pane),
                                            showing.plan().units(), m_labelSize);
    // The labels' old places say which of them is under the pointer.
    m_overlay = {.dimensionals = std::move(m_overlay.dimensionals)};
    m_taken.clear();
    if (!showing.activity.typed) {
        m_overlay.grips =
            placeGrips(std::span(m_annotations).first(showing.selection.dimensions().size()), context.camera);
    }
    prepare(showing, context, m_overlay, m_taken);
    placeTapes(showing, context);
    // Tools draw on the floor, which a section sees edge on.
    if (m_pane != Pane::Section) {
        placeCues(showing, context.camera);
    }
    placeLabels(showing, context, m_overlay, m_taken);
    m_overlay.foresight =
        placeForesight(showing.plan(), showing.building(), showing.activity.consequences, showing.activity.obstacle,
                       view.level(), !showing.activity.typed, context.camera);
    if (m_overlay.aim && m_overlay.aim->hintPlace().overlapsAny(m_taken)) {
        m_overlay.aim->hint.clear();
    }
    if (showing.display.flagsMisfits && m_pane != Pane::Section) {
        // Indoors, what is further off is in another room.
        std::vector<ElementRef> near =
            isIndoors(showing) ? showing.building().elementsWithin(Bounds::around(context.camera.eye, kBadgeSight))
                               : elementsInView(showing, kKindOf<Box>);
        if (std::vector<ElementRef> doors =
                isIndoors(showing) ? std::vector<ElementRef>() : elementsInView(showing, kKindOf<Opening>);
            doors.size() <= kMostDoorsMarked) {
            append(near, std::move(doors));
        }
        m_overlay.badges = placeBadges(showing.document, showing.fits,
                                       showing.fits.misfitsAmong(showing.document, view.level(), near, showing.inHand),
                                       showing.inHand, pointerAt(showing), context, m_taken);
    }
    if (m_pane != Pane::Section) {
        append(m_overlay.outline, outlineUseSpaces(showing.plan(), showing.inHand, context.camera));
    }
}

std::optional<Target> Presenter::targetAt(Pixel at) const {
    const Dimensional* drawn = m_overlay.labelAt(at);
    if (drawn == nullptr || m_annotations.at(drawn->index).dimension.movable.empty()) {
        return std::nullopt;
    }
    const Dimension& dimension = m_annotations[drawn->index].dimension;
    // Well to one side of the text is the end on that side, unless a wall has been chosen to move.
    const double towardsFinish = glm::dot(at - drawn->label.centre, drawn->headings[1]);
    const End nearer = towardsFinish > 0.0 ? End::Finish : End::Start;
    const bool chooses = std::abs(towardsFinish) > (drawn->turned ? drawn->label.size.y : drawn->label.size.x) / 4.0 &&
                         dimension.canMove(nearer) && drawn->arc.empty() && !dimension.subject.is<Wall>();
    return Target{drawn->index, chooses ? nearer : dimension.likelyEnd()};
}

std::vector<Rect> Presenter::restingLabels() const {
    std::vector<Rect> places = mapped<Rect>(m_overlay.roomLabels, [](const RoomLabel& label) { return label.place; });
    for (const Dimensional& drawn : m_overlay.dimensionals) {
        if (const Annotation& annotation = m_annotations.at(drawn.index); annotation.chainRow || annotation.isInRoom) {
            places.push_back(drawn.label);
        }
    }
    return places;
}

std::vector<ElementRef> Presenter::elementsInView(const Showing& showing, ElementKind kind) const {
    const Building& building = showing.building();
    // Labels float above what they belong to.
    const Bounds seen = partInView(showing.view.camera(m_pane), building.bounds().grown(kHighestLabel));
    std::vector<ElementRef> elements;
    PlacedKinds::forEach([&]<class Kind>() {
        if (kKindOf<Kind> == kind) {
            elements = mapped<ElementRef>(building.within<Kind>(seen.column(), showing.view.level()),
                                          [](Id<Kind> id) { return ElementRef::of(id); });
        }
    });
    return elements;
}

std::optional<Pixel> Presenter::pointerAt(const Showing& showing) const {
    return showing.pointer && showing.pointer->pane == m_pane ? std::optional(showing.pointer->at) : std::nullopt;
}

void Presenter::gatherAnnotations(const Showing& showing) {
    const Plan& plan = showing.plan();
    const Building& building = showing.building();
    const bool indoors = isIndoors(showing);
    m_annotations = annotate(plan, building, showing.selection.dimensions(), showing.view.isWalking());
    for (Annotation& annotation : m_annotations) {
        if (m_pane == Pane::Plan && annotation.dimension.subject.level != showing.view.level()) {
            annotation = {annotation.dimension};
        }
    }
    const std::optional<Annotation>& alone = showing.activity.typedAlone;
    if (alone) {
        m_annotations.push_back(*alone);
    }
    const bool holdsOne = showing.inHand.size() == 1;
    if (showing.activity.cues) {
        append(m_annotations, showing.activity.cues->lengths);
        append(m_annotations,
               holdsOne ? annotationsOf(plan, building, showing.inHand[0], indoors) : std::vector<Annotation>{});
    }
    if (showing.display.dimensions == DimensionMode::None) {
        return;
    }
    addAmbient(showing, m_annotations);
    std::erase_if(m_annotations, [&](const Annotation& link) {
        return alone && link.span && link.chainRow == alone->chainRow && link.planSide == alone->planSide &&
               glm::distance(link.dimension.at(0.5), alone->dimension.at(0.5)) < kSliver;
    });
    if (showing.display.dimensions == DimensionMode::All && m_pane != Pane::Section) {
        append(m_annotations,
               m_backdrop.inView(plan, building, showing.view.level(), showing.view.camera(m_pane), indoors,
                                 holdsOne ? elementsOf(plan, building, showing.inHand) : std::vector<ElementRef>{}));
    }
    addLocked(showing);
}

void Presenter::addBackings(const Showing& showing) {
    const std::size_t count = showing.plan().all<Reading>().size();
    if ((count == 0 && !hasSketchedLevel(showing.plan())) ||
        (count > kMostAssessedLive && showing.document.isEditing())) {
        return;
    }
    for (Annotation& annotation : m_annotations) {
        Dimension& dimension = annotation.dimension;
        const LevelId level = annotation.span ? annotation.span->level : dimension.subject.level;
        if (!dimension.site || !level) {
            continue;
        }
        const Vec3 middle = dimension.at(0.5);
        const auto [known, isNew] =
            m_backings.try_emplace({level, dimension.name, {middle.x, middle.y, middle.z, dimension.value}});
        if (isNew) {
            known->second = backingOf(
                showing.plan(), m_assessors.try_emplace(level, showing.plan(), showing.building(), level).first->second,
                annotation);
        }
        dimension.backing = known->second;
    }
}

/// A lock that could not be seen would make its refusals a riddle.
void Presenter::addLocked(const Showing& showing) {
    const Plan& plan = showing.plan();
    std::set<LockId> shown;
    for (Annotation& annotation : m_annotations) {
        if (const std::optional<LockId> lock = lockOn(plan, showing.building(), annotation.dimension)) {
            annotation.dimension.locked = true;
            shown.insert(*lock);
        }
    }
    // A section has only the dimensions that lie in its plane.
    for (const LockId id : m_pane != Pane::Section ? idsOn<Lock>(plan, showing.view.level()) : std::vector<LockId>{}) {
        if (!shown.contains(id)) {
            append(m_annotations, m_kept->annotationsOf(plan, showing.building(), id, isIndoors(showing)));
        }
    }
}

void Presenter::placeTapes(const Showing& showing, const LayoutContext& context) {
    const Activity& activity = showing.activity;
    if (const auto tape =
            activity.tapeReading ? placeTape(*activity.tapeReading, activity.tapeCaption, context) : std::nullopt) {
        m_overlay.tapes.push_back(*tape);
        m_taken.push_back({tape->label.centre, tape->label.size * Pixel(1.5, 3.0)});
    }
    if (const auto at = activity.tapeAim ? context.camera.project(activity.tapeAim->point) : std::nullopt) {
        m_overlay.aim = {*at, activity.tapeAim->snapped};
    }
    for (const auto& [id, measurement] : showing.plan().all<Measurement>()) {
        if (m_pane != Pane::Section && measurement.level != showing.view.level()) {
            continue;
        }
        const TapeReading& reading = m_kept->readings.of(showing.plan(), showing.building(), id).reading;
        if (m_pane == Pane::Section && !liesInSection(showing, reading)) {
            continue;
        }
        auto tape = placeKeptTape(measurement, reading, context, isIndoors(showing));
        if (tape && id != activity.typedMeasurement) {
            tape->measurement = id;
            makeWay(*tape, context, m_taken);
            m_overlay.tapes.insert(m_overlay.tapes.begin(), *tape);
            m_taken.push_back(tape->textPlace(context.labelSize));
        }
    }
}

void Presenter::placeCues(const Showing& showing, const Camera& camera) {
    const Activity& activity = showing.activity;
    if (const std::optional<ToolCues>& cues = activity.cues) {
        for (const Polygon& line : cues->lines) {
            append(m_overlay.sketch, segmentsOnScreen(line, showing.floor(), camera, false));
        }
        if (const auto at = cues->snap ? camera.project(atHeight(cues->snap->point, showing.floor())) : std::nullopt) {
            const std::string hint = kSnapHints.at(static_cast<std::size_t>(cues->snap->kind));
            m_overlay.aim = {*at, cues->snap->kind == SnapKind::Corner, hint.empty() ? hint : translated(hint)};
        }
    }
    for (const auto& [from, to] : activity.guides) {
        append(m_overlay.guides, segmentsOnScreen({from, to}, showing.floor(), camera, false));
    }
    for (const auto& [from, to] : activity.trail) {
        if (const auto first = camera.project(from), second = camera.project(to); first && second) {
            m_overlay.guides.push_back({*first, *second});
        }
    }
    if (m_pane == Pane::Plan) {
        append(m_overlay.sketch, segmentsOnScreen(activity.carried, showing.floor(), camera, true));
    }
    const std::optional<Pixel> pointer = pointerAt(showing);
    if (pointer && !activity.refusal.empty()) {
        m_overlay.refusal = {*pointer, activity.refusal};
    }
    if (pointer && activity.boxedFrom) {
        m_overlay.marquee = {(*activity.boxedFrom + *pointer) / 2.0, glm::abs(*activity.boxedFrom - *pointer)};
    }
}

void Presenter::placeRoomChanges(const Showing& showing, const LayoutContext& context,
                                 std::optional<Vec2> selectedRoom) {
    const Activity& activity = showing.activity;
    const bool hasField = activity.field && activity.field->first == m_pane;
    if (hasField) {
        m_taken.insert(m_taken.begin(), {activity.field->second + kFieldAndNote.centre, kFieldAndNote.size});
    }
    // From above, the walls hide much of the floor, so the outlines run along their tops.
    const double height =
        showing.floor() + (showing.view.isWalking() ? 0.0 : showing.plan()[showing.view.level()].height);
    // In a drag, the selected room's own label has its new area.
    m_overlay.changes =
        placeChanges(activity.consequences, height, activity.typed ? std::nullopt : selectedRoom, context, m_taken);
    if (hasField) {
        m_taken.erase(m_taken.begin());
    }
}

void Presenter::placeLabels(const Showing& showing, const LayoutContext& context, Overlay& overlay,
                            std::vector<Rect>& taken) {
    const Building& building = showing.building();
    const View& view = showing.view;
    const bool isPlan = m_pane == Pane::Plan;
    for (const PlanLabel& label : labelsOn(showing.plan(), view.level())) {
        const Subject subject{label.element.kind, label.element.id, view.level(),
                              atHeight(label.point, showing.floor() + 1.0)};
        if (const std::optional<Pixel> at = context.camera.project(subject.point);
            at && (isPlan || !context.isHidden(subject.point))) {
            taken.push_back({*at, context.labelSize(label.text) + Pixel(6.0, 4.0)});
            const Vec2 leader = subject.is<Note>() ? showing.plan()[NoteId{subject.id}].leader : Vec2();
            overlay.elementLabels.push_back(
                {taken.back(), label.text, subject, showing.selection.contains(subject),
                 leader != Vec2() ? context.camera.project(subject.point + atHeight(leader, 0.0)) : std::nullopt});
        }
    }

    const std::optional<Subject> one = showing.selection.lone();
    const std::optional<Vec2> inRoom = one && one->is<Room>() ? std::optional(onPlan(one->point)) : std::nullopt;
    const RoomId selectedRoom = one && inRoom ? building.roomAt(one->level, *inRoom).value_or(RoomId{}) : RoomId{};
    const bool showsRooms = isPlan || (!view.isWalking() && !view.showsWhole());
    RoomLabeller labeller(showing.plan(), building, context, taken);
    const std::vector<Lock> areaLocks =
        filtered(std::views::values(showing.plan().allOn<Lock>(view.level())),
                 [](const Lock& lock) { return lock.dimension == DimensionName::Area; });
    const auto keep = [&](RoomId id, std::optional<RoomLabel> label) {
        if (label) {
            label->isLocked = std::ranges::any_of(
                areaLocks, [&](const Lock& lock) { return building[id].clear.contains(lock.point); });
            overlay.roomLabels.push_back(std::move(*label));
        }
        return label.has_value();
    };
    // In the model, while a piece or a tape is being looked at, room names would only be in the way.
    const bool showsOthers =
        showsRooms && (isPlan || (showing.activity.tool == Tool::Select && showing.activity.carried.empty() &&
                                  (!one || inRoom || one->is<Wall>())));
    std::vector<RoomId> unlabelled;
    for (const ElementRef room : showsOthers ? elementsInView(showing, kKindOf<Room>) : std::vector<ElementRef>{}) {
        if (room.id != selectedRoom.value) {
            unlabelled.push_back({room.id});
        }
    }
    const auto labelOtherRooms = [&](bool overLines) {
        std::erase_if(unlabelled,
                      [&](RoomId id) { return keep(id, labeller.placeInside(building[id], false, overLines)); });
    };
    placeRoomChanges(showing, context, inRoom);
    // Names give way to the dimensions of what is in hand, but not to everything's.
    const bool namesFirst = showing.inHand.size() != 1 || showing.inHand[0].is<Section>();
    if (namesFirst) {
        labeller.setDimensionLines(isPlan ? chainLinesOnPlan(m_annotations, context) : std::vector<Segment>());
        labelOtherRooms(context.camera.scale > kCoarsestLeaders);
    }
    const bool showsDimensions =
        showing.display.dimensions != DimensionMode::None || showing.activity.cues || showing.activity.typedAlone;
    overlay.dimensionals = showsDimensions ? layOut(showing, context, taken) : std::vector<Dimensional>{};
    for (const RoomLabel& label : isPlan ? std::span(overlay.roomLabels) : std::span<RoomLabel>()) {
        dropLinksUnder(overlay.dimensionals, m_annotations, label.place);
    }
    // A label on a grip would take its clicks.
    std::erase_if(overlay.grips, [&](const Grip& grip) { return overlay.labelAt(grip.at) != nullptr; });
    labeller.setDimensionLines(linesOf(overlay));
    for (RoomLabel& label :
         isPlan || overlay.dimensionals.empty() ? std::span<RoomLabel>() : std::span(overlay.roomLabels)) {
        if (const std::optional<RoomId> room = building.roomAt(view.level(), onPlan(label.point))) {
            labeller.moveOffLines(label, building[*room]);
        }
    }
    if (selectedRoom && showsRooms && (!isPlan || building[selectedRoom].level == view.level()) &&
        !keep(selectedRoom, labeller.placeInside(building[selectedRoom], true, false))) {
        keep(selectedRoom, labeller.placeOutside(building[selectedRoom], true));
    }
    // Some of the lines that the names kept clear of may have had no room themselves.
    if (!namesFirst || (isPlan && context.camera.scale <= kCoarsestLeaders)) {
        labelOtherRooms(false);
    }
    for (const RoomId id : namesFirst ? unlabelled : std::vector<RoomId>()) {
        // A name matters more than the inside lengths of its room, which a closer look brings back.
        if (!keep(id, labeller.placeOutside(building[id], false)) && isPlan &&
            context.camera.scale <= kCoarsestLeaders && keep(id, labeller.placeInside(building[id], false, true))) {
            dropLinksUnder(overlay.dimensionals, m_annotations, overlay.roomLabels.back().place);
        }
    }
}

}  // namespace clearspan
