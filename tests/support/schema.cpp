#include "tests/support/schema.h"

#include <nlohmann/json.hpp>
#include "core/io/native/native.h"
#include "core/model/kinds.h"
#include "core/proposal/differences.h"

namespace clearspan::test {
namespace {

using Json = nlohmann::ordered_json;

Json listOf(const Json& item) { return {{"type", "array"}, {"items", item}}; }
Json base64() { return {{"type", "string"}, {"contentEncoding", "base64"}}; }

Json schemaOf(bool /*value*/) { return {{"type", "boolean"}}; }
Json schemaOf(const std::string& /*value*/) { return {{"type", "string"}}; }
Json schemaOf(const Blob& /*value*/) { return base64(); }
Json schemaOf(const std::optional<Colour>& /*value*/) { return {{"type", "string"}, {"pattern", "^#[0-9a-fA-F]{6}$"}}; }
Json schemaOf(std::uint32_t /*value*/, Range range) {
    return {{"type", "integer"}, {"minimum", std::lround(range.least)}, {"maximum", std::lround(range.most)}};
}
Json schemaOf(double /*value*/, Range range) {
    return {{"type", "number"}, {"minimum", range.least}, {"maximum", range.most}};
}

template <class Number>
Json schemaOf(const std::vector<Number>& /*value*/) {
    return base64();
}
template <class Element>
Json schemaOf(Id<Element> /*id*/) {
    return schemaOf(0U, {1.0, 2e9});
}
template <class Enum>
Json schemaOf(Enum /*value*/, Names names) {
    return {{"enum", std::vector<std::string>(names.begin(), names.end())}};
}
template <glm::length_t Size>
Json schemaOf(glm::vec<Size, double> /*value*/, Range range) {
    return {{"type", "array"}, {"items", schemaOf(0.0, range)}, {"minItems", Size}, {"maxItems", Size}};
}
template <class Value>
Json schemaOf(const std::optional<Value>& /*value*/, Range range) {
    return schemaOf(Value(), range);
}
Json schemaOf(const Shared<std::vector<Polygon>>& /*value*/, Range range) {
    return listOf(listOf(schemaOf(Vec2(), range)));
}

struct Describer {
    Json object{{"type", "object"}, {"additionalProperties", false}, {"required", Json::array()}};

    template <class Part>
    static Json of(Part part = {}) {
        Describer inner;
        part.fields(inner);
        return inner.object;
    }

    void required(const char* key, const auto& value, auto... rule) {
        object["required"].push_back(key);
        optional(key, value, value, rule...);
    }
    void optional(const char* key, const auto& value, const auto& /*usual*/, auto... rule) {
        object["properties"][key] = schemaOf(value, rule...);
    }
    template <class Part>
    void nested(const char* key, const std::optional<Part>& /*part*/) {
        object["properties"][key] = of<Part>();
    }
    template <class Part>
    void list(const char* key, const std::vector<Part>& /*parts*/) {
        object["properties"][key] = listOf(of<Part>());
    }
    template <class Part>
    void list(const char* key, const Shared<std::vector<Part>>& parts) {
        list(key, *parts);
    }
    void pooled(const char* key, const auto& /*entry*/) { required(key, 0U, Range{0.0, 2e9}); }
};

}  // namespace

std::string jsonSchema() {
    Json schema =
        Json::parse(R"({"$schema": "https://json-schema.org/draft/2020-12/schema", "title": "A Clearspan plan",
    "type": "object", "additionalProperties": false, "required": ["format", "version", "levels"],
    "properties": {"format": {"const": "clearspan"}, "version": {}, "units": {"type": "object",
      "required": ["unit", "precision"], "properties": {"unit": {"enum": ["mm", "cm", "m", "in", "ft"]},
      "precision": {"type": "integer", "minimum": 0}}}}})");
    Json& lists = schema["properties"];
    lists["version"] = schemaOf(0U, {1.0, kFormatVersion});
    lists["identity"] = schemaOf(std::string());
    lists["lastMarks"] = Describer::of<LastMarks>();
    StoredKinds::forEach([&]<class Element>() {
        const char* key = Element::kList;
        Element element;
        Describer describer;
        describer.required("id", Id<Element>());
        element.fields(describer);
        lists[key] = listOf(describer.object);
    });
    Json proposal = Json::parse(R"({"type": "object", "additionalProperties": false, "required": ["name"]})");
    proposal["properties"]["name"] = schemaOf(std::string());
    StoredKinds::forEach([&]<class Element>() {
        if constexpr (kIsProposed<Element>) {
            proposal["properties"][Element::kList] = {{"$ref", std::string("#/properties/") + Element::kList}};
        }
    });
    proposal["properties"]["removed"] = listOf(schemaOf(WallId()));
    lists["proposals"] = listOf(proposal);
    lists["pictures"] = listOf(base64());
    lists["models"] = listOf(listOf(Describer::of<ModelPart>()));
    return schema.dump(1) + "\n";
}

}  // namespace clearspan::test
