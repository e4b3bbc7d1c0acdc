#include "core/io/dxf/text.h"

#include <QRegularExpression>
#include <QString>
#include <QStringList>
#include <algorithm>
#include <map>
#include "core/io/import/code_page.h"

namespace clearspan::dxf {

namespace {

constexpr double kLetterWidth = 0.8;  // of the height
constexpr double kLinePitch = 1.6;

QString withoutFormatting(const QString& text) {
    static const QRegularExpression kCode(R"(\\([\\{}])|\\S([^;]*);|\\[ACcFfHpQTW][^;]*;|\\([PXN~])|\\[LlOoKk]|[{}])");
    QString plain;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : kCode.globalMatch(text)) {
        plain += text.mid(done, match.capturedStart() - done) + match.captured(1);
        if (match.hasCaptured(2)) {
            plain += (match.captured(2).contains('^') ? "" : " ") +
                     match.captured(2).replace('#', '/').remove('^').trimmed();
        }
        if (match.hasCaptured(3)) {
            plain += match.captured(3) == "~" ? ' ' : '\n';
        }
        done = match.capturedEnd();
    }
    return plain + text.mid(done);
}

/// At spaces, to lines of about that many letters. With none, the text is left as it is.
QString wrapped(QString text, double letters) {
    qsizetype start = 0;
    qsizetype space = -1;
    for (qsizetype i = 0; letters >= 1.0 && i < text.size(); ++i) {
        start = text[i] == '\n' ? i + 1 : start;
        space = text[i] == ' ' ? i : space;
        if (static_cast<double>(i - start) > 1.2 * letters && space > start) {
            text[space] = '\n';
            start = space + 1;
        }
    }
    return text;
}

QString withSigns(const QString& text) {
    static const QRegularExpression kCode(R"(%%[dpcuo%]|\^[JI ])", QRegularExpression::CaseInsensitiveOption);
    static const std::map<QString, QString> kSigns{{"%%d", "°"}, {"%%p", "±"}, {"%%c", "⌀"}, {"%%u", ""}, {"%%o", ""},
                                                   {"%%%", "%"}, {"^j", "\n"}, {"^i", " "},  {"^ ", "^"}};
    QString plain;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : kCode.globalMatch(text)) {
        plain += text.mid(done, match.capturedStart() - done) + kSigns.at(match.captured().toLower());
        done = match.capturedEnd();
    }
    return (plain + text.mid(done)).trimmed();
}

}  // namespace

std::string decoded(std::string_view bytes, const std::string& codePage) {
    static const QRegularExpression kEscape(R"(\\U\+([0-9A-Fa-f]{4}))");
    QString text = QString::fromStdString(toUtf8(bytes, codePage));
    for (QRegularExpressionMatch match; (match = kEscape.match(text, match.capturedStart() + 1)).hasMatch();) {
        text.replace(match.capturedStart(), match.capturedLength(), QChar(match.captured(1).toUShort(nullptr, 16)));
    }
    return text.toStdString();
}

Caption captionOf(const Record& entity, const std::string& codePage) {
    const bool isParagraph = entity.type == "MTEXT";
    std::string bytes;
    for (const Tag& tag : entity.tags) {
        bytes += isParagraph && tag.code == 3 ? tag.text : "";
    }
    const QString raw = QString::fromStdString(decoded(bytes.append(entity.text(1)), codePage));
    const double height = entity.number(40, 1.0);
    const QString text =
        withSigns(isParagraph ? wrapped(withoutFormatting(raw), entity.number(41) / (kLetterWidth * height)) : raw);
    const QStringList lines = text.split('\n');
    const Vec2 size(kLetterWidth * height * static_cast<double>(std::ranges::max(lines, {}, &QString::size).size()),
                    height * (1.0 + kLinePitch * static_cast<double>(lines.size() - 1)));

    // The share of the text's size from its anchor to its middle.
    Vec2 anchor = entity.point(10);
    Vec2 share(0.5);
    double angle = toRadians(entity.number(50));
    const unsigned across = entity.flags(72);
    const unsigned up = entity.flags(entity.type == "ATTRIB" ? 74 : 73);
    if (isParagraph) {
        const unsigned corner = std::max(entity.flags(71), 1U) - 1;
        const unsigned row = corner / 3;
        share = {0.5 - 0.5 * (corner % 3), 0.5 * row - 0.5};
        angle = entity.find(11) != nullptr ? std::atan2(entity.number(21), entity.number(11)) : angle;
    } else if (entity.find(11) != nullptr && across + up > 0) {
        const bool spans = across == 3 || across == 5;
        anchor = spans ? Vec2(entity.point(10) + entity.point(11)) / 2.0 : Vec2(entity.point(11));
        share = {across == 0 ? 0.5 : across == 2 ? -0.5 : 0.0, up == 3 ? -0.5 : up == 2 || across == 4 ? 0.0 : 0.5};
    }
    return {anchor + rotated(share * size, angle), text.toStdString(), height, toDegrees(angle)};
}

}  // namespace clearspan::dxf
