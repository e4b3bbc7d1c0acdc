// The presenter of the section pane, whose heights always show.
#include "core/annotation/section_layout.h"
#include "core/editor/overlay/presenter.h"
#include "core/editor/selection/selected_group.h"

namespace clearspan {
namespace {

/// In pixels, from the drawing to its level marks: room for the heights of a window.
constexpr double kLevelMarkStandOff = 2.0 * kSectionRowPitch + 16.0;

/// Two walls of one room may have the same knee height, and two slopes the same pitch. The subject's point tells which.
std::vector<Annotation>::iterator twinIn(std::vector<Annotation>& ambient, const Dimension& dimension) {
    const auto distanceOf = [&](const Annotation& other) {
        const bool isSame =
            other.dimension.id() == dimension.id() && std::abs(other.dimension.value - dimension.value) < kSameReading;
        return std::pair(!isSame, glm::distance(other.dimension.subject.point, dimension.subject.point));
    };
    const auto nearest = std::ranges::min_element(ambient, {}, distanceOf);
    return nearest != ambient.end() && !distanceOf(*nearest).first ? nearest : ambient.end();
}

class SectionPresenter final : public Presenter {
public:
    using Presenter::Presenter;
    void forget() override { m_noted.reset(); }

protected:
    void addAmbient(const Showing& showing, std::vector<Annotation>& annotations) override {
        const SectionDrawing& drawing = showing.view.sectionView().drawing();
        const SectionNotes& notes = notesOf(showing);
        std::vector<Annotation> ambient;
        ambient.reserve(notes.heights.size() + notes.pitches.size());
        for (const StairNote& note : notes.stairs) {
            append(ambient, annotationsOf(note, drawing.plane));
        }
        for (const HeightNote& note : notes.heights) {
            ambient.push_back(annotationOf(note, drawing.plane));
        }
        for (const PitchNote& note : notes.pitches) {
            ambient.push_back(annotationOf(note, drawing.plane));
        }
        for (Annotation& held : annotations) {
            const Dimension dimension = held.dimension;
            const auto twin = twinIn(ambient, dimension);
            held = twin != ambient.end() ? *twin : ownPlaceOf(dimension, showing);
            held.dimension = dimension;
            held.selected = true;
            if (twin != ambient.end()) {
                ambient.erase(twin);
            }
        }
        append(annotations, std::move(ambient));
    }

    void prepare(const Showing& showing, LayoutContext& context, Overlay& overlay, std::vector<Rect>& taken) override {
        const SectionView& view = showing.view.sectionView();
        const Camera& page = view.pageCamera();
        overlay.grips.clear();
        addHighlights(showing, overlay);
        const SectionNotes& notes = notesOf(showing);
        for (const StairNote& stair : notes.stairs) {
            for (const auto& [from, to] :
                 showing.display.dimensions != DimensionMode::None ? stair.pitchLine : std::vector<PageLine>()) {
                overlay.guides.push_back({page.pixelOver(from), page.pixelOver(to)});
            }
        }
        for (const LevelNote& level : notes.levels) {
            const Pixel from = page.pixelOver(level.at);
            LevelLabel label{
                .line = {from, {page.pixelOver(onPlan(view.drawing().bounds.high)).x + kLevelMarkStandOff, from.y}},
                .name = level.name,
                .height = formatLevel(level.height(), context.units)};
            const Pixel size(std::max(context.labelSize(label.name).x, context.labelSize(label.height).x), 28.0);
            label.place = {label.line[1] + Pixel(size.x / 2.0 + 6.0, 0.0), size};
            while (label.place.overlapsAny(taken)) {
                label.place.centre.y -= 2.0;
            }
            taken.push_back(label.place);
            overlay.levelLabels.push_back(std::move(label));
        }
    }

    std::vector<Dimensional> layOut(const Showing& /*showing*/, const LayoutContext& context,
                                    std::vector<Rect>& taken) override {
        return placeInSection(annotations(), context, taken);
    }

