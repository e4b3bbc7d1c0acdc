// What the implementations of script calls share.
#pragma once

#include "app/script_api.h"
#include "app/script_value.h"
#include "core/tools/view.h"

#include <QJsonArray>

namespace clearspan {

struct Call {
    ScriptHost& host;
    const QJsonArray& arguments;

    ScriptValue argument(qsizetype index, const char* name) const { return {arguments.at(index), name}; }
    const Plan& plan() const { return host.document.plan(); }
    const Building& building() const { return host.document.building(); }

    LevelId levelOf(const ScriptValue& fields) const {
        return fields["level"].isGiven() ? levelNamed(plan(), fields["level"].text()) : groundLevel(plan());
    }

    /// Runs `add` as one undo step, and returns the id that it gives.
    template <class Add>
    std::string adding(const std::string& name, Add add) const {
        std::uint32_t id = 0;
        edit(host.document, name, [&](Transaction& transaction) { id = add(transaction).value; });
        return std::to_string(id);
    }
};

std::string toJson(const QJsonValue& value);
QJsonArray arrayOf(Vec3 point);

/// A call returns its result as JSON, or nothing for undefined.
using ScriptCalls = std::map<QString, std::string (*)(const Call&)>;

ScriptCalls boxCalls();
ScriptCalls dimensionCalls();

}  // namespace clearspan
