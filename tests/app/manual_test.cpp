// The manual's examples work as printed, and its links lead somewhere.
#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include "core/io/plan_file.h"
#include "tests/app/program.h"
#include "tests/support/files.h"
#include "tests/support/plans.h"

namespace clearspan::test {
namespace {

struct Quote {
    QFileInfo page;
    QString text;
};

/// The pattern's first group, wherever a page has it.
std::vector<Quote> quotesOf(const QString& pattern) {
    std::vector<Quote> quotes;
    QFileInfoList pages = QDir(QString::fromStdString(sourcePath("docs"))).entryInfoList({"*.md"});
    pages << QFileInfo(QString::fromStdString(sourcePath("README.md")));
    for (const QFileInfo& page : pages) {
        const QString text = QString::fromStdString(readFile(page.filePath().toStdString()));
        for (const QRegularExpressionMatch& match :
             QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text)) {
            quotes.push_back({page, match.captured(1)});
        }
    }
    EXPECT_FALSE(quotes.empty());
    return quotes;
}

/// Works in a folder that holds the examples.
class Manual : public testing::Test {
protected:
    void SetUp() override {
        for (const QFileInfo& example : QFileInfo(kExampleHouse).dir().entryInfoList(QDir::Files)) {
            m_folder.write(example.fileName().toStdString(), readFile(example.filePath().toStdString()));
        }
        QDir::setCurrent(QString::fromStdString(m_folder.path("")));
    }
    void TearDown() override { QDir::setCurrent(m_before); }

private:
    Folder m_folder;
    QString m_before = QDir::currentPath();
};

TEST_F(Manual, CommandsSucceed) {
    for (const auto& [page, command] : quotesOf("^clearspan (.*)$")) {
        const Outcome outcome = clearspan(QProcess::splitCommand(command.section("  #", 0, 0)), true);
        EXPECT_EQ(outcome.status, 0) << command.toStdString() << '\n' << outcome.err;
        EXPECT_THAT(outcome.out, testing::HasSubstr(command.section("  # ", 1).trimmed().toStdString()));
    }
}

TEST_F(Manual, ScriptsPrintWhatTheirCommentsSay) {
    for (const auto& [page, source] : quotesOf("^```js\n([^`]*)```")) {
        std::string expected;
        for (const QRegularExpressionMatch& match : QRegularExpression(R"(print\(.*// (.*))").globalMatch(source)) {
            expected += match.captured(1).toStdString() + '\n';
        }
        const Outcome outcome = script(source.toStdString());
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        EXPECT_EQ(outcome.out, expected);
    }
}

TEST_F(Manual, LinksLeadToFilesAndHeadings) {
    for (const auto& [page, link] : quotesOf(R"(\]\(([^):]+)\))")) {
        SCOPED_TRACE(page.fileName().toStdString() + ": " + link.toStdString());
        const QString target = link.startsWith('#') ? page.filePath() : page.dir().filePath(link.section('#', 0, 0));
        ASSERT_TRUE(QFileInfo::exists(target));
        if (link.contains('#')) {
            QString text = QString::fromStdString(readFile(target.toStdString())).toLower();
            text.remove(QRegularExpression("[,'?:]")).replace(' ', '-');
            EXPECT_TRUE(text.contains("#-" + link.section('#', 1) + '\n'));
        }
    }
}

}  // namespace
}  // namespace clearspan::test
