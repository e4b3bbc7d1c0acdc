#include "core/io/ifc/renovation_writer.h"

#include "core/derive/palette.h"
#include "core/io/export/excerpt.h"

namespace clearspan::ifc {
namespace {

Token asText(const std::string& words) { return "IFCTEXT(" + text(words) + ")"; }

/// Without pictures, which would be large, and without marks, which an import gives afresh.
Plan excerptWithTags(const Plan& plan, LevelId level, const std::function<bool(const RoomTag&)>& isWanted) {
    Plan excerpt = excerptOf(plan, level);
    for (auto [id, tag] : plan.allOn<RoomTag>(level)) {
        tag.floorTexture.reset();
        tag.ceilingTexture.reset();
        tag.mark.clear();
        if (isWanted(tag)) {
            excerpt.put(id, tag);
        }
    }
    return excerpt;
}

}  // namespace

void writePartsOfWorks(ProductWriter& writer, const Renovation& renovation, const std::vector<LevelId>& levels) {
    int count = 0;
    for (const Work& work : renovation.works) {
        const bool isDemolition = work.action == WorkAction::Demolish;
        const bool isMasonry = work.isHole && work.kind == WorkKind::Wall;
        const bool isRoof = isDemolition && work.element.is<Roof>();
        if ((!isMasonry && !isRoof) || !holds(levels, work.level)) {
            continue;
        }
        const std::string key = "part " + std::to_string(++count);
        const Place place{work.bounds().low};
        const Paint paint = Paint::plain(isRoof ? palette::kRoofTiles : palette::kPlaster);
        const Tokens body = writer.closedBody(
            mapped<Solid>(work.parts, [&](const Prism& part) { return Solid{.prism = part, .paint = paint}; }), place);
        const std::string name = isRoof         ? phrase("Former roof")
                                 : isDemolition ? phrase("Cut for an opening")
                                                : phrase("Blocked opening");
        writer.setStatus(isDemolition ? Status::Demolish : Status::New);
        const Token entity =
            writer.addElement(work.level, {isRoof ? "IFCROOF" : "IFCWALL", key, name, place, body}, {"$", "$"});
        if (isMasonry) {
            writer.define(key, entity, {{kRepeatProperty, "IFCBOOLEAN(.T.)"}});
        }
    }
    writer.setStatus(Status::Unstated);
}

void stateFinishes(ProductWriter& writer, const Plan& plan, const std::vector<LevelId>& levels) {
    for (const LevelId level : levels) {
        const Plan excerpt = excerptWithTags(plan, level, [](const RoomTag& tag) {
            return tag.skirting || tag.tiling || !tag.floorName.empty() || !tag.ceilingName.empty();
        });
        if (!excerpt.all<RoomTag>().empty()) {
            writer.defineStorey(level, {{kFinishesProperty, asText(textOfExcerpt(excerpt))}});
        }
    }
}

void stateFormerRooms(ProductWriter& writer, const Renovation& renovation, const std::vector<LevelId>& levels) {
    const Plan& plan = renovation.existing->plan;
    for (const LevelId level : filtered(levels, [&](LevelId each) { return plan.has(each); })) {
        Plan excerpt = excerptWithTags(plan, level, [](const RoomTag&) { return true; });
        for (const auto& [id, separator] : plan.allOn<Separator>(level)) {
            excerpt.put(id, separator);
        }
        writer.defineStorey(level, {{kFormerRoomsProperty, asText(textOfExcerpt(excerpt))},
                                    {kProposalProperty, asText(renovation.name)}});
    }
}

}  // namespace clearspan::ifc
