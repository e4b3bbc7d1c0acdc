#include "core/io/sh3d/java_stream.h"

#include <QString>
#include <array>
#include <bit>
#include <charconv>
#include "core/base/error.h"
#include "core/base/phrase.h"

namespace clearspan::java {

namespace {

/// Joined walls nest, one level for each wall in a chain.
constexpr int kDeepest = 4000;
constexpr std::size_t kMostValues = 20'000'000;
constexpr std::uint64_t kFirstHandle = 0x7E0000;

enum class Tag : std::uint8_t {
    Null = 0x70,
    Reference,
    Class,
    Object,
    String,
    Array,
    ClassObject,
    Block,
    EndOfBlock,
    Reset,
    LongBlock,
    Exception,
    LongString,
    Proxy,
    Enum
};

struct Class {
    std::string name;
    bool writesMore = false;
    bool writesAll = false;
    std::vector<std::pair<char, std::string>> fields;  // type code and name
    const Class* base = nullptr;
};

template <class Number>
std::string shortest(Number number) {
    std::array<char, 32> text{};
    return {text.data(), std::to_chars(text.data(), text.data() + text.size(), number).ptr};
}

class Reader {
public:
    explicit Reader(std::string_view bytes) : m_rest(bytes) {}

    Graph read() {
        if (unsignedOf(4) != 0xACED0005) {
            throw Error(phrase("The entry Home is not a serialised home."));
        }
        m_graph.root = value();
        return std::move(m_graph);
    }

private:
    struct Handle {
        const Value* value;
        const Class* type;
    };

    static Error malformed() { return Error(phrase("The entry Home is damaged.")); }

    std::string_view take(std::uint64_t count) {
        m_isCut = m_isCut || count > m_rest.size();
        const std::string_view taken = m_isCut ? std::string_view() : m_rest.substr(0, count);
        m_rest.remove_prefix(taken.size());
        return taken;
    }

    std::uint64_t unsignedOf(std::size_t width) {
        std::uint64_t number = 0;
        for (const char byte : take(width)) {
            number = number << 8U | static_cast<std::uint8_t>(byte);
        }
        return number;
    }

    Tag tag() {
        const auto next = static_cast<Tag>(unsignedOf(1));
        return m_isCut ? Tag::Null : next;
    }

    /// Java encodes each UTF-16 unit by itself, which a UTF-8 decoder refuses.
    std::string text(std::size_t lengthWidth) {
        QString units;
        for (const char byte : take(unsignedOf(lengthWidth))) {
            const unsigned bits = static_cast<std::uint8_t>(byte);
            if ((bits & 0xC0U) == 0x80U && !units.isEmpty()) {
                units.back() =
                    QChar(static_cast<char16_t>(static_cast<unsigned>(units.back().unicode()) << 6U | (bits & 0x3FU)));
            } else {
                units += QChar(static_cast<char16_t>(bits & (bits < 0x80U ? 0x7FU : bits < 0xE0U ? 0x1FU : 0x0FU)));
            }
        }
        return units.toStdString();
    }

    Value& fresh(bool hasHandle) {
        if (m_graph.values.size() > kMostValues) {
            throw Error(phrase("The entry Home has more than 20 million values."));
        }
        Value& made = m_graph.values.emplace_back();
        if (hasHandle) {
            m_handles.push_back({&made, nullptr});
        }
        return made;
    }

    Handle referred() {
        const std::uint64_t index = unsignedOf(4) - kFirstHandle;
        if (!m_isCut && index >= m_handles.size()) {
            throw malformed();
        }
        return m_isCut ? Handle{} : m_handles[index];
    }

    const Value* field(char code) {
        if (code == 'L' || code == '[') {
            return value();
        }
        Value& made = fresh(false);
        switch (code) {
            case 'Z':
                made.text = unsignedOf(1) != 0 ? "true" : "false";
                break;
            case 'B':
                made.text = shortest(static_cast<std::int8_t>(unsignedOf(1)));
                break;
            case 'C':
            case 'S':
                made.text = shortest(static_cast<std::int16_t>(unsignedOf(2)));
                break;
            case 'I':
                made.text = shortest(static_cast<std::int32_t>(unsignedOf(4)));
                break;
            case 'J':
                made.text = shortest(static_cast<std::int64_t>(unsignedOf(8)));
                break;
            case 'F':
                made.text = shortest(std::bit_cast<float>(static_cast<std::uint32_t>(unsignedOf(4))));
                break;
            case 'D':
                made.text = shortest(std::bit_cast<double>(unsignedOf(8)));
                break;
            default:
                throw malformed();
        }
        return m_isCut ? nullptr : &made;
    }

