#include "core/io/dxf/room_names.h"

#include <QRegularExpression>
#include <QString>
#include <QStringList>
#include <algorithm>
#include <map>
#include "core/io/dxf/words.h"

namespace clearspan::dxf {

namespace {

constexpr std::size_t kLongestName = 40;
constexpr qsizetype kMostNames = 4;

/// Without the lines that give sizes, areas or the way up a stair. Empty if no word is left.
std::string nameIn(const std::string& text) {
    static const QRegularExpression kWord(R"(\p{L}[.]?\p{L}|\p{Han})");
    static const QRegularExpression kSize(
        R"(\d ?(['"%²]|[xX×] ?\d|(sq|[cm]?m2?|sf)\b)|^\d{3,}|[=:]|^\s*(up|dn|down)\s*$)",
        QRegularExpression::CaseInsensitiveOption);
    QStringList lines = QString::fromStdString(text).split('\n');
    lines.removeIf([](const QString& line) { return line.contains(kSize); });
    const QString name = lines.join(' ').simplified();
    return name.contains(kWord) ? name.toStdString() : "";
}

/// Joins labels that are written one under another.
std::vector<Caption> stacked(std::vector<Caption> labels) {
    std::ranges::stable_sort(labels, {}, [](const Caption& label) { return label.point.y; });
    std::vector<Caption> joined;
    for (const Caption& label : labels) {
        const auto above = std::ranges::find_if(joined, [&](const Caption& other) {
            const Vec2 apart = (label.point - other.point) / label.height;
            return std::abs(other.height / label.height - 1.0) < 0.05 && Interval{0.9, 3.2}.contains(apart.y) &&
                   std::abs(apart.x) < 4.0;
        });
        if (above != joined.end()) {
            *above = {label.point, above->text + " " + label.text, label.height};
        } else {
            joined.push_back(label);
        }
    }
    std::erase_if(joined, [](const Caption& label) { return label.text.size() > kLongestName; });
    return joined;
}

}  // namespace

void nameRooms(Plan& plan, const Building& building, LevelId level, const Extract& extract, bool isOwnExport) {
    for (const Caption& name : extract.roomNames) {
        const std::optional<RoomId> id = building.roomAt(level, name.point);
        // An export writes "Void" in a void that has no name.
        if (id && (building[*id].hasFloor || building[*id].title() != name.text)) {
            plan.add(RoomTag{.level = level, .point = name.point, .name = name.text});
        }
    }
    std::map<RoomId, std::vector<Caption>> byRoom;
    for (const Caption& label : extract.roomNames.empty() && !isOwnExport ? extract.labels : std::vector<Caption>{}) {
        const std::string name = nameIn(label.text);
        if (const std::optional<RoomId> room = name.empty() ? std::nullopt : building.roomAt(level, label.point)) {
            byRoom[*room].push_back({label.point, name, label.height});
        }
    }
    for (const auto& [room, inRoom] : byRoom) {
        std::vector<Caption> names = stacked(inRoom);
        std::ranges::stable_sort(names, std::greater<>(), &Caption::height);
        QStringList known;
        for (const Caption& name : names) {
            if (namesARoom(name.text)) {
                known << QString::fromStdString(name.text);
            }
        }
        known.removeDuplicates();
        if (!names.empty()) {
            plan.add(RoomTag{.level = level,
                             .point = building[room].middle,
                             .name = known.empty() ? names[0].text
                                                   : (known.mid(0, kMostNames).join(" / ") +
                                                      (known.size() > kMostNames ? " / …" : ""))
                                                         .toStdString()});
        }
    }
}

}  // namespace clearspan::dxf
