#include "app/script_call.h"

#include <QJsonDocument>
#include "core/base/error.h"
#include "core/edit/consequences.h"
#include "core/query/walk.h"

namespace clearspan {

void Call::editing(const std::string& name, const std::function<void(Transaction&)>& change,
                   std::uint32_t subject) const {
    UndoStep transaction(host.document, name);
    change(transaction);
    transaction.commit();
    if (const std::string effects = describeAllSideEffects(transaction, subject); !effects.empty()) {
        host.warn(QString::fromStdString(effects));
    }
}

RoomId Call::roomAt(Vec3 point) const {
    const std::optional<RoomId> room = building().roomAt(levelAt(plan(), point.y - 0.5), onPlan(point));
    if (!room) {
        throw Error("There is no room at that point.");
    }
    return *room;
}

std::string toJson(const QJsonValue& value) {
    const QByteArray inArray = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
    return inArray.sliced(1, inArray.size() - 2).toStdString();
}

QJsonArray arrayOf(Vec3 point) { return {point.x, point.y, point.z}; }

}  // namespace clearspan
