// The main window's Edit and Arrange menus, and the context menu that is made from them.
#include <QApplication>
#include <QClipboard>
#include <QMenuBar>
#include "core/dimension/locks.h"
#include "core/tools/commands.h"
#include "ui/catalogue_panel.h"
#include "ui/hints.h"
#include "ui/main_window.h"
#include "ui/workspace.h"

namespace clearspan {

void MainWindow::addEditMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Edit"));
    Editor& editor = m_workspace->editor();
    QAction* undo = addCommand(
        menu, tr("&Undo"), QKeySequence::Undo, [this] { m_document.undo(); }, "undo");
    QAction* redo = addCommand(
        menu, tr("&Redo"), Qt::CTRL | Qt::SHIFT | Qt::Key_Z, [this] { m_document.redo(); }, "redo");
    redo->setShortcuts({redo->shortcut(), Qt::CTRL | Qt::Key_Y});
    m_updaters.emplace_back([this, undo, redo] {
        // A step may be named after a piece, and an ampersand in that name is no accelerator.
        const auto plain = [](const std::string& name) { return QString::fromStdString(name).replace("&", "&&"); };
        undo->setText(tr("&Undo %1").arg(plain(m_document.undoName())).trimmed());
        redo->setText(tr("&Redo %1").arg(plain(m_document.redoName())).trimmed());
        undo->setEnabled(!m_document.undoName().empty());
        redo->setEnabled(!m_document.redoName().empty());
    });
    menu->addSeparator();

    const auto hasSelection = [&] { return !editor.selected().empty(); };
    const auto hasCopy = [&] { return editor.clipboard.fragment || editor.clipboard.opening; };
    const auto copy = [this, &editor] {
        if (const std::optional<TapeReading>& reading = editor.tape().reading()) {
            QApplication::clipboard()->setText(
                QString::fromStdString(formatLength(reading->metres, m_document.plan().units())));
        } else {
            copySelection(editor);
        }
    };
    enabledWhen(addCommand(
                    menu, tr("Cu&t"), QKeySequence::Cut,
                    [&] {
                        copySelection(editor);
                        editor.deleteSelection();
                    },
                    "cut"),
                hasSelection);
    enabledWhen(addCommand(menu, tr("&Copy"), QKeySequence::Copy, copy, "copy"),
                [=, &editor] { return hasSelection() || editor.tape().reading(); });
    enabledWhen(addCommand(
                    menu, tr("&Paste"), QKeySequence::Paste, [&] { paste(editor); }, "paste"),
                hasCopy);
    enabledWhen(addCommand(
                    menu, tr("Paste in P&lace"), Qt::CTRL | Qt::SHIFT | Qt::Key_V, [&] { pasteInPlace(editor); },
                    "pasteInPlace"),
                hasCopy);
    enabledWhen(addCommand(
                    menu, tr("Dupl&icate"), Qt::CTRL | Qt::Key_D, [&] { duplicateSelection(editor); }, "duplicate"),
                hasSelection);
    enabledWhen(addCommand(
                    menu, tr("&Delete"), QKeySequence::Delete, [&] { editor.deleteSelection(); }, "delete"),
                hasSelection);
    addCommand(
        menu, tr("Select &All"), QKeySequence::SelectAll, [&] { selectAll(editor); }, "selectAll");
    menu->addSeparator();

    QMenu* scopes = menu->addMenu(tr("When a &Wall Moves"));
    scopes->setObjectName("scopes");
    for (const WallScope scope : {WallScope::Run, WallScope::Segment, WallScope::Beyond}) {
        checkedWhen(addCommand(scopes, nameOf(scope), {}, [&editor, scope] { editor.wallScope = scope; }),
                    [&editor, scope] { return editor.wallScope == scope; });
    }
    scopes->addSeparator();
    addCommand(scopes, tr("Next"), Qt::Key_F3, [&] { editor.wallScope = nextScope(editor.wallScope); });
    enabledWhen(addCommand(menu, tr("Unloc&k All Dimensions"), {}, [this] { unlockAll(m_document); }),
                [this] { return !m_document.plan().all<Lock>().empty(); });
}

