#include "core/edit/require_length.h"

#include "core/base/error.h"

namespace clearspan {

void requireLength(const Plan& plan, const std::string& subject, double metres, double least) {
    requireLength(
        plan, [&] { return translated(subject); }, metres, least);
}

void requireLength(const Plan& plan, const std::function<std::string()>& subject, double metres, double least) {
    if (!(metres >= least - kNoise)) {
        throw Error(least == 0.0 ? phrase("%1 cannot be negative.", subject())
                                 : phrase("%1 must be at least %2.", subject(), formatLength(least, plan.units())));
    }
    if (metres > 1e4) {
        throw Error(phrase("%1 cannot be more than 10 km.", subject()));
    }
}

}  // namespace clearspan
