#include "core/io/dxf/dxf_file.h"

#include <QRegularExpression>
#include <QString>
#include "core/io/export/numbers.h"

namespace clearspan::dxf {
namespace {

constexpr const char* kModelSpace = "1A";
constexpr const char* kPaperSpace = "1B";
constexpr const char* kPlotStyle = "F";

/// A dimension variable: its name in the header, and its codes there and in a style.
struct Setting {
    const char* name;
    int styleCode;
    std::variant<int, double, std::string> value;
};

std::vector<Setting> dimensionSettings(Unit unit, Scale scale, double millimetre) {
    const bool imperial = isImperial(unit);
    return {{"$DIMSCALE", 40, scale.ratio},
            {"$DIMASZ", 41, millimetre},
            {"$DIMEXO", 42, millimetre},
            {"$DIMEXE", 44, 1.1 * millimetre},
            {"$DIMTXT", 140, 2.3 * kCapHeight * millimetre},
            {"$DIMTSZ", 142, 0.65 * millimetre},
            {"$DIMLFAC", 144, 1.0},
            {"$DIMGAP", 147, 0.6 * millimetre},
            {"$DIMTIH", 73, 0},
            {"$DIMTOH", 74, 0},
            {"$DIMTAD", 77, 1},
            {"$DIMZIN", 78, imperial ? 3 : 8},
            {"$DIMTOFL", 172, 1},
            {"$DIMDEC", 271, imperial ? 4 : 0},
            {"$DIMFRAC", 276, 2},
            {"$DIMLUNIT", 277, imperial ? 4 : 2},
            {"$DIMDSEP", 278, 46},
            {"$DIMTMOVE", 279, 2}};
}

Tags section(const char* name, const Tags& content) {
    return Tags().add({{0, "SECTION"}, {2, name}}).append(content).add({{0, "ENDSEC"}});
}

void addBlockStart(Tags& tags, const std::string& handle, const std::string& record, const std::string& name) {
    tags.add({{0, "BLOCK"},
              {5, handle},
              {330, record},
              {100, "AcDbEntity"},
              {8, "0"},
              {100, "AcDbBlockBegin"},
              {2, name},
              {70, name.starts_with("*D") ? 1 : 0}})
        .point(10, {})
        .add({{3, name}, {1, ""}});
}

void addBlockEnd(Tags& tags, const std::string& handle, const std::string& record) {
    tags.add({{0, "ENDBLK"}, {5, handle}, {330, record}, {100, "AcDbEntity"}, {8, "0"}, {100, "AcDbBlockEnd"}});
}

Tags objects(const std::vector<std::string>& record) {
    Tags tags;
    const auto dictionary = [&](const char* type, const char* handle, const char* owner) -> Tags& {
        return tags.add({{0, type}, {5, handle}, {330, owner}, {100, "AcDbDictionary"}, {281, 1}});
    };
    dictionary("DICTIONARY", "A", "0")
        .add({{3, "ACAD_GROUP"}, {350, "B"}, {3, "ACAD_LAYOUT"}, {350, "C"}, {3, "ACAD_PLOTSTYLENAME"}, {350, "E"}})
        .add({{3, "CLEARSPAN_PLAN"}, {350, "10"}});
    tags.add({{0, "XRECORD"}, {5, "10"}, {330, "A"}, {100, "AcDbXrecord"}, {280, 1}});
    for (const std::string& line : record) {
        tags.add({{1, line}});
    }
    dictionary("DICTIONARY", "B", "A");
    dictionary("DICTIONARY", "C", "A").add({{3, "Layout1"}, {350, "1D"}, {3, "Model"}, {350, "1C"}});
    dictionary("ACDBDICTIONARYWDFLT", "E", "A")
        .add({{3, "Normal"}, {350, kPlotStyle}, {100, "AcDbDictionaryWithDefault"}, {340, kPlotStyle}});
    tags.add({{0, "ACDBPLACEHOLDER"}, {5, kPlotStyle}, {330, "E"}});
    for (const bool isModel : {true, false}) {
        tags.add({{0, "LAYOUT"},
                  {5, isModel ? "1C" : "1D"},
                  {330, "C"},
                  {100, "AcDbPlotSettings"},
                  {1, ""},
                  {4, ""},
                  {6, ""},
                  {44, 420.0},
                  {45, 297.0},
                  {142, 1.0},
                  {143, 1.0},
                  {70, isModel ? 1024 : 0},
                  {72, 1},
                  {73, 0},
                  {74, 5},
                  {7, ""},
                  {75, 16},
                  {147, 1.0},
                  {100, "AcDbLayout"},
                  {1, isModel ? "Model" : "Layout1"},
                  {70, 1},
                  {71, isModel ? 0 : 1},
                  {10, 0.0},
                  {20, 0.0},
                  {11, 420.0},
                  {21, 297.0}})
            .point(12, {})
            .point(14, {})
            .point(15, {})
            .add({{146, 0.0}})
            .point(13, {})
            .point(16, {1.0, 0.0})
            .point(17, {0.0, 1.0})
            .add({{76, 1}, {330, isModel ? kModelSpace : kPaperSpace}});
    }
    return tags;
}

}  // namespace

Tags& Tags::add(std::initializer_list<Tag> tags) {
    for (const auto& [code, value] : tags) {
        std::string text = std::holds_alternative<int>(value)      ? std::to_string(std::get<int>(value))
                           : std::holds_alternative<double>(value) ? decimal(std::get<double>(value), 9)
                                                                   : std::get<std::string>(value);
        text += std::holds_alternative<double>(value) && text.ends_with('.') ? "0" : "";
        m_text += std::string(code < 10 ? 2 : code < 100 ? 1 : 0, ' ') + std::to_string(code) + "\n" + text + "\n";
    }
    return *this;
}

Tags& Tags::append(const Tags& other) {
    m_text += other.m_text;
    return *this;
}

std::string File::nextHandle() { return QString::number(m_handle++, 16).toUpper().toStdString(); }

Tags& File::entity(const std::string& type, const LayerStyle& layer, const std::string& subclass) {
    m_layers.insert(layer);
    return (m_inBlock ? m_blocks : m_entities)
        .add({{0, type},
              {5, nextHandle()},
              {330, m_inBlock ? m_blockRecords.back() : kModelSpace},
              {100, "AcDbEntity"},
              {8, std::string(layer.name)},
              {100, subclass}});
}

std::string File::openBlock() {
    m_blockRecords.push_back(nextHandle());
    m_inBlock = true;
    const std::string name = "*D" + std::to_string(m_blockRecords.size());
    addBlockStart(m_blocks, nextHandle(), m_blockRecords.back(), name);
    return name;
}

void File::closeBlock() {
    addBlockEnd(m_blocks, nextHandle(), m_blockRecords.back());
    m_inBlock = false;
}

Tags File::header(const Bounds& extent) const {
    const bool imperial = isImperial(m_unit);
    Tags tags;
    tags.add({{9, "$ACADVER"},
              {1, "AC1021"},
              {9, "$DWGCODEPAGE"},
              {3, "ANSI_1252"},
              {9, "$HANDSEED"},
              {5, QString::number(m_handle, 16).toUpper().toStdString()},
              {9, "$INSUNITS"},
              {70, imperial ? 1 : 4},
              {9, "$MEASUREMENT"},
              {70, imperial ? 0 : 1},
              {9, "$LUNITS"},
              {70, imperial ? 4 : 2},
              {9, "$LUPREC"},
              {70, imperial ? 4 : 1},
              {9, "$LTSCALE"},
              {40, m_scale.ratio},
              {9, "$DIMSTYLE"},
              {2, "Standard"}});
    tags.add({{9, "$EXTMIN"}}).point(10, extent.low).add({{9, "$EXTMAX"}}).point(10, extent.high);
    for (const auto& [name, styleCode, value] : dimensionSettings(m_unit, m_scale, millimetre())) {
        tags.add({{9, name}, {std::holds_alternative<int>(value) ? 70 : 40, value}});
    }
    return tags;
}

Tags File::tables(const Bounds& extent) {
    Tags tags;
    std::string type;
    int table = 0;
    const auto start = [&](const char* name, std::size_t count) {
        if (!type.empty()) {
            tags.add({{0, "ENDTAB"}});
        }
        type = name;
        tags.add({{0, "TABLE"},
                  {2, name},
                  {5, std::to_string(++table)},
                  {330, "0"},
                  {100, "AcDbSymbolTable"},
                  {70, static_cast<int>(count)}});
    };
    const auto record = [&](const std::string& subclass, std::string_view name,
                            const std::string& handle = {}) -> Tags& {
        return tags.add({{0, type},
                         {type == "DIMSTYLE" ? 105 : 5, handle.empty() ? nextHandle() : handle},
                         {330, std::to_string(table)},
                         {100, "AcDbSymbolTableRecord"},
                         {100, "AcDb" + subclass + "TableRecord"},
                         {2, std::string(name)}});
    };
    start("VPORT", 1);
    // The view's centre counts from its target. LibreCAD ignores the target and takes the centre for half of the view's
    // top right corner, so this pair shows the whole drawing both ways.
    const Vec2 view = Vec2(extent.size()) * 1.1;
    const Vec2 centre = (Vec2(extent.centre()) + view / 2.0) / 2.0;
    record("Viewport", "*Active")
        .add({{70, 0},
              {10, 0.0},
              {20, 0.0},
              {11, 1.0},
              {21, 1.0},
              {12, centre.x},
              {22, centre.y},
              {16, 0.0},
              {26, 0.0},
              {36, 1.0}})
        .point(17, Vec2(extent.centre()) - centre)
        .add({{40, view.y}, {41, view.x / view.y}, {42, 50.0}, {72, 1000}});
    start("LTYPE", 4);
    for (const char* name : {"ByBlock", "ByLayer", "Continuous"}) {
        record("Linetype", name).add({{70, 0}, {3, ""}, {72, 65}, {73, 0}, {40, 0.0}});
    }
    record("Linetype", "DASHED")
        .add({{70, 0},
              {3, "Dashed"},
              {72, 65},
              {73, 2},
              {40, 3.0 * millimetre()},
              {49, 2.0 * millimetre()},
              {74, 0},
              {49, -millimetre()},
              {74, 0}});
    start("LAYER", m_layers.size());
    for (const LayerStyle& layer : m_layers) {
        record("Layer", layer.name)
            .add({{70, 0},
                  {62, layer.colour},
                  {6, layer.isDashed ? "DASHED" : "Continuous"},
                  {370, layer.weight},
                  {390, kPlotStyle}});
    }
    start("STYLE", 1);
    record("TextStyle", "Standard")
        .add({{70, 0}, {40, 0.0}, {41, 1.0}, {50, 0.0}, {71, 0}, {42, 2.5}, {3, "arial.ttf"}, {4, ""}});
    start("VIEW", 0);
    start("UCS", 0);
    start("APPID", 1);
    record("RegApp", "ACAD").add({{70, 0}});
    start("DIMSTYLE", 1);
    tags.add({{100, "AcDbDimStyleTable"}});
    record("DimStyle", "Standard").add({{70, 0}});
    for (const auto& [name, styleCode, value] : dimensionSettings(m_unit, m_scale, millimetre())) {
        tags.add({{styleCode, value}});
    }
    start("BLOCK_RECORD", m_blockRecords.size() + 2);
    record("Block", "*Model_Space", kModelSpace).add({{340, "1C"}});
    record("Block", "*Paper_Space", kPaperSpace).add({{340, "1D"}});
    for (std::size_t i = 0; i < m_blockRecords.size(); ++i) {
        record("Block", "*D" + std::to_string(i + 1), m_blockRecords[i]);
    }
    return tags.add({{0, "ENDTAB"}});
}

std::string File::finish(const Bounds& extent, const std::vector<std::string>& record) {
    Tags spaces;
    for (const auto& [owner, name] : {std::pair(kModelSpace, "*Model_Space"), std::pair(kPaperSpace, "*Paper_Space")}) {
        addBlockStart(spaces, nextHandle(), owner, name);
        addBlockEnd(spaces, nextHandle(), owner);
    }
    // The header says which handle is next, so it is made last.
    const Tags allTables = tables(extent);
    return section("HEADER", header(extent))
        .append(section("CLASSES", {}))
        .append(section("TABLES", allTables))
        .append(section("BLOCKS", spaces.append(m_blocks)))
        .append(section("ENTITIES", m_entities))
        .append(section("OBJECTS", objects(record)))
        .add({{0, "EOF"}})
        .text();
}

std::string asPlainText(const std::string& text) {
    static const QRegularExpression kPercents("%(?=%)|(?<=%)%");
    static const QRegularExpression kEscape(R"(\\(?=[UM]\+))");
    return QString::fromStdString(text)
        .replace(kPercents, "%%%")
        .replace("^", "^ ")
        .replace(kEscape, R"(\U+005C)")
        .toStdString();
}

}  // namespace clearspan::dxf
