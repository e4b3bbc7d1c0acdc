#include <QMenuBar>
#include "ui/menus/menus.h"
#include "ui/panels/docks.h"
#include "ui/panels/script_console.h"
#include "ui/view/hints.h"
#include "ui/view/workspace.h"

namespace clearspan {
namespace {

struct ToolKey {
    Tool tool;
    Qt::Key key;
    const char* name;
};

constexpr std::array<ToolKey, 13> kToolKeys{{
    {Tool::Select, Qt::Key_V, "select"},
    {Tool::Tape, Qt::Key_M, "tape"},
    {Tool::Room, Qt::Key_R, "room"},
    {Tool::Wall, Qt::Key_W, "wall"},
    {Tool::Arc, Qt::Key_A, "arc"},
    {Tool::Door, Qt::Key_D, "door"},
    {Tool::Window, Qt::Key_O, "window"},
    {Tool::Passage, Qt::Key_P, "passage"},
    {Tool::Stair, Qt::Key_S, "stair"},
    {Tool::Box, Qt::Key_B, "box"},
    {Tool::Separator, Qt::Key_G, "separator"},
    {Tool::Split, Qt::Key_X, "split"},
    {Tool::Note, Qt::Key_T, "note"},
}};

}  // namespace

QStringList toolNames() {
    QStringList names;
    std::ranges::transform(kToolKeys, std::back_inserter(names), &ToolKey::name);
    return names;
}

void addToolsMenu(QMenuBar& bar, Commands& commands, Docks& docks) {
    QMenu* menu = bar.addMenu(QObject::tr("&Tools"));
    Workspace& workspace = commands.workspace();
    Editor& editor = workspace.editor();
    for (const ToolKey& each : kToolKeys) {
        const auto takeUp = [&workspace, each] {
            workspace.editor().setTool(each.tool);
            workspace.focusPane();
        };
        const auto isInHand = [&editor, each] { return editor.tool() == each.tool; };
        commands.add(menu, {nameOf(each.tool), each.key, each.name, takeUp, isInHand});
    }
    menu->addSeparator();
    commands.add(menu, {.text = QObject::tr("&Keep Measurement"),
                        .keys = Qt::Key_K,
                        .run = [&] { editor.keepMeasurement(); },
                        .isPossible = [&] { return editor.tape().isFinished(); }});
    ScriptConsole& console = docks.console();
    const auto toggleConsole = [&] {
        console.setVisible(!console.isVisible());
        console.isVisible() ? console.setFocus() : workspace.focusPane();
    };
    commands.add(menu,
                 {QObject::tr("Script C&onsole"), Qt::Key_F12, {}, toggleConsole, [&] { return console.isVisible(); }});
}

}  // namespace clearspan
