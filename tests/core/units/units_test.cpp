#include "tests/support/plans.h"

namespace clearspan::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

std::string refusal(const std::string& text, Unit unit = Unit::Centimetre) {
    return refusalOf([&] { parseLength(text, unit); });
}

TEST(ParseLength, MetricSpellings) {
    for (const char* text : {"515", "5.15 m", "5,15m", "5150MM", "5 150 mm", "5m 15cm", "500+15", " 515\n", "5m15",
                             "5\u202F150 mm", "5.15 Metres", "(1000 + 30) / 2", "2*2.575m", "6 m - 85", "5,150.0 mm",
                             "5.150,0 mm", "515,0", "5.15e2", "1030/2"}) {
        EXPECT_EQ(parseLength(text, Unit::Centimetre), 5.15) << text;
    }
    EXPECT_EQ(parseLength("2,135 m", Unit::Centimetre), 2.135);
    EXPECT_EQ(parseLength("0,125", Unit::Centimetre), 0.00125);
    EXPECT_EQ(parseLength("1,000,000 mm", Unit::Centimetre), 1000.0);
}

TEST(ParseLength, ImperialSpellings) {
    for (const char* text : {"3-7/8\"", "3 7/8″", "3⅞ in", "3.875 inches", "3 7/8''"}) {
        EXPECT_EQ(parseLength(text, Unit::Centimetre), 0.098425) << text;
    }
    for (const char* text : {"5' 3 1/4\"", "5ft 3.25in", "5′-3¼″", "5’3.25”", "5'3 1/4", "5 feet 3-1/4 in."}) {
        EXPECT_EQ(parseLength(text, Unit::Centimetre), 1.60655) << text;
    }
    EXPECT_EQ(parseLength("-10'5\"", Unit::Metre), -3.175);
    EXPECT_EQ(parseLength("3-7/8", Unit::Inch), 0.098425);
    EXPECT_EQ(parseLength("100-1/2", Unit::Centimetre), 0.995) << "in metric a dash subtracts";
    EXPECT_EQ(parseLength("5' - 1'", Unit::Inch), 1.2192);
}

TEST(ParseLength, AmbiguousTextIsRefusedWithBothReadings) {
    EXPECT_THAT(refusal("1,050 cm"), AllOf(HasSubstr("1050 cm"), HasSubstr("1.05 cm")));
    EXPECT_THAT(refusal("5.150", Unit::Millimetre), AllOf(HasSubstr("5150 mm"), HasSubstr("5.15 mm")));
    EXPECT_THAT(refusal("5' - 3\""), HasSubstr("subtract"));
    EXPECT_THAT(refusal("5m 5"), HasSubstr("unit"));
}

TEST(ParseLength, NonsenseIsRefusedWithItsCause) {
    EXPECT_THAT(refusal(""), HasSubstr("Type a length"));
    EXPECT_THAT(refusal("abc"), HasSubstr("abc"));
    EXPECT_THAT(refusal("1/0"), HasSubstr("zero"));
    EXPECT_THAT(refusal("1e999"), HasSubstr("range"));
    EXPECT_THAT(refusal("5 yd"), HasSubstr("not a unit"));
    EXPECT_THAT(refusal("2m*3m"), HasSubstr("area"));
    for (const std::string& text : {std::string("5 15"), std::string("5.1.5"), std::string("."), std::string("(5"),
                                    std::string("5+"), std::string(5000, '(')}) {
        EXPECT_NE(refusal(text), "") << text;
    }
}

TEST(FormatLength, Examples) {
    EXPECT_EQ(formatLength(5.15, {}), "515.0 cm");
    EXPECT_EQ(formatLength(-0.00001, {}), "0.0 cm");
    EXPECT_EQ(formatLength(1.60655, usualPrecision(Unit::Foot)), "5' 3 1/4\"");
    EXPECT_EQ(formatLength(0.30479, usualPrecision(Unit::Foot)), "1' 0\"");
    EXPECT_EQ(formatArea(54.075, {}), "54.08 m²");
}

TEST(FormatLength, EveryLabelParsesBackToItself) {
    Random random(2);
    for (int i = 0; i < 4000; ++i) {
        const auto unit = static_cast<Unit>(random.below(5));
        const DisplayUnits units{unit, static_cast<int>(random.between(0.0, finestPrecision(unit) + 1.0))};
        const double metres = random.between(-1.0, 1.0) * std::pow(10.0, random.between(-3.0, 3.0));
        const std::string label = formatLength(metres, units);
        ASSERT_EQ(formatLength(parseLength(label, units.unit), units), label);
        ASSERT_EQ(formatLength(parseLength(formatBareLength(metres, units), units.unit), units), label);
    }
}

TEST(Values, AnglesAndCountsAreReadAsTyped) {
    for (const char* text : {"22.5", "22,5°", "45/2", "20 + 2.5 deg"}) {
        EXPECT_EQ(parseValue(text, Quantity::Angle, Unit::Foot), 22.5) << text;
    }
    EXPECT_EQ(formatBareValue(22.5, Quantity::Angle, {}), "22.5°");
    EXPECT_EQ(parseValue("2*3", Quantity::Count, Unit::Centimetre), 6.0);
    EXPECT_NE(refusalOf([] { parseValue("2.5", Quantity::Count, Unit::Metre); }), "");
    EXPECT_NE(refusalOf([] { parseValue("30 cm", Quantity::Angle, Unit::Metre); }), "");
}

}  // namespace
}  // namespace clearspan::test
