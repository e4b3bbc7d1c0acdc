// The tags, tables and objects of an AutoCAD 2007 DXF, round the entities that it is given.
#pragma once

#include <initializer_list>
#include <set>
#include <variant>
#include "core/geometry/bounds.h"
#include "core/sheets/paper.h"

namespace clearspan::dxf {

class Tags {
public:
    struct Tag {
        int code = 0;
        std::variant<int, double, std::string> value;
    };
    Tags& add(std::initializer_list<Tag> tags);
    Tags& append(const Tags& other);
    /// `code` is that of x.
    Tags& point(int code, Vec2 at) { return add({{code, at.x}, {code + 10, at.y}, {code + 20, 0.0}}); }
    const std::string& text() const { return m_text; }

private:
    std::string m_text;
};

struct LayerStyle {
    std::string_view name;
    /// An AutoCAD colour index.
    int colour = 7;
    /// In hundredths of a millimetre.
    int weight = 18;
    bool isDashed = false;

    bool operator<(const LayerStyle& other) const { return name < other.name; }
};

class File {
public:
    File(Unit unit, Scale scale) : m_unit(unit), m_scale(scale) {}

    /// Starts an entity, in the open block or else in model space. Its own tags follow.
    Tags& entity(const std::string& type, const LayerStyle& layer, const std::string& subclass);
    /// For a dimension's picture. Returns the block's name.
    std::string openBlock();
    void closeBlock();
    /// `extent` has the drawing's x and y. The lines of `record` are kept with the drawing and not shown.
    std::string finish(const Bounds& extent, const std::vector<std::string>& record);

private:
    std::string nextHandle();
    Tags header(const Bounds& extent) const;
    Tags tables(const Bounds& extent);
    /// The size of a millimetre of paper in the drawing's unit, before scaling.
    double millimetre() const { return 0.001 / metresPer(m_unit); }

    Unit m_unit;
    Scale m_scale;
    /// The handles below this are the tables', the objects' and the two spaces'.
    int m_handle = 0x30;
    std::set<LayerStyle> m_layers{{"0"}};
    Tags m_entities;
    Tags m_blocks;
    std::vector<std::string> m_blockRecords;
    bool m_inBlock = false;
};

/// Keeps the percent signs, carets and backslashes of a TEXT entity from being read as codes.
std::string asPlainText(const std::string& text);
/// Of a capital, as a share of a font's size.
inline constexpr double kCapHeight = 0.72;

}  // namespace clearspan::dxf
