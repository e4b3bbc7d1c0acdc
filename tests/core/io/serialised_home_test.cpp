#include <bit>
#include "core/io/sh3d/sh3d.h"
#include "tests/support/files.h"
#include "tests/support/imported.h"

namespace clearspan::test {
namespace {

using testing::Contains;
using testing::HasSubstr;

using Floats = std::map<std::string, float>;
using Objects = std::map<std::string, std::string>;

const std::string kNull = "p";

std::string bigEndian(std::size_t number, unsigned width) {
    std::string bytes;
    while (width-- > 0) {
        bytes += static_cast<char>(number >> (8 * width));
    }
    return bytes;
}

std::string sized(const std::string& text) { return bigEndian(text.size(), 2) + text; }
std::string javaString(const std::string& text) { return "t" + sized(text); }

/// `written` is what the class writes after its fields.
std::string object(const std::string& type, const Floats& floats, const Objects& objects = {},
                   const std::string& written = "") {
    std::string description = "sr" + sized("com.example." + type) + std::string(8, '\0') +
                              (written.empty() ? '\2' : '\3') + bigEndian(floats.size() + objects.size(), 2);
    std::string values;
    for (const auto& [name, value] : floats) {
        description += "F" + sized(name);
        values += bigEndian(std::bit_cast<std::uint32_t>(value), 4);
    }
    for (const auto& [name, value] : objects) {
        description += "L" + sized(name) + javaString("Ljava/lang/Object;");
        values += value;
    }
    return description + "x" + kNull + values + (written.empty() ? "" : written + "x");
}

std::string list(const std::string& items) { return object("ArrayList", {}, {}, "w\4" + bigEndian(10, 4) + items); }

std::string wall(float y, const std::string& next = kNull) {
    return object("Wall", {{"thickness", 10.2F}, {"xStart", 0}, {"xEnd", 400}, {"yStart", y}, {"yEnd", y}},
                  {{"height", object("Float", {{"value", 230}})}, {"rightSideColor", kNull}, {"wallAtEnd", next}});
}

std::string piece(const std::string& name) {
    return object("HomePieceOfFurniture", {{"x", 1}, {"y", 2}, {"width", 3}, {"depth", 4}, {"height", 5}},
                  {{"name", javaString(name)}});
}

std::string archive(const Objects& fields) {
    return zipped({{"Home", bigEndian(0xACED0005, 4) + object("Home", {{"wallHeight", 250}}, fields)}});
}

using SerialisedHome = Imported;

TEST_F(SerialisedHome, IsReadAsPlainData) {
    const std::string wrapped =
        object("Collections$UnmodifiableList", {}, {{"c", list(piece("Caf\xC3\xA9 \xED\xA0\xBD\xED\xBB\x8B"))}});
    take(importSweetHome(archive({{"furniture", list(piece("Old"))},
                                  {"furnitureWithGroups", wrapped},
                                  {"walls", list(wall(0) + wall(310.2F))}})));
    EXPECT_EQ(sketch.span({1.0, 2.2, 1.0}, {0.0, 0.0, 1.0}), 3.0);
    EXPECT_EQ(plan().all<Wall>().begin()->second.start.height, 2.3);
    ASSERT_EQ(plan().all<Box>().size(), 1U);
    EXPECT_EQ(plan().all<Box>().begin()->second.name, "Café 🛋");
}

TEST_F(SerialisedHome, NestingHasALimit) {
    const std::string link = object("Link", {}, {{"next", ""}});
    std::string chain;
    for (int i = 0; i < 5000; ++i) {
        chain += link;
    }
    EXPECT_THAT(refusalOf([&] { importSweetHome(archive({{"walls", chain + kNull}})); }), HasSubstr("nested"));
}

TEST_F(SerialisedHome, WhatACutOffFileGivesIsRightAndComesWithAWarning) {
    std::string walls;
    for (int i = 0; i < 60; ++i) {
        walls += wall(100.0F * static_cast<float>(i));
    }
    const std::string whole = archive({{"walls", list(walls)}});
    std::set<std::size_t> counts;
    for (std::size_t length = 1; length + 25 < whole.size(); length += 11) {
        if (refusalOf([&] { take(importSweetHome(whole.substr(0, length))); }).empty()) {
            ASSERT_THAT(warnings, Contains(HasSubstr("cut short"))) << length;
            counts.insert(plan().all<Wall>().size());
            for (const auto& [id, each] : plan().all<Wall>()) {
                ASSERT_EQ(each.start.height, 2.3) << length;
            }
        }
    }
    EXPECT_GT(counts.size(), 3U);
    EXPECT_TRUE(counts.contains(60));
}

}  // namespace
}  // namespace clearspan::test
