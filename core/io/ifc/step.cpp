#include "core/io/ifc/step.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include "core/base/error.h"
#include "core/base/phrase.h"
#include "core/io/ifc/step_text.h"

namespace clearspan::ifc {

namespace {

constexpr int kDeepestList = 32;
constexpr std::string_view kSpace = " \t\r\n";

void skipSpace(std::string_view& text) { text.remove_prefix(std::min(text.find_first_not_of(kSpace), text.size())); }

std::string_view takeUntil(std::string_view& text, std::string_view stops) {
    const std::string_view taken = text.substr(0, text.find_first_of(stops));
    text.remove_prefix(taken.size());
    return taken;
}

std::uint64_t takeId(std::string_view& text) {
    std::uint64_t id = 0;
    text.remove_prefix(
        static_cast<std::size_t>(std::from_chars(text.data() + 1, text.data() + text.size(), id).ptr - text.data()));
    return id;
}

char asCapital(char letter) { return letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter; }

}  // namespace

const std::vector<Value>& Value::items() const {
    if (m_kind != Kind::Reference) {
        return m_items;
    }
    const StepFile::Entity& entity = m_file->entity(m_id);
    if (!entity.parsed) {
        std::string_view rest = entity.attributes;
        entity.parsed = m_file->parse(rest, 0);
    }
    return entity.parsed->m_items;
}

const Value& Value::operator[](std::size_t index) const {
    static const Value kNone;
    const std::vector<Value>& all = items();
    return index < all.size() ? all[index] : kNone;
}

std::string_view Value::type() const {
    return m_kind == Kind::Reference ? m_file->entity(m_id).type : m_kind == Kind::Typed ? m_text : "";
}

double Value::number() const {
    if (m_kind != Kind::Number && m_kind != Kind::Typed) {
        throw Error(phrase("a number is missing"));
    }
    return m_kind == Kind::Typed ? (*this)[0].number() : m_number;
}

std::string Value::text() const {
    return m_kind == Kind::Typed ? (*this)[0].text() : m_kind == Kind::Text ? decodedStepText(m_text) : "";
}

std::string Value::label() const {
    std::string label = text();
    std::ranges::transform(label, label.begin(), asCapital);
    std::erase(label, ' ');
    return label;
}

std::string_view Value::word() const {
    return m_kind == Kind::Typed ? (*this)[0].word() : m_kind == Kind::Word ? m_text : "";
}

StepFile::StepFile(std::string text, const Report& report) : m_text(std::move(text)) {
    // Line breaks mean nothing, even within a name or a number.
    std::erase_if(m_text, [](char letter) { return letter == '\n' || letter == '\r'; });
    const std::string_view whole = m_text;
    if (std::ranges::search(whole.substr(0, 4096), std::string_view("ISO-10303-21"), {}, asCapital).empty()) {
        throw Error(phrase("It does not start with ISO-10303-21, as every IFC file does."));
    }
    // Comments and print controls are blanked and names put in capitals, so that nothing else has to know of them.
    std::size_t start = 0;
    for (std::size_t i = 0; i < m_text.size(); ++i) {
        char& letter = m_text[i];
        if (letter == '\'') {
            i += untilClosingApostrophe(whole.substr(i + 1)).size() + 1;
        } else if (letter == '\\' && (whole.substr(i).starts_with(R"(\N\)") || whole.substr(i).starts_with(R"(\F\)"))) {
            std::fill_n(&letter, 3, ' ');
        } else if (letter == '/' && m_text[i + 1] == '*') {
            const std::size_t end = std::min(m_text.find("*/", i + 2), m_text.size() - 2) + 2;
            std::fill_n(&letter, end - i, ' ');
        } else if (letter == ';') {
            addStatement(std::string_view(m_text).substr(start, i - start));
            start = i + 1;
            if (m_order.size() % 8192 == 0) {
                report.step(term("Reading"), i, m_text.size());
            }
        } else {
            letter = asCapital(letter);
        }
    }
}

void StepFile::addStatement(std::string_view statement) {
    skipSpace(statement);
    if (statement.starts_with("FILE_SCHEMA")) {
        takeUntil(statement, "(");
        m_schema = parse(statement, 0)[0][0].label();
    } else if (statement.starts_with("END-ISO-10303-21")) {
        m_isCut = false;
    } else if (statement.starts_with('#')) {
        const std::uint64_t id = takeId(statement);
        statement.remove_prefix(std::min(statement.find_first_not_of("= \t\r\n"), statement.size()));
        const std::string_view type = takeUntil(statement, "( \t\r\n");
        if (!m_entities.try_emplace(id, Entity{type, statement}).second) {
            throw Error(phrase("It defines #%1 twice.", id));
        }
        m_order.emplace_back(id, type);
    }
}

const StepFile::Entity& StepFile::entity(std::uint64_t id) const {
    const auto found = m_entities.find(id);
    if (found == m_entities.end()) {
        throw Error(phrase("something that is referred to is not in the file"));
    }
    return found->second;
}

Value StepFile::parse(std::string_view& rest, int depth) const {
    skipSpace(rest);
    if (rest.empty() || depth > kDeepestList) {
        throw Error(rest.empty() ? phrase("an entity is malformed")
                                 : phrase("an entity's lists are nested more than 32 deep"));
    }
    Value value;
    const char first = rest[0];
    if (first == '(') {
        value.m_kind = Value::Kind::List;
        for (rest.remove_prefix(1), skipSpace(rest); !rest.starts_with(')'); skipSpace(rest)) {
            rest.remove_prefix(rest.starts_with(',') ? 1 : 0);
            value.m_items.push_back(parse(rest, depth + 1));
        }
        rest.remove_prefix(1);
    } else if (first == '#') {
        value.m_kind = Value::Kind::Reference;
        value.m_id = takeId(rest);
        value.m_file = this;
    } else if (first == '\'' || first == '"') {
        rest.remove_prefix(1);
        value.m_kind = Value::Kind::Text;
        value.m_text = first == '"' ? rest.substr(0, rest.find('"')) : untilClosingApostrophe(rest);
        rest.remove_prefix(std::min(value.m_text.size() + 1, rest.size()));
    } else if (first >= 'A' && first <= 'Z') {
        const std::string_view name = takeUntil(rest, "( \t\r\n");
        value = parse(rest, depth + 1);
        value.m_kind = Value::Kind::Typed;
        value.m_text = name;
    } else if (const std::string_view token = takeUntil(rest, ",) \t\r\n");
               first == '.' && token.size() > 2 && token.ends_with('.')) {
        value.m_kind = Value::Kind::Word;
        value.m_text = token.substr(1, token.size() - 2);
    } else if (token != "$" && token != "*") {
        const char* end = token.data() + token.size();
        const auto [stop, fault] = std::from_chars(token.data() + (first == '+' ? 1 : 0), end, value.m_number);
        if (stop != end || fault != std::errc() || !std::isfinite(value.m_number)) {
            throw Error(phrase("a number is malformed"));
        }
        value.m_kind = Value::Kind::Number;
    }
    return value;
}

std::vector<Value> StepFile::all(const std::function<bool(std::string_view)>& accepts) const {
    std::vector<Value> found;
    for (const auto& [id, type] : m_order) {
        if (accepts(type)) {
            Value& reference = found.emplace_back();
            reference.m_kind = Value::Kind::Reference;
            reference.m_id = id;
            reference.m_file = this;
        }
    }
    return found;
}

std::vector<Value> StepFile::all(std::string_view type) const {
    return all([&](std::string_view each) { return each == type; });
}

}  // namespace clearspan::ifc
