// The script calls for proposals, their changes and their prices.
#include <QJsonObject>

#include "app/script_call.h"
#include "core/base/error.h"
#include "core/sheets/paper.h"
#include "core/sheets/quantities.h"
#include "core/sheets/work_list.h"

namespace clearspan {
namespace {

ProposalId proposalIn(const Call& call, const ScriptValue& name) {
    return name.json().isNull() ? ProposalId() : call.host.document.proposalNamed(name.text());
}

std::string addProposalCall(const Call& call) {
    const ScriptValue options = call.argument(1, "options");
    const ProposalId like = options.isGiven() && options.withKeys({"like"})["like"].isGiven()
                                ? proposalIn(call, options["like"])
                                : ProposalId();
    call.host.document.addProposal(call.argument(0, "name").text(), like);
    return {};
}

std::string openProposalCall(const Call& call) {
    call.host.document.open(proposalIn(call, call.argument(0, "name")));
    for (const Conflict& conflict : std::views::values(call.plan().all<Conflict>())) {
        call.host.warn(QString::fromStdString(conflict.text));
    }
    return {};
}

std::string renameProposalCall(const Call& call) {
    Document& document = call.host.document;
    document.renameProposal(document.proposalNamed(call.argument(0, "name").text()),
                            call.argument(1, "newName").text());
    return {};
}

std::string removeProposalCall(const Call& call) {
    call.host.document.removeProposal(call.host.document.proposalNamed(call.argument(0, "name").text()));
    return {};
}

std::string proposalsCall(const Call& call) {
    QJsonArray rows;
    for (const KeptProposal& each : call.host.document.proposals()) {
        rows << QJsonObject{{"name", QString::fromStdString(each.name)},
                            {"open", each.id == call.host.document.openProposal()}};
    }
    return toJson(rows);
}

std::string changesCall(const Call& call) {
    const std::shared_ptr<const Renovation> renovation = call.host.document.renovation();
    const auto rounded = [](double value) { return std::round(value * 1e7) / 1e7; };
    QJsonArray rows;
    for (const WorkEntry& entry :
         renovation ? entriesOf(*renovation, call.plan(), call.building()) : std::vector<WorkEntry>()) {
        const Work& work = *entry.work;
        rows << QJsonObject{{"action", entryFor(kWorkActionNames, work.action)},
                            {"kind", entryFor(kWorkKindNames, work.kind)},
                            {"area", rounded(work.area)},
                            {"volume", rounded(work.volume)},
                            {"mark", QString::fromStdString(entry.mark)},
                            {"place", QString::fromStdString(entry.place)},
                            {"centre", arrayOf(withoutNoise(work.bounds().centre()))}};
    }
    return toJson(rows);
}

std::string conflictsCall(const Call& call) {
    QJsonArray rows;
    for (const auto& [id, conflict] : call.plan().all<Conflict>()) {
        rows << QJsonObject{{"id", static_cast<qint64>(id.value)},
                            {"text", QString::fromStdString(conflict.text)},
                            {"level", QString::fromStdString(call.plan()[conflict.level].name)},
                            {"at", QJsonArray{conflict.point.x, conflict.point.y}}};
    }
    return toJson(rows);
}

std::string setPriceCall(const Call& call) {
    const ScriptValue row = call.argument(0, "row");
    const ScriptValue price = call.argument(1, "price");
    const std::string item = row["item"].text();
    const std::vector<Amount> totals = filtered(
        totalsOf(amountsOf(call.plan(), call.building(), call.host.document.renovation().get())),
        [&](const Amount& each) { return each.key.item == item && each.finish == row["finish"].textOr(each.finish); });
    if (totals.empty()) {
        throw Error("The quantities have no row with that item and finish.");
    }
    const std::optional<double> amount = price.json().isNull() ? std::nullopt : std::optional(price.number());
    call.editing("Change price", [&](Transaction& transaction) {
        std::ranges::for_each(totals, [&](const Amount& total) { setPrice(transaction.plan(), total.key, amount); });
    });
    return {};
}

std::string setJobCall(const Call& call) {
    const ScriptValue fields =
        call.argument(0, "job").withKeys({"project", "author", "revision", "north", "convention", "paper", "scale",
                                          "furniture", "sections", "elevations", "rooms", "schedules", "prices"});
    Job job = jobOf(call.plan());
    for (const auto& [key, text] : {std::pair("project", &job.project),
                                    {"author", &job.author},
                                    {"revision", &job.revision},
                                    {"paper", &job.paper},
                                    {"scale", &job.scale}}) {
        *text = fields[key].textOr(*text);
    }
    for (const auto& [key, flag] : {std::pair("furniture", &job.withFurniture),
                                    {"sections", &job.withSections},
                                    {"elevations", &job.withElevations},
                                    {"rooms", &job.withRooms},
                                    {"schedules", &job.withSchedules},
                                    {"prices", &job.withPrices}}) {
        *flag = fields[key].flagOr(*flag);
    }
    job.north = std::remainder(fields["north"].numberOr(job.north), 360.0);
    if (fields["convention"].isGiven()) {
        job.convention =
            static_cast<Convention>(fields["convention"].choice({kConventionNames.begin(), kConventionNames.end()}));
    }
    job.paper = job.paper.empty() ? "" : std::string(paperNamed(job.paper).name);
    job.scale = job.scale.empty() ? "" : parseScale(job.scale).name();
    call.editing("Change drawing details", [&](Transaction& transaction) { setJob(transaction.plan(), job); });
    return {};
}

std::string setBareCall(const Call& call) {
    call.host.document.setBare(call.argument(0, "bare").flagOr(true));
    return {};
}

}  // namespace

ScriptCalls proposalCalls() {
    return {{"addProposal", addProposalCall},
            {"openProposal", openProposalCall},
            {"renameProposal", renameProposalCall},
            {"removeProposal", removeProposalCall},
            {"proposals", proposalsCall},
            {"changes", changesCall},
            {"conflicts", conflictsCall},
            {"setPrice", setPriceCall},
            {"setJob", setJobCall},
            {"setBare", setBareCall}};
}

}  // namespace clearspan
