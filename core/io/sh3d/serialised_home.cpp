// Puts a serialised home in the words of Home.xml, whose attributes are mostly named after its fields.
#include <QString>
#include <QUrl>
#include <algorithm>
#include <map>
#include "core/base/error.h"
#include "core/base/phrase.h"
#include "core/io/sh3d/java_stream.h"
#include "core/io/sh3d/node.h"

namespace clearspan::sh3d {

namespace {

using java::Value;

constexpr std::size_t kMostNodes = 2'000'000;

/// The items of an array or a list, however that is wrapped.
std::vector<const Value*> itemsOf(const Value* list) {
    for (int depth = 0; list != nullptr && depth < 8; ++depth) {
        if (const Value* only = (*list)["element"]) {
            return {only};
        }
        const Value* inner = (*list)["c"] != nullptr ? (*list)["c"] : (*list)["a"];
        if (inner == nullptr) {
            std::vector<const Value*> items = list->items;
            std::erase_if(items, [](const Value* item) { return item == nullptr || !item->isWhole; });
            return items;
        }
        list = inner;
    }
    return {};
}

std::string kindOf(const Value& object) {
    static const std::map<std::string, std::string> kKinds{{"BackgroundImage", "backgroundImage"},
                                                           {"Baseboard", "baseboard"},
                                                           {"DimensionLine", "dimensionLine"},
                                                           {"Home", "home"},
                                                           {"HomeDoorOrWindow", "doorOrWindow"},
                                                           {"HomeFurnitureGroup", "furnitureGroup"},
                                                           {"HomeLight", "light"},
                                                           {"HomeMaterial", "material"},
                                                           {"HomePieceOfFurniture", "pieceOfFurniture"},
                                                           {"HomeShelfUnit", "shelfUnit"},
                                                           {"HomeTexture", "texture"},
                                                           {"Label", "label"},
                                                           {"Level", "level"},
                                                           {"Polyline", "polyline"},
                                                           {"Room", "room"},
                                                           {"Sash", "sash"},
                                                           {"Transformation", "transformation"},
                                                           {"Wall", "wall"}};
    const auto found = kKinds.find(object.type);
    // A plug-in may have a class of its own for furniture.
    return found != kKinds.end() ? found->second : object["model"] != nullptr ? "pieceOfFurniture" : "";
}

class NodeBuilder {
public:
    Node nodeOf(const Value& object, int depth) {
        if (depth > kDeepestGroup) {
            throw Error(phrase("%1: groups are nested too deeply.", "Home"));
        }
        if (++m_nodes > kMostNodes) {
            throw Error(phrase("It has more than %1 parts.", kMostNodes));
        }
        Node node{kindOf(object)};
        for (const auto& [name, value] : object.fields) {
            if (value != nullptr && value->isWhole) {
                addField(node, name, *value, depth);
            }
        }
        if (node.kind == "level") {
            node.attributes["id"] = idOf(object);
        }
        return node;
    }

private:
    std::string idOf(const Value& level) {
        return std::to_string(m_levels.try_emplace(&level, m_levels.size()).first->second);
    }

    void addField(Node& node, const std::string& name, const Value& value, int depth) {
        const Value& plain = value["value"] != nullptr ? *value["value"] : value;
        if (name == "level") {
            node.attributes[name] = idOf(value);
        } else if (name == "color" || name.ends_with("Color")) {
            node.attributes[name] =
                QString::number(static_cast<uint>(QString::fromStdString(plain.text).toInt()), 16).toStdString();
        } else if (plain.type.empty()) {
            node.attributes[name] = plain.text;
        } else if (const Value* url = value["url"]; url != nullptr && (*url)["file"] != nullptr) {
            const QString file = QString::fromStdString((*url)["file"]->text);
            node.attributes[name] = QUrl::fromPercentEncoding(file.section("!/", 1).toUtf8()).toStdString();
        } else if (name == "modelRotation" || name == "points") {
            addRows(node, name, value);
        } else if (name == "furniture"
                       ? node.kind != "home"
                       : name == "sashes" || name == "modelMaterials" || name == "modelTransformations") {
            for (const Value* item : itemsOf(&value)) {
                node.children.push_back(nodeOf(*item, depth + 1));
            }
        } else if (const std::string kind = kindOf(value);
                   kind == "texture" || kind == "baseboard" || kind == "backgroundImage") {
            node.children.push_back(nodeOf(value, depth + 1));
            node.children.back().attributes["attribute"] = name;
        }
    }

    static void addRows(Node& node, const std::string& name, const Value& rows) {
        for (const Value* row : itemsOf(&rows)) {
            const std::vector<const Value*> numbers = itemsOf(row);
            if (name == "points" && numbers.size() == 2) {
                node.children.push_back(
                    {.kind = "point", .attributes = {{"x", numbers[0]->text}, {"y", numbers[1]->text}}});
            } else {
                for (const Value* number : numbers) {
                    node.attributes[name] += number->text + " ";
                }
            }
        }
    }

    std::map<const Value*, std::size_t> m_levels;
    std::size_t m_nodes = 0;
};

/// Where the stream breaks off, lists are incomplete, and so is each wall of the chain that was being read.
std::vector<const Value*> salvagedLevelsAndWalls(const java::Graph& graph) {
    std::vector<const Value*> found;
    for (const Value& value : graph.values) {
        if ((value.type == "Level" && value.isWhole) ||
            (value.type == "Wall" && value.fields.contains("rightSideColor"))) {
            found.push_back(&value);
        }
    }
    return found;
}

}  // namespace

Node readSerialisedHome(std::string_view bytes, bool isCut) {
    const java::Graph graph = java::readStream(bytes);
    if (graph.root == nullptr || graph.root->type != "Home" || (!graph.root->isWhole && !isCut)) {
        throw Error(phrase("The entry Home is damaged or cut short."));
    }
    const Value& home = *graph.root;
    // Older lists are there for older programs: one has no groups, and the other no doors either.
    const char* furniture = "furniture";
    for (const char* newer : {"furnitureWithDoorsAndWindows", "furnitureWithGroups"}) {
        furniture = home[newer] != nullptr && home[newer]->isWhole ? newer : furniture;
    }
    std::vector<const Value*> parts = home.isWhole ? std::vector<const Value*>{} : salvagedLevelsAndWalls(graph);
    for (const std::string list : {"levels", "walls", furniture, "rooms", "polylines", "dimensionLines", "labels"}) {
        if (home.isWhole || (list != "levels" && list != "walls")) {
            append(parts, itemsOf(home[list.c_str()]));
        }
    }
    NodeBuilder builder;
    Node node = builder.nodeOf(home, 0);
    for (const Value* part : parts) {
        node.children.push_back(builder.nodeOf(*part, 1));
    }
    return node;
}

}  // namespace clearspan::sh3d
