// One argument of a script call, or a field of one, checked as it is read.
#pragma once

#include "core/geometry/vec.h"

#include <QJsonValue>
#include "core/units/units.h"

namespace clearspan {

/// Every getter throws an Error that names the value and says what it should have been.
class ScriptValue {
public:
    ScriptValue(QJsonValue value, std::string name) : m_value(std::move(value)), m_name(std::move(name)) {}

    bool isGiven() const { return !m_value.isUndefined() && !m_value.isNull(); }

    double number() const;
    double numberOr(double usual) const { return m_value.isUndefined() ? usual : number(); }
    std::uint32_t whole(std::uint32_t least, std::uint32_t most) const;
    std::uint32_t id() const { return whole(1, 2'000'000'000); }
    bool isList() const { return m_value.isArray(); }
    std::vector<ScriptValue> items() const;
    const QJsonValue& json() const { return m_value; }
    std::string text() const;
    std::string textOr(const std::string& usual) const { return m_value.isUndefined() ? usual : text(); }
    bool flagOr(bool usual) const;
    Vec2 planPoint() const;
    Vec3 point() const;
    /// Normalised.
    Vec3 direction() const;
    /// The index of the text among `choices`.
    std::size_t choice(const QStringList& choices) const;
    Unit unit() const;

    /// Requires an object with no other keys than these, so that a misspelt one is not ignored.
    const ScriptValue& withKeys(const QStringList& keys) const;
    ScriptValue operator[](const char* key) const { return {m_value[QLatin1String(key)], key}; }

private:
    void require(bool holds, const std::string& expected) const;
    std::vector<double> numbers(qsizetype count, const std::string& form) const;

    QJsonValue m_value;
    std::string m_name;
};

}  // namespace clearspan
