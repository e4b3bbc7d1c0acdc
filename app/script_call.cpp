#include "app/script_call.h"

#include <QJsonDocument>

namespace clearspan {

std::string toJson(const QJsonValue& value) {
    const QByteArray inArray = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
    return inArray.sliced(1, inArray.size() - 2).toStdString();
}

QJsonArray arrayOf(Vec3 point) { return {point.x, point.y, point.z}; }

}  // namespace clearspan
