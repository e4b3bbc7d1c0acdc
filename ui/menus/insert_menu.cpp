#include <QMenuBar>
#include "core/editor/actions.h"
#include "ui/menus/menus.h"
#include "ui/panels/catalogue_panel.h"
#include "ui/panels/docks.h"
#include "ui/view/workspace.h"

namespace clearspan {

void addInsertMenu(QMenuBar& bar, Commands& commands, Docks& docks) {
    QMenu* menu = bar.addMenu(QObject::tr("&Insert"));
    Editor& editor = commands.workspace().editor();
    const auto searchFurniture = [&] {
        docks.showList(SideList::Furniture);
        docks.catalogue().startSearch();
    };
    commands.add(menu, {QObject::tr("&Furniture…"), Qt::Key_I, {}, searchFurniture});
    commands.add(menu, {.text = QObject::tr("Plain &Box"), .run = [&] { insertBox(editor, {}); }});
    menu->addSeparator();
    const auto addPreset = [&](const QString& text, Preset preset) {
        commands.add(menu, {.text = text, .run = [&editor, preset] { insertBox(editor, preset); }});
    };
    addPreset(QObject::tr("S&helves"), Preset::Shelves);
    addPreset(QObject::tr("&Joists"), Preset::Joists);
    addPreset(QObject::tr("&Stairs"), Preset::Stairs);
    addPreset(QObject::tr("Stud &Wall"), Preset::StudWall);
}

}  // namespace clearspan
