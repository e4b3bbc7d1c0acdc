#include <QFileDialog>
#include <QMenuBar>
#include "core/editor/actions.h"
#include "core/io/csv/readings_csv.h"
#include "core/io/plan_file.h"
#include "ui/files/plan_loader.h"
#include "ui/menus/menus.h"
#include "ui/panels/docks.h"
#include "ui/panels/inspector.h"
#include "ui/view/workspace.h"
#include "ui/widgets/messages.h"

namespace clearspan {
namespace {

void addRecentPlans(QMenu* fileMenu, Commands& commands, PlanLoader& loader) {
    QMenu* recent = fileMenu->addMenu(QObject::tr("Open Recen&t"));
    QObject::connect(fileMenu, &QMenu::aboutToShow, &commands, [recent, &commands, &loader] {
        recent->clear();
        for (const QString& path : recentPlans()) {
            commands
                .add(recent, {.text = QFileInfo(path).fileName().replace("&", "&&"),
                              .run = [&loader, path] { loader.open(path); }})
                ->setStatusTip(path);
        }
        recent->setEnabled(!recent->isEmpty());
    });
}

void importReadingsInto(Workspace& workspace, const QString& folder) {
    const QString path = QFileDialog::getOpenFileName(workspace.window(), QObject::tr("Import readings"), folder,
                                                      QObject::tr("CSV tables (*.csv *.tsv *.txt);;All files (*)"));
    if (path.isEmpty()) {
        return;
    }
    Editor& editor = workspace.editor();
    try {
        const std::string bytes = readFile(path.toStdString());
        editReporting(editor, phrase("Import readings"),
                      [&](Transaction& transaction) { importReadings(transaction, bytes, editor.view().level()); });
        editor.setTool(Tool::Survey);
    } catch (const Error& error) {
        showError(workspace.window(),
                  QObject::tr("Cannot import %1. %2").arg(QFileInfo(path).fileName(), QString::fromUtf8(error.what())));
    }
}

}  // namespace

void addFileMenu(QMenuBar& bar, Commands& commands, PlanLoader& loader, Docks& docks) {
    QMenu* menu = bar.addMenu(QObject::tr("&File"));
    commands.add(menu, {QObject::tr("&New"), QKeySequence::New, "new", [&] { loader.startNew(); }});
    commands.add(menu, {QObject::tr("&Open…"), QKeySequence::Open, "open", [&] { loader.chooseFile(); }});
    addRecentPlans(menu, commands, loader);
    commands.add(menu, {.text = QObject::tr("Open the &Example House"), .run = [&] { loader.open(kExampleHouse); }});
    commands.add(menu,
                 {.text = QObject::tr("Open the Example &Workshop"), .run = [&] { loader.open(kExampleWorkshop); }});
    commands.add(menu, {.text = QObject::tr("Open the Example Sur&vey"), .run = [&] { loader.open(kExampleFlat); }});
    commands.add(menu, {.text = QObject::tr("&Import Readings from CSV…"),
                        .run = [&] { importReadingsInto(commands.workspace(), loader.keeper().folder()); }});
    commands.add(menu, {.text = QObject::tr("Show the Import &Report"),
                        .run = [&] { docks.inspector().setReport(loader.report()); },
                        .isPossible = [&] { return !loader.report().isEmpty(); }});
    menu->addSeparator();
    commands.add(menu, {QObject::tr("&Save"), QKeySequence::Save, "save", [&] { loader.keeper().save(); }});
    commands.add(menu,
                 {QObject::tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, {}, [&] { loader.keeper().saveAs(); }});
    menu->addSeparator();
    addExportMenu(menu, commands, loader, docks);
    menu->addSeparator();
    commands.add(menu, {QObject::tr("&Quit"), Qt::CTRL | Qt::Key_Q, {}, [&] { bar.window()->close(); }});
}

}  // namespace clearspan
