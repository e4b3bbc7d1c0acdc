// Drives the real main window with mouse and key events.
#pragma once

#include "render/still.h"
#include "tests/support/plans.h"
#include "ui/view/canvas.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QTest>
#include "ui/view/workspace.h"

namespace clearspan::test {

inline QImage stillOf(const Building& building, const Shot& shot, QSize pixels, bool isDraft) {
    return Studio(pixels, isDraft ? Quality::Plain : Quality::Fine).draw(building, shot);
}

/// With one pixel for each of the window's units, whatever the display's scale.
QImage unscaled(const QImage& image);

/// False under Wayland, where no program may read the screen.
bool canReadScreen();

/// Starts with the example house open.
class Window : public testing::Test {
protected:
    void SetUp() override;

    Editor& editor() { return window.workspace().editor(); }
    std::string saved();
    double areaOf(const std::string& room);
    BoxId boxNamed(const std::string& name);

    /// Positions are in `pane`. Events go in at the window, and Qt routes them as it does a user's.
    Pixel pixelOf(Vec3 point);
    void moveTo(Pixel at);
    void press(Pixel at, Qt::MouseButton button = Qt::LeftButton);
    void release(Pixel at, Qt::MouseButton button = Qt::LeftButton);
    void click(Pixel at);
    void click(Vec3 point) { click(pixelOf(point)); }
    void drag(Pixel from, Pixel to, Qt::MouseButton button = Qt::LeftButton);
    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void type(const std::string& text);
    /// Triggers the menu item with that text.
    void choose(const QString& text);
    /// Holds a key until the condition is met. False if it never is.
    bool holdUntil(Qt::Key key, const std::function<bool()>& condition);

    /// Returns once the window has done all that it put off until later, such as queued calls and new layouts.
    void finishPendingWork();
    /// False if the window never gets the keyboard.
    bool waitUntilActive();

    /// The texts of the dimensionals on the overlay.
    std::vector<std::string> labels();
    /// Throws if there is no such label.
    Pixel labelAt(const std::string& text);
    /// What is on the screen in the canvas's place, unscaled. Where the screen can be read, this causes no repaint.
    QImage screenImage();

    /// Calls `answer` once a modal dialog of that type is up.
    template <class Dialog>
    void whenShown(std::function<void(Dialog&)> answer) {
        auto* poll = new QTimer(&window);
        QObject::connect(poll, &QTimer::timeout, &window, [poll, answer = std::move(answer)] {
            if (auto* dialog = qobject_cast<Dialog*>(QApplication::activeModalWidget())) {
                poll->stop();
                QTimer::singleShot(20000, dialog, &QDialog::reject);  // fail, and do not hang
                answer(*dialog);
            }
        });
        poll->start(20);
    }

    void typeInNextFileDialog(const std::string& path);

    template <class Widget>
    Widget& child(const char* name) {
        return *window.findChild<Widget*>(name);
    }

    MainWindow window;
    Pane pane = Pane::Model;

private:
    QPoint inWindow(Pixel at);
};

}  // namespace clearspan::test
