#include "core/error.h"
#include "core/io/sh3d_home.h"

#include <QXmlStreamReader>

namespace clearspan::sh3d {
namespace {

constexpr int kDeepestGroup = 100;

class HomeReader {
public:
    explicit HomeReader(const std::string& xml) : m_xml(QByteArray::fromStdString(xml)) {}

    Home read() {
        if (m_xml.readNextStartElement()) {
            if (m_xml.name() != u"home") {
                throw Error("Home.xml does not describe a home.");
            }
            m_home.wallHeight = length("wallHeight", 2.5);
            while (m_xml.readNextStartElement()) {
                readChild();
            }
        }
        if (m_xml.hasError()) {
            throw faultHere(m_xml.errorString().toStdString());
        }
        return std::move(m_home);
    }

private:
    Error faultHere(const std::string& cause) const {
        return Error("Home.xml, line " + std::to_string(m_xml.lineNumber()) + ": " + cause);
    }
    std::string elementName() const { return m_xml.name().toString().toStdString(); }
    bool has(const char* name) const { return m_xml.attributes().hasAttribute(QLatin1String(name)); }
    std::string text(const char* name) const {
        return m_xml.attributes().value(QLatin1String(name)).toString().toStdString();
    }
    bool flag(const char* name, bool usual) const { return has(name) ? text(name) == "true" : usual; }

    double number(const char* name, std::optional<double> usual = {}, double largest = 1e6) const {
        if (!has(name) && usual) {
            return *usual;
        }
        bool isNumber = false;
        const double value = m_xml.attributes().value(QLatin1String(name)).toDouble(&isNumber);
        if (!isNumber || !(std::abs(value) <= largest)) {
            throw faultHere("the " + elementName() + " has " + (has(name) ? "\"" + text(name) + "\" for its " : "no ") +
                            name + ".");
        }
        return value;
    }

    double length(const char* name, std::optional<double> usual = {}) const {
        return !has(name) && usual ? *usual : withoutNoise(number(name) / 100.0);
    }

    Vec2 point(const char* x, const char* y) const {
        return withoutNoise(Vec2(number(x, {}, 1e8), number(y, {}, 1e8)) / 100.0);
    }

    std::optional<Colour> colour(const char* name) const {
        bool isColour = false;
        const std::uint32_t argb = m_xml.attributes().value(QLatin1String(name)).toUInt(&isColour, 16);
        return isColour ? std::optional(Colour{argb & 0xFFFFFFU}) : std::nullopt;
    }

    void readChild() {
        const std::string name = elementName();
        if (name == "level") {
            m_home.levels.push_back({text("id"),
                                     {text("name"), length("elevation"), length("height"), length("floorThickness")},
                                     number("elevationIndex", 0.0)});
            skipChildren();
        } else if (name == "wall") {
            const double height = length("height", m_home.wallHeight);
            m_home.walls.push_back({text("level"), point("xStart", "yStart"), point("xEnd", "yEnd"),
                                    length("thickness"), height, length("heightAtEnd", height),
                                    number("arcExtent", 0.0, 6.24), colour("leftSideColor"), colour("rightSideColor")});
            skipChildren();
        } else if (name == "room") {
            readRoom();
        } else if (!readFurniture(text("level"), true, 0)) {
            skip();
        }
    }

    void skip() {
        ++m_home.unread[elementName()];
        m_xml.skipCurrentElement();
    }

    void skipChildren() {
        while (m_xml.readNextStartElement()) {
            skip();
        }
    }

    void readRoom() {
        HomeRoom room{text("level"),
                      text("name"),
                      {},
                      colour("floorColor"),
                      flag("floorVisible", true),
                      flag("ceilingVisible", true)};
        while (m_xml.readNextStartElement()) {
            if (m_xml.name() == u"point") {
                room.outline.push_back(point("x", "y"));
            }
            skip();
        }
        m_home.rooms.push_back(std::move(room));
    }

    /// False if the current element is not furniture.
    bool readFurniture(const std::string& level, bool groupVisible, int depth) {
        const std::string name = elementName();
        const bool visible = groupVisible && flag("visible", true);
        if (name == "furnitureGroup") {
            if (depth > kDeepestGroup) {
                throw faultHere("groups are nested too deeply.");
            }
            while (m_xml.readNextStartElement()) {
                if (!readFurniture(level, visible, depth + 1)) {
                    skip();
                }
            }
        } else if (name == "pieceOfFurniture" || name == "doorOrWindow" || name == "light" || name == "shelfUnit") {
            readPiece(level, visible);
        } else {
            return false;
        }
        return true;
    }

    void readPiece(const std::string& level, bool visible) {
        HomePiece piece{level, text("name"), text("catalogId"), point("x", "y"), length("elevation", 0.0)};
        piece.size = {length("widthInPlan", length("width")), length("heightInPlan", length("height")),
                      length("depthInPlan", length("depth"))};
        piece.angle = number("angle", 0.0);
        piece.colour = colour("color");
        piece.visible = visible;
        piece.mirrored = flag("modelMirrored", false);
        piece.tilted = number("pitch", 0.0) != 0.0 || number("roll", 0.0) != 0.0;
        piece.isStaircase = has("staircaseCutOutShape");
        piece.isDoorOrWindow = m_xml.name() == u"doorOrWindow" || flag("doorOrWindow", false);
        piece.cutsRectangle = !has("cutOutShape") || text("cutOutShape") == "M0,0 v1 h1 v-1 z";
        piece.wallPart = {number("wallLeft", 0.0, 10.0),     number("wallWidth", 1.0, 10.0),
                          number("wallTop", 0.0, 10.0),      number("wallHeight", 1.0, 10.0),
                          number("wallDistance", 0.0, 10.0), number("wallThickness", 1.0, 10.0)};
        while (m_xml.readNextStartElement()) {
            if (m_xml.name() == u"sash" && !piece.hinge) {
                piece.hinge = number("xAxis");
                piece.opensToFront = std::sin(number("endAngle")) <= 0.0;
            }
            skip();
        }
        m_home.pieces.push_back(std::move(piece));
    }

    QXmlStreamReader m_xml;
    Home m_home;
};

}  // namespace

Home readHomeXml(const std::string& xml) { return HomeReader(xml).read(); }

}  // namespace clearspan::sh3d
