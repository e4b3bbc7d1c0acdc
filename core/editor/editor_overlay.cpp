// Lays out what the editor draws over each pane.
#include "core/annotation/plan_layout.h"
#include "core/base/phrase.h"
#include "core/derive/box_place.h"
#include "core/derive/catalogue.h"
#include "core/editor/editor.h"
#include "core/editor/selection/selected_group.h"
#include "core/query/plan_pick.h"
#include "core/query/sight.h"

namespace clearspan {
namespace {

constexpr double kBadgeReach = 12.0;
// In metres.
constexpr double kHighestLabel = 2.6;
constexpr double kBadgeSight = 15.0;
/// By SnapKind.
constexpr std::array<const char*, 6> kSnapHints{
    "", "", term("on angle"), term("in line"), term("on face"), term("corner")};

void append(std::vector<Segment>& to, const std::vector<Segment>& more) {
    to.insert(to.end(), more.begin(), more.end());
}

/// Above or below the point, as near as the other labels allow.
Pixel freePlaceNear(Pixel at, Pixel size, const std::vector<Rect>& taken) {
    for (const double rows : {1.0, -1.0, 2.0, -2.0, 3.0, -3.0, 4.0}) {
        const Rect place{at + Pixel(0.0, rows * (size.y + 1.0)), size};
        if (std::ranges::none_of(taken, [&](const Rect& label) { return label.overlaps(place); })) {
            return place.centre;
        }
    }
    return at + Pixel(0.0, size.y + 1.0);
}

}  // namespace

void Editor::layOutOverlay(Pane pane) {
    const Building& building = m_document.building();
    const double floor = m_document.plan()[m_view.level()].elevation;
    LayoutContext context =
        layoutContextOf(building, m_view.visibility(), m_view.camera(pane), m_document.plan().units(), m_labelSize);
    if (pane == Pane::Plan) {
        context.isHidden = [&building, floor](Vec3 point) {
            return isInMasonry(building, atHeight(onPlan(point), floor + 0.5));
        };
    }
    // The labels' old places say which of them is under the pointer.
    Overlay& overlay = sheet(pane).overlay;
    overlay = {.dimensionals = std::move(overlay.dimensionals)};
    std::vector<Rect> taken;
    if (pane == Pane::Model && m_minimapPlace && m_view.isWalking() && !m_view.shows(Pane::Plan)) {
        taken.push_back(*m_minimapPlace);
    }
    placeSelection(pane);
    placeTapes(pane, context, taken);
    placeToolMarks(pane);
    placeNotes(pane, context, taken);
    placeLabels(pane, context, taken);
    if (overlay.aim &&
        std::ranges::any_of(taken, [&](const Rect& label) { return label.overlaps(overlay.aim->hintPlace()); })) {
        overlay.aim->hint.clear();
    }
    if (marksMisfits) {
        placeBadges(pane, context, taken);
    }
}

std::vector<ElementRef> Editor::elementsInView(Pane pane, ElementKind kind) const {
    const Building& building = m_document.building();
    // Labels float above what they belong to.
    const Bounds seen = partInView(m_view.camera(pane), building.bounds().grown(kHighestLabel));
    std::vector<ElementRef> elements = building.elementsWithin(seen.column());
    std::erase_if(elements, [&](ElementRef element) {
        return element.kind != kind || building.bodyOf(element)->level != m_view.level();
    });
    return elements;
}

void Editor::placeSelection(Pane pane) {
    const Plan& plan = m_document.plan();
    const Building& building = m_document.building();
    const Camera camera = m_view.camera(pane);
    Overlay& overlay = sheet(pane).overlay;
    if (m_selected.empty() || (pane == Pane::Plan && m_selected[0].level != m_view.level())) {
        return;
    }
    if (!m_typing) {
        overlay.grips = placeGrips(m_selectedDimensions, camera);
    }
    if (pane == Pane::Model) {
        if (m_selected.size() == 1 && m_selected[0].is<Box>()) {
            overlay.outline = outlineOfRepeater(plan, BoxId{m_selected[0].id}, camera);
        }
        return;
    }
    if (!m_typing && !m_drag) {
        overlay.handles = placeHandles(m_document, m_selected, camera);
    }
    for (const ElementRef element : elementsOf(plan, building, m_selected)) {
        std::vector<Polygon>& rings = overlay.highlights.emplace_back(outlinesOf(plan, building, element));
        for (Polygon& ring : rings) {
            std::ranges::transform(ring, ring.begin(), [&](Vec2 point) { return camera.pixelOver(point); });
        }
    }
}

void Editor::placeTapes(Pane pane, const LayoutContext& context, std::vector<Rect>& taken) {
    Overlay& overlay = sheet(pane).overlay;
    if (m_tape.reading()) {
        if (const auto tape =
                placeTape(*m_tape.reading(), describeStraightening(*m_tape.reading(), context.units), context)) {
            overlay.tapes.push_back(*tape);
            taken.push_back({tape->label.centre, tape->label.size * Pixel(1.5, 3.0)});
        }
    }
    if (const auto at = m_tape.aim() ? context.camera.project(m_tape.aim()->point) : std::nullopt) {
        overlay.aim = {*at, m_tape.aim()->snapped};
    }
    for (const auto& [id, measurement] : m_document.plan().all<Measurement>()) {
        if (const auto tape =
                measurement.level == m_view.level()
                    ? placeKeptTape(m_document, measurement, context, pane == Pane::Model && m_view.isWalking())
                    : std::nullopt) {
            overlay.tapes.insert(overlay.tapes.begin(), *tape);
            taken.push_back(tape->label);
        }
    }
}

void Editor::placeToolMarks(Pane pane) {
    const Camera camera = m_view.camera(pane);
    const double floor = m_document.plan()[m_view.level()].elevation;
    Overlay& overlay = sheet(pane).overlay;
    std::vector<std::array<Vec2, 2>> guides;
    std::string refusal;
    if (m_drag) {
        guides = m_drag->result().guides;
        refusal = m_drag->refusal();
    } else if (m_drawing) {
        const ToolCues& cues = m_drawing->cues();
        for (const Polygon& line : cues.lines) {
            append(overlay.sketch, segmentsOnScreen(line, floor, camera, false));
        }
        if (const auto at = cues.snap ? camera.project(atHeight(cues.snap->point, floor)) : std::nullopt) {
            const std::string hint = kSnapHints.at(static_cast<std::size_t>(cues.snap->kind));
            overlay.aim = {*at, cues.snap->kind == SnapKind::Corner, hint.empty() ? hint : translated(hint)};
            guides = cues.snap->guides;
        }
        // Half-typed text is often refused, and the field says so if it is entered.
        refusal = m_drawing->hasTyped() ? "" : m_drawing->refusal();
    }
    for (const auto& [from, to] : guides) {
        append(overlay.guides, segmentsOnScreen({from, to}, floor, camera, false));
    }
    if (m_tool == Tool::Separator && pane == Pane::Model) {
        for (const ElementRef element : elementsInView(pane, kKindOf<Separator>)) {
            const Separator& separator = m_document.plan()[SeparatorId{element.id}];
            append(overlay.outline, segmentsOnScreen({separator.from, separator.to}, floor, camera, false));
        }
    }
    if (!m_pointer || m_pointer->pane != pane) {
        return;
    }
    if (!refusal.empty()) {
        overlay.refusal = {m_pointer->at, refusal};
    }
    if (m_press && m_press->boxing && !m_press->cancelled) {
        overlay.marquee = {(m_press->pointer.at + m_pointer->at) / 2.0, glm::abs(m_press->pointer.at - m_pointer->at)};
    }
}

void Editor::placeNotes(Pane pane, const LayoutContext& context, std::vector<Rect>& taken) {
    const Plan& plan = m_document.plan();
    const LevelId level = m_view.level();
    for (const PlanLabel& note : labelsOn(plan, level)) {
        const Subject subject{note.element.kind, note.element.id, level,
                              atHeight(note.point, plan[level].elevation + 1.0)};
        const std::optional<Pixel> at = context.camera.project(subject.point);
        if (at && (pane == Pane::Plan || !context.isHidden(subject.point))) {
            taken.push_back({*at, context.labelSize(note.text) + Pixel(6.0, 4.0)});
            sheet(pane).overlay.elementLabels.push_back({taken.back(), note.text, subject, isSelected(subject)});
        }
    }
}

void Editor::placeLabels(Pane pane, const LayoutContext& context, std::vector<Rect>& taken) {
    const Building& building = m_document.building();
    Overlay& overlay = sheet(pane).overlay;
    const std::optional<Subject> one = subject();
    const std::optional<Vec2> inRoom = one && one->is<Room>() ? std::optional(onPlan(one->point)) : std::nullopt;
    const RoomId selectedRoom = one && inRoom ? building.roomAt(one->level, *inRoom).value_or(RoomId{}) : RoomId{};
    const bool showsRooms = pane == Pane::Plan || (!m_view.isWalking() && !m_view.showsWhole());
    const auto label = [&](RoomId id) {
        const Room& room = building.rooms().at(id);
        const bool isShown = showsRooms && (pane == Pane::Model || room.level == m_view.level());
        if (const auto placed = isShown ? placeRoomLabel(room, id == selectedRoom, context, taken) : std::nullopt) {
            overlay.roomLabels.push_back(*placed);
        }
    };
    // In the model, while a piece or a tape is being looked at, room names would only be in the way.
    const auto labelOtherRooms = [&] {
        const bool wanted = pane == Pane::Plan || (m_tool == Tool::Select && (!one || inRoom || one->is<Wall>()));
        for (const ElementRef room :
             wanted&& showsRooms ? elementsInView(pane, kKindOf<Room>) : std::vector<ElementRef>{}) {
            if (room.id != selectedRoom.value) {
                label(RoomId{room.id});
            }
        }
    };
    // From above, the walls hide much of the floor, so the outlines run along their tops.
    const Level& level = m_document.plan()[m_view.level()];
    overlay.changes = placeChanges(m_consequences, level.elevation + (m_view.isWalking() ? 0.0 : level.height), inRoom,
                                   context, taken);
    // Names give way to the dimensions of what is in hand, but not to everything's.
    const bool namesFirst = inHand().size() != 1;
    if (namesFirst) {
        labelOtherRooms();
    }
    const std::vector<Dimension>& dimensions = sheet(pane).dimensions;
    if (m_dimensionMode == DimensionMode::None && !m_drawing) {
        overlay.dimensionals.clear();
    } else if (pane == Pane::Plan) {
        overlay.dimensionals = placeOnPlan(dimensions, context, taken);
    } else {
        Attention attention{.typing = m_typing.has_value()};
        if (m_typing) {
            attention.key = dimensions.at(m_typing->dimension).key;
        } else if (const Dimensional* under =
                       m_pointer && m_pointer->pane == pane && !m_drawing && !(m_press && m_press->moved)
                           ? overlay.labelAt(m_pointer->at)
                           : nullptr) {
            attention.key = under->key;
        }
        overlay.dimensionals = m_layout.place(dimensions, context, taken, attention);
    }
    // A label on a grip would take its clicks.
    std::erase_if(overlay.grips, [&](const Grip& grip) { return overlay.labelAt(grip.at) != nullptr; });
    if (selectedRoom) {
        label(selectedRoom);
    }
    if (!namesFirst) {
        labelOtherRooms();
    }
}

void Editor::placeBadges(Pane pane, const LayoutContext& context, const std::vector<Rect>& taken) {
    const Plan& plan = m_document.plan();
    std::map<BoxId, Misfit> shown;
    const auto judge = [&](BoxId id) {
        const auto [known, isNew] = m_survey.misfits.try_emplace(id);
        if (isNew) {
            known->second = misfitsOf(plan, m_document.building(), id);
        }
        if (!known->second.empty()) {
            shown[id] = known->second[0];
        }
    };
    const Building& building = m_document.building();
    // Indoors, what is further off is in another room.
    for (const ElementRef element : pane == Pane::Model && m_view.isWalking()
                                        ? building.elementsWithin(Bounds::around(context.camera.eye, kBadgeSight))
                                        : elementsInView(pane, kKindOf<Box>)) {
        // A model has hollows that its solids lack, so such a piece is judged only when it is selected.
        if (const BoxId id{element.id}; element.is<Box>() && plan[id].level == m_view.level() && !plan[id].parent &&
                                        !plan[id].appearance && plan[id].shape != kGroupShape) {
            judge(id);
        }
    }
    if (const BoxId held{inHand().size() == 1 && inHand()[0].is<Box>() ? inHand()[0].id : 0};
        plan.has(held) && plan[held].appearance) {
        judge(held);
    }
    for (const auto& [id, misfit] : shown) {
        const Block block = blockOf(plan, id);
        const Vec3 top = block.at({0.5, 1.0, 0.5});
        const std::optional<Pixel> at = context.camera.project(top);
        const bool isInHand = inHand().size() == 1 && inHand()[0].is<Box>() && inHand()[0].id == id.value;
        if (!at || (pane == Pane::Model && !isInHand && context.isHidden(block.centre()))) {
            continue;
        }
        const bool isPointedAt =
            m_pointer && m_pointer->pane == pane && inHand().empty() && glm::distance(*at, m_pointer->at) < kBadgeReach;
        const std::string text = isInHand || isPointedAt ? describeMisfit(plan, misfit) : "";
        sheet(pane).overlay.badges.push_back({*at,
                                              pane == Pane::Plan || isInHand
                                                  ? segmentsOnScreen(block.shadow(), top.y, context.camera, true)
                                                  : std::vector<Segment>{},
                                              text, freePlaceNear(*at, context.labelSize(text), taken)});
    }
}

}  // namespace clearspan
