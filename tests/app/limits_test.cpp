// Files that ask for too much are answered at once, in little memory, with the cause.
#include <sys/resource.h>
#include "core/io/native/native.h"
#include "tests/app/program.h"
#include "tests/support/drawings.h"
#include "tests/support/files.h"
#include "tests/support/ifc_text.h"
#include "tests/support/plans.h"

namespace clearspan::test {
namespace {

std::string repeated(const std::string& text, int count) {
    return QByteArray::fromStdString(text).repeated(count).toStdString();
}

/// The program must end by itself within 3 GiB and a minute of processor time, and mention `cause`.
void expectAnswer(const std::string& name, const std::string& bytes, int status, const std::string& cause) {
    const Folder folder;
    const Outcome outcome = confinedClearspan({"info", QString::fromStdString(folder.write(name, bytes))}, [] {
        const rlimit memory{rlim_t{3} << 30U, rlim_t{3} << 30U};
        const rlimit seconds{60, 60};
        setrlimit(RLIMIT_DATA, &memory);
        setrlimit(RLIMIT_CPU, &seconds);
    });
    EXPECT_EQ(outcome.status, status) << cause;
    EXPECT_THAT(outcome.err, testing::HasSubstr(cause));
}

std::string planWith(const std::string& lists) {
    return R"({"format": "clearspan", "version": 3,
      "levels": [{"id": 1, "name": "Ground", "elevation": 0, "height": 2.5, "floorThickness": 0.2}], )" +
           lists + "}";
}

std::string boxWith(int id, const std::string& fields) {
    return R"({"level": 1, "position": [0, 0, 0], "size": [1000, 1, 1], "id": )" + std::to_string(id) + "," + fields +
           "}";
}

TEST(Limits, NativePlans) {
    const auto expectOf = [](const std::string& lists, int status, const std::string& cause) {
        expectAnswer("plan.clearspan", planWith(lists), status, cause);
    };
    expectOf(R"("notes": )" + repeated("[", 2'000'000) + repeated("]", 2'000'000), 0, "notes[0]");
    expectOf(R"("joints": [)" + repeated("0,", 2'000'000) + "0]", 1, "more than 2 million");
    expectOf(R"("joints": [{"id": 2, "at": [1e999, 0]}])", 1, "1e999");
    expectOf(R"("joints": [{"id": 2, "at": [1e300, 0]}])", 0, "joints[0]");
    expectOf(R"("boxes": [)" + boxWith(2, R"("parent": 3)") + "," + boxWith(3, R"("parent": 2)") + "]", 0,
             "The box with id 2");
    expectOf(R"("boxes": [)" + boxWith(2, R"("repeat": {"template": 3, "axis": "width", "spacing": 0.01})") +
                 R"(, {"id": 3, "level": 1, "parent": 2, "position": [0, 0, 0], "size": [0.005, 1, 1]}])",
             0, "repeats more than 2000 times");
}

TEST(Limits, Drawings) {
    const auto block = [](int number, const std::string& content) {
        return tags("0|BLOCK|2|B" + std::to_string(number)) + content + tags("0|ENDBLK");
    };
    const auto insert = [](int number) { return tags("0|INSERT|2|B" + std::to_string(number)); };
    expectAnswer("plan.dxf", dxfFile(insert(0), block(0, insert(0))), 1, "contains itself");
    std::string tenfold = block(0, dxfLine({0.0, 0.0}, {1.0, 0.0}));
    for (int i = 1; i <= 20; ++i) {
        tenfold += block(i, repeated(insert(i - 1), 10));
    }
    expectAnswer("plan.dxf", dxfFile(insert(20), tenfold), 1, "more than 5 million lines");
    expectAnswer("plan.dxf", dxfFile(insert(0) + tags("70|30000|71|30000"), tenfold), 1, "more than 5 million lines");
    expectAnswer("plan.dxf", dxfFile(dxfRoom() + tags("0|LINE|8|Walls|10|nan|20|0|11|1e300|21|0")), 0, "no numbers");
}

TEST(Limits, BuildingModels) {
    const auto expectOf = [](const std::function<void(IfcText&)>& spoil, int status, const std::string& cause) {
        IfcText ifc;
        ifc.fourWalls({0.0, 2.5});
        spoil(ifc);
        expectAnswer("plan.ifc", ifc.file(), status, cause);
    };
    // The entity after the one given, so that it can name itself.
    const auto next = [](const std::string& reference) {
        return "#" + std::to_string(std::stoi(reference.substr(1)) + 1);
    };
    expectOf(
        [](IfcText& ifc) {
            ifc.product("IFCCOLUMN", "", ifc.add("IFCCSGSOLID(" + repeated("(", 1'000'000) + repeated(")", 1'000'001)));
        },
        0, "32 deep");
    expectOf(
        [&](IfcText& ifc) {
            const std::string axes = ifc.axes({});
            const std::string place = ifc.add("IFCLOCALPLACEMENT(" + next(axes) + "," + axes + ")");
            ifc.product("IFCCOLUMN", "", ifc.block({}, Vec3(1.0)), place);
        },
        0, "nested too deeply");
    expectOf(
        [&](IfcText& ifc) {
            const std::string self = next(ifc.point({}));
            ifc.product("IFCCOLUMN", "", ifc.add("IFCBOOLEANRESULT(.UNION.," + self + "," + self + ")"));
        },
        0, "nested too deeply");
    expectOf(
        [](IfcText& ifc) {
            std::string solid = ifc.block({}, Vec3(1.0));
            for (int i = 0; i < 50; ++i) {
                solid = ifc.add(QString("IFCBOOLEANRESULT(.UNION.,%1,%1)").arg(solid.c_str()).toStdString());
            }
            ifc.product("IFCCOLUMN", "", solid);
        },
        0, "million faces");
}

TEST(Limits, Homes) {
    const auto expectOf = [](const std::string& xml, int status, const std::string& cause) {
        expectAnswer("plan.sh3d", zipped({{"Home.xml", xml}}), status, cause);
    };
    expectOf(homeXml(repeated("<furnitureGroup>", 100'000) + repeated("</furnitureGroup>", 100'000)), 1, "deep");
    std::string entities = "<!ENTITY e0 'wall'>";
    for (int i = 1; i <= 12; ++i) {
        entities += "<!ENTITY e" + std::to_string(i) + " '" + repeated("&e" + std::to_string(i - 1) + ";", 10) + "'>";
    }
    expectOf("<!DOCTYPE home [" + entities + "]><home name='&e12;'/>", 1, "Home.xml");
    expectOf(homeXml(fourWallsXml() + "<wall id='x' xStart='NaN' yStart='0' xEnd='1e38' yEnd='0' thickness='10'/>"), 0,
             "for its xStart");
    expectOf(std::string((std::size_t{1} << 30U) + 1, ' '), 1, "more than 1 GiB");
}

}  // namespace
}  // namespace clearspan::test
