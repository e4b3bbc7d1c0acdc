#include "tests/support/imported.h"

#include "core/io/native/native.h"

namespace clearspan::test {

void Imported::take(LoadedPlan loaded) {
    EXPECT_TRUE(readNative(writeNative(loaded.plan)).plan == loaded.plan);
    warnings = textsOf(loaded.notices);
    sketch.document.reset(std::move(loaded.plan));
}

std::map<std::string, double> Imported::areasByName() const {
    std::map<std::string, double> areas;
    for (const auto& [id, room] : sketch.building().rooms()) {
        areas[room.name] = std::round(room.clear.area() * 1e4) / 1e4;
    }
    return areas;
}

std::vector<Opening> Imported::openings(OpeningKind kind) const {
    std::vector<Opening> found;
    for (const auto& [id, opening] : plan().all<Opening>()) {
        if (opening.kind == kind) {
            found.push_back(opening);
        }
    }
    return found;
}

BoxId Imported::boxNamed(const std::string& name) const {
    for (const auto& [id, box] : plan().all<Box>()) {
        if (box.name == name) {
            return id;
        }
    }
    throw std::runtime_error("There is no box called " + name);
}

}  // namespace clearspan::test
