#include <cstdio>

#include <QByteArray>
#include <nlohmann/json.hpp>

#include "core/io/native.h"
#include "core/io/native_fields.h"

namespace clearspan {
namespace {

using Json = nlohmann::ordered_json;

Json encode(bool value) { return value; }
Json encode(const std::string& value) { return value; }
Json encode(const Blob& value) { return QByteArrayView(value.bytes()).toByteArray().toBase64().toStdString(); }
Json encode(double value, native::Range /*range*/) { return value + 0.0; }
Json encode(std::uint32_t value, native::Range /*range*/) { return value; }
Json encode(Vec2 value, native::Range /*range*/) { return {value.x + 0.0, value.y + 0.0}; }
Json encode(Vec3 value, native::Range /*range*/) { return {value.x + 0.0, value.y + 0.0, value.z + 0.0}; }

template <class Value>
Json encode(const std::optional<Value>& value, native::Range range) {
    return encode(value.value(), range);
}

Json encode(const std::optional<Colour>& colour) {
    std::array<char, 8> text{};
    std::snprintf(text.data(), text.size(), "#%06x", colour.value().rgb & 0xFFFFFFU);
    return text.data();
}

template <class Element>
Json encode(Id<Element> id) {
    return id.value;
}

template <class Enum>
Json encode(Enum value, native::Names names) {
    return names[static_cast<std::size_t>(value)];
}

struct ElementWriter {
    Json object;

    void required(const char* key, const auto& value, auto... rule) { object[key] = encode(value, rule...); }

    void optional(const char* key, const auto& value, const auto& usual, auto... rule) {
        if (value != usual) {
            required(key, value, rule...);
        }
    }

    template <class Part>
    void nested(const char* key, std::optional<Part>& part) {
        if (part) {
            ElementWriter inner;
            native::fields(inner, *part);
            object[key] = inner.object;
        }
    }
};

std::string dump(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace); }

}  // namespace

std::string writeNative(const Plan& plan) {
    std::string text =
        "{\n  \"format\": \"clearspan\",\n  \"version\": " + std::to_string(kFormatVersion) +
        ",\n  \"units\": " + dump({{"unit", symbolOf(plan.units().unit)}, {"precision", plan.units().precision}});
    // One element to a line, in id order, so that a diff of two files shows what was edited.
    native::forEachList([&]<class Element>(const char* key, const Element&) {
        text += ",\n  \"" + std::string(key) + "\": [";
        const char* separator = "\n    ";
        for (const auto& [id, stored] : plan.all<Element>()) {
            Element element = stored;
            ElementWriter writer;
            writer.required("id", id);
            native::fields(writer, element);
            text += separator + dump(writer.object);
            separator = ",\n    ";
        }
        text += plan.all<Element>().empty() ? "]" : "\n  ]";
    });
    return text + "\n}\n";
}

}  // namespace clearspan
