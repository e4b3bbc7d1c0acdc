#include "core/sheets/title_block.h"

#include <algorithm>
#include "core/base/phrase.h"

namespace clearspan {
namespace {

/// Office printers cannot reach nearer the edge.
constexpr double kMargin = 8.0;
constexpr double kBlockHeight = 16.0;
constexpr double kPadding = 2.5;
constexpr double kLegendHeight = 7.0;
constexpr double kNorthWidth = 14.0;
/// A narrower sheet has the author and the revision on the project's line.
constexpr double kLeastWidthForCredits = 280.0;

struct Writer {
    Artwork& art;
    const TextWidth& widthOf;

    /// Flush left in `across`, and smaller if it would not fit.
    void write(const std::string& text, Purpose purpose, Interval across, double middle) const {
        Lettering line = letter(text, purpose, 1.0, widthOf);
        line.size *= std::min(1.0, across.length() / line.width);
        line.width = std::min(line.width, across.length());
        line.centre = {across.from + line.width / 2.0, middle};
        if (!text.empty()) {
            art.letterings.push_back(std::move(line));
        }
    }

    /// In one row, which is made smaller if it would not fit.
    void legend(const std::vector<LegendEntry>& entries, Interval across, double middle) const {
        constexpr double kSwatchScale = 20.0;
        const auto widthOfEntry = [&](const LegendEntry& entry) {
            return kSwatchSize.x * kSwatchScale + 7.0 + letter(entry.text, Purpose::SmallPrint, 1.0, widthOf).width;
        };
        double total = 0.0;
        for (const LegendEntry& entry : entries) {
            total += widthOfEntry(entry);
        }
        const double shrink = std::min(1.0, across.length() / std::max(total, 1.0));
        const double swatch = kSwatchSize.x * kSwatchScale * shrink;
        double left = across.from;
        for (const LegendEntry& entry : entries) {
            for (Figure figure : entry.swatch) {
                for (Vec2& point : figure.rings | std::views::join) {
                    point = Vec2(left + swatch / 2.0, middle) + point * (kSwatchScale * shrink);
                }
                art.figures.push_back(std::move(figure));
            }
            const double next = left + widthOfEntry(entry) * shrink;
            write(entry.text, Purpose::SmallPrint, {left + swatch + 1.5 * shrink, next - 2.0 * shrink}, middle);
            left = next;
        }
    }

    void northArrow(Vec2 centre, Vec2 north) const {
        const Vec2 tip = centre + north * 2.6;
        const Vec2 tail = centre - north * 5.4;
        const Vec2 notch = centre - north * 3.6;
        art.figures.push_back({Ink::Wall, {{tip, tail + leftOf(north) * 2.2, notch}}});
        art.figures.push_back({Ink::Arrow, {{tip, tail - leftOf(north) * 2.2, notch, tail + leftOf(north) * 2.2}}});
        // TRANSLATORS: The letter for north, on a north arrow.
        Lettering& label = art.letterings.emplace_back(letter(phrase("N"), Purpose::RoomName, 1.0, widthOf));
        label.centre = centre + north * 4.6;
    }

