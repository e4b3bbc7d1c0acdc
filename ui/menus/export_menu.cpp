#include <QMenu>
#include <QTabBar>
#include "core/base/error.h"
#include "core/document/snapshot.h"
#include "core/sheets/section_sheets.h"
#include "ui/files/plan_loader.h"
#include "ui/menus/menus.h"
#include "ui/output/export_files.h"
#include "ui/output/picture_dialog.h"
#include "ui/output/png_writer.h"
#include "ui/output/sheet_dialog.h"
#include "ui/panels/docks.h"
#include "ui/panels/schedule_panel.h"
#include "ui/view/workspace.h"
#include "ui/widgets/foreground_work.h"
#include "ui/widgets/messages.h"

namespace clearspan {
namespace {

bool showsOrderList(const SchedulePanel& schedules) {
    return schedules.isVisible() &&
           schedules.findChild<QTabBar*>()->currentIndex() == static_cast<int>(ScheduleKind::Order);
}

/// Unless the first choice is an order already, it becomes one, of a room on `level` if there is any.
void startOnOrder(SheetChoices& choices, LevelId level) {
    const auto rank = [&](const SheetChoice& choice) {
        const SheetContents& contents = choice.contents;
        return std::tuple(contents.withOrders, &choice == &choices.all[choices.first],
                          contents.withOrders && choices.drawn.building[contents.rooms.at(0)].level == level);
    };
    choices.first = static_cast<std::size_t>(std::ranges::max_element(choices.all, {}, rank) - choices.all.begin());
}

/// Asks what each kind of export needs, and says how it went.
class Exporter {
public:
    Exporter(Workspace& workspace, PlanLoader& loader, const SchedulePanel& schedules)
        : m_workspace(workspace), m_loader(loader), m_keeper(loader.keeper()), m_schedules(schedules) {}

    void sheets(bool asSet = false) const {
        report([&](const ExportOrigin& origin) {
            std::optional<SheetChoices> choices = gatherSheetChoices(m_workspace.editor(), asSet, m_workspace.window());
            if (!choices) {
                return QString();
            }
            if (!asSet && showsOrderList(m_schedules)) {
                startOnOrder(*choices, m_workspace.editor().view().level());
            }
            SheetDialog dialog(m_workspace.editor(), std::move(*choices), origin, m_workspace.window());
            dialog.exec();
            edit(m_workspace.editor().document(), phrase("Change drawing details"),
                 [&](Transaction& transaction) { setJob(transaction.plan(), dialog.job()); });
            return dialog.report();
        });
    }

    void file(const Format& format, ExportOptions options = {}, const QString& detail = {}) const {
        report([&](const ExportOrigin& origin) {
            options.sheets.project = origin.project.toStdString();
            const Document& document = m_workspace.editor().document();
            // A table has nowhere to say that it lacks the finishes.
            const bool isBare = document.isBare() && format.extension != "csv";
            const ProposalId proposal = document.openProposal();
            const std::function<Snapshot()> takeSnapshot = snapshotMakerFor(document, proposal, isBare);
            const QString named =
                proposal ? (QString::fromStdString(document.titleOf(proposal)) + " " + detail).trimmed() : detail;
            const QString said = exportToFile(m_workspace.window(), format, origin, named, [&] {
                const Snapshot shown = takeSnapshot();
                options.contents.renovation = shown.renovation;
                return exportedAs(format, shown.plan, shown.building, options);
            });
            return said.isEmpty() || !isBare ? said
                                             : said + " " + QObject::tr("It has the bare structure, without finishes.");
        });
    }

    void fromMenu(const Format& format) const {
        const LevelId level = m_workspace.editor().view().level();
        if (format.isDrawing) {
            file(format, {.contents = {level}},
                 QString::fromStdString(m_workspace.editor().document().plan()[level].name));
        } else {
            const bool cameSo = extensionOf(m_keeper.origin().path.toStdString()) == format.extension;
            file(format, {}, cameSo ? QObject::tr("exported") : QObject::tr(format.nameDetail));
        }
    }