void MainWindow::addArrangeMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Arrange"));
    Editor& editor = m_workspace->editor();
    const auto isLoose = [&] {
        return std::ranges::any_of(editor.selected(),
                                   [](const Selection& each) { return each.kind != ElementKind::Opening; });
    };
    const auto isDoor = [&] { return selectedDoor(editor).has_value(); };
    enabledWhen(addCommand(
                    menu, tr("&Turn Clockwise"), Qt::CTRL | Qt::Key_R, [&] { turnSelection(editor, 90.0); }, "turn"),
                isLoose);
    enabledWhen(addCommand(menu, tr("Turn &Anticlockwise"), Qt::CTRL | Qt::SHIFT | Qt::Key_R,
                           [&] { turnSelection(editor, -90.0); }),
                isLoose);
    enabledWhen(
        addCommand(
            menu, tr("&Mirror Left to Right"), Qt::CTRL | Qt::Key_M, [&] { mirrorSelection(editor, false); }, "mirror"),
        isLoose);
    enabledWhen(addCommand(menu, tr("Mirror Top to &Bottom"), Qt::CTRL | Qt::SHIFT | Qt::Key_M,
                           [&] { mirrorSelection(editor, true); }),
                isLoose);
    menu->addSeparator();
    enabledWhen(addCommand(
                    menu, tr("Flip &Hinge"), Qt::Key_F2, [&] { flipHinge(editor); }, "hinge"),
                isDoor);
    enabledWhen(addCommand(
                    menu, tr("Flip &Swing"), Qt::Key_Space, [&] { flipSwing(editor); }, "swing"),
                isDoor);
    menu->addSeparator();
    QAction* repeat = addCommand(
        menu, {}, {}, [&] { toggleRepeating(editor); }, "repeat");
    QAction* frame = addCommand(
        menu, {}, {}, [&] { toggleFraming(editor); }, "framing");
    m_updaters.emplace_back([this, repeat, frame, &editor] {
        const std::optional<BoxId> box = selectedBox(editor);
        const std::optional<WallId> wall = selectedWall(editor);
        repeat->setEnabled(box.has_value());
        repeat->setText(box && m_document.plan()[*box].repeater ? tr("Stop Re&peating") : tr("Re&peat This Box"));
        frame->setEnabled(wall.has_value());
        frame->setText(wall && m_document.plan()[*wall].framing ? tr("Remove the &Framing") : tr("&Frame This Wall"));
    });
    menu->addSeparator();
    enabledWhen(addCommand(
                    menu, tr("Save to the &Catalogue…"), {}, [this] { m_catalogue->saveSelection(); }, "keepPiece"),
                isLoose);
}

void MainWindow::showContextMenu(QPoint onScreen) {
    const Editor& editor = m_workspace->editor();
    auto* menu = new QMenu(this);
    menu->setObjectName("contextMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const std::optional<Target> target = editor.hovered();
    if (target) {
        const Dimension dimension = editor.dimensions().at(target->dimension);
        menu->addAction((dimension.locked ? tr("Unlock This Dimension") : tr("Lock This Dimension")) + "\tCtrl+L", this,
                        [this, dimension] { m_workspace->act([&] { toggleLock(m_document, dimension); }); });
    }
    const QStringList names =
        target ? QStringList{}
        : editor.selected().empty()
            ? QStringList{"paste", "pasteInPlace", "selectAll", "", "room", "wall", "tape", "", "frame"}
            : QStringList{"hinge", "swing",     "turn",   "mirror", "",       "cut",     "copy",
                          "paste", "duplicate", "delete", "",       "repeat", "framing", "keepPiece"};
    for (const QString& name : names) {
        if (name.isEmpty()) {
            menu->addSeparator();
        } else if (m_actions.at(name)->isEnabled()) {
            menu->addAction(m_actions.at(name));
        }
    }
    if (selectedWall(editor) && !target) {
        menu->addAction(m_actions.at("split"));
    }
    if (selectedWall(editor) || target) {
        menu->addMenu(findChild<QMenu*>("scopes"));
    }
    menu->popup(onScreen);
}

}  // namespace clearspan
