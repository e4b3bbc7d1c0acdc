#include "tests/gui/window_fixture.h"
#include "tests/support/files.h"

#include <QApplication>
#include <QDropEvent>
#include <QFileDialog>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>

namespace clearspan::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class OpenFile : public Window {
protected:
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

    void typeInNextFileDialog(const std::string& path) {
        whenShown<QFileDialog>([path](QFileDialog& dialog) {
            auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
            name->setText(QString::fromStdString(path));  // typed, it would bring up a list of completions
            QTest::keyClick(name, Qt::Key_Return);
        });
    }

    void drop(const std::string& path) {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(QString::fromStdString(path))});
        QDragEnterEvent enter({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(window.windowHandle(), &enter);
        QDropEvent letGo(QPointF(300, 300), Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(window.windowHandle(), &letGo);
        QTest::qWait(50);
    }

    void widenLivingRoom() {
        click(Vec3(2.5, 0.0, 6.5));
        click(labelAt("515.0"));
        type("540");
        key(Qt::Key_Return);
    }

    Folder folder;
    std::string home = folder.write("my home.sh3d", zipped({{"Home.xml", homeXml(fourWallsXml() + "<label/>")}}));
};

TEST_F(OpenFile, ByDialog) {
    typeInNextFileDialog(home);
    key(Qt::Key_O, Qt::ControlModifier);
    EXPECT_EQ(areaOf(""), 12.0);
    EXPECT_THAT(window.windowTitle().toStdString(), HasSubstr("my home.sh3d"));
    EXPECT_THAT(child<QLabel>("importNotes").text().toStdString(), HasSubstr("1 text label"));
}

TEST_F(OpenFile, ByDrop) {
    drop(home);
    EXPECT_EQ(areaOf(""), 12.0);
}

TEST_F(OpenFile, ABadFileIsNamedAndThePlanIsLeftAlone) {
    widenLivingRoom();
    const std::string before = saved();
    for (const auto& [path, cause] :
         {std::pair(folder.path("gone.sh3d"), "no such file"), std::pair(folder.write("void.sh3d", ""), "empty"),
          std::pair(folder.write("<b>bad.clearspan", "{"), "not valid JSON")}) {
        drop(path);
        auto* message = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
        ASSERT_NE(message, nullptr);
        EXPECT_THAT(message->text().toStdString(), AllOf(HasSubstr(path), HasSubstr(cause)));
        QTest::keyClick(message, Qt::Key_Return);
        EXPECT_EQ(saved(), before);
        EXPECT_EQ(window.document().undoName(), "Change width");
    }
}

TEST_F(OpenFile, UnsavedChangesAreAskedAboutAndCanBeSaved) {
    widenLivingRoom();
    typeInNextFileDialog(folder.path("wider"));
    whenShown<QMessageBox>(
        [](QMessageBox& question) { QTest::mouseClick(question.button(QMessageBox::Save), Qt::LeftButton); });
    const std::string before = saved();
    drop(home);
    EXPECT_EQ(readFile(folder.path("wider.clearspan")), before);
    EXPECT_EQ(areaOf(""), 12.0);
}

TEST_F(OpenFile, CancelKeepsTheChanges) {
    widenLivingRoom();
    whenShown<QMessageBox>([](QMessageBox& question) { QTest::keyClick(&question, Qt::Key_Escape); });
    drop(home);
    EXPECT_EQ(areaOf("Living room"), 56.7);
}

}  // namespace
}  // namespace clearspan::test
