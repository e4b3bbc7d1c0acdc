// The presenter of the 3D view, in orbit and in the walkthrough.
#include "core/annotation/layout.h"
#include "core/editor/overlay/presenter.h"
#include "core/editor/overlay/storey_cover.h"

namespace clearspan {
namespace {

/// In metres: higher than any building.
constexpr double kOverTheRoof = 1000.0;

std::function<bool(Vec3, LevelId)> storeyCoverOf(const Showing& showing, const LayoutContext& context) {
    return [&showing, visibility = showing.view.visibility(), eye = context.camera.eye, isHidden = context.isHidden](
               Vec3 point, LevelId level) {
        const auto isCoveredFrom = [&](Vec3 from) {
            return isUnderStorey(showing.plan(), showing.building(), visibility, from, point, level);
        };
        // From low down outside, it is the storey's own walls that close it in.
        return isCoveredFrom(eye) ||
               (!showing.view.isWalking() && isCoveredFrom(point + kUp * kOverTheRoof) && isHidden(point));
    };
}

class ModelPresenter final : public Presenter {
public:
    using Presenter::Presenter;
    void forget() override { m_layout.forget(); }

protected:
    bool isIndoors(const Showing& showing) const override { return showing.view.isWalking(); }

    void addAmbient(const Showing& showing, std::vector<Annotation>& annotations) override {
        const std::optional<Subject> one = showing.selection.lone();
        const bool isAtRest = showing.selection.subjects().empty() && showing.activity.tool == Tool::Select;
        if (isIndoors(showing) &&
            (showing.display.dimensions == DimensionMode::All ? !(one && one->is<Room>()) : isAtRest)) {
            append(annotations, annotationsAround(showing.plan(), showing.building(), showing.view.level(),
                                                  onPlan(showing.view.walkthrough()->feet())));
        }
    }

    void prepare(const Showing& showing, LayoutContext& context, Overlay& overlay, std::vector<Rect>& taken) override {
        context.isUnderStorey = storeyCoverOf(showing, context);
        std::erase_if(overlay.grips, [&](const Grip& grip) {
            const Annotation& annotation = annotations().at(grip.dimension);
            return context.isUnderStorey(entryFor(annotation.grips, grip.end).value(),
                                         annotation.dimension.subject.level);
        });
        if (showing.display.minimap && isIndoors(showing) && !showing.view.shows(Pane::Plan)) {
            taken.push_back(*showing.display.minimap);
        }
        if (const std::optional<Subject> one = showing.selection.lone();
            one && one->is<Box>() &&
            !context.isUnderStorey(showing.building().boundsOf(BoxId{one->id}).centre(), one->level)) {
            overlay.outline = outlineOfRepeater(showing.plan(), BoxId{one->id}, context.camera);
        }
        if (showing.activity.tool == Tool::Separator) {
            for (const ElementRef element : elementsInView(showing, kKindOf<Separator>)) {
                append(overlay.outline, segmentsOnScreen(showing.plan()[SeparatorId{element.id}].outline(),
                                                         showing.floor(), context.camera, false));
            }
        }
    }

    std::vector<Dimensional> layOut(const Showing& showing, const LayoutContext& context,
                                    std::vector<Rect>& taken) override {
        Attention attention{showing.activity.typed, showing.activity.typed.has_value()};
        const std::optional<Pixel> pointer =
            showing.isPointing && !showing.activity.cues && !attention.typing ? pointerAt(showing) : std::nullopt;
        if (const Dimensional* under = pointer ? overlay().labelAt(*pointer) : nullptr) {
            attention.watched = under->id;
        }
        return m_layout.place(annotations(), context, taken, attention);
    }

private:
    DimensionLayout m_layout;
};

}  // namespace

std::unique_ptr<Presenter> modelPresenter(LabelSizer labelSize) {
    return std::make_unique<ModelPresenter>(Pane::Model, std::move(labelSize));
}

}  // namespace clearspan
