// What the DXF reference says of units, code pages, clips and multilines.
#include "core/io/dxf/dxf.h"
#include "core/query/tape.h"
#include "tests/support/drawings.h"
#include "tests/support/imported.h"

namespace clearspan::test {
namespace {

class DxfReference : public Imported {
protected:
    void load(const std::string& file) { take(importDrawing(dxf::readDrawing(file), {})); }

    static std::string textIn(const std::string& page, const std::string& bytes) {
        return dxf::readDrawing(dxfFile(tags("0|MTEXT|1|" + bytes), "", tags("9|$DWGCODEPAGE|3|" + page)))
            .texts.at(0)
            .caption.text;
    }

    /// An INSERT with these tags, whose dictionaries have handles that start with `id`.
    static std::string clippedInsert(const std::string& id, const std::string& own) {
        return tags("0|INSERT|102|{ACAD_XDICTIONARY|360|" + id + "1|102|}|" + own);
    }

    static std::string corners(const Polygon& points) {
        std::string text;
        for (const Vec2 point : points) {
            text += tagsOf(10, point);
        }
        return text;
    }

    static std::string filter(const std::string& id, const Polygon& boundary, const std::string& rest = "71|1") {
        return tags("0|DICTIONARY|5|" + id + "1|3|ACAD_FILTER|360|" + id + "2|0|DICTIONARY|5|" + id +
                    "2|3|SPATIAL|360|" + id + "3|0|SPATIAL_FILTER|5|" + id + "3|102|{ACAD_XDICTIONARY|360|" + id +
                    "4|102|}") +
               corners(boundary) + tags(rest);
    }

    /// The block B holds `content`, and the block Outer `nested`.
    static std::string withObjects(const std::string& entities, const std::string& content, const std::string& objects,
                                   const std::string& nested = "") {
        std::string file = dxfFile(
            entities, tags("0|BLOCK|2|B") + content + tags("0|ENDBLK|0|BLOCK|2|Outer") + nested + tags("0|ENDBLK"));
        return file.insert(file.size() - tags("0|EOF").size(),
                           tags("0|SECTION|2|OBJECTS") + objects + tags("0|ENDSEC"));
    }

