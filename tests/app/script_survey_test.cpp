// The script calls for surveys.
#include "tests/app/program.h"
#include "tests/support/files.h"
#include "tests/support/plans.h"

namespace clearspan::test {
namespace {

using testing::HasSubstr;

/// Runs the script in a sketch of 4 × 3 m, where `read` takes a reading between two of its corners.
Outcome inSketch(const std::string& source) {
    return script(R"(
        clearspan.addRoom({corner: [0, 0], size: [4, 3], name: 'Study'});
        const at = {A: [0.4, 0.4], B: [3.6, 0.4], C: [3.6, 2.6], D: [0.4, 2.6]};
        const read = (pair, metres) => clearspan.addReading({from: at[pair[0]], to: at[pair[1]], metres});
        const statuses = () => clearspan.survey().readings.map(each => each.status).join(' ');
        const areas = () => clearspan.info().rooms.map(room => room.area.toFixed(2)).sort().join(' ');
        )" + source);
}

TEST(ScriptSurvey, FollowsTheAdviceUntilTheBlunderIsNamed) {
    const Outcome outcome = inSketch(R"(
        print(JSON.stringify(clearspan.survey()));
        const wrong = read('AB', 4.32);
        [['BC', 3], ['CD', 4.23], ['DA', 3], ['AC', 5.186]].forEach(each => read(...each));
        print(statuses());
        read('BD', 5.186);
        print(statuses());
        for (let tries = 0; tries < 6 && statuses().includes('conflict'); ++tries) {
            const {from, to} = clearspan.survey().next;
            const across = Math.abs(from[0] - to[0]) > 2 ? 4.23 : 0, down = Math.abs(from[1] - to[1]) > 2 ? 3 : 0;
            clearspan.addReading({from, to, metres: Math.hypot(across, down)});
        }
        const found = clearspan.survey().readings.filter(each => each.status !== 'ok');
        print(found.length, found[0].id === wrong, found[0].status, found[0].cause, found[0].adjusted.toFixed(2));
        clearspan.setReading(wrong, {metres: 4.23});
        print(statuses().includes('suspect'), clearspan.survey().next, areas());)");
    EXPECT_EQ(
        outcome.out,
        "{\"next\":null,\"readings\":[]}\nunchecked unchecked unchecked unchecked unchecked\n"
        "conflict conflict conflict conflict conflict conflict\n1 true suspect swapped digits 4.23\nfalse null 12.69\n")
        << outcome.err;
}

TEST(ScriptSurvey, AnEditWarnsAndARefitGoesBack) {
    const Outcome outcome = inSketch(R"(
        const id = read('AB', 4.1);
        clearspan.setClearSpan([2, 1, 1.5], [1, 0, 0], 5);
        print(statuses(), areas());
        clearspan.refit();
        print(statuses(), areas());
        clearspan.remove(id);
        print(clearspan.survey().readings.length);)");
    EXPECT_EQ(outcome.out, "conflict 15.00\nunchecked 12.30\n0\n");
    EXPECT_THAT(outcome.err, HasSubstr("This goes against 1 reading"));
}

TEST(ScriptSurvey, TakesTheOtherKindsAndJoinsRooms) {
    const Outcome outcome = inSketch(R"(
        const door = clearspan.addOpening({at: [4.05, 1.5], kind: 'door', width: 0.8, height: 2});
        clearspan.addReading({kind: 'running', from: at.B, to: [3.9, 1.1], metres: 1});
        clearspan.addReading({kind: 'span', from: [2, 0.1], metres: 3.2});
        clearspan.addReading({kind: 'height', from: [2, 1], metres: 2.4});
        clearspan.addReading({kind: 'corner', from: at.A, legs: [0.6, 0.8], metres: 1, accuracy: 0.005});
        clearspan.addRoom({corner: [10, 10], size: [2, 2]});
        clearspan.joinRooms(door, clearspan.addOpening({at: [11, 9.95], kind: 'door', width: 0.8, height: 2}), 0.3);
        print(clearspan.survey().readings.map(each => each.adjusted.toFixed(3)).join(' '), areas(), clearspan.info().openings.length);
        clearspan.turnPlan(clearspan.info().openings[0].wall);
        print(statuses().includes('conflict'));)");
    EXPECT_EQ(outcome.out, "1.000 3.200 2.400 1.000 0.300 12.80 4.00 1\nfalse\n") << outcome.err;
}

TEST(ScriptSurvey, ImportsATable) {
    const Folder folder;
    const std::string path = folder.write("readings.csv", "Room,From,To,Reading (mm)\nStudy,A,B,4500\n");
    EXPECT_EQ(
        inSketch("clearspan.importReadings('" + path + "'); print(areas(), clearspan.schedule('readings')[0].reading);")
            .out,
        "13.50 4.5\n");
}

TEST(ScriptSurvey, NamesWhatIsWrongWithACall) {
    for (const auto& [source, cause] : std::vector<std::pair<std::string, std::string>>{
             {"read('AA', 1)", "two different ends"},
             {"read('AB', 0)", "A reading must be"},
             {"read('AB', 4000)", "right unit"},
             {"read('AB', 4); read('BC', 3); read('AC', 8)", "cannot make a triangle"},
             {"clearspan.addReading({kind: 'span', from: at.A, to: at.B, metres: 4})", "has no \"to\""},
             {"clearspan.setReading(1, {metres: 4})", "no reading with id 1"}}) {
        const Outcome outcome = inSketch(source);
        EXPECT_EQ(outcome.status, 1);
        EXPECT_THAT(outcome.err, HasSubstr(cause));
    }
}

}  // namespace
}  // namespace clearspan::test
