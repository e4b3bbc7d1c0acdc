#include "core/io/identity.h"

#include <QDataStream>
#include <QIODevice>
#include <QUuid>

namespace clearspan {
namespace {

/// What tells one building from another. It leaves out models and pictures, which take long to hash and add nothing.
/// A change to this list changes the IFC ids of every file that has no identity stored.
class Fingerprint {
public:
    explicit Fingerprint(const Plan& plan) {
        for (const auto& [id, level] : plan.all<Level>()) {
            add(level.name, level.elevation, level.height);
        }
        for (const auto& [id, wall] : plan.all<Wall>()) {
            add(plan.pointOf(wall.start), plan.pointOf(wall.finish), wall.thickness, wall.bulge, wall.start.height);
        }
        for (const auto& [id, opening] : plan.all<Opening>()) {
            add(opening.name, nameOf(opening.kind), opening.position, opening.width, opening.height, opening.sill);
        }
        for (const auto& [id, box] : plan.all<Box>()) {
            add(box.name, box.position, box.size, box.angle);
        }
        for (const auto& [id, separator] : plan.all<Separator>()) {
            add(separator.from, separator.to);
        }
        for (const auto& [id, tag] : plan.all<RoomTag>()) {
            if (!tag.name.empty()) {
                add(tag.name);
            }
        }
        for (const auto& [id, note] : plan.all<Note>()) {
            add(note.text);
        }
        for (const auto& [id, linework] : plan.all<Linework>()) {
            for (const std::vector<Vec2>& stroke : *linework.strokes) {
                std::ranges::for_each(stroke, [this](Vec2 point) { add(point); });
            }
        }
        for (const auto& [id, asset] : plan.all<Asset>()) {
            add(asset.name, static_cast<double>(asset.data.bytes().size()));
        }
    }

    const QByteArray& bytes() const { return m_bytes; }

private:
    void add(const auto&... values) { (put(values), ...); }
    /// To a micron, so that noise in the last digits makes no other plan.
    void put(double value) { m_stream << static_cast<qint64>(std::llround(value * 1e6)); }
    void put(Vec2 point) { add(point.x, point.y); }
    void put(Vec3 point) { add(point.x, point.y, point.z); }
    void put(const std::string& text) { m_stream << QByteArray::fromStdString(text); }

    QByteArray m_bytes;
    QDataStream m_stream{&m_bytes, QIODevice::WriteOnly};
};

}  // namespace

std::string newIdentity() { return QUuid::createUuid().toString(QUuid::WithoutBraces).toStdString(); }

std::string identityOf(const Plan& plan) {
    static const QUuid kPlans("b3f0c6d2-58a1-4e7c-8d34-1f6a9e2c7b50");
    return !plan.identity().empty()
               ? plan.identity()
               : QUuid::createUuidV5(kPlans, Fingerprint(plan).bytes()).toString(QUuid::WithoutBraces).toStdString();
}

}  // namespace clearspan
