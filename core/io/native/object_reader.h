// Reads the fields of one object in a .clearspan file, and checks each.
#pragma once

#include <charconv>

#include <QByteArray>
#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>
#include "core/base/error.h"
#include "core/base/phrase.h"
#include "core/model/plan.h"

namespace clearspan::native {

using Json = nlohmann::json;

/// What has been read so far, for an element to refer to.
struct Known {
    const Plan& plan;
    std::vector<Blob> pictures;
    std::vector<Shared<ModelParts>> models;
};

/// Reads one JSON object, and says where in the file it is when a field is wrong.
class ObjectReader {
public:
    ObjectReader(const Json& object, std::string where, const Known& known)
        : m_object(object), m_where(std::move(where)), m_known(known) {
        if (!object.is_object()) {
            throw Error(phrase("%1 is not an object.", m_where));
        }
    }

    const Json* take(const char* key) {
        m_key = key;
        const auto found = m_object.find(key);
        return found != m_object.end() ? m_taken.emplace_back(&*found) : nullptr;
    }

    void required(const char* key, auto& value, auto... rule) {
        const Json* json = take(key);
        expect(json != nullptr, term("In %1, \"%2\" is missing."));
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
            read(*json, key, part.emplace());
        }
    }

    template <class Part>
    void list(const char* key, std::vector<Part>& parts) {
        parts = listOf<Part>(take(key), key);
    }
    template <class Part>
    void list(const char* key, Shared<std::vector<Part>>& parts) {
        parts = Shared(listOf<Part>(take(key), key));
    }

    void pooled(const char* key, Blob& picture) { picture = fromPool(key, m_known.pictures); }
    void pooled(const char* key, Shared<ModelParts>& model) { model = fromPool(key, m_known.models); }

    /// For the file's outermost object.
    void readPools(Known& known) {
        for (const Json& picture : entriesOf(take("pictures"))) {
            decode(picture, known.pictures.emplace_back());
        }
        for (const Json& json : entriesOf(take("models"))) {
            const ModelParts& model = *known.models.emplace_back(listOf<ModelPart>(&json, "models"));
            expect(!model.empty() && std::ranges::all_of(model, isSound),
                   term("In %1, \"%2\" has a model whose points and triangles do not agree."));
        }
    }

    /// In `otherwise`, %1 is where the object is and %2 is the key that was taken last.
    void expect(bool holds, Wording<2> otherwise) const {
        if (!holds) {
            throw Error(phrase(otherwise, m_where, m_key));
        }
    }

    void collectUnknown(std::set<std::string>& keys) const {
        keys.insert(m_unknownWithin.begin(), m_unknownWithin.end());
        for (const auto& item : m_object.items()) {
            if (std::ranges::find(m_taken, &item.value()) == m_taken.end()) {
                keys.insert(item.key());
            }
        }
    }

private:
    static bool isSound(const ModelPart& part) {
        const auto isInCube = [](glm::vec3 point) {
            return Bounds::around(Vec3(0.5), 0.501).overlaps(Bounds::around(point, 0.0));
        };
        return part.corners.size() % 3 == 0 &&
               (part.texturePoints.empty() || part.texturePoints.size() == part.points.size()) &&
               std::ranges::all_of(part.points, isInCube) &&
               std::ranges::all_of(part.corners, [&](std::uint32_t corner) { return corner < part.points.size(); });
    }

    const Json& entriesOf(const Json* json) const {
        static const Json kNone = Json::array();
        expect(json == nullptr || json->is_array(), term("In %1, \"%2\" must be a list."));
        return json != nullptr ? *json : kNone;
    }

    template <class Part>
    void read(const Json& json, const std::string& name, Part& part) {
        ObjectReader inner(json, m_where + "." + name, m_known);
        part.fields(inner);
        if constexpr (std::is_same_v<Part, Appearance>) {
            inner.expectMaterials(part);
        } else if constexpr (std::is_same_v<Part, OpeningModel>) {
            inner.expectMaterials(part.appearance);
        }
        inner.collectUnknown(m_unknownWithin);
    }

    void expectMaterials(const Appearance& appearance) {
        take("materials");
        expect(appearance.materials.size() == appearance.model->size(),
               term("In %1, \"%2\" must have one entry for each part of the model."));
    }

    template <class Part>
    std::vector<Part> listOf(const Json* json, const std::string& name) {
        std::vector<Part> parts;
        for (const Json& entry : entriesOf(json)) {
            const std::string where = name + "[" + std::to_string(parts.size()) + "]";
            read(entry, where, parts.emplace_back());
        }
        return parts;
    }

