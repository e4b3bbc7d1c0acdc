#include "core/units/units.h"
#include "tests/support/plans.h"

namespace clearspan::test {
namespace {

TEST(Prices, AreReadAsPeopleTypeThem) {
    for (const char* text : {"1250.5", "1250,50", "1,250.50", "1.250,50", "1 250,5 €", "£1250.50", "1'250.50"}) {
        EXPECT_DOUBLE_EQ(parsePrice(text), 1250.5) << text;
    }
    EXPECT_DOUBLE_EQ(parsePrice("0,125"), 0.125);
    EXPECT_DOUBLE_EQ(parsePrice("45,-"), 45.0);
}

TEST(Prices, AreRefusedIfTheyAreAmbiguousOrNoNumber) {
    EXPECT_THAT(refusalOf([] { parsePrice("1,250"); }), testing::HasSubstr("thousands or decimals"));
    for (const char* text : {"", "abc", "-5", "1.2.3", "12k", "1e3"}) {
        EXPECT_THAT(refusalOf([&] { parsePrice(text); }), testing::HasSubstr("not a price")) << text;
    }
}

}  // namespace
}  // namespace clearspan::test
