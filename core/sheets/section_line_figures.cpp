#include "core/sheets/section_line_figures.h"

#include "core/geometry/extent.h"
#include "core/query/cut_faces.h"
#include "core/sheets/element_figures.h"

namespace clearspan {
namespace {

/// In metres: 5.5 mm on paper at 1:100.
constexpr double kSectionArrow = 0.55;
/// In metres: clear of the outside chains at 1:100.
constexpr double kLongestSectionOverrun = 2.0;

void addSectionLine(std::vector<Figure>& figures, SectionId id, const Section& section) {
    const ElementRef element = ElementRef::of(id);
    const Vec2 along = planeOf(section).along * kSectionArrow;
    const Vec2 ahead = leftOf(along);
    figures.push_back({Ink::SectionLine, {section.outline()}, true, {}, element});
    for (const auto& [end, inward] : {std::pair(section.from, along), std::pair(section.to, -along)}) {
        const Vec2 neck = end + ahead * 0.6;
        figures.push_back({Ink::SectionMark, {{end + inward, end, neck}}, true, {}, element});
        figures.push_back(
            {Ink::SectionMark, {{neck - along * 0.15, end + ahead, neck + along * 0.15}}, false, {}, element});
        if (!section.name.empty()) {
            figures.push_back(
                {Ink::SectionMark, {{end + ahead * 1.4 - inward * 0.1}}, true, {}, element, section.name});
        }
    }
}

}  // namespace

std::vector<Figure> sectionLineFigures(const Plan& plan) {
    std::vector<Figure> figures;
    for (const auto& [id, section] : plan.all<Section>()) {
        addSectionLine(figures, id, section);
    }
    return figures;
}

void trimSectionLines(std::vector<Figure>& figures, const Plan& plan) {
    if (std::erase_if(figures, [](const Figure& figure) { return figure.element.is<Section>(); }) == 0 ||
        figures.empty()) {
        return;
    }
    Polygon corners;
    for (const Figure& figure : figures) {
        for (const Polygon& ring : figure.rings) {
            append(corners, ring);
        }
    }
    for (auto [id, section] : plan.all<Section>()) {
        const Line line{section.from, planeOf(section).along};
        const Interval drawn = stationsOf(corners, line);
        const Interval kept{std::max(0.0, drawn.from - kLongestSectionOverrun),
                            std::min(line.stationOf(section.to), drawn.to + kLongestSectionOverrun)};
        if (kept.length() > kSectionArrow) {
            section.from = line.at(kept.from);
            section.to = line.at(kept.to);
        }
        addSectionLine(figures, id, section);
    }
}

}  // namespace clearspan
