#include <QProcess>
#include <QScopeGuard>
#include "core/io/plan_file.h"
#include "tests/app/program.h"
#include "tests/support/files.h"
#include "tests/support/plans.h"

namespace clearspan::test {
namespace {

/// Exports the example house, and opens each file again. Gives all that was printed, and the files with no date.
std::vector<std::string> roundTrips() {
    const Folder folder;
    const Outcome outcome = script("const stem = '" + folder.path("Küche 湿.") + R"(';
        const formats = ['clearspan', 'dxf', 'ifc', 'csv', 'glb'];
        formats.forEach(format => clearspan.save(stem + format));
        for (const format of formats.slice(0, 3)) {
            clearspan.open(stem + format);
            print(JSON.stringify(clearspan.info()));
        }
        print(clearspan.parseLength('2.5 m'), clearspan.parseLength('2,5 m'));)",
                                   {kExampleHouse});
    EXPECT_THAT(outcome.out, testing::EndsWith("2.5 2.5\n")) << outcome.err;
    return {outcome.out, readFile(folder.path("Küche 湿.clearspan")), readFile(folder.path("Küche 湿.glb"))};
}

TEST(Locale, ADecimalCommaChangesNoResult) {
    const std::vector<std::string> usual = roundTrips();
    const Folder locales;
    ASSERT_EQ(QProcess::execute("localedef",
                                {"-i", "de_DE", "-f", "UTF-8", QString::fromStdString(locales.path("de_DE.UTF-8"))}),
              0);
    qputenv("LOCPATH", locales.path("").c_str());
    qputenv("LC_ALL", "de_DE.UTF-8");
    const auto restore = qScopeGuard([] {
        qunsetenv("LOCPATH");
        qunsetenv("LC_ALL");
    });
    EXPECT_TRUE(roundTrips() == usual);
}

}  // namespace
}  // namespace clearspan::test