    /// Raw bytes among them are passed over.
    void readAnnotation(std::vector<const Value*>& objects) {
        for (Tag next = tag(); next != Tag::EndOfBlock && !m_isCut; next = tag()) {
            if (next == Tag::Block || next == Tag::LongBlock) {
                take(unsignedOf(next == Tag::Block ? 1 : 4));
            } else {
                objects.push_back(valueAfter(next));
            }
        }
    }

    void descend() {
        if (++m_depth > kDeepest) {
            throw Error(phrase("The objects in the entry Home are nested more than 4,000 deep."));
        }
    }

    const Class* classAfter(Tag kind) {
        if (kind == Tag::Null || kind == Tag::Reference) {
            return kind == Tag::Null ? nullptr : referred().type;
        }
        if (kind != Tag::Class) {
            throw malformed();
        }
        descend();
        Class& made = m_classes.emplace_back(Class{text(2)});
        take(8);  // its version
        // Until it is whole it cannot be referred to, so that no class is its own base.
        const std::size_t handle = m_handles.size();
        m_handles.push_back({});
        const std::uint64_t flags = unsignedOf(1);
        made.writesMore = (flags & 1U) != 0;
        made.writesAll = (flags & 4U) != 0;
        for (std::uint64_t count = unsignedOf(2); count > 0 && !m_isCut; --count) {
            const auto code = static_cast<char>(unsignedOf(1));
            made.fields.emplace_back(code, text(2));
            if (code == 'L' || code == '[') {
                value();
            }
        }
        std::vector<const Value*> unused;
        readAnnotation(unused);
        made.base = classAfter(tag());
        m_handles[handle].type = &made;
        --m_depth;
        return &made;
    }

    void readFields(Value& object, const Class& type) {
        descend();
        if (type.base != nullptr && !type.writesAll) {
            readFields(object, *type.base);
        }
        for (const auto& [code, name] : type.fields) {
            // A class may repeat a field of its base under the same name; the later one is what it uses.
            if (const Value* content = m_isCut ? nullptr : field(code); content != nullptr || !m_isCut) {
                object.fields[name] = content;
            }
        }
        if (type.writesMore || type.writesAll) {
            readAnnotation(object.items);
        }
        --m_depth;
    }

    const Value* instance(Tag kind) {
        const Class* type = classAfter(tag());
        if (m_isCut) {
            return nullptr;
        }
        if (type == nullptr || type->name.size() < 2) {
            throw malformed();
        }
        Value& made = fresh(true);
        made.type = type->name.substr(type->name.rfind('.') + 1);
        descend();
        if (kind == Tag::Object) {
            readFields(made, *type);
        } else if (kind == Tag::Array) {
            for (std::uint64_t count = unsignedOf(4); count > 0 && !m_isCut; --count) {
                made.items.push_back(field(type->name[1]));
            }
        } else if (const Value* name = kind == Tag::Enum ? value() : nullptr) {
            made.text = name->text;
        }
        --m_depth;
        made.isWhole = !m_isCut;
        return &made;
    }

    const Value* value() { return valueAfter(tag()); }

    const Value* valueAfter(Tag kind) {
        switch (kind) {
            case Tag::Null:
                return nullptr;
            case Tag::Reference:
                return referred().value;
            case Tag::String:
            case Tag::LongString: {
                Value& made = fresh(true);
                made.text = text(kind == Tag::String ? 2 : 8);
                return m_isCut ? nullptr : &made;
            }
            case Tag::Object:
            case Tag::Array:
            case Tag::Enum:
            case Tag::ClassObject:
                return instance(kind);
            default:
                classAfter(kind);
                return nullptr;
        }
    }

    std::string_view m_rest;
    bool m_isCut = false;
    int m_depth = 0;
    Graph m_graph;
    std::deque<Class> m_classes;
    std::vector<Handle> m_handles;
};

}  // namespace

Graph readStream(std::string_view bytes) { return Reader(bytes).read(); }

}  // namespace clearspan::java
