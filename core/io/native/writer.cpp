#include <cstdio>

#include <QByteArray>
#include <nlohmann/json.hpp>

#include <bit>
#include <functional>
#include "core/io/native/native.h"
#include "core/model/kinds.h"

namespace clearspan {
namespace {

using OrderedJson = nlohmann::ordered_json;

OrderedJson encode(bool value) { return value; }
OrderedJson encode(const std::string& value) { return value; }
// The arrays of a model are written as they lie in memory.
static_assert(std::endian::native == std::endian::little);

OrderedJson base64(const void* data, std::size_t size) {
    return QByteArray::fromRawData(static_cast<const char*>(data), static_cast<qsizetype>(size))
        .toBase64()
        .toStdString();
}
OrderedJson encode(const Blob& value) { return base64(value.bytes().data(), value.bytes().size()); }
template <class Number>
OrderedJson encode(const std::vector<Number>& numbers) {
    return base64(numbers.data(), numbers.size() * sizeof(Number));
}
OrderedJson encode(double value, Range /*range*/) { return value + 0.0; }
OrderedJson encode(std::uint32_t value, Range /*range*/) { return value; }
OrderedJson encode(Vec2 value, Range /*range*/) { return {value.x + 0.0, value.y + 0.0}; }
OrderedJson encode(Vec3 value, Range /*range*/) { return {value.x + 0.0, value.y + 0.0, value.z + 0.0}; }

OrderedJson encode(const Shared<std::vector<Polygon>>& strokes, Range range) {
    OrderedJson all = OrderedJson::array();
    for (const Polygon& stroke : *strokes) {
        OrderedJson& points = all.emplace_back(OrderedJson::array());
        for (const Vec2 point : stroke) {
            points.push_back(encode(point, range));
        }
    }
    return all;
}

template <class Value>
OrderedJson encode(const std::optional<Value>& value, Range range) {
    return encode(value.value(), range);
}

OrderedJson encode(const std::optional<Colour>& colour) {
    std::array<char, 8> text{};
    std::snprintf(text.data(), text.size(), "#%06x", colour.value().rgb & 0xFFFFFFU);
    return text.data();
}

template <class Element>
OrderedJson encode(Id<Element> id) {
    return id.value;
}

template <class Enum>
OrderedJson encode(Enum value, Names names) {
    return names[static_cast<std::size_t>(value)];
}

std::string dump(const OrderedJson& json) { return json.dump(-1, ' ', false, OrderedJson::error_handler_t::replace); }

/// The pictures, or the models, of a file. Equal ones are held once.
struct Pool {
    std::vector<std::string> entries;
    std::map<const void*, std::size_t> byAddress;

    std::size_t indexOf(const void* address, const std::function<OrderedJson()>& encoded) {
        if (!byAddress.contains(address)) {
            std::string entry = dump(encoded());
            byAddress[address] = static_cast<std::size_t>(std::ranges::find(entries, entry) - entries.begin());
            if (byAddress[address] == entries.size()) {
                entries.push_back(std::move(entry));
            }
        }
        return byAddress[address];
    }
};

struct ElementWriter {
    Pool& pictures;
    Pool& models;
    OrderedJson object;

    void required(const char* key, const auto& value, auto... rule) { object[key] = encode(value, rule...); }

    void optional(const char* key, const auto& value, const auto& usual, auto... rule) {
        if (value != usual) {
            required(key, value, rule...);
        }
    }

    template <class Part>
    void nested(const char* key, std::optional<Part>& part) {
        if (part) {
            object[key] = objectOf(*part);
        }
    }

    template <class Part>
    void list(const char* key, const std::vector<Part>& parts) {
        object[key] = listOf(parts);
    }
    template <class Part>
    void list(const char* key, const Shared<std::vector<Part>>& parts) {
        list(key, *parts);
    }

    void pooled(const char* key, const Blob& picture) {
        object[key] = pictures.indexOf(picture.bytes().data(), [&] { return encode(picture); });
    }
    void pooled(const char* key, const Shared<ModelParts>& model) {
        object[key] = models.indexOf(&*model, [&] { return listOf(*model); });
    }

    template <class Part>
    OrderedJson objectOf(Part part) {
        ElementWriter inner{pictures, models};
        part.fields(inner);
        return std::move(inner.object);
    }

    template <class Part>
    OrderedJson listOf(const std::vector<Part>& parts) {
        OrderedJson all = OrderedJson::array();
        for (const Part& part : parts) {
            all.push_back(objectOf(part));
        }
        return all;
    }
};

/// One entry to a line, so that a diff of two files shows what was edited.
void appendList(std::string& text, const std::string& key, const std::vector<std::string>& entries) {
    text += ",\n  \"" + key + "\": [";
    const char* separator = "\n    ";
    for (const std::string& entry : entries) {
        text.append(separator).append(entry);
        separator = ",\n    ";
    }
    text += entries.empty() ? "]" : "\n  ]";
}

template <class Element>
std::string entryOf(Id<Element> id, Element element, Pool& pictures, Pool& models) {
    ElementWriter writer{pictures, models};
    writer.required("id", id);
    element.fields(writer);
    return dump(writer.object);
}

/// Its name, the elements that it adds or changes, and the ids of those that it removes.
std::string entryOf(const Proposal& proposal, Pool& pictures, Pool& models) {
    std::string text = "{\"name\":" + dump(proposal.name);
    std::set<std::uint32_t> removed;
    StoredKinds::forEach([&]<class Element>() {
        std::vector<std::string> entries;
        for (const auto& [id, change] : proposal.differences.of<Element>()) {
            if (!change.after) {
                removed.insert(id.value);
            } else if (const std::string entry = entryOf(id, *change.after, pictures, models);
                       !change.before || entry != entryOf(id, *change.before, pictures, models)) {
                entries.push_back("\n        " + entry);
            }
        }
        if (!entries.empty()) {
            text += ",\n      \"" + std::string(Element::kList) + "\": [" + joined(entries, ",", std::identity()) + "]";
        }
    });
    return text + (removed.empty() ? "" : ",\n      \"removed\": " + dump(removed)) + "}";
}

}  // namespace

std::string writeNative(const Plan& plan) {
    std::string text =
        "{\n  \"format\": \"clearspan\",\n  \"version\": " + std::to_string(kFormatVersion) +
        ",\n  \"units\": " + dump({{"unit", symbolOf(plan.units().unit)}, {"precision", plan.units().precision}});
    Pool pictures;
    Pool models;
    if (!plan.identity().empty()) {
        text += ",\n  \"identity\": " + dump(plan.identity());
    }
    if (plan.lastMarks() != LastMarks{}) {
        text += ",\n  \"lastMarks\": " + dump(ElementWriter{pictures, models}.objectOf(plan.lastMarks()));
    }
    StoredKinds::forEach([&]<class Element>() {
        const char* key = Element::kList;
        std::vector<std::string> entries;
        for (const auto& [id, stored] : plan.all<Element>()) {
            entries.push_back(entryOf(id, stored, pictures, models));
        }
        appendList(text, key, entries);
    });
    if (!plan.proposals.empty()) {
        appendList(text, "proposals", mapped<std::string>(plan.proposals, [&](const Proposal& each) {
                       return entryOf(each, pictures, models);
                   }));
    }
    appendList(text, "pictures", pictures.entries);
    appendList(text, "models", models.entries);
    return text + "\n}\n";
}

}  // namespace clearspan
