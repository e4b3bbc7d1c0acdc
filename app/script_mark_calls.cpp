// The script calls that change the marks of rooms and openings.
#include "app/script_call.h"
#include "core/base/error.h"
#include "core/edit/marking.h"

namespace clearspan {
namespace {

std::string setMarkCall(const Call& call) {
    const ScriptValue subject = call.argument(0, "id");
    if (!subject.isList() && !call.plan().has(OpeningId{subject.id()})) {
        throw Error("There is no opening with id " + std::to_string(subject.id()) + ".");
    }
    const ElementRef element =
        subject.isList() ? ElementRef::of(call.roomAt(subject.point())) : ElementRef::of(OpeningId{subject.id()});
    const std::string mark = call.argument(1, "mark").text();
    call.editing("Change mark", [&](Transaction& transaction) { retypeMark(transaction, element, mark); });
    return {};
}

std::string renumberMarksCall(const Call& call) {
    call.editing("Renumber marks", renumberMarks);
    return {};
}

}  // namespace

ScriptCalls markCalls() { return {{"setMark", setMarkCall}, {"renumberMarks", renumberMarksCall}}; }

}  // namespace clearspan