    /// The x of each edge's ends, of a block that holds a line from x = 0 to 100.
    static std::vector<long> shownOfLine(const std::string& entities, const std::string& objects,
                                         const std::string& nested = "") {
        std::vector<long> ends;
        for (const dxf::Stroke& stroke :
             dxf::readDrawing(withObjects(entities, dxfLine({}, {100, 0}), objects, nested)).strokes) {
            for (const Strip& edge : stroke.edges) {
                ends.insert(ends.end(), {std::lround(edge.from.x), std::lround(edge.to.x)});
            }
        }
        return ends;
    }
};

TEST_F(DxfReference, EveryUnitOfTheHeaderIsRead) {
    const std::array metres{0.0254,
                            0.3048,
                            1609.344,
                            1e-3,
                            1e-2,
                            1.0,
                            1e3,
                            2.54e-8,
                            2.54e-5,
                            0.9144,
                            1e-10,
                            1e-9,
                            1e-6,
                            0.1,
                            10.0,
                            100.0,
                            1e9,
                            1.495978707e11,
                            9.4607304725808e15,
                            3.0856775814914e16,
                            0.3048006096,
                            0.0254000508,
                            0.9144018288,
                            1609.3472187};
    for (std::size_t i = 0; i < metres.size(); ++i) {
        load(dxfFile(dxfRoom(1.0 / metres.at(i)), "", tags("9|$INSUNITS|70|" + std::to_string(i + 1))));
        EXPECT_THAT(sketch.roomAreas(), testing::ElementsAre(testing::DoubleNear(12.0, 1e-5))) << i + 1;
    }
}

TEST_F(DxfReference, ASmallRoomIsInTheUnitOfItsHeader) {
    for (const auto& [number, metres] :
         {std::pair(1, 0.0254), {2, 0.3048}, {4, 1e-3}, {5, 1e-2}, {6, 1.0}, {14, 0.1}}) {
        for (const Vec2 size : {Vec2(1.8, 2.4), Vec2(0.9, 1.2)}) {
            load(dxfFile(dxfBox({}, size / metres) + dxfBox(Vec2(-0.07) / metres, (size + 0.07) / metres), "",
                         tags("9|$INSUNITS|70|" + std::to_string(number))));
            EXPECT_THAT(sketch.roomAreas(), testing::ElementsAre(testing::DoubleNear(size.x * size.y, 1e-5))) << number;
        }
    }
}

TEST_F(DxfReference, EveryCodePageIsRead) {
    const std::vector<std::array<std::string, 3>> samples{{"ANSI_874", "\xA1", "ก"},
                                                          {"ANSI_932", "\x95\x5C", "表"},
                                                          {"ANSI_936", "\xB3\xF8", "厨"},
                                                          {"ANSI_949", "\x81\x41", "갂"},
                                                          {"ANSI_950", "\xA4\xA4", "中"},
                                                          {"ANSI_1250", "\xA3", "Ł"},
                                                          {"ANSI_1251", "\xCA", "К"},
                                                          {"ANSI_1252", "\x80", "€"},
                                                          {"ANSI_1253", "\xD9", "Ω"},
                                                          {"ANSI_1254", "\xF0", "ğ"},
                                                          {"ANSI_1255", "\xE0", "א"},
                                                          {"ANSI_1256", "\xC7", "ا"},
                                                          {"ANSI_1257", "\xE0", "ą"},
                                                          {"ANSI_1258", "\xF5", "ơ"},
                                                          {"ansi_1361", "\xD0\x65\\P\x8A\x82", "한\n국"},
                                                          {"JOHAB", "\x88\x61", "가"},
                                                          {"KSC5601", "\xB0\xA1", "가"},
                                                          {"BIG5", "\xA4\xA4", "中"},
                                                          {"GB2312", "\xB3\xF8", "厨"},
                                                          {"DOS437", "\x81", "ü"},
                                                          {"DOS850", "\x9B", "ø"},
                                                          {"DOS852", "\x9D", "Ł"},
                                                          {"DOS855", "\xA0", "а"},
                                                          {"DOS857", "\xA7", "ğ"},
                                                          {"DOS860", "\x84", "ã"},
                                                          {"DOS861", "\x8C", "ð"},
                                                          {"DOS863", "\x84", "Â"},
                                                          {"DOS864", "\xB1", "١"},
                                                          {"DOS865", "\x9B", "ø"},
                                                          {"DOS866", "\x8A", "К"},
                                                          {"DOS869", "\xA4", "Α"},
                                                          {"DOS932", "\x82\xA0", "あ"},
                                                          {"MACINTOSH", "\x9F", "ü"},
                                                          {"MAC-ROMAN", "\x9F", "ü"},
                                                          {"ISO8859-1", "\xFC", "ü"},
                                                          {"ISO8859_2", "\xA3", "Ł"},
                                                          {"8859_5", "\xBA", "К"},
                                                          {"ISO8859-9", "\xF0", "ğ"},
                                                          {"UTF-8", "ü", "ü"},
                                                          {"ASCII", "a", "a"}};
    for (const auto& [page, bytes, text] : samples) {
        EXPECT_EQ(textIn(page, bytes), text) << page;
    }
    load(dxfFile(dxfRoom(), "", tags("9|$DWGCODEPAGE|3|ANSI_9999")));
    EXPECT_THAT(warnings, testing::Contains(testing::HasSubstr("ANSI_9999")));
}

TEST_F(DxfReference, MultibyteEscapesNameTheirOwnCodePage) {
    EXPECT_EQ(textIn("ANSI_1252", R"(\M+182A0\M+2A4A4\M+3B0A1\M+48861\M+5B3F8\m+5b7bf \M+100B1\U+00FC%%176)"),
              "あ中가가厨房 ｱü°");
}

TEST_F(DxfReference, LayersThatDifferInHalfALetterAreTwo) {
    const std::string lines = dxfLine({}, {1, 0}, "\x83\x41") + dxfLine({}, {1, 0}, "\x83\x61");
    const dxf::Drawing drawing = dxf::readDrawing(dxfFile(lines, "", tags("9|$DWGCODEPAGE|3|ANSI_932")));
    EXPECT_NE(drawing.strokes.at(0).layer, drawing.strokes.at(1).layer);
}

TEST_F(DxfReference, AClipHidesWallsAndText) {
    const std::string old =
        dxfBox({2000, 0}, {2100, 3000}) + dxfBox({6000, 0}, {6100, 3000}) + tags("0|TEXT|1|Old|10|900|20|900");
    load(withObjects(dxfRoom() + clippedInsert("A", "2|B"), old, filter("A", {{5000, -500}, {7000, 2000}})));
    EXPECT_THAT(areasByName(), testing::ElementsAre(std::pair("", 12.0)));
    EXPECT_NEAR(measure(plan(), sketch.building(), {6.05, 1.0, -9.0}, {6.05, 1.0, 0.0}, false).metres, 7.0, 1e-6);
}

TEST_F(DxfReference, AClipMayBeAPolygonTurnedNestedInvertedOrOff) {
    using testing::ElementsAre;
    const std::string plain = clippedInsert("A", "2|B");
    const Polygon box{{20, -5}, {60, 5}};
    EXPECT_THAT(shownOfLine(plain, filter("A", box)), ElementsAre(20, 60));
    EXPECT_THAT(shownOfLine(plain, filter("A", box, "71|0")), ElementsAre(0, 100));
    EXPECT_THAT(shownOfLine(plain, filter("A", {{0, 10}, {20, -10}, {40, 10}, {60, -10}, {80, 10}, {40, 20}})),
                ElementsAre(10, 30, 50, 70));
    EXPECT_THAT(shownOfLine(clippedInsert("A", "2|B|10|1000|41|2|42|2|50|180"), filter("A", box)),
                ElementsAre(960, 880));
    EXPECT_THAT(shownOfLine(clippedInsert("A", "2|B|70|3|44|50"), filter("A", box)), ElementsAre(20, 60, 50, 60));
    EXPECT_THAT(shownOfLine(clippedInsert("C", "2|Outer"), filter("A", box) + filter("C", {{0, -5}, {150, 5}}),
                            clippedInsert("A", "2|B|10|100")),
                ElementsAre(120, 150));

    // The insert stood at x = 500 when it was clipped, in axes that were turned by a quarter.
    const std::string matrices =
        "40|1|40|0|40|0|40|-500|40|0|40|1|40|0|40|0|40|0|40|0|40|1|40|0|"
        "40|0|40|1|40|0|40|0|40|-1|40|0|40|0|40|0|40|0|40|0|40|1|40|0";
    EXPECT_THAT(shownOfLine(plain, filter("A", {{-5, -560}, {5, -520}}, "71|1|72|1|40|9|" + matrices)),
                ElementsAre(20, 60));

    const Polygon frame{{-10, -10}, {90, -10}, {90, 10}, {-10, 10}};
    const auto inverting = [&](const Polygon& copy) {
        return tags("0|DICTIONARY|5|A4|3|ACAD_XREC_ROUNDTRIP|360|A5|0|XRECORD|5|A5|102|ACAD_INVERTEDCLIP_ROUNDTRIP") +
               corners(box) + tags("102|ACAD_INVERTEDCLIP_ROUNDTRIP_COMPARE") + corners(copy);
    };
    EXPECT_THAT(shownOfLine(plain, filter("A", frame) + inverting(frame)), ElementsAre(0, 20, 60, 100));
    EXPECT_THAT(shownOfLine(plain, filter("A", frame) + inverting(box)), ElementsAre(0, 90))
        << "changed since it was inverted";
}

TEST_F(DxfReference, AClipCutsAnArcWhereItCrosses) {
    const dxf::Drawing drawing = dxf::readDrawing(
        withObjects(clippedInsert("A", "2|B"), tags("0|ARC|40|50|50|0|51|180"), filter("A", {{-30, 0}, {40, 90}})));
    ASSERT_EQ(drawing.strokes.at(0).edges.size(), 1U);
    const Strip arc = drawing.strokes[0].edges[0];
    EXPECT_THAT(arc.from, isNear(Vec2(40.0, -30.0)));
    EXPECT_THAT(arc.to, isNear(Vec2(-30.0, -40.0)));
    EXPECT_THAT(arc.centreOfArc(), isNear(Vec2(0.0)));
}

TEST_F(DxfReference, TheCutsOfAMultilineAreGaps) {
    std::string multiline = tags("0|MLINE|8|Walls|71|3");
    for (const auto& [corner, mitre] :
         {std::pair(Vec2(), Vec2(-1, -1)), {{4000, 0}, {1, -1}}, {{4000, 3000}, {1, 1}}, {{0, 3000}, {-1, 1}}}) {
        const bool isCut = corner == Vec2();
        multiline += tagsOf(11, corner) + tagsOf(13, glm::normalize(mitre)) +
                     tags(isCut ? "74|6|41|0|41|0|41|500|41|1400|41|2500|41|3300" : "74|2|41|0|41|0") +
                     tags(isCut ? "74|6|41|282.842712474619|41|0|41|700|41|1600|41|2700|41|3500"
                                : "74|2|41|282.842712474619|41|0");
    }
    load(dxfFile(multiline));
    EXPECT_THAT(sketch.roomAreas(), testing::ElementsAre(testing::DoubleNear(12.0, 1e-6)));
    EXPECT_NEAR(sketch.span({1.0, 1.0, 0.1}, {1.0, 0.0, 0.0}), 0.9, 1e-6);
    EXPECT_NEAR(sketch.span({3.0, 1.0, 0.1}, {1.0, 0.0, 0.0}), 0.8, 1e-6);
}

}  // namespace
}  // namespace clearspan::test
