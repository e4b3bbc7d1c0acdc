#include <charconv>
#include <set>

#include <QByteArray>
#include <nlohmann/json.hpp>

#include "core/derive/box_place.h"
#include "core/error.h"
#include "core/io/native.h"
#include "core/io/native_fields.h"

namespace clearspan {
namespace {

using Json = nlohmann::json;

/// Reads one JSON object, and says where in the file it is when a field is wrong.
class ObjectReader {
public:
    ObjectReader(const Json& object, std::string where, const Plan& plan)
        : m_object(object), m_where(std::move(where)), m_plan(plan) {
        if (!object.is_object()) {
            throw Error(m_where + " is not an object.");
        }
    }

    const Json* take(const char* key) {
        m_key = key;
        m_taken.insert(key);
        return m_object.contains(key) ? &m_object[key] : nullptr;
    }

    void required(const char* key, auto& value, auto... rule) {
        const Json* json = take(key);
        expect(json != nullptr, "is missing");
        decode(*json, value, rule...);
    }

    void optional(const char* key, auto& value, const auto& usual, auto... rule) {
        value = usual;
        if (const Json* json = take(key)) {
            decode(*json, value, rule...);
        }
    }

    template <class Part>
    void nested(const char* key, std::optional<Part>& part) {
        part.reset();
        if (const Json* json = take(key)) {
            ObjectReader inner(*json, m_where + "." + key, m_plan);
            native::fields(inner, part.emplace());
            inner.collectUnknown(m_unknownWithin);
        }
    }

    void expect(bool holds, const std::string& otherwise) const {
        if (!holds) {
            throw Error("In " + m_where + ", \"" + m_key + "\" " + otherwise + ".");
        }
    }

    void collectUnknown(std::set<std::string>& keys) const {
        keys.insert(m_unknownWithin.begin(), m_unknownWithin.end());
        for (const auto& item : m_object.items()) {
            if (!m_taken.contains(item.key())) {
                keys.insert(item.key());
            }
        }
    }

private:
    void decode(const Json& json, bool& value) const {
        expect(json.is_boolean(), "must be true or false");
        value = json.get<bool>();
    }

    void decode(const Json& json, std::string& value) const {
        expect(json.is_string(), "must be text");
        value = json.get<std::string>();
    }

    void decode(const Json& json, Blob& value) const {
        std::string text;
        decode(json, text);
        const auto decoded =
            QByteArray::fromBase64Encoding(QByteArray::fromStdString(text), QByteArray::AbortOnBase64DecodingErrors);
        expect(decoded.decodingStatus == QByteArray::Base64DecodingStatus::Ok, "must be in Base64");
        value = Blob(decoded.decoded.toStdString());
    }

    void decode(const Json& json, double& value, native::Range range) const {
        expect(json.is_number(), "must be a number");
        value = json.get<double>();
        if (value < range.least || value > range.most) {
            expect(false, "must be from " + Json(range.least).dump() + " to " + Json(range.most).dump() + ", not " +
                              json.dump());
        }
    }

    template <class Value>
    void decode(const Json& json, std::optional<Value>& value, native::Range range) const {
        decode(json, value.emplace(), range);
    }

    void decode(const Json& json, std::uint32_t& value, native::Range range) const {
        double number = 0.0;
        decode(json, number, range);
        expect(number == std::floor(number), "must be a whole number");
        value = static_cast<std::uint32_t>(number);
    }

    template <glm::length_t Size>
    void decode(const Json& json, glm::vec<Size, double>& value, native::Range range) const {
        expect(json.is_array() && json.size() == Size,
               Size == 2 ? "must be a list of 2 numbers" : "must be a list of 3 numbers");
        for (glm::length_t i = 0; i < Size; ++i) {
            decode(json[static_cast<std::size_t>(i)], value[i], range);
        }
    }

