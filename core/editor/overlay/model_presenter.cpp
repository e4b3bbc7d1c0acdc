// The presenter of the 3D view, in orbit and in the walkthrough.
#include "core/annotation/layout.h"
#include "core/editor/overlay/presenter.h"

namespace clearspan {
namespace {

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
        if (showing.display.minimap && isIndoors(showing) && !showing.view.shows(Pane::Plan)) {
            taken.push_back(*showing.display.minimap);
        }
        if (const std::optional<Subject> one = showing.selection.lone(); one && one->is<Box>()) {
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
