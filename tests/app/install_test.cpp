#include <QProcess>
#include "tests/app/program.h"
#include "tests/support/files.h"
#include "tests/support/plans.h"

namespace clearspan::test {
namespace {

TEST(Installed, ItMeasuresItsOwnExampleOutsideTheCheckout) {
    const Folder prefix;
    ASSERT_EQ(
        QProcess::execute("cmake", {"--install", kBuildFolder, "--prefix", QString::fromStdString(prefix.path(""))}),
        0);
    QProcess process;
    process.setWorkingDirectory(QString::fromStdString(prefix.path("")));
    process.start(QString::fromStdString(prefix.path("bin/clearspan")),
                  {"info", "share/clearspan/examples/house.clearspan"});
    process.waitForFinished();
    EXPECT_THAT(process.readAllStandardOutput().toStdString(),
                testing::AllOf(testing::HasSubstr("m²"), testing::Eq(clearspan({"info", kExampleHouse}).out)));
}

}  // namespace
}  // namespace clearspan::test