    void decode(const Json& json, std::optional<Colour>& value) const {
        std::string text;
        decode(json, text);
        const char* end = text.data() + text.size();
        expect(text.size() == 7 && text[0] == '#' && std::from_chars(&text[1], end, value.emplace().rgb, 16).ptr == end,
               "must be a colour such as \"#a0b0c0\"");
    }

    template <class Element>
    void decode(const Json& json, Id<Element>& id) const {
        decode(json, id.value, {1.0, 2e9});
        if (!m_plan.has(id)) {
            expect(false, "refers to " + json.dump() + ", but no element of that kind has that id");
        }
    }

    /// Boxes refer to each other both ways, so those references are checked once all have been read.
    void decode(const Json& json, BoxId& id) const { decode(json, id.value, {1.0, 2e9}); }

    template <class Enum>
    void decode(const Json& json, Enum& value, native::Names names) const {
        std::string text;
        decode(json, text);
        const auto found = std::ranges::find(names, text);
        if (found == names.end()) {
            expect(false, "must be one of " + Json(std::vector<std::string>(names.begin(), names.end())).dump());
        }
        value = static_cast<Enum>(found - names.begin());
    }

    const Json& m_object;
    std::string m_where;
    const Plan& m_plan;
    std::string m_key;
    std::set<std::string> m_taken;
    std::set<std::string> m_unknownWithin;
};

/// What is wrong with an element whose fields are each in range; null if nothing is.
const char* faultOf(const Plan& plan, const Wall& wall) {
    if (wall.start.joint == wall.finish.joint ||
        glm::distance(plan.pointOf(wall.start), plan.pointOf(wall.finish)) < 1e-6) {
        return "starts and finishes at the same point";
    }
    const auto onOtherLevel = [&](const WallEnd& end) {
        return std::ranges::any_of(plan.wallsAt(end.joint),
                                   [&](WallId other) { return plan[other].level != wall.level; });
    };
    if (onOtherLevel(wall.start) || onOtherLevel(wall.finish)) {
        return "shares a joint with a wall on another level";
    }
    return std::max(wall.start.height, wall.finish.height) > wall.base ? nullptr : "has no height above its base";
}

const char* faultOf(const Plan& /*plan*/, const Separator& separator) {
    return glm::distance(separator.from, separator.to) < 1e-6 ? "has no length" : nullptr;
}

const char* faultOf(const Plan& /*plan*/, const Measurement& measurement) {
    const std::optional<Vec2>& axis = measurement.locks.axis;
    return axis && std::abs(glm::length(*axis) - 1.0) > 1e-9 ? "has an axis whose length is not 1" : nullptr;
}

const char* faultOf(const Plan& /*plan*/, const auto& /*element*/) { return nullptr; }

std::string linkFaultOf(const Plan& plan, BoxId id) {
    const Box& box = plan[id];
    std::size_t depth = 1;
    for (BoxId outer = box.parent; outer; outer = plan[outer].parent) {
        if (!plan.has(outer) || plan[outer].level != box.level) {
            return "is a part of " + std::to_string(outer.value) + ", which is no box on its level";
        }
        if (++depth > kDeepestNesting) {
            return "is a part of itself, or nested more than " + std::to_string(kDeepestNesting) + " deep";
        }
    }
    if (!box.repeater) {
        return {};
    }
    if (!plan.has(box.repeater->item) || plan[box.repeater->item].parent != id) {
        return "has a template that is not one of its parts";
    }
    const RepeatStyle style = box.repeater->style;
    const Axis needed = style == RepeatStyle::Stairs ? Axis::Height : Axis::Width;
    return style == RepeatStyle::Row || box.repeater->axis == needed
               ? ""
               : "repeats along an axis that its style does not allow";
}

void checkBoxes(const Plan& plan) {
    const auto fail = [](BoxId id, const std::string& fault) {
        throw Error("The box with id " + std::to_string(id.value) + " " + fault + ".");
    };
    for (const auto& [id, box] : plan.all<Box>()) {
        if (const std::string fault = linkFaultOf(plan, id); !fault.empty()) {
            fail(id, fault);
        }
    }
    for (const auto& [id, box] : plan.all<Box>()) {
        if (box.repeater && rhythmOf(plan, id).count > kMostRepeats) {
            fail(id, "repeats more than " + std::to_string(kMostRepeats) + " times");
        }
        if (!box.parent && pieceCount(plan, id) > kMostPieces) {
            fail(id, "has more than " + std::to_string(std::lround(kMostPieces)) + " pieces");
        }
    }
}

Json parse(const std::string& text) {
    try {
        return Json::parse(text);
    } catch (const Json::exception& error) {
        // The library's message starts with an error code in brackets, and ends by quoting raw bytes.
        std::string cause = error.what();
        cause = cause.substr(cause.find(']') + 2);
        throw Error("It is not valid JSON: " + cause.substr(0, cause.find("; last read")) + ".");
    }
}

void readHeader(ObjectReader& root, Plan& plan, std::set<std::string>& unknown) {
    if (const Json* format = root.take("format"); format == nullptr || *format != "clearspan") {
        throw Error("It is JSON, but not a Clearspan plan.");
    }
    std::uint32_t version = 0;
    root.required("version", version, native::Range{1.0, 1e9});
    if (version > kFormatVersion) {
        throw Error("It has format version " + std::to_string(version) + ", and this Clearspan reads up to version " +
                    std::to_string(kFormatVersion) + ". Use a newer Clearspan.");
    }
    if (const Json* json = root.take("units")) {
        ObjectReader units(*json, "units", plan);
        std::string symbol;
        std::uint32_t precision = 0;
        units.required("unit", symbol);
        units.expect(unitFromSymbol(symbol).has_value(), "must be mm, cm, m, in or ft");
        units.required("precision", precision,
                       native::Range{0.0, 1.0 * finestPrecision(unitFromSymbol(symbol).value())});
        units.collectUnknown(unknown);
        plan.setUnits({unitFromSymbol(symbol).value(), static_cast<int>(precision)});
    }
}

}  // namespace

LoadedPlan readNative(const std::string& text) {
    const Json json = parse(text);
    LoadedPlan loaded{.native = true};
    Plan& plan = loaded.plan;
    std::set<std::string> unknown;
    std::set<std::uint32_t> ids;
    ObjectReader root(json, "the plan", plan);
    readHeader(root, plan, unknown);
    native::forEachList([&]<class Element>(const char* key, Element element) {
        const Json* list = root.take(key);
        root.expect(list == nullptr || list->is_array(), "must be a list");
        for (std::size_t i = 0; list != nullptr && i < list->size(); ++i) {
            const std::string where = key + ("[" + std::to_string(i) + "]");
            ObjectReader reader((*list)[i], where, plan);
            Id<Element> id;
            reader.required("id", id.value, native::Range{1.0, 2e9});
            reader.expect(ids.insert(id.value).second, "is used twice");
            native::fields(reader, element);
            reader.collectUnknown(unknown);
            if (const char* fault = faultOf(plan, element)) {
                throw Error(where + " " + fault + ".");
            }
            plan.put(id, element);
        }
    });
    if (plan.all<Level>().empty()) {
        throw Error("The plan has no levels.");
    }
    checkBoxes(plan);
    for (const auto& [id, opening] : plan.all<Opening>()) {
        if (!Interval{0.0, plan.centreLine(opening.wall).length()}.contains(
                opening.position, opening.width / 2.0 + plan[opening.wall].thickness)) {
            loaded.warnings.push_back("The " + nameOf(opening.kind) + " with id " + std::to_string(id.value) +
                                      " lies beyond the end of its wall.");
        }
    }
    root.collectUnknown(unknown);
    for (const std::string& key : unknown) {
        loaded.warnings.push_back("The field \"" + key + "\" is not known, and saving will leave it out.");
    }
    return loaded;
}

}  // namespace clearspan
