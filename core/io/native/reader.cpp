#include <set>
#include <unordered_set>
#include "core/base/error.h"
#include "core/base/phrase.h"
#include "core/derive/box_place.h"
#include "core/io/native/native.h"
#include "core/io/native/object_reader.h"
#include "core/proposal/differences.h"
#include "core/proposal/proposals.h"
#include "core/query/marks.h"

namespace clearspan {
namespace {

using native::Json;
using native::ObjectReader;

constexpr std::size_t kMostElements = 2'000'000;  // of each kind
constexpr std::size_t kMostFaults = 10'000;
constexpr std::size_t kMostFaultsTold = 20;

/// Throws an Error if something is wrong with an element whose fields are each in range.
void check(const Plan& plan, const Wall& wall, const std::string& where) {
    if (wall.start.joint == wall.finish.joint ||
        glm::distance(plan.pointOf(wall.start), plan.pointOf(wall.finish)) < kFlush) {
        throw Error(phrase("%1 starts and finishes at the same point.", where));
    }
    const auto onOtherLevel = [&](const WallEnd& end) {
        return std::ranges::any_of(plan.wallsAt(end.joint),
                                   [&](WallId other) { return plan[other].level != wall.level; });
    };
    if (onOtherLevel(wall.start) || onOtherLevel(wall.finish)) {
        throw Error(phrase("%1 shares a joint with a wall on another level.", where));
    }
    if (std::max(wall.start.height, wall.finish.height) <= wall.base) {
        throw Error(phrase("%1 has no height above its base.", where));
    }
}

void check(const Plan& /*plan*/, const Separator& separator, const std::string& where) {
    if (glm::distance(separator.from, separator.to) < kFlush) {
        throw Error(phrase("%1 has no length.", where));
    }
}

void check(const Plan& /*plan*/, const Measurement& measurement, const std::string& where) {
    if (const std::optional<Vec2>& axis = measurement.straightening.axis;
        axis && std::abs(glm::length(*axis) - 1.0) > kRoundOff) {
        throw Error(phrase("%1 has an axis whose length is not 1.", where));
    }
}

void check(const Plan& /*plan*/, const SavedView& view, const std::string& where) {
    if (glm::distance(view.eye, view.target) < kFlush) {
        throw Error(phrase("%1 looks at the point where its eye is.", where));
    }
}

void check(const Plan& /*plan*/, const auto& /*element*/, const std::string& /*where*/) {}

std::string linkFaultOf(const Plan& plan, BoxId id) {
    const Box& box = plan[id];
    std::size_t depth = 1;
    for (BoxId outer = box.parent; outer; outer = plan[outer].parent) {
        if (!plan.has(outer) || plan[outer].level != box.level) {
            return phrase("The box with id %1 is a part of %2, which is no box on its level.", id.value, outer.value);
        }
        if (++depth > kDeepestNesting) {
            return phrase("The box with id %1 is a part of itself, or nested more than %2 deep.", id.value,
                          kDeepestNesting);
        }
    }
    if (!box.repeater) {
        return {};
    }
    if (!plan.has(box.repeater->item) || plan[box.repeater->item].parent != id) {
        return phrase("The box with id %1 has a template that is not one of its parts.", id.value);
    }
    const RepeatStyle style = box.repeater->style;
    const Axis needed = style == RepeatStyle::Stairs ? Axis::Height : Axis::Width;
    return style == RepeatStyle::Row || box.repeater->axis == needed
               ? ""
               : phrase("The box with id %1 repeats along an axis that its style does not allow.", id.value);
}

std::string sizeFaultOf(const Plan& plan, BoxId id) {
    if (plan[id].repeater && rhythmOf(plan, id).count > kMostRepeats) {
        return phrase("The box with id %1 repeats more than %2 times.", id.value, kMostRepeats);
    }
    return !plan[id].parent && pieceCount(plan, id) > kMostPieces
               ? phrase("The box with id %1 has more than %2 pieces.", id.value, std::lround(kMostPieces))
               : "";
}

/// A box that goes takes its parts along, and a repeater whose template it was, so this goes on until none does.
void dropFaultyBoxes(Plan& plan, std::vector<std::string>& faults) {
    const auto drop = [&](std::string (*faultOfBox)(const Plan&, BoxId)) {
        std::vector<BoxId> faulty;
        for (const auto& [id, box] : plan.all<Box>()) {
            if (const std::string fault = faultOfBox(plan, id); !fault.empty()) {
                faults.push_back(fault);
                faulty.push_back(id);
            }
        }
        for (const BoxId id : faulty) {
            plan.erase(id);
        }
        return !faulty.empty();
    };
    while (drop(linkFaultOf) || drop(sizeFaultOf)) {
    }
}

/// A view is found by its name, so a second of that name would be drawn as the first.
void dropNamesakeViews(Plan& plan, std::vector<std::string>& faults) {
    std::set<std::string> names;
    for (const SavedViewId id : mapped<SavedViewId>(std::views::keys(plan.all<SavedView>()), std::identity())) {
        if (!names.insert(plan[id].name).second) {
            faults.push_back(phrase("The view with id %1 has the name of an earlier one.", id.value));
            plan.erase(id);
        }
    }
}

template <class Element>
void readElement(const Json& json, const std::string& where, const native::Known& known, Plan& plan,
                 std::unordered_set<std::uint32_t>& ids, std::set<std::string>& unknown) {
    ObjectReader reader(json, where, known);
    Id<Element> id;
    Element element;
    reader.required("id", id.value, Range{1.0, 2e9});
    bool isAnothers = false;
    StoredKinds::forEach([&]<class Other>() {
        isAnothers = isAnothers ||
                     (where.starts_with("proposals") && !std::same_as<Other, Element> && plan.has(Id<Other>{id.value}));
    });
    reader.expect(ids.insert(id.value).second && !isAnothers, term("In %1, \"%2\" is used twice."));
    element.fields(reader);
    reader.collectUnknown(unknown);
    check(plan, element, where);
    plan.put(id, element);
    plan.takeJournal();  // nothing needs a second copy of a large plan
}

/// Reads the lists of the plan itself, or of a proposal into a copy of the plan.
void readLists(ObjectReader& holder, const std::string& prefix, const native::Known& known, Plan& plan,
               std::unordered_set<std::uint32_t>& ids, std::set<std::string>& unknown,
               std::vector<std::string>& faults) {
    StoredKinds::forEach([&]<class Element>() {
        const char* key = Element::kList;
        const Json* list = prefix.empty() || kIsProposed<Element> ? holder.take(key) : nullptr;
        holder.expect(list == nullptr || list->is_array(), term("In %1, \"%2\" must be a list."));
        holder.expect(list == nullptr || list->size() <= kMostElements,
                      term("In %1, \"%2\" has more than 2 million entries."));
        for (std::size_t i = 0; list != nullptr && i < list->size(); ++i) {
            try {
                readElement<Element>((*list)[i], prefix + key + "[" + std::to_string(i) + "]", known, plan, ids,
                                     unknown);
            } catch (const Error& error) {
                faults.emplace_back(error.what());
            }
            if (faults.size() > kMostFaults) {
                throw Error(phrase("More than 10,000 of its elements have faults. %1", faults[0]));
            }
        }
        if (plan.all<Level>().empty()) {
            throw Error(faults.empty() ? phrase("The plan has no levels.") : faults[0]);
        }
    });
}

void removeListed(ObjectReader& reader, Plan& plan) {
    const Json* removed = reader.take("removed");
    const auto isId = [](const Json& entry) {
        const double number = entry.is_number() ? entry.get<double>() : -1.0;
        return number >= 0.0 && number <= std::numeric_limits<std::uint32_t>::max() && number == std::floor(number);
    };
    reader.expect(removed == nullptr || (removed->is_array() && std::ranges::all_of(*removed, isId)),
                  term("In %1, \"%2\" must be a list of ids."));
    for (const Json& entry : removed != nullptr ? *removed : Json::array()) {
        StoredKinds::forEach([&]<class Element>() {
            if (const Id<Element> id{entry.get<std::uint32_t>()}; kIsProposed<Element> && plan.has(id)) {
                plan.remove(id);
            }
        });
    }
    reader.expect(!plan.all<Level>().empty(), term("In %1, \"%2\" leaves no level."));
}

Proposal readProposal(const Json& json, const std::string& where, const native::Known& pools, const Plan& existing,
                      std::set<std::string>& unknown, std::vector<std::string>& faults) {
    Plan plan = existing;
    const native::Known known{plan, pools.pictures, pools.models};
    ObjectReader reader(json, where, known);
    Proposal proposal;
    reader.required("name", proposal.name);
    reader.expect(!proposal.name.empty() && proposal.name.size() <= kLongestProposalName,
                  term("In %1, \"%2\" must be from 1 to 200 bytes long."));
    std::unordered_set<std::uint32_t> ids;
    readLists(reader, where + ".", known, plan, ids, unknown, faults);
    removeListed(reader, plan);
    reader.collectUnknown(unknown);
    // A joint that it moves may leave a wall that it does not list with no length.
    for (const auto& [id, wall] : Table<Wall>(plan.all<Wall>())) {
        try {
            check(plan, wall, phrase("In %1, the wall with id %2", where, id.value));
        } catch (const Error& error) {
            faults.emplace_back(error.what());
            plan.remove(id);
        }
    }
    dropFaultyBoxes(plan, faults);
    proposal.differences = differencesBetween(existing, plan);
    return proposal;
}

std::vector<Proposal> readProposals(ObjectReader& root, const native::Known& known, const Plan& existing,
                                    std::set<std::string>& unknown, std::vector<std::string>& faults) {
    const Json* list = root.take("proposals");
    root.expect(list == nullptr || list->is_array(), term("In %1, \"%2\" must be a list."));
    root.expect(list == nullptr || list->size() <= kMostProposals, term("In %1, \"%2\" has more than 50 entries."));
    std::vector<Proposal> proposals;
    for (std::size_t i = 0; list != nullptr && i < list->size(); ++i) {
        try {
            Proposal proposal =
                readProposal((*list)[i], "proposals[" + std::to_string(i) + "]", known, existing, unknown, faults);
            while (holds(proposals | std::views::transform(&Proposal::name), proposal.name)) {
                proposal.name += "+";
            }
            proposals.push_back(std::move(proposal));
        } catch (const Error& error) {
            faults.emplace_back(error.what());
        }
    }
    return proposals;
}

void reportFaults(LoadedPlan& loaded, const std::vector<std::string>& faults) {
    for (const std::string& fault : std::span(faults).first(std::min(faults.size(), kMostFaultsTold))) {
        loaded.notices.push_back({NoticeKind::Omission, phrase("%1 It was left out.", fault)});
    }
    if (faults.size() > kMostFaultsTold) {
        loaded.notices.push_back({NoticeKind::Omission,
                                  counted(faults.size() - kMostFaultsTold, "%n more element with a fault was left out.",
                                          "%n more elements with faults were left out.")});
    }
}

std::string describeOverhang(OpeningId id, OpeningKind kind) {
    return kind == OpeningKind::Door     ? phrase("The door with id %1 lies beyond the end of its wall.", id.value)
           : kind == OpeningKind::Window ? phrase("The window with id %1 lies beyond the end of its wall.", id.value)
                                         : phrase("The passage with id %1 lies beyond the end of its wall.", id.value);
}

Json parse(const std::string& text) {
    try {
        return Json::parse(text);
    } catch (const Json::exception& error) {
        // The library's message starts with an error code in brackets, and ends by quoting raw bytes.
        std::string cause = error.what();
        cause = cause.substr(cause.find(']') + 2);
        throw Error(phrase("It is not valid JSON: %1.", cause.substr(0, cause.find("; last read"))));
    }
}

void readHeader(ObjectReader& root, const native::Known& known, Plan& plan, std::set<std::string>& unknown) {
    if (const Json* format = root.take("format"); format == nullptr || *format != "clearspan") {
        throw Error(phrase("It is JSON, but not a Clearspan plan."));
    }
    std::uint32_t version = 0;
    root.required("version", version, Range{1.0, 1e9});
    if (version > kFormatVersion) {
        throw Error(
            phrase("It has format version %1, and this Clearspan reads up to version %2. Use a newer Clearspan.",
                   version, kFormatVersion));
    }
    if (const Json* json = root.take("units")) {
        ObjectReader units(*json, "units", known);
        std::string symbol;
        std::uint32_t precision = 0;
        units.required("unit", symbol);
        units.expect(unitFromSymbol(symbol).has_value(), term("In %1, \"%2\" must be mm, cm, m, in or ft."));
        units.required("precision", precision, Range{0.0, 1.0 * finestPrecision(unitFromSymbol(symbol).value())});
        units.collectUnknown(unknown);
        plan.setUnits({unitFromSymbol(symbol).value(), static_cast<int>(precision)});
    }
    std::string identity;
    root.optional("identity", identity, std::string());
    plan.setIdentity(identity);
    std::optional<LastMarks> last;
    root.nested("lastMarks", last);
    plan.setLastMarks(last.value_or(LastMarks{}));
}

/// A file that was edited by hand may repeat a mark, or hold one that is later than its last.
template <class Element>
void reserveMarksOf(Plan& plan, std::unordered_set<std::string>& taken, std::set<std::string>& repeated) {
    LastMarks last = plan.lastMarks();
    for (const auto& [id, element] : plan.all<Element>()) {
        reserveMark(last, element.mark);
        if (!element.mark.empty() && !taken.insert(comparableMark(element.mark)).second) {
            repeated.insert(element.mark);
            plan.modify(id, [](Element& later) { later.mark.clear(); });
        }
    }
    plan.setLastMarks(last);
}

void reserveMarks(LoadedPlan& loaded) {
    std::unordered_set<std::string> taken;
    std::set<std::string> repeated;
    reserveMarksOf<Opening>(loaded.plan, taken, repeated);
    reserveMarksOf<RoofOpening>(loaded.plan, taken, repeated);
    reserveMarksOf<RoomTag>(loaded.plan, taken, repeated);
    if (!repeated.empty()) {
        loaded.notices.push_back(
            {NoticeKind::Alteration,
             phrase("Marks such as %1 were used more than once. The first keeps its mark, and the others get new ones.",
                    *repeated.begin())});
    }
}

}  // namespace

LoadedPlan readNative(const std::string& text) {
    const Json json = parse(text);
    LoadedPlan loaded{.native = true};
    Plan& plan = loaded.plan;
    std::set<std::string> unknown;
    std::unordered_set<std::uint32_t> ids;
    native::Known known{plan};
    ObjectReader root(json, phrase("the plan"), known);
    readHeader(root, known, plan, unknown);
    root.readPools(known);
    std::vector<std::string> faults;
    readLists(root, "", known, plan, ids, unknown, faults);
    dropFaultyBoxes(plan, faults);
    dropNamesakeViews(plan, faults);
    std::vector<Proposal> proposals = readProposals(root, known, plan, unknown, faults);
    plan.proposals = std::move(proposals);
    reportFaults(loaded, faults);
    reserveMarks(loaded);
    for (const auto& [id, opening] : plan.all<Opening>()) {
        if (!Interval{0.0, plan.centreLine(opening.wall).length()}.contains(
                opening.position, opening.width / 2.0 + plan[opening.wall].thickness)) {
            loaded.notices.push_back({NoticeKind::Damage, describeOverhang(id, opening.kind)});
        }
    }
    for (const WallId id : std::views::keys(plan.all<Wall>())) {
        if (plan.facesCross(id)) {
            loaded.notices.push_back(
                {NoticeKind::Damage,
                 phrase("The faces of the tapered wall with id %1 cross. Type a thickness at its thin end.",
                        id.value)});
        }
    }
    root.collectUnknown(unknown);
    for (const std::string& key : unknown) {
        loaded.notices.push_back(
            {NoticeKind::UnknownField, phrase("The field \"%1\" is not known, and saving will leave it out.", key)});
    }
    return loaded;
}

double formatVersionOf(const std::string& text) {
    const auto isWanted = [](int depth, Json::parse_event_t event, const Json& parsed) {
        return depth != 1 || event != Json::parse_event_t::key || parsed == "version";
    };
    const Json json = Json::parse(text, isWanted, false);
    return json.is_object() && json.contains("version") && json["version"].is_number() ? json["version"].get<double>()
                                                                                       : 0.0;
}

}  // namespace clearspan
