// Whatever befalls a save, the old file or the new one is whole.
#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>
#include <QDeadlineTimer>
#include <QProcess>
#include <QThread>
#include <csignal>
#include <filesystem>
#include "core/io/native/native.h"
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
        ASSERT_TRUE(left.notices.empty());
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
    EXPECT_THAT(outcome.err, HasSubstr("Cannot save " + path + ": File too large."));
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
    text.replace(text.find("\"door\","), 6, "\"gate\"");
    const QString path = toQt(folder.write("plan.clearspan", text));
    const Outcome read = clearspan({"info", path});
    EXPECT_EQ(read.status, 0);
    EXPECT_THAT(read.err, HasSubstr("left out"));
    EXPECT_EQ(clearspan({"convert", path, path}).status, 1);
    EXPECT_THAT(script("clearspan.save('" + path.toStdString() + "')", {path}).err, HasSubstr("replace the original"));
    EXPECT_EQ(script("clearspan.save('" + folder.path("mended.clearspan") + "')", {path}).status, 0);
    EXPECT_EQ(readFile(path.toStdString()), text);
}

TEST(Safety, AScriptDoesNotSaveOverWhatItImported) {
    for (const std::string name : {"house.ifc", "house.dxf"}) {
        const Folder folder;
        const std::string path = folder.path(name);
        ASSERT_EQ(clearspan({"convert", kExampleHouse, toQt(path)}).status, 0);
        const std::string original = readFile(path);
        std::filesystem::create_symlink(path, folder.path("link-" + name));
        const std::string openAndSave = "clearspan.open('" + path + "'); clearspan.save('";
        for (const std::string& target : {path, folder.path("./" + name), folder.path("link-" + name)}) {
            const Outcome outcome = script(std::string(openAndSave).append(target).append("')"));
            EXPECT_EQ(outcome.status, 1);
            EXPECT_THAT(outcome.err, HasSubstr("replace the original"));
        }
        EXPECT_EQ(readFile(path), original);
    }
}

TEST(Safety, ACommandThatReplacesADifferentPlanKeepsItAsTheBackup) {
    const Folder folder;
    const std::string old = writeNative(emptyPlan());
    const std::string path = folder.write("plan.clearspan", old);
    for (int run = 0; run < 2; ++run) {
        ASSERT_EQ(clearspan({"convert", kExampleHouse, toQt(path)}).status, 0);
        EXPECT_EQ(readFile(path + kBackupSuffix), old) << "saving the same plan again pushes nothing out";
    }
    const std::string house = readFile(path);
    const std::string addAndSave =
        "clearspan.addBox({min: [0, 0, 0], size: [1, 1, 1]}); clearspan.save('" + path + "');";
    ASSERT_EQ(script(addAndSave + addAndSave).status, 0);
    EXPECT_EQ(readFile(path + kBackupSuffix), house);
    EXPECT_EQ(openPlan(path).plan.all<Box>().size(), 2U);
}

TEST(Safety, OutputThatCannotBeWrittenIsAnError) {
    const Folder folder;
    const QString loop = toQt(folder.write("loop.js", "for (let i = 0; i < 9999; ++i) try { print(i); } catch (e) {}"));
    for (const QStringList& arguments :
         {QStringList{"info", kExampleHouse}, QStringList{"--version"},
          QStringList{"measure", kExampleHouse, "1,1,1", "2,1,1"}, QStringList{"run", loop}}) {
        const Outcome outcome = confinedClearspan(arguments, [] { dup2(open("/dev/full", O_WRONLY), STDOUT_FILENO); });
        EXPECT_EQ(outcome.status, 1);
        EXPECT_THAT(outcome.err, HasSubstr("No space left on device"));
    }
}

TEST(Safety, AScriptThatIsNotUtf8IsRefusedBeforeItRuns) {
    const Outcome latin = script(
        "print(1);\nprint('K\xFC"
        "che');");
    EXPECT_EQ(latin.status, 1);
    EXPECT_EQ(latin.out, "");
    EXPECT_THAT(latin.err, HasSubstr("Line 2 is not UTF-8"));
    EXPECT_THAT(script("print(1); // \xC3").err, HasSubstr("not UTF-8"));
    EXPECT_EQ(script("\xEF\xBB\xBFprint('Küche');\r\n").out, "Küche\n");
}

}  // namespace
}  // namespace clearspan::test
