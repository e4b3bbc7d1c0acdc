#include "core/io/sh3d/node.h"

#include <QByteArray>
#include <algorithm>
#include "core/base/phrase.h"

namespace clearspan::sh3d {

std::string describePlace(std::int64_t line) { return line > 0 ? phrase("Home.xml, line %1", line) : "Home"; }

void readOrLeaveOut(Report& report, const std::function<void()>& read) {
    constexpr std::size_t kMostSentences = 40;
    try {
        read();
    } catch (const BadAttribute& fault) {
        if (report.size() < kMostSentences) {
            report.say(NoticeKind::Omission, phrase("Left out an element that cannot be read. %1", fault.what()));
        } else {
            report.tally(NoticeKind::Omission, 1, "%n more element with a fault was left out.",
                         "%n more elements with faults were left out.");
        }
    }
}

double Node::number(const char* name, std::optional<double> usual, double largest) const {
    if (!has(name) && usual) {
        return *usual;
    }
    bool isNumber = false;
    const double value = QByteArray::fromStdString(text(name)).toDouble(&isNumber);
    if (!isNumber || !(std::abs(value) <= largest)) {
        throw BadAttribute(
            has(name) ? phrase("%1: the %2 has \"%3\" for its %4.", describePlace(line), kind, text(name), name)
                      : phrase("%1: the %2 has no %3.", describePlace(line), kind, name));
    }
    return value;
}

double Node::length(const char* name, std::optional<double> usual) const {
    return !has(name) && usual ? *usual : withoutNoise(number(name) / 100.0);
}

Vec2 Node::point(const char* x, const char* y) const {
    return withoutNoise(Vec2{number(x, {}, 1e8), number(y, {}, 1e8)} / 100.0);
}

std::optional<Colour> Node::colour(const char* name) const {
    bool isColour = false;
    const std::uint32_t argb = QByteArray::fromStdString(text(name)).toUInt(&isColour, 16);
    return isColour ? std::optional(Colour{argb & 0xFFFFFFU}) : std::nullopt;
}

const Node* Node::child(const char* ofKind, const char* role) const {
    const auto found = std::ranges::find_if(children, [&](const Node& node) {
        return node.kind == ofKind && (role == nullptr || node.text("attribute") == role);
    });
    return found != children.end() ? &*found : nullptr;
}

}  // namespace clearspan::sh3d
