// Whatever befalls a save, the old file or the new one is whole.
#include <sys/resource.h>
#include <unistd.h>
#include <QDeadlineTimer>
#include <QProcess>
#include <QThread>
#include <csignal>
#include <filesystem>
#include "core/io/native.h"
#include "tests/app/program.h"
#include "tests/support/files.h"
#include "tests/support/plans.h"

namespace clearspan::test {
namespace {

using testing::HasSubstr;

QString toQt(const std::string& text) { return QString::fromStdString(text); }

TEST(Safety, AProcessThatIsKilledWhileItEditsAndSavesLeavesAWholeFile) {
    const Folder folder;
    const std::string path = folder.write("plän.clearspan", readFile(kExampleHouse));
    const std::string source =
        folder.write("loop.js",
                     "for (let i = 0; ; ++i) { clearspan.addBox({min: [1, 0, 1], size: [0.2, 0.2, 0.1 + i % 7 / 10]});"
                     "clearspan.save('" +
                         path + "'); clearspan.undo(); }");
    const std::size_t boxes = exampleHouse().plan().all<Box>().size();
    Random random(1);
    std::set<std::string> seen;
    for (int kill = 0; kill < 200; ++kill) {
        const auto before = std::filesystem::last_write_time(path);
        QProcess process;
        process.start(kProgram, {"run", toQt(source), kExampleHouse});
        for (const QDeadlineTimer patience(20'000); std::filesystem::last_write_time(path) == before;) {
            ASSERT_FALSE(patience.hasExpired());
            QThread::usleep(500);
        }
        QThread::usleep(random.below(15'000));
        process.kill();
        process.waitForFinished();
        const LoadedPlan left = openPlan(path);
        ASSERT_TRUE(left.warnings.empty());
        ASSERT_EQ(left.plan.all<Box>().size(), boxes + 1);
        seen.insert(readFile(path));
    }
    EXPECT_GT(seen.size(), 1U);
}

TEST(Safety, ADiskThatFillsUpLeavesTheOldFile) {
    const Folder folder;
    const std::string path = folder.write("plan.clearspan", writeNative(emptyPlan()));
    const Outcome outcome = confinedClearspan({"convert", kExampleHouse, toQt(path)}, [] {
        // Writes then fail part of the way through, as they do on a full disk.
        const rlimit limit{1000, 1000};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &limit);
    });
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("Cannot save " + path));
    EXPECT_EQ(readFile(path), writeNative(emptyPlan()));
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path("")), {}), 1);
}

TEST(Safety, AReadOnlyFolderLeavesTheOldFile) {
    const Folder folder;
    const std::string path = folder.write("plan.clearspan", writeNative(emptyPlan()));
    const Plan house = exampleHouse().plan();
    std::filesystem::permissions(folder.path(""), static_cast<std::filesystem::perms>(0555));
    // No folder is read-only for root.
    const bool isRoot = geteuid() == 0 && seteuid(65534) == 0;
    const std::string refusal = refusalOf([&] { savePlan(house, path); });
    ASSERT_TRUE(!isRoot || seteuid(0) == 0);
    std::filesystem::permissions(folder.path(""), std::filesystem::perms::owner_all);
    EXPECT_THAT(refusal, HasSubstr("Cannot save"));
    EXPECT_EQ(readFile(path), writeNative(emptyPlan()));
}

TEST(Safety, AFileWithABadElementIsNotSavedOntoItself) {
    const Folder folder;
    std::string text = readFile(kExampleHouse);
    text.replace(text.find("\"door\""), 6, "\"gate\"");
    const QString path = toQt(folder.write("plan.clearspan", text));
    const Outcome read = clearspan({"info", path});
    EXPECT_EQ(read.status, 0);
    EXPECT_THAT(read.err, HasSubstr("left out"));
    EXPECT_EQ(clearspan({"convert", path, path}).status, 1);
    EXPECT_THAT(script("clearspan.save('" + path.toStdString() + "')", {path}).err, HasSubstr("replace the original"));
    EXPECT_EQ(script("clearspan.save('" + folder.path("mended.clearspan") + "')", {path}).status, 0);
    EXPECT_EQ(readFile(path.toStdString()), text);
}

}  // namespace
}  // namespace clearspan::test
