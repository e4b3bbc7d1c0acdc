// Reads the text form of an IFC file (ISO 10303-21). Entities are parsed when they are first asked for.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>
#include "core/io/import/report.h"

namespace clearspan::ifc {

class StepFile;

/// An attribute of any kind. A reference behaves as the entity that it names, and throws an Error if there is none.
class Value {
public:
    /// False for an attribute that is left out.
    explicit operator bool() const { return m_kind != Kind::None; }
    /// An attribute of an entity or an item of a list, counted from zero; none if there are too few.
    const Value& operator[](std::size_t index) const;
    const std::vector<Value>& items() const;
    /// In capitals, for an entity or a typed value.
    std::string_view type() const;
    bool is(std::string_view name) const { return type() == name; }
    /// Zero unless it is a reference.
    std::uint64_t id() const { return m_id; }

    double number() const;
    double numberOr(double usual) const { return *this ? number() : usual; }
    std::string text() const;
    /// Text that names something for a program, such as a schema: in capitals and without spaces.
    std::string label() const;
    /// An enumeration's value without its dots; "T" and "F" for true and false.
    std::string_view word() const;

private:
    friend class StepFile;
    enum class Kind : std::uint8_t { None, Number, Text, Word, Reference, List, Typed };

    Kind m_kind = Kind::None;
    double m_number = 0.0;
    std::uint64_t m_id = 0;
    std::string_view m_text;
    std::vector<Value> m_items;
    const StepFile* m_file = nullptr;
};

class StepFile {
public:
    /// Throws an Error if the text is no such file.
    StepFile(std::string text, const Report& report);
    StepFile(const StepFile&) = delete;
    StepFile& operator=(const StepFile&) = delete;

    const std::string& schema() const { return m_schema; }
    bool isCut() const { return m_isCut; }
    /// References to the entities whose type is accepted, in the file's order.
    std::vector<Value> all(const std::function<bool(std::string_view type)>& accepts) const;
    std::vector<Value> all(std::string_view type) const;

private:
    friend class Value;
    struct Entity {
        std::string_view type;
        std::string_view attributes;
        mutable std::optional<Value> parsed;
    };

    void addStatement(std::string_view statement);
    const Entity& entity(std::uint64_t id) const;
    Value parse(std::string_view& rest, int depth) const;

    std::string m_text;
    std::string m_schema;
    bool m_isCut = true;
    std::unordered_map<std::uint64_t, Entity> m_entities;
    std::vector<std::pair<std::uint64_t, std::string_view>> m_order;
};

}  // namespace clearspan::ifc
