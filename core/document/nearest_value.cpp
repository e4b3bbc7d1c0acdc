#include "core/document/nearest_value.h"

namespace clearspan {

std::optional<double> nearestThatWorks(Document& document, double present, double refused, double step,
                                       const std::function<void(Transaction&, double)>& change) {
    // Counted in steps towards the refused value, which may be wildly large.
    const double stride = std::copysign(step, refused - present);
    double works = std::floor(present / stride + kFlush);
    double fails = std::min(std::ceil(refused / stride - kFlush), works + 1e9);
    std::optional<double> nearest;
    while (fails - works > 1.0) {
        const double middle = std::floor((works + fails) / 2.0);
        try {
            UndoStep trial(document, {});
            change(trial, withoutNoise(middle * stride));
            trial.verify();
            works = middle;
            nearest = withoutNoise(middle * stride);
        } catch (const Error&) {
            fails = middle;
        }
    }
    // One that reads the same as the present value is no offer.
    return nearest && std::abs(*nearest - present) >= step / 2.0 ? nearest : std::nullopt;
}

}  // namespace clearspan