    template <class Entry>
    Entry fromPool(const char* key, const std::vector<Entry>& pool) {
        std::uint32_t index = 0;
        required(key, index, Range{0.0, 2e9});
        expect(index < pool.size(), term("In %1, \"%2\" refers to an entry that the file does not have."));
        return pool[index];
    }

    template <class Number>
    void decode(const Json& json, std::vector<Number>& numbers) const {
        Blob blob;
        decode(json, blob);
        expect(blob.bytes().size() % sizeof(Number) == 0, term("In %1, \"%2\" is cut short."));
        numbers.resize(blob.bytes().size() / sizeof(Number));
        std::ranges::copy(blob.bytes(), reinterpret_cast<char*>(numbers.data()));
    }

    void decode(const Json& json, Shared<std::vector<Polygon>>& value, Range range) const {
        std::vector<Polygon> strokes;
        for (const Json& points : entriesOf(&json)) {
            Polygon& stroke = strokes.emplace_back();
            for (const Json& point : entriesOf(&points)) {
                decode(point, stroke.emplace_back(), range);
            }
        }
        value = Shared(std::move(strokes));
    }

    void decode(const Json& json, std::optional<Colour>& value) const { decode(json, value.emplace()); }

    void decode(const Json& json, bool& value) const {
        expect(json.is_boolean(), term("In %1, \"%2\" must be true or false."));
        value = json.get<bool>();
    }

    void decode(const Json& json, std::string& value) const {
        expect(json.is_string(), term("In %1, \"%2\" must be text."));
        value = json.get<std::string>();
    }

    void decode(const Json& json, Blob& value) const {
        std::string text;
        decode(json, text);
        const auto decoded =
            QByteArray::fromBase64Encoding(QByteArray::fromStdString(text), QByteArray::AbortOnBase64DecodingErrors);
        expect(decoded.decodingStatus == QByteArray::Base64DecodingStatus::Ok,
               term("In %1, \"%2\" must be in Base64."));
        value = Blob(decoded.decoded.toStdString());
    }

    void decode(const Json& json, double& value, Range range) const {
        expect(json.is_number(), term("In %1, \"%2\" must be a number."));
        value = json.get<double>();
        if (value < range.least || value > range.most) {
            throw Error(phrase("In %1, \"%2\" must be from %3 to %4, not %5.", m_where, m_key, Json(range.least).dump(),
                               Json(range.most).dump(), json.dump()));
        }
    }

    template <class Value>
    void decode(const Json& json, std::optional<Value>& value, Range range) const {
        decode(json, value.emplace(), range);
    }

    void decode(const Json& json, std::uint32_t& value, Range range) const {
        double number = 0.0;
        decode(json, number, range);
        expect(number == std::floor(number), term("In %1, \"%2\" must be a whole number."));
        value = static_cast<std::uint32_t>(number);
    }

    template <glm::length_t Size>
    void decode(const Json& json, glm::vec<Size, double>& value, Range range) const {
        if (!json.is_array() || json.size() != Size) {
            throw Error(phrase("In %1, \"%2\" must be a list of %3 numbers.", m_where, m_key, Size));
        }
        for (glm::length_t i = 0; i < Size; ++i) {
            decode(json[static_cast<std::size_t>(i)], value[i], range);
        }
    }

    void decode(const Json& json, Colour& value) const {
        std::string text;
        decode(json, text);
        const char* end = text.data() + text.size();
        expect(text.size() == 7 && text[0] == '#' && std::from_chars(&text[1], end, value.rgb, 16).ptr == end,
               term(R"(In %1, "%2" must be a colour such as "#a0b0c0".)"));
    }

    template <class Element>
    void decode(const Json& json, Id<Element>& id) const {
        decode(json, id.value, {1.0, 2e9});
        if (!m_known.plan.has(id)) {
            throw Error(phrase("In %1, \"%2\" refers to %3, but no element of that kind has that id.", m_where, m_key,
                               json.dump()));
        }
    }

    /// Boxes refer to each other both ways, so those references are checked once all have been read.
    void decode(const Json& json, BoxId& id) const { decode(json, id.value, {1.0, 2e9}); }

    template <class Enum>
    void decode(const Json& json, Enum& value, Names names) const {
        std::string text;
        decode(json, text);
        const auto found = std::ranges::find(names, text);
        if (found == names.end()) {
            throw Error(phrase("In %1, \"%2\" must be one of %3.", m_where, m_key,
                               Json(std::vector<std::string>(names.begin(), names.end())).dump()));
        }
        value = static_cast<Enum>(found - names.begin());
    }

    const Json& m_object;
    std::string m_where;
    const Known& m_known;
    const char* m_key = "";
    std::vector<const Json*> m_taken;
    std::set<std::string> m_unknownWithin;
};

}  // namespace clearspan::native
