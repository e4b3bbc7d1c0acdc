#include "core/io/dxf/multiline.h"

#include <algorithm>

namespace clearspan::dxf {

namespace {

/// Two cuts are one opening if they are abreast to this share of the distance between their lines.
constexpr double kAbreast = 0.05;

/// One of the lines, from one vertex to the next.
struct Element {
    Edges drawn;
    /// Where it stops or starts short of a mitre.
    std::vector<Vec2> cuts;
};

/// The first parameter is the distance along the mitre.
Vec2 mitrePointOf(const Record& vertex, const Record& element) {
    return vertex.point(11) + vertex.point(13) * element.number(41);
}

/// The second parameter leads from the mitre to where the line starts. From there, the rest lead to where it stops
/// and starts again, in turn.
Element elementAlong(const Strip& path, const std::vector<double>& parameters) {
    const double start = parameters.size() > 1 ? parameters[1] : 0.0;
    std::vector<double> stations{start};
    for (std::size_t i = 2; i < parameters.size(); ++i) {
        stations.push_back(start + parameters[i]);
    }
    if (stations.size() % 2 == 1) {
        stations.push_back(path.length());
    }
    Element element;
    for (std::size_t i = 0; i < stations.size() && path.from != path.to; i += 2) {
        if (stations[i + 1] > stations[i]) {
            element.drawn.push_back(partOf(path, {stations[i] / path.length(), stations[i + 1] / path.length()}));
            if (stations[i] != 0.0) {
                element.cuts.push_back(element.drawn.back().from);
            }
            if (stations[i + 1] != path.length()) {
                element.cuts.push_back(element.drawn.back().to);
            }
        }
    }
    return element;
}

void addJambs(std::vector<Edges>& lines, const Element& one, const Element& other) {
    for (const Vec2 cut : other.cuts.empty() ? std::vector<Vec2>{} : one.cuts) {
        const Line path = one.drawn.front().line();
        const auto next = std::ranges::partition_point(other.cuts, [&](Vec2 each) {
            return path.stationOf(each) < path.stationOf(cut) - kAbreast * std::abs(path.lateralOf(each));
        });
        if (next != other.cuts.end() &&
            std::abs(path.stationOf(*next) - path.stationOf(cut)) <= kAbreast * std::abs(path.lateralOf(*next))) {
            lines.push_back({{cut, *next}});
        }
    }
}

}  // namespace

std::vector<Edges> linesOfMultiline(const Record& entity) {
    const std::vector<Record> vertices = entity.parts(11);
    const bool isClosed = (entity.flags(71) & 2U) != 0;
    std::vector<Edges> lines;
    std::vector<Edges> across;
    for (std::size_t i = 0; i + (isClosed ? 0 : 1) < vertices.size(); ++i) {
        const Record& next = vertices[(i + 1) % vertices.size()];
        const std::vector<Record> starts = vertices[i].parts(74);
        const std::vector<Record> ends = next.parts(74);
        Element before;
        for (std::size_t k = 0; k < std::min(starts.size(), ends.size()); ++k) {
            Element element = elementAlong({mitrePointOf(vertices[i], starts[k]), mitrePointOf(next, ends[k])},
                                           starts[k].numbers(41));
            lines.resize(std::max(lines.size(), k + 1));
            lines[k].insert(lines[k].end(), element.drawn.begin(), element.drawn.end());
            addJambs(across, before, element);
            before = std::move(element);
        }
    }
    std::erase_if(lines, [](const Edges& line) { return line.empty(); });
    for (std::size_t k = 1; k < lines.size() && !isClosed; ++k) {
        across.push_back({{lines[k - 1].front().from, lines[k].front().from}});
        across.push_back({{lines[k - 1].back().to, lines[k].back().to}});
    }
    append(lines, across);
    return lines;
}

}  // namespace clearspan::dxf
