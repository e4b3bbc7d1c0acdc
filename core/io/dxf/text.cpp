#include "core/io/dxf/text.h"

#include <QRegularExpression>
#include <QString>
#include <QStringList>
#include <algorithm>
#include <array>
#include <map>
#include "core/io/import/code_page.h"

namespace clearspan::dxf {

namespace {

constexpr double kLetterWidth = 0.8;  // of the height
constexpr double kLinePitch = 1.6;
constexpr const char* kJohab = "JOHAB";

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
    static const QRegularExpression kCode(R"(%%[dpcuo%]|%%([12]\d\d|0[4-9]\d|03[2-9])|\^[JI ])",
                                          QRegularExpression::CaseInsensitiveOption);
    static const std::map<QString, QString> kSigns{{"%%d", "°"}, {"%%p", "±"}, {"%%c", "⌀"}, {"%%u", ""}, {"%%o", ""},
                                                   {"%%%", "%"}, {"^j", "\n"}, {"^i", " "},  {"^ ", "^"}};
    QString plain;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : kCode.globalMatch(text)) {
        plain += text.mid(done, match.capturedStart() - done);
        plain +=
            match.hasCaptured(1) ? QString(QChar(match.captured(1).toUShort())) : kSigns.at(match.captured().toLower());
        done = match.capturedEnd();
    }
    return (plain + text.mid(done)).trimmed();
}

QString inCodePage(std::string_view bytes, const std::string& codePage) {
    QString text = QString::fromStdString(toUtf8(bytes, codePage));
    // Johab has the won sign in the place of the backslash, which starts every escape.
    return codePage == kJohab ? text.replace(u'₩', u'\\') : text;
}

/// `page` is the digit after \M+, and `hex` the letter's bytes in that code page.
QString multibyteLetter(int page, const QString& hex) {
    constexpr std::array kPages{"windows-932", "windows-950", "windows-949", kJohab, "windows-936"};
    const QByteArray bytes = QByteArray::fromHex(hex.mid(hex.startsWith("00") ? 2 : 0).toLatin1());
    return inCodePage(bytes.toStdString(), kPages.at(static_cast<std::size_t>(page - 1)));
}

}  // namespace

std::optional<std::string> codePageCalled(std::string_view name) {
    static const std::map<QString, std::string> kNamed{
        {"", "windows-1252"},       {"UNDEFINED", "windows-1252"}, {"ASCII", "windows-1252"}, {"ANSI1200", "UTF-8"},
        {"UTF16", "UTF-8"},         {"ANSI1361", kJohab},          {"BIG5", "windows-950"},   {"GB2312", "windows-936"},
        {"KSC5601", "windows-949"}, {"DOS932", "windows-932"},     {"DOS936", "windows-936"}, {"DOS949", "windows-949"},
        {"DOS950", "windows-950"},  {"MACROMAN", "macintosh"}};
    static const QRegularExpression kPunctuation("[^A-Z0-9]");
    QString bare = QString::fromLatin1(QByteArrayView(name)).toUpper().remove(kPunctuation);
    if (kNamed.contains(bare)) {
        return kNamed.at(bare);
    }
    static const QRegularExpression kIso("^(ISO)?8859");
    const std::string page =
        bare.replace("ANSI", "windows-").replace("DOS", "cp").replace(kIso, "ISO-8859-").toStdString();
    return isKnownCodePage(page) ? std::optional(page) : std::nullopt;
}

std::string decoded(std::string_view bytes, const std::string& codePage) {
    static const QRegularExpression kEscape(R"(\\(?:U\+|M\+([1-5]))([0-9A-F]{4}))",
                                            QRegularExpression::CaseInsensitiveOption);
    const QString text = inCodePage(bytes, codePage);
    QString plain;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : kEscape.globalMatch(text)) {
        plain += text.mid(done, match.capturedStart() - done);
        plain += match.hasCaptured(1) ? multibyteLetter(match.captured(1).toInt(), match.captured(2))
                                      : QString(QChar(match.captured(2).toUShort(nullptr, 16)));
        done = match.capturedEnd();
    }
    return (plain + text.mid(done)).toStdString();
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