    /// The longest round length that fits.
    void scaleBar(Scale scale, Unit shown, Interval across, double middle) const {
        const bool inFeet = isImperial(shown);
        const double unit = metresPer(inFeet ? Unit::Foot : Unit::Metre);
        const double most = (across.length() - 11.0) * scale.metresPerMillimetre() / unit;
        const double power = std::pow(10.0, std::floor(std::log10(most)));
        const int leading = most >= 5.0 * power ? 5 : most >= 4.0 * power ? 4 : most >= 2.0 * power ? 2 : 1;
        const double metres = leading * power * unit;
        const double length = metres / scale.metresPerMillimetre();
        const int parts = leading == 2 || leading == 4 ? 4 : 5;
        art.figures.push_back({Ink::Swing, {rectangle({across.from + length / 2.0, middle}, {1.0, 0.0}, length, 1.4)}});
        for (int part = 0; part < parts; part += 2) {
            art.figures.push_back(
                {Ink::Wall,
                 {rectangle({across.from + length * (part + 0.5) / parts, middle}, {1.0, 0.0}, length / parts, 1.4)}});
        }
        const std::string whole = std::to_string(std::llround(leading * power)) + (inFeet ? "'" : " m");
        write(
            power >= 1.0
                ? whole
                : formatLength(
                      metres,
                      inFeet ? DisplayUnits{Unit::Inch, 6}
                             : DisplayUnits{shown == Unit::Centimetre && metres >= 0.01 ? shown : Unit::Millimetre, 0}),
            Purpose::SmallPrint, {across.from + length + 1.5, across.to}, middle);
    }
};

}  // namespace

Bounds windowOn(Vec2 pageSize, bool hasLegend) {
    return Bounds::of({Vec2(kMargin + 1.0), pageSize - Vec2(kMargin + 1.0, kMargin + 1.0 + kBlockHeight +
                                                                               (hasLegend ? kLegendHeight : 0.0))});
}

Artwork frameOf(const SheetSet& set, std::size_t page, const SheetOptions& options, const DraftStyle& style) {
    const double right = set.size.x - kMargin;
    const double bottom = set.size.y - kMargin;
    const double top = bottom - kBlockHeight;
    const double cell = std::min(56.0, (right - kMargin) * 0.28);
    const double second = right - 2.0 * cell;
    const double third = right - cell;
    Artwork art;
    art.figures.push_back({Ink::Rule, {rectangle(set.size / 2.0, {1.0, 0.0}, right - kMargin, bottom - kMargin)}});
    art.figures.push_back(
        {Ink::Rule,
         {{{kMargin, top}, {right, top}}, {{second, top}, {second, bottom}}, {{third, top}, {third, bottom}}},
         true});
    const Writer writer{art, style.widthOf};
    const auto within = [](double from, double to) { return Interval{from + kPadding, to - kPadding}; };
    const Page& sheet = set.pages[page];
    const auto isGiven = [](const std::string& text) { return !text.empty(); };
    const std::vector<std::string> credits =
        filtered(std::array{options.author.empty() ? "" : phrase("Drawn by %1", options.author),
                            options.revision.empty() ? "" : phrase("Revision %1", options.revision)},
                 isGiven);
    std::vector<std::string> project = filtered(std::array{options.project, options.proposal}, isGiven);
    double titleEnd = second;
    if (!credits.empty() && set.size.x >= kLeastWidthForCredits) {
        titleEnd -= cell;
        art.figures.push_back({Ink::Rule, {{{titleEnd, top}, {titleEnd, bottom}}}, true});
        for (std::size_t i = 0; i < credits.size(); ++i) {
            writer.write(credits[i], Purpose::SmallPrint, within(titleEnd, second), top + (i == 0 ? 5.3 : 11.0));
        }
    } else {
        append(project, credits);
    }
    if (sheet.north) {
        titleEnd -= kNorthWidth;
        writer.northArrow({titleEnd + kNorthWidth / 2.0, top + kBlockHeight / 2.0}, *sheet.north);
    }
    writer.legend(sheet.legend, within(kMargin, right), top - kLegendHeight / 2.0);

    const std::string notShown = joined(sheet.notShown, ", ", std::identity());
    writer.write(options.isBare ? phrase("%1 (bare structure)", sheet.title) : sheet.title, Purpose::Heading,
                 within(kMargin, titleEnd), top + (notShown.empty() ? 5.3 : 4.0));
    writer.write(joined(project, " · ", std::identity()), Purpose::SmallPrint, within(kMargin, titleEnd),
                 top + (notShown.empty() ? 11.0 : 8.4));
    if (!notShown.empty()) {
        writer.write(phrase("Not shown: %1", notShown), Purpose::SmallPrint, within(kMargin, titleEnd), top + 12.2);
    }
    if (sheet.scale) {
        writer.write(phrase("Scale %1 on %2", sheet.scale->name(), set.paper.name), Purpose::RoomName,
                     within(second, third), top + 5.3);
        writer.scaleBar(*sheet.scale, style.units.unit, within(second, third), top + 11.0);
    }
    writer.write(
        phrase("Sheet %1 of %2", page + 1, set.pages.size()) + (options.date.empty() ? "" : " · " + options.date),
        Purpose::SmallPrint, within(third, right), top + 4.0);
    writer.write(options.isBare ? phrase("Dimensions in %1, to bare structure", symbolOf(style.units.unit))
                 : isImperial(style.units.unit) ? phrase("Dimensions are face to face")
                                                : phrase("Dimensions in %1, face to face", symbolOf(style.units.unit)),
                 Purpose::SmallPrint, within(third, right), top + 8.0);
    writer.write(phrase("Print at 100%, not to fit"), Purpose::SmallPrint, within(third, right), top + 12.0);
    return art;
}

}  // namespace clearspan
