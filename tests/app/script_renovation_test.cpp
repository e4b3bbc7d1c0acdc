// The script calls and the options for proposals, finishes and quantities.
#include <QFile>

#include "core/io/plan_file.h"
#include "tests/app/program.h"
#include "tests/support/files.h"
#include "tests/support/plans.h"

namespace clearspan::test {
namespace {

using testing::HasSubstr;

/// Runs the script in two rooms, 4 and 2.9 m wide and 3 m long, with a door between them.
Outcome inTwoRooms(const std::string& source) {
    return script(R"(
        clearspan.setUnits('mm');
        clearspan.addRoom({corner: [0, 0], size: [7, 3], thickness: 0.2, name: 'Kitchen'});
        const partition = clearspan.addWall({from: [4.05, -0.1], to: [4.05, 3.1], thickness: 0.1, height: 2.5});
        clearspan.nameRoom([1, 1, 1], 'Kitchen');
        clearspan.nameRoom([6, 1, 1], 'Hall');
        const door = clearspan.addOpening({at: [4.05, 1], kind: 'door', width: 0.9, height: 2.1});
        const work = () => clearspan.changes().map(each => [each.action, each.kind, each.area.toFixed(2)].join(' ')).join(', ');
        const row = item => clearspan.schedule('quantities').find(each => each.room === 'Kitchen' && each.item === item);
        const across = height => clearspan.measure([1, height, -0.1], [1, height, 3.1]).metres.toFixed(3);
        )" + source);
}

TEST(ScriptRenovation, EveryCallSeesWhatIsOpen) {
    const Outcome outcome = inTwoRooms(R"(
        clearspan.addProposal('Blocked');
        clearspan.remove(door);
        print(work());
        clearspan.addProposal('Open', {like: 'Blocked'});
        clearspan.remove(partition);
        print(work(), clearspan.info().rooms.length);
        clearspan.setPrice({item: 'demolish wall'}, 40);
        print(clearspan.schedule('totals').pop().cost);
        clearspan.openProposal(null);
        print(clearspan.changes().length, clearspan.info().rooms.length);
        clearspan.renameProposal('Open', 'One room');
        clearspan.removeProposal('Blocked');
        print(JSON.stringify(clearspan.proposals()), clearspan.conflicts().length);
        clearspan.openProposal('Open');)");
    EXPECT_EQ(outcome.out,
              "demolish door 1.89, build wall 1.89\ndemolish wall 5.61, demolish door 1.89 1\n224.4\n0 2\n"
              "[{\"name\":\"One room\",\"open\":false}] 0\n");
    EXPECT_THAT(outcome.err, HasSubstr(R"(no proposal called "Open". The plan has "One room")"));
}

TEST(ScriptRenovation, FinishesChangeTheTapeAndTheQuantities) {
    const Outcome outcome = inTwoRooms(R"(
        clearspan.setRoom([1, 1, 1], {skirting: {height: 0.1, thickness: 0.018}});
        print(row('skirting').quantity.toFixed(2), row('skirting').unit);
        [0.1, 2.9].forEach(z => clearspan.addLining({at: [1, z], thickness: 0.025, name: 'Board and skim'}));
        print(across(1), across(0.05));
        clearspan.setBare(true);
        print(across(0.05));
        clearspan.setBare(false);
        clearspan.setFloor([1, 1, 1], {name: 'Slate', pieces: {size: [0.6, 0.3]}});
        print(row('tiles').quantity, row('tiles').finish, clearspan.floorLayout([1, 1, 1]).whole);
        clearspan.setFace({at: [0.1, 1], pieces: {size: [0.5, 0.5], joint: 0, edgeGap: 0, height: 1}});
        clearspan.setWall(partition, {type: 'stud'});
        print(row('wall tiles').quantity, clearspan.info().walls.find(each => each.id === partition).type);)");
    EXPECT_EQ(outcome.out, "13.10 m\n2.950 2.914\n3.000\n70 Slate 600 × 300 40\n12 stud\n") << outcome.err;
}

TEST(ScriptRenovation, TheSetIsOnePdfOrAnSvgForEachSheet) {
    const Folder folder;
    const QString plan = QString::fromStdString(folder.path("flat.clearspan"));
    ASSERT_EQ(inTwoRooms("clearspan.addProposal('Open'); clearspan.remove(partition);"
                         "clearspan.setJob({author: 'A <b> & Sons', revision: 'C', elevations: false});"
                         "clearspan.save('" +
                         plan.toStdString() + "');")
                  .status,
              0);
    const auto convert = [&](const std::string& name, const QStringList& options) {
        return clearspan(QStringList{"convert", plan, QString::fromStdString(folder.path(name))} + options);
    };
    EXPECT_EQ(convert("set.pdf", {"--set"}).err, "");
    EXPECT_EQ(convert("set.svg", {"--set"}).err, "");
    EXPECT_THAT(readFile(folder.path("set.svg")), testing::Not(HasSubstr("elevations")));
    EXPECT_THAT(readFile(folder.path("set-03.svg")),
                testing::AllOf(HasSubstr("demolition"), HasSubstr("A &lt;b&gt; &amp; Sons"), HasSubstr("Revision C")));
    EXPECT_EQ(convert("work.csv", {"--proposal", "Open", "--schedule", "changes"}).err, "");
    EXPECT_THAT(readFile(folder.path("work.csv")), HasSubstr("Wall between Hall and Kitchen"));
    EXPECT_EQ(convert("none.pdf", {"--proposal", "Shut"}).status, 1);
    EXPECT_FALSE(QFile::exists(QString::fromStdString(folder.path("none.pdf"))));
}

}  // namespace
}  // namespace clearspan::test