    /// A name gives way to the heights, and is left out of a room that is too narrow for it.
    void placeLabels(const Showing& showing, const LayoutContext& context, Overlay& overlay,
                     std::vector<Rect>& taken) override {
        overlay.dimensionals = showing.display.dimensions != DimensionMode::None ? layOut(showing, context, taken)
                                                                                 : std::vector<Dimensional>{};
        const Camera& page = showing.view.sectionView().pageCamera();
        for (const RoomNote& room : notesOf(showing).rooms) {
            const std::string name = showing.building()[room.room].title();
            const Pixel size = context.labelSize(name);
            std::vector<Rect> places;
            for (const Pixel shift : {Pixel(0, 0), {0, -1}, {0, 1}, {0, -2}, {-1, 0}, {1, 0}, {-1, -1}, {1, -1}}) {
                const Rect place{page.pixelOver(room.middle) + shift * size, size};
                if ((1.0 + 2.0 * std::abs(shift.x)) * size.x * page.scale < Bounds::of(room.space).size().x &&
                    !place.overlapsAny(taken)) {
                    places.push_back(place);
                }
            }
            // The only guides in a section are the pitch lines of its stairs.
            const auto best = std::ranges::min_element(places, {}, [&](const Rect& place) {
                return std::ranges::any_of(overlay.guides,
                                           [&](const Segment& line) { return place.isCrossedBy(line); });
            });
            if (best != places.end()) {
                taken.push_back(*best);
                overlay.elementLabels.push_back({*best, name, room.subject, showing.selection.contains(room.subject)});
            }
        }
    }

private:
    const SectionNotes& notesOf(const Showing& showing) {
        const SectionView& view = showing.view.sectionView();
        if (const std::pair now(showing.document.revision(), view.section()); std::exchange(m_noted, now) != now) {
            m_notes = notesOn(showing.plan(), showing.building(), view.drawing());
        }
        return m_notes;
    }

    /// A selected element that shows has its other heights too, where it is measured.
    static Annotation ownPlaceOf(const Dimension& dimension, const Showing& showing) {
        const SectionDrawing& drawing = showing.view.sectionView().drawing();
        const ElementRef element{dimension.subject.kind, dimension.subject.id};
        const bool isInPlane = dimension.site && std::abs(drawing.plane.depthOf(dimension.at(0.0))) < kSliver;
        const bool shows = isInPlane || (!isOfRoof(element) && drawing.seen.contains(element));
        if (!shows || !dimension.site || dimension.quantity != Quantity::Length ||
            std::abs(dimension.direction.y) < 1.0 - kTrueDirection ||
            (dimension.value < kSameReading && dimension.name != DimensionName::FloorHeight)) {
            return {};
        }
        return annotationOf(HeightNote{dimension, drawing.plane.onPage(dimension.at(0.0)).x}, drawing.plane);
    }

    static void addHighlights(const Showing& showing, Overlay& overlay) {
        const SectionView& view = showing.view.sectionView();
        const SectionDrawing& drawing = view.drawing();
        for (const ElementRef element : elementsOf(showing.plan(), showing.building(), showing.selection.subjects())) {
            std::vector<Polygon> parts;
            for (const CutFace& face : drawing.cut) {
                if (face.owner == element) {
                    parts.push_back(face.outline);
                }
            }
            if (const auto seen = drawing.seen.find(element); parts.empty() && seen != drawing.seen.end()) {
                const Bounds& bounds = seen->second;
                parts.push_back(rectangle(onPlan(bounds.centre()), {1.0, 0.0}, bounds.size().x, bounds.size().z));
            }
            for (Polygon& ring : overlay.highlights.emplace_back(ringsOf(difference(parts, {})))) {
                std::ranges::transform(ring, ring.begin(),
                                       [&](Vec2 point) { return view.pageCamera().pixelOver(point); });
            }
        }
    }

    /// The revision and the section that the notes are of.
    std::optional<std::pair<std::uint64_t, std::optional<SectionId>>> m_noted;
    SectionNotes m_notes;
};

}  // namespace

std::unique_ptr<Presenter> sectionPresenter(LabelSizer labelSize) {
    return std::make_unique<SectionPresenter>(Pane::Section, std::move(labelSize));
}

}  // namespace clearspan