    void section() const {
        const Editor& editor = m_workspace.editor();
        // A line that was only a tool's preview has been taken back by now.
        if (const std::optional<SectionId> id = editor.view().sectionView().section()) {
            const Section line = editor.document().plan()[*id];
            file(formatToWrite(".dxf"), {.contents = {.sections = {line}}}, QString::fromStdString(sectionTitle(line)));
        }
    }

    void picture() const {
        report([this](const ExportOrigin& origin) {
            const Pane pane = m_workspace.editor().activePane();
            QWidget* window = m_workspace.window();
            const std::optional<PictureOptions> options = askPictureOptions(
                window, m_workspace.pane(pane).size(), pane == Pane::Model, m_workspace.editor().view().isWalking());
            const QString path = options ? askExportPath(window, formatToWrite(".png"), origin) : QString();
            QImage image;
            std::string bytes;
            const QString title = QObject::tr("Saving the picture");
            const auto draw = [&](const Progress& progress) {
                image = pictureOf(m_workspace.editor(), pane, options.value(), progress);
            };
            const auto compress = [&](const Progress& progress) {
                progress(term("Writing"), 0.95);
                bytes = pngOf(image);
            };
            if (path.isEmpty() || !runInForeground(window, title, draw) || !runInBackground(window, title, compress)) {
                return QString();
            }
            writeFile(path.toStdString(), bytes);
            return QObject::tr("Saved %1.").arg(path);
        });
    }

private:
    /// Shows what `write` returns, or why it failed.
    void report(const std::function<QString(const ExportOrigin&)>& write) const {
        // A preview that a tool was showing has been taken back, and must not be drawn from.
        m_workspace.refresh();
        try {
            if (const QString said = write({m_keeper.folder(), m_keeper.projectName(), m_loader.original()});
                !said.isEmpty()) {
                m_workspace.say(said, false);
            }
        } catch (const Error& error) {
            showError(m_workspace.window(), QString::fromUtf8(error.what()));
        }
    }

    Workspace& m_workspace;
    const PlanLoader& m_loader;
    PlanKeeper& m_keeper;
    const SchedulePanel& m_schedules;
};

}  // namespace

void addExportMenu(QMenu* fileMenu, Commands& commands, PlanLoader& loader, Docks& docks) {
    Workspace& workspace = commands.workspace();
    const Exporter write(workspace, loader, docks.schedules());
    commands.add(fileMenu,
                 {QObject::tr("&Print or Save Drawings…"), QKeySequence::Print, "print", [=] { write.sheets(); }});
    commands.add(fileMenu, {.text = QObject::tr("Print or Save the &Drawing Set…"), .name = "drawingSet", .run = [=] {
                                write.sheets(true);
                            }});
    QMenu* menu = fileMenu->addMenu(QObject::tr("E&xport"));
    commands.add(menu, {.text = QObject::tr("Drawings as &PDF or SVG…"), .run = [=] { write.sheets(); }});
    for (const Format& format : formats()) {
        if (format.menuText != nullptr) {
            commands.add(menu,
                         {.text = QObject::tr(format.menuText), .run = [write, &format] { write.fromMenu(format); }});
        }
    }
    commands.add(menu, {.text = QObject::tr("Survey &Readings as CSV…"), .run = [=] {
                            write.file(formatToWrite(".csv"), {.schedule = ScheduleKind::Readings},
                                       QObject::tr("Readings"));
                        }});
    const SectionView& section = workspace.editor().view().sectionView();
    commands.add(menu, {.text = QObject::tr("This &Section as DXF…"),
                        .run = [=] { write.section(); },
                        .isPossible = [&section] { return section.section().has_value(); }});
    commands.add(menu, {.text = QObject::tr("Outside &Elevations as DXF…"), .run = [=] {
                            write.file(formatToWrite(".dxf"), {.contents = {.withElevations = true}},
                                       QObject::tr("Outside elevations"));
                        }});
    commands.add(menu, {.text = QObject::tr("This &View as PNG…"), .run = [=] { write.picture(); }});
    QObject::connect(&docks.schedules(), &SchedulePanel::exportWanted, &commands,
                     [write, &workspace](ScheduleKind kind, const QString& title) {
                         workspace.act([&] { write.file(formatToWrite(".csv"), {.schedule = kind}, title); });
                     });
}

}  // namespace clearspan
