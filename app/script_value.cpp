#include "app/script_value.h"

#include "core/base/error.h"

#include <QJsonArray>
#include <QJsonObject>

namespace clearspan {
namespace {

constexpr double kLargest = 1e6;

bool isUsable(const QJsonValue& value) { return value.isDouble() && std::abs(value.toDouble()) <= kLargest; }

}  // namespace

void ScriptValue::require(bool holds, const std::string& expected) const {
    if (!holds) {
        throw Error("\"" + m_name + (m_value.isUndefined() ? "\" is missing; it must be " : "\" must be ") + expected +
                    ".");
    }
}

double ScriptValue::number() const {
    require(isUsable(m_value), m_value.isDouble() ? "within a million of zero" : "a finite number");
    return m_value.toDouble();
}

std::string ScriptValue::text() const {
    require(m_value.isString(), "a string");
    return m_value.toString().toStdString();
}

bool ScriptValue::flagOr(bool usual) const {
    require(m_value.isBool() || m_value.isUndefined(), "true or false");
    return m_value.toBool(usual);
}

std::vector<double> ScriptValue::numbers(qsizetype count, const std::string& form) const {
    const QJsonArray array = m_value.toArray();
    require(array.size() == count && std::ranges::all_of(array, isUsable),
            form + ", finite and within a million of zero");
    return mapped<double>(array, [](const QJsonValue& value) { return value.toDouble(); });
}

Vec2 ScriptValue::planPoint() const {
    const std::vector<double> values = numbers(2, "two numbers, [x, z]");
    return {values[0], values[1]};
}

Vec3 ScriptValue::point() const {
    const std::vector<double> values = numbers(3, "three numbers, [x, y, z]");
    return {values[0], values[1], values[2]};
}

Vec3 ScriptValue::direction() const {
    require(glm::length(point()) > kNoise, "longer than zero");
    return glm::normalize(point());
}

std::size_t ScriptValue::choice(const QStringList& choices) const {
    const qsizetype index = choices.indexOf(m_value.toString());
    require(index >= 0, "one of " + choices.join(", ").toStdString());
    return static_cast<std::size_t>(index);
}

const ScriptValue& ScriptValue::withKeys(const QStringList& keys) const {
    require(m_value.isObject(), "an object");
    for (const QString& key : m_value.toObject().keys()) {
        if (!keys.contains(key)) {
            throw Error("\"" + key.toStdString() + "\" is not known here. The keys are " +
                        keys.join(", ").toStdString() + ".");
        }
    }
    return *this;
}

std::uint32_t ScriptValue::whole(std::uint32_t least, std::uint32_t most) const {
    const double value = m_value.toDouble(-1.0);
    require(value == std::floor(value) && value >= least && value <= most,
            "a whole number from " + std::to_string(least) + " to " + std::to_string(most));
    return static_cast<std::uint32_t>(value);
}

std::vector<ScriptValue> ScriptValue::items() const {
    require(isList(), "a list");
    std::vector<ScriptValue> result;
    for (const QJsonValue item : m_value.toArray()) {
        result.emplace_back(item, m_name + "[" + std::to_string(result.size()) + "]");
    }
    return result;
}

Unit ScriptValue::unit() const { return static_cast<Unit>(choice({"mm", "cm", "m", "in", "ft"})); }

}  // namespace clearspan
