#include "core/io/ifc/representations.h"

#include <algorithm>

namespace clearspan::ifc {

namespace {

bool isForADrawing(const Value& context) {
    const bool isPart = context.is("IFCGEOMETRICREPRESENTATIONSUBCONTEXT");
    const Value& whole = isPart ? context[6] : context;
    const std::string_view view = isPart ? context[8].word() : "";
    return context[1].label() == "PLAN" || whole[1].label() == "PLAN" || whole[2].numberOr(3.0) == 2.0 ||
           view.ends_with("PLAN_VIEW") || view == "SECTION_VIEW" || view == "ELEVATION_VIEW";
}

}  // namespace

std::vector<Value> representationsOf(const Value& product, std::initializer_list<std::string_view> identifiers) {
    std::vector<Value> found;
    for (const std::string_view identifier : identifiers) {
        for (const Value& representation : product[6][2].items()) {
            // A subcontext names what its representations are, so they need not.
            const Value& context = representation[0];
            const bool isNamedByContext = !representation[1] && context.is("IFCGEOMETRICREPRESENTATIONSUBCONTEXT");
            if ((isNamedByContext ? context[0] : representation[1]).label() == identifier &&
                (identifier == "BOX" || representation[2].label() != "BOUNDINGBOX")) {
                found.push_back(representation);
            }
        }
    }
    if (found.size() > 1) {
        std::ranges::stable_sort(found, {},
                                 [](const Value& representation) { return isForADrawing(representation[0]); });
    }
    return found;
}

}  // namespace clearspan::ifc
