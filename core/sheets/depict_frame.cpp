// The elevation of a stud wall, with what a carpenter needs to mark out and cut it.
#include <algorithm>
#include <set>
#include "core/base/phrase.h"
#include "core/derive/box_place.h"
#include "core/derive/catalogue.h"
#include "core/derive/palette.h"
#include "core/derive/wall_frame.h"
#include "core/derive/wall_section.h"
#include "core/sheets/depiction.h"
#include "core/sheets/paper.h"

namespace clearspan {
namespace {

constexpr Vec2 kUpThePage{0.0, -1.0};
/// Members whose faces are nearer than this are set out by one figure.
constexpr double kSameStud = 5e-5;

bool stands(const Member& member) {
    return member.kind == MemberKind::Stud || member.kind == MemberKind::King || member.kind == MemberKind::Jack ||
           member.kind == MemberKind::Cripple;
}

/// A jack is marked inside its opening, and its king outside, so that the two stay apart.
Callout markOn(const Member& member, const FrameSpec& spec, const std::string& mark) {
    const Patch& patch = member.patch;
    if (!stands(member)) {
        const double station =
            patch.along.from +
            std::min(patch.along.length() / 2.0, member.kind == MemberKind::Fireblock ? 1e3 : 0.6 * spec.spacing);
        const Interval heights = crossing(member.outline, {{station, 0.0}, {0.0, 1.0}}).value_or(patch.heights);
        const bool isAbove =
            patch.heights.from < spec.stud || member.kind == MemberKind::Sill || (member.kind == MemberKind::Plate);
        return {.text = mark,
                .at = {station, -(isAbove ? heights.to : heights.from)},
                .way = isAbove ? kUpThePage : -kUpThePage,
                .leads = true};
    }
    const bool isLeftward =
        patch.along.to > spec.length - kFlush || std::ranges::any_of(spec.holes, [&](const Patch& hole) {
            return std::abs(member.kind == MemberKind::Jack ? hole.along.to - patch.along.from
                                                            : hole.along.from - patch.along.to - spec.stud) < kFlush;
        });
    return {
        .text = mark,
        .at = {isLeftward ? patch.along.from : patch.along.to, -(patch.heights.from + 0.7 * patch.heights.length())},
        .way = {isLeftward ? -1.0 : 1.0, 0.0},
        .leads = true};
}

Depiction keyTo(const Building& building, const TimberFrame& frame) {
    Depiction key{.isKey = true};
    for (const Region& region : unionOf(building, building.wallsOver(frame.level, building.bounds()))) {
        key.figures.push_back({Ink::Ghost, region.rings()});
    }
    const Vec2 middle = frame.line.at(frame.spec.length / 2.0);
    const Vec2 towardsViewer = -leftOf(frame.line.direction);
    key.figures.push_back({Ink::Wall, {rectangle(middle, frame.line.direction, frame.spec.length, frame.depth)}});
    const double arrow = glm::length(key.bounds().size()) * 0.04;
    const Vec2 tip = middle + towardsViewer * (frame.depth + arrow / 3.0);
    key.figures.push_back(
        {Ink::Arrow,
         {{tip + towardsViewer * (3.0 * arrow), tip},
          {tip + rotated(towardsViewer, 0.5) * arrow, tip, tip + rotated(towardsViewer, -0.5) * arrow}},
         true});
    return key;
}

void addSizes(Depiction& drawn, const FrameSpec& spec, const std::vector<Member>& members) {
    const double farEnd = spec.height + spec.rise * spec.length;
    const Line top{{0.0, -std::max(spec.height, farEnd)}, {1.0, 0.0}};
    std::vector<double> jambs{0.0, spec.length};
    for (const Patch& hole : spec.holes) {
        jambs.insert(jambs.end(), {std::max(0.0, hole.along.from), std::min(spec.length, hole.along.to)});
        drawn.addChain({{hole.along.middle(), 0.0}, kUpThePage},
                       {0.0, std::max(0.0, hole.heights.from), hole.heights.to});
    }
    if (!spec.holes.empty()) {
        drawn.addChain(top, jambs, kUpThePage, 1);
    }
    drawn.addChain(top, {0.0, spec.length}, kUpThePage, spec.holes.empty() ? 1 : 2);
    drawn.addChain({{}, kUpThePage}, {0.0, spec.height}, {-1.0, 0.0}, 1);
    int row = 0;
    // The blocks are alternately under and over this line.
    if (const std::vector<Member> blocks = typicalFireblocks(members); !blocks.empty()) {
        drawn.addChain({{spec.length, 0.0}, kUpThePage}, {0.0, blocks[0].patch.heights.to}, {1.0, 0.0}, ++row);
    }
    if (spec.rise != 0.0) {
        drawn.addChain({{spec.length, 0.0}, kUpThePage}, {0.0, farEnd}, {1.0, 0.0}, ++row);
    }
}

/// Of a stud wall repeater: the boxes that were put in it by hand.
std::vector<std::string> otherPartsOf(const Plan& plan, const TimberFrame& frame) {
    std::set<std::string> titles;
    for (const BoxId part : frame.element.is<Box>() ? plan.childrenOf(BoxId{frame.element.id}) : std::vector<BoxId>{}) {
        if (!isTemplate(plan, part)) {
            titles.insert(pieceTitle(plan[part]));
        }
    }
    return {titles.begin(), titles.end()};
}

}  // namespace

Topic depictFrame(const Plan& plan, const Building& building, const TimberFrame& frame) {
    const std::vector<CutLot> lots = cutsOf(frame);
    Depiction drawn{phrase("The figures along the foot run from the left end to the left face of each stud"),
                    Purpose::SmallPrint};
    const std::vector<Member> members = frameMembers(frame.spec);
    for (const Member& member : members) {
        const Patch& patch = member.patch;
        drawn.figures.push_back(
            {Ink::Timber, {upright(member.outline)}, false, shadeOf(member.kind, palette::kSoftwood)});
        if (stands(member) && std::ranges::none_of(drawn.runningDimensions, [&](double station) {
                return std::abs(station - patch.along.from) < kSameStud;
            })) {
            drawn.runningDimensions.push_back(patch.along.from);
        }
        const Cut cut = cutOf(member, frame);
        const std::string& mark =
            std::ranges::find_if(lots, [&](const CutLot& lot) { return lot.cut.isLike(cut); })->mark;
        drawn.callouts.push_back(markOn(member, frame.spec, mark));
    }
    addSizes(drawn, frame.spec, members);
    const DisplayUnits units = fineEnoughToCut(plan.units());
    TextTable table{{phrase("Mark"), phrase("Piece"), phrase("Count"), phrase("Length"), phrase("Section"), ""}};
    for (const auto& [mark, cut, count] : lots) {
        table.push_back({mark, cut.piece, std::to_string(count), formatBareLength(cut.length, units),
                         formatBareLength(cut.thickness, units) + " × " + formatBareLength(cut.width, units),
                         cut.note});
    }
    return {phrase("%1: framing of %2", plan[frame.level].name, frame.title),
            {std::move(drawn), keyTo(building, frame)},
            {std::move(table)},
            otherPartsOf(plan, frame)};
}

}  // namespace clearspan
