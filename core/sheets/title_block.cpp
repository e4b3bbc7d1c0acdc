#include "core/sheets/title_block.h"

#include <algorithm>
#include "core/base/phrase.h"

namespace clearspan {
namespace {

/// Office printers cannot reach nearer the edge.
constexpr double kMargin = 8.0;
constexpr double kBlockHeight = 16.0;
constexpr double kPadding = 2.5;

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

Bounds windowOn(Vec2 pageSize) {
    return Bounds::of({Vec2(kMargin + 1.0), pageSize - Vec2(kMargin + 1.0, kMargin + 1.0 + kBlockHeight)});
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
    const std::string notShown = joined(set.pages[page].notShown, ", ", std::identity());
    writer.write(set.pages[page].title, Purpose::Heading, within(kMargin, second),
                 top + (notShown.empty() ? 5.3 : 4.0));
    writer.write(options.project, Purpose::SmallPrint, within(kMargin, second), top + (notShown.empty() ? 11.0 : 8.4));
    if (!notShown.empty()) {
        writer.write(phrase("Not shown: %1", notShown), Purpose::SmallPrint, within(kMargin, second), top + 12.2);
    }
    writer.write(phrase("Scale %1 on %2", set.scale.name(), set.paper.name), Purpose::RoomName, within(second, third),
                 top + 5.3);
    writer.scaleBar(set.scale, style.units.unit, within(second, third), top + 11.0);
    writer.write(
        phrase("Sheet %1 of %2", page + 1, set.pages.size()) + (options.date.empty() ? "" : " · " + options.date),
        Purpose::SmallPrint, within(third, right), top + 4.0);
    writer.write(isImperial(style.units.unit) ? phrase("Dimensions are face to face")
                                              : phrase("Dimensions in %1, face to face", symbolOf(style.units.unit)),
                 Purpose::SmallPrint, within(third, right), top + 8.0);
    writer.write(phrase("Print at 100%, not to fit"), Purpose::SmallPrint, within(third, right), top + 12.0);
    return art;
}

}  // namespace clearspan
