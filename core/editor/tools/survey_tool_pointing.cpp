// What the Survey tool shows on the plan, and what a click there chooses.
#include "core/derive/opening_shape.h"
#include "core/editor/tools/survey_tool.h"
#include "core/survey/advice.h"
#include "core/survey/join_rooms.h"

namespace clearspan {

std::optional<Vec2> SurveyTool::landmarkUnder(const Pointer& pointer) const {
    const Camera camera = editor().view().camera(Pane::Plan);
    const Vec2 point = camera.planPointAt(pointer.at);
    const double reach = kSnapPixels * camera.scale;
    const std::vector<SurveyCues::Letter> shown = lettersShown();
    const auto& letters = editor().presenter(Pane::Plan).overlay().letters;
    for (std::size_t i = 0; i < letters.size() && letters.size() == shown.size() && pointer.pane == Pane::Plan; ++i) {
        if (glm::distance(letters[i].first, pointer.at) <= kSnapPixels) {
            return shown[i].corner;
        }
    }
    Polygon marks;
    for (const survey::Face* face :
         pointer.pane == Pane::Plan ? sketch().facesAt(point, reach) : std::vector<const survey::Face*>()) {
        const survey::Space& own = sketch().spaces[face->space];
        append(marks, own.isDuct() ? Polygon() : landmarksOf(sketch(), own, m_mode == SurveyMode::Round));
    }
    const auto nearest = std::ranges::min_element(marks, {}, [&](Vec2 mark) { return glm::distance(mark, point); });
    return nearest != marks.end() && glm::distance(*nearest, point) <= reach ? std::optional(*nearest) : std::nullopt;
}

void SurveyTool::clickInRound(const Pointer& pointer, Vec2 point) {
    if (const std::optional<Vec2> mark = landmarkUnder(pointer)) {
        m_detour.reset();
        if (m_first && m_first != mark) {
            ask(betweenLandmarks(plan(), sketch(), *m_first, *mark));
        } else {
            m_first = mark;
        }
        return;
    }
    const Presenter& presenter = editor().presenter(Pane::Plan);
    if (const Dimensional* label = presenter.overlay().labelAt(pointer.at); label != nullptr && label->arc.empty()) {
        const DimensionEdge& edge = presenter.annotations().at(label->index).edges.at(0);
        if (const auto [from, to] = std::pair(onPlan(edge.from), onPlan(edge.to));
            distanceBetween(sketch(), from, to) || spanBetween(sketch(), from, to)) {
            ask(survey::readingBetween(plan(), sketch().level,
                                       distanceBetween(sketch(), from, to) ? ReadingKind::Distance : ReadingKind::Span,
                                       from, to));
            return;
        }
    }
    if (const survey::Space* clicked = sketch().spaceAt(point); clicked != nullptr && !clicked->isDuct()) {
        enterSpace(*clicked);
    }
}

void SurveyTool::clickDoor(const Pointer& pointer) {
    const std::optional<Hit> hit = editor().view().pickAt(pointer.at, Pane::Plan);
    if (!hit || !hit->element.is<Opening>()) {
        throw Error(phrase("Click a door or a passage."));
    }
    m_doors.resize(m_doors.size() % 2);
    if (!m_doors.empty()) {
        requireJoinable(plan(), building(), m_doors[0], OpeningId{hit->element.id});
    }
    m_doors.push_back({hit->element.id});
}

void SurveyTool::click(const Pointer& pointer) {
    if (pointer.pane != Pane::Plan) {
        return;
    }
    const Vec2 point = editor().view().camera(Pane::Plan).planPointAt(pointer.at);
    try {
        switch (m_mode) {
            case SurveyMode::Round:
                clickInRound(pointer, point);
                break;
            case SurveyMode::Span:
                ask(spanFrom(plan(), building(), sketch(), point));
                break;
            case SurveyMode::Corner:
                m_detour.reset();
                clearClicks();
                m_first = landmarkUnder(pointer).value_or(landmarkNear(sketch(), point, false));
                break;
            case SurveyMode::Height:
                ask(survey::ceilingReading(plan(), building(), sketch().level, point));
                break;
            case SurveyMode::Join:
                m_detour.reset();
                clickDoor(pointer);
                break;
        }
    } catch (const Error& error) {
        editor().report(error.what());
    }
}

AfterRelease SurveyTool::rightClick(const Pointer& /*pointer*/) {
    escape();
    return AfterRelease::Nothing;
}

bool SurveyTool::escape() {
    if (m_detour || m_first || !m_doors.empty()) {
        step(0);
    } else {
        editor().setTool(Tool::Select);
    }
    return true;
}

/// Those of the rooms that the reading in hand runs between.
std::vector<SurveyCues::Letter> SurveyTool::lettersShown() const {
    std::set<const survey::Space*> lettered{m_first ? spaceOf(sketch(), *m_first) : space()};
    if (const survey::Step* step = asked()) {
        lettered = {spaceOf(sketch(), step->wanted), spaceOf(sketch(), onPlan(step->wanted.to.point))};
    }
    std::vector<SurveyCues::Letter> letters;
    for (const survey::Space* own : filtered(lettered, std::identity())) {
        for (const survey::Corner& corner :
             own->rings | std::views::transform(&survey::Ring::corners) | std::views::join) {
            letters.push_back({corner.at, pointBeside(sketch(), corner.at) - corner.at, corner.letter});
        }
    }
    return letters;
}

void SurveyTool::show(Activity& activity) const {
    SurveyCues& cues = activity.survey;
    cues.letters = lettersShown();
    if (const survey::Step* step = asked()) {
        cues.asked = {{onPlan(step->wanted.from.point), onPlan(step->wanted.to.point)}};
    }
    const std::optional<Pointer>& pointer = editor().pointer();
    const std::optional<Vec2> aim = pointer && (m_mode == SurveyMode::Round || m_mode == SurveyMode::Corner)
                                        ? landmarkUnder(*pointer)
                                        : std::nullopt;
    if (aim) {
        activity.tapeAim = Snap{atHeight(*aim, plan()[sketch().level].elevation), true};
    }
    if (m_first && m_mode == SurveyMode::Corner) {
        cues.asked = {survey::legOfCorner(sketch(), *m_first, m_legs)};
    } else if (m_first) {
        cues.asked = {
            {*m_first, aim.value_or(pointer ? editor().view().camera(Pane::Plan).planPointAt(pointer->at) : *m_first)}};
    }
    for (const OpeningId door : m_doors) {
        const OpeningPlace place = placeOf(plan(), door);
        cues.asked.push_back(
            {place.centre - place.along * (place.width / 2.0), place.centre + place.along * (place.width / 2.0)});
    }
    for (const Reading& reading : std::views::values(plan().allOn<Reading>(sketch().level))) {
        if (survey::needsAttention(reading) && !reading.isLost()) {
            cues.disputed.push_back({onPlan(reading.from.point), onPlan(reading.to.point)});
        }
    }
}

}  // namespace clearspan
