#include "app/export_request.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QRegularExpression>
#include <algorithm>
#include "app/export_values.h"
#include "app/render_process.h"
#include "app/subcommands.h"
#include "core/document/snapshot.h"
#include "core/edit/sections.h"
#include "core/query/marks.h"
#include "core/sheets/order_list.h"

namespace clearspan {
namespace {

struct Option {
    QString key;
    QString flag;
    /// Empty for a switch.
    QString valueName;
    QString help;
};

const std::vector<Option> kOptions{
    {"proposal", "proposal", "NAME", "This proposal in place of the existing building."},
    {"set", "set", "", "The whole drawing set. As SVG, it is one file for each sheet."},
    {"changes", "changes", "", "Show a proposal's demolition and new work in colour."},
    {"bare", "bare", "", "The bare structure, without linings and other finishes."},
    {"level", "level", "NAME", "Only this level. A DXF or PNG has the ground floor by default."},
    {"paper", "paper", "NAME", "A0 to A5, Letter, Legal, Tabloid, ANSI C or D, or Arch C to E."},
    {"scale", "scale", "SCALE", "1:50 or 1/4\"=1'; the largest that fits by default."},
    {"orientation", "orientation", "WAY", "portrait or landscape; the better by default."},
    {"tile", "tile", "", "Spread a drawing that does not fit over several sheets."},
    {"room", "room", "NAME", "Draw the walls of this room in place of the plans."},
    {"order", "order", "", "Draw the order list, the units and the worktop template of each kitchen."},
    {"framing", "framing", "", "Draw every framed wall, floor and roof in place of the plans."},
    {"timber", "timber", "", "Print the timber list, after any framing."},
    {"wall", "wall", "ID", "Draw the framing of this one wall."},
    {"section", "section", "X,Z,X,Z", "Draw the section along this line, or with this name, or all."},
    {"elevations", "elevations", "", "Draw the four outside elevations."},
    {"survey", "survey", "", "Draw a sheet with numbered blanks to fill in on site."},
    {"furniture", "no-furniture", "", "Leave the furniture out."},
    {"readings", "no-readings", "", "Leave a survey's readings and marks off the sheets."},
    {"title", "title", "TEXT", "The project's name; the plan's file name by default."},
    {"author", "author", "TEXT", "Who has drawn it, for the title block."},
    {"revision", "revision", "TEXT", "The revision, for the title block."},
    {"convention", "convention", "NAME", "The colours of changes: european, british or american."},
    {"schedule", "schedule", "NAME",
     "For CSV: rooms, openings, furniture, measurements, cuts, roofs, readings, order, changes, quantities or totals."},
    {"view", "view", "VIEW", "For PNG: plan (the default) or section, or with a display orbit or walk."},
    {"savedView", "saved-view", "NAME", "For PNG, with a display: draw this saved view."},
    {"size", "size", "WxH", "For PNG, in pixels; 1280x800 by default."},
    {"labelScale", "label-scale", "N", "For PNG: labels this many times as large."},
    {"dimensions", "dimensions", "", "For PNG: show the dimensions of everything."},
    {"whole", "whole", "", "For PNG: show every level, with its ceilings and roofs."},
    {"draft", "draft", "", "For PNG: quickly, without smoothing or soft shade."}};

}  // namespace

QList<QCommandLineOption> exportFlags() {
    QList<QCommandLineOption> flags;
    for (const Option& option : kOptions) {
        flags.emplace_back(option.flag, option.help, option.valueName);
    }
    return flags;
}

ExportRequest::ExportRequest(std::string path, const ScriptValue& options)
    : m_path(std::move(path)), m_format(&formatToWrite(m_path)), m_given(options.json().toObject()) {
    // A plan has no options, and whatever a script passes with one is ignored.
    if (!options.isGiven() || m_format->isNative()) {
        return;
    }
    QStringList keys;
    std::ranges::transform(kOptions, std::back_inserter(keys), &Option::key);
    options.withKeys(keys);
    m_options = {.contents = {.withFurniture = options["furniture"].flagOr(true)}, .sheets = sheetOptionsIn(options)};
    m_options.contents.withReadings = options["readings"].flagOr(true);
    m_options.contents.withElevations = options["elevations"].flagOr(false);
    m_options.contents.isSet = options["set"].flagOr(false) && has("set");
    m_options.contents.withChanges = options["changes"].flagOr(false);
    options["bare"].flagOr(false);
    jobFor({});
    if (options["section"].isGiven()) {
        sectionLineIn(options["section"]);
    }
    m_picture = pictureOptionsIn(options);
    if (options["schedule"].isGiven()) {
        m_options.schedule =
            static_cast<ScheduleKind>(options["schedule"].choice({kScheduleNames.begin(), kScheduleNames.end()}));
    }
    if (options["wall"].isGiven()) {
        options["wall"].id();
    }
}

ExportRequest ExportRequest::fromFlags(const std::string& path, const QCommandLineParser& parser, QJsonObject preset) {
    formatToWrite(path);
    for (const Option& option : kOptions) {
        if (parser.optionNames().contains(option.flag)) {
            const QString text = option.valueName.isEmpty() ? "" : parser.value(option.flag);
            bool isNumber = false;
            const double number = text.toDouble(&isNumber);
            preset[option.key] = option.valueName.isEmpty() ? QJsonValue(!option.flag.startsWith("no-"))
                                 : isNumber && (option.valueName == "N" || option.valueName == "ID")
                                     ? QJsonValue(number)
                                     : text;
        }
    }
    ExportRequest request = [&]() -> ExportRequest {
        try {
            return {path, {preset, "options"}};
        } catch (const Error& error) {
            throw UsageError(error.what());
        }
    }();
    requireWritable(path);
    return request;
}

SheetContents ExportRequest::contentsOf(const Plan& plan, const Building& building) const {
    const ScriptValue given(m_given, "options");
    SheetContents contents = m_options.contents;
    if (given["level"].isGiven() && !m_format->isNative()) {
        contents.level = levelNamed(plan, given["level"].text());
    }
    if (given["section"].isGiven() && QString(m_format->options).contains("section")) {
        std::optional<Section> line = sectionLineIn(given["section"]);
        if (line) {
            line->level = groundLevel(plan);
        }
        contents.sections = line ? std::vector{*line} : sectionsCalled(plan, given["section"].text());
    }
    if (m_format->painting != Painting::Pdf && m_format->painting != Painting::Svg) {
        return contents;
    }
    contents.isSurvey = given["survey"].flagOr(false);
    if (given["room"].isGiven()) {
        contents.rooms = roomsCalled(plan, building, given["room"].text(), contents.level);
    }
    if (contents.withOrders = given["order"].flagOr(false); contents.withOrders) {
        const std::vector<RoomId> rooms =
            contents.rooms.empty() ? mapped<RoomId>(std::views::keys(marksOf(plan, building).rooms), std::identity())
                                   : contents.rooms;
        contents.rooms = filtered(rooms, [&](RoomId room) {
            return contents.level.value_or(building[room].level) == building[room].level &&
                   !orderedIn(plan, building, room).empty();
        });
        if (contents.rooms.empty()) {
            throw Error("There are no units, appliances or service points to order.");
        }
    }
    contents.withTimberList = given["timber"].flagOr(false);
    if (const bool isOne = given["wall"].isGiven(); isOne || given["framing"].flagOr(false)) {
        contents.frames = timberFramesOf(plan, building);
        std::erase_if(contents.frames, [&](const TimberFrame& frame) {
            return isOne ? !isOf(plan, frame, given["wall"].id()) : contents.level.value_or(frame.level) != frame.level;
        });
        if (contents.frames.empty()) {
            throw Error(isOne ? "There is no straight, framed wall with the id " + std::to_string(given["wall"].id()) +
                                    "."
                              : "There is no framed wall, floor or roof to draw.");
        }
    }
    return contents;
}

std::vector<std::string> ExportRequest::unusedOptions() const {
    const QString extension = QString::fromStdString(extensionOf(m_path));
    std::vector<std::string> warnings;
    for (const Option& option : kOptions) {
        if (m_given.contains(option.key) && !QString(m_format->options).split(' ').contains(option.key)) {
            warnings.push_back(
                QString("The option \"%1\" has no effect on a .%2 file.").arg(option.key, extension).toStdString());
        }
    }
    return warnings;
}

bool ExportRequest::has(const char* key) const {
    return m_given.contains(key) && QString(m_format->options).split(' ').contains(key);
}

ProposalId ExportRequest::proposalOf(const Document& document) const {
    const ScriptValue name(m_given["proposal"], "proposal");
    return has("proposal")            ? (name.isGiven() ? document.proposalNamed(name.text()) : ProposalId())
           : m_options.contents.isSet ? proposalForSet(document)
                                      : document.openProposal();
}

Job ExportRequest::jobFor(const Plan& plan) const {
    const ScriptValue given(m_given, "options");
    Job job = jobOf(plan);
    job.author = given["author"].textOr(job.author);
    job.revision = given["revision"].textOr(job.revision);
    job.withFurniture = given["furniture"].flagOr(job.withFurniture);
    if (given["convention"].isGiven()) {
        job.convention =
            static_cast<Convention>(given["convention"].choice({kConventionNames.begin(), kConventionNames.end()}));
    }
    return job;
}

Exported ExportRequest::exported(const Plan& plan, const Building& building,
                                 std::shared_ptr<const Renovation> renovation, const std::string& project,
                                 bool isBare) const {
    ExportOptions options = m_options;
    options.contents = contentsOf(plan, building);
    options.contents.renovation = std::move(renovation);
    options.sheets.isBare = isBare;
    if (!m_given.contains("title")) {
        options.sheets.project = jobOf(plan).project.empty() ? project : jobOf(plan).project;
    }
    std::vector<std::string> warnings;
    if (options.contents.isSet) {
        options.sheets.pictures = picturesFromOwnProcess(plan, warnings);
    }
    Exported result = exportedAs(*m_format, plan, building, options, m_picture);
    append(result.warnings, warnings);
    append(result.warnings, unusedOptions());
    return result;
}

std::vector<std::string> ExportRequest::run(const Document& document, const std::string& project,
                                            BackedUp& backedUp) const {
    if (m_format->isNative()) {
        const std::string bytes = m_format->write(document.whole().assembled(), {}, {}).bytes;
        const QFileInfo file(QString::fromStdString(m_path));
        if (backedUp.contains(file.canonicalFilePath())) {
            writeFile(m_path, bytes);
        } else if (writeFileWithBackup(m_path, bytes)) {
            backedUp.insert(file.canonicalFilePath());
        }
        return unusedOptions();
    }
    requireWritable(m_path);
    const ProposalId proposal = proposalOf(document);
    const bool isBare = has("bare") ? m_given["bare"].toBool() : document.isBare();
    const Job job = m_format->painting != Painting::None ? jobFor(document.plan()) : jobOf(document.plan());
    Exported result;
    if (proposal == document.openProposal() && isBare == document.isBare() && job == jobOf(document.plan())) {
        result = exported(document.plan(), document.building(), document.renovation(), project, isBare);
    } else {
        Snapshot snapshot = snapshotOf(document, proposal, isBare);
        setJob(snapshot.plan, job);
        result = exported(snapshot.plan, snapshot.building, snapshot.renovation, project, isBare);
        append(result.warnings,
               mapped<std::string>(std::views::values(snapshot.plan.all<Conflict>()), &Conflict::text));
    }
    if (proposal != document.openProposal() && !has("proposal") && document.proposals().size() > 1) {
        result.warnings.push_back("The set is that of the proposal \"" + document.titleOf(proposal) +
                                  "\". Name another to get its set.");
    }
    writeExported(m_path, result);
    return result.warnings;
}

void ExportRequest::startStudio() { m_picture.studio = studioFor(m_picture); }

std::vector<std::string> ExportRequest::render(BuiltPlan built) const {
    if (has("proposal") || has("bare")) {
        Document document;
        document.reset(std::move(built.plan), std::move(built.building));
        BackedUp none;
        return run(document, {}, none);
    }
    const SheetContents contents = contentsOf(built.plan, built.building);
    writeExported(m_path, {writePicture(std::move(built), contents, m_picture)});
    return unusedOptions();
}

std::vector<std::string> ExportRequest::runInOwnProcess(const Document& document) const {
    Plan plan = document.whole().assembled();
    setJob(plan, jobFor(plan));
    const PictureOptions& picture = m_picture;
    QStringList arguments{m_picture.savedView.empty() ? "--view=" + m_given["view"].toString()
                                                      : "--saved-view=" + m_given["savedView"].toString(),
                          "--size", QString("%1x%2").arg(picture.size.width()).arg(picture.size.height()),
                          "--label-scale", QString::number(picture.labelScale)};
    if (const ScriptValue level(m_given["level"], "level"); level.isGiven()) {
        arguments << "--level=" + QString::fromStdString(level.text());
    }
    if (const ScriptValue section(m_given["section"], "section"); section.isGiven()) {
        const std::optional<Section> line = sectionLineIn(section);
        const auto exactly = [](Vec2 point) {
            return QString("%1,%2").arg(point.x, 0, 'g', 17).arg(point.y, 0, 'g', 17);
        };
        arguments << "--section=" + (line ? exactly(line->from) + "," + exactly(line->to) : section.json().toString());
    }
    if (const ProposalId proposal = proposalOf(document)) {
        arguments << "--proposal=" + QString::fromStdString(document.titleOf(proposal));
    }
    if (m_given["bare"].toBool(document.isBare())) {
        arguments << "--bare";
    }
    for (const char* flag : {"dimensions", "whole", "draft", "changes"}) {
        if (m_given[flag].toBool()) {
            arguments << QString("--") + flag;
        }
    }
    renderInOwnProcess(plan, arguments, QString::fromStdString(m_path));
    return unusedOptions();
}

}  // namespace clearspan
