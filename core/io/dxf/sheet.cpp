#include "core/io/dxf/sheet.h"

#include <QByteArray>
#include <algorithm>
#include <array>
#include <glm/ext/matrix_transform.hpp>
#include <map>
#include "core/error.h"
#include "core/io/dxf/curves.h"
#include "core/io/dxf/text.h"
#include "core/phrase.h"

namespace clearspan::dxf {

namespace {

using Matrix = glm::dmat4;
using Records = std::span<const Record>;

constexpr int kDeepestBlock = 32;
constexpr std::size_t kMostEntities = 5'000'000;
constexpr double kLargestCoordinate = 1e12;

std::string folded(std::string_view name) { return QByteArrayView(name).toByteArray().toUpper().toStdString(); }

/// By the arbitrary axis algorithm of the DXF reference.
Matrix planeOf(const Record& entity) {
    const Vec3 given(entity.number(210), entity.number(220), entity.number(230, 1.0));
    if (!hasOwnPlane(entity) || !(glm::length(given) > 1e-9)) {
        return Matrix(1.0);
    }
    const Vec3 z = glm::normalize(given);
    const Vec3 x = glm::normalize(
        glm::cross(std::max(std::abs(z.x), std::abs(z.y)) < 1.0 / 64.0 ? Vec3(0.0, 1.0, 0.0) : Vec3(0.0, 0.0, 1.0), z));
    return glm::translate(Matrix({x, 0.0}, {glm::cross(z, x), 0.0}, {z, 0.0}, {0.0, 0.0, 0.0, 1.0}),
                          {0.0, 0.0, entity.number(38, entity.number(30))});
}

Vec2 mapped(const Matrix& matrix, Vec2 point) { return matrix * glm::dvec4(point, 0.0, 1.0); }

Edges mapped(const Matrix& matrix, const Edges& edges) {
    const Vec2 x(matrix[0]);
    const Vec2 y(matrix[1]);
    const bool keepsCircles =
        std::abs(glm::dot(x, y)) + std::abs(glm::dot(x, x) - glm::dot(y, y)) < 1e-6 * glm::dot(x, x);
    Edges result;
    for (const Strip& edge : edges) {
        const bool isArc = keepsCircles && std::abs(edge.bulge) > 1e-4;
        const Polygon points = isArc || !(std::abs(edge.bulge) > 1e-4) ? Polygon{edge.from, edge.to} : edge.points();
        for (std::size_t i = 0; i + 1 < points.size(); ++i) {
            Strip strip{mapped(matrix, points[i]), mapped(matrix, points[i + 1]), 0.0,
                        isArc ? std::clamp(edge.bulge, -50.0, 50.0) * std::copysign(1.0, cross(x, y)) : 0.0};
            if (strip.from != strip.to) {
                strip.thickness =
                    std::abs(edge.thickness * cross(x, y)) * glm::distance(points[i], points[i + 1]) / strip.length();
                result.push_back(strip);
            }
        }
    }
    return result;
}

class Reader {
public:
    Reader(std::string_view bytes, const Progress& progress)
        : m_report(progress), m_tags(readTags(bytes, m_report)), m_records(recordsOf(m_tags)) {}

    Sheet read() {
        std::optional<Records> entities;
        for (auto record = m_records.begin(); record != m_records.end(); ++record) {
            const auto until = [&](std::string_view type) {
                return Records(record + 1, std::ranges::find(record + 1, m_records.end(), type, &Record::type));
            };
            if (record->type == "SECTION" && record->text(2) == "HEADER") {
                readHeader(*record);
            } else if (record->type == "SECTION" && record->text(2) == "ENTITIES") {
                entities = until("ENDSEC");
            } else if (record->type == "LAYER") {
                const std::size_t index = layerNamed(record->text(2));
                Layer& layer = m_sheet.layers[index];
                layer.isFrozen = (record->flags(70) & 1U) != 0;
                layer.isOn = record->number(62, 7.0) >= 0.0 && !layer.isFrozen;
            } else if (record->type == "BLOCK") {
                m_blocks[folded(record->text(2))] = {&*record, until("ENDBLK")};
            }
        }
        const bool isCut = m_tags.empty() || m_tags.back().text != "EOF";
        if (!entities) {
            throw Error(isCut && !m_records.empty() ? phrase("It is cut short before the drawing starts.")
                                                    : phrase("It is not a DXF drawing."));
        }
        if (isCut) {
            m_report.say(phrase("The file is cut short. Part of the drawing may be missing."));
        }
        m_onlyPaper = std::ranges::all_of(*entities, [](const Record& entity) { return entity.flags(67) == 1; });
        addAll(*entities, {glm::scale(Matrix(1.0), {1.0, -1.0, 1.0}), layerNamed("0")});
        m_sheet.warnings = m_report.sentences();
        return std::move(m_sheet);
    }

private:
    struct Context {
        Matrix matrix;
        std::size_t layer;  // of what is on layer 0
        int depth = 0;
        bool isAnnotation = false;
    };

    void readHeader(const Record& header) {
        const auto valueOf = [&](std::string_view name) {
            const auto found = std::ranges::find(header.tags, name, &Tag::text);
            return header.tags.end() - found >= 2 ? found[1] : Tag{};
        };
        const std::string page = folded(valueOf("$DWGCODEPAGE").text);
        if (valueOf("$ACADVER").text >= "AC1021") {
            m_codePage = "UTF-8";
        } else if (page.starts_with("ANSI_") && page != "ANSI_1200") {
            m_codePage = "windows-" + page.substr(5);
        } else if (page.starts_with("DOS")) {
            m_codePage = "cp" + page.substr(3);
        } else if (page.starts_with("ISO") || page.starts_with("UTF") || page == "BIG5" || page == "GB2312") {
            m_codePage = page;
        }
        const std::map<double, Unit> units{
            {1, Unit::Inch}, {2, Unit::Foot}, {4, Unit::Millimetre}, {5, Unit::Centimetre}, {6, Unit::Metre}};
        if (const auto unit = units.find(valueOf("$INSUNITS").number); unit != units.end()) {
            m_sheet.headerUnit = unit->second;
        }
        m_sheet.showsFeet = valueOf("$LUNITS").number == 3 || valueOf("$LUNITS").number == 4;
    }

    std::size_t layerNamed(std::string_view name) {
        const auto [entry, isNew] = m_layers.try_emplace(folded(name), m_sheet.layers.size());
        if (isNew) {
            m_sheet.layers.push_back({decoded(name, m_codePage)});
        }
        return entry->second;
    }

    void spend(std::size_t entities) {
        m_spent += entities;
        if (m_spent > kMostEntities) {
            throw Error(phrase("With its blocks expanded it has more than 5 million lines."));
        }
    }

    void addAll(Records entities, const Context& context) {
        for (auto entity = entities.begin(); entity != entities.end(); ++entity) {
            if (m_spent % 1024 == 0) {
                m_report.step(term("Expanding blocks"));
            }
            spend(1);
            const Records vertices(entity + 1, entity->type != "POLYLINE"
                                                   ? entity + 1
                                                   : std::find_if(entity + 1, entities.end(), [](const Record& next) {
                                                         return next.type != "VERTEX";
                                                     }));
            if (entity->flags(67) == 1 && !m_onlyPaper) {
                m_report.tally(entity->type != "VIEWPORT" ? 1 : 0, "Left out %n entity in paper space.",
                               "Left out %n entities in paper space.");
            } else if (entity->flags(60) == 0) {
                add(*entity, vertices, context);
            }
            entity += std::ssize(vertices);
        }
    }

    void add(const Record& entity, Records vertices, Context context) {
        const std::string_view type = entity.type;
        const bool isFrozen = context.depth > 0 && m_sheet.layers[context.layer].isFrozen;
        context.layer =
            isFrozen || entity.text(8).empty() || entity.text(8) == "0" ? context.layer : layerNamed(entity.text(8));
        context.matrix *= planeOf(entity);
        context.isAnnotation =
            context.isAnnotation || type.ends_with("DIMENSION") || type == "LEADER" || type == "ACAD_TABLE";
        if (type == "INSERT" || type.ends_with("DIMENSION") || type == "ACAD_TABLE") {
            addInsert(entity, context);
            return;
        }
        if (type == "TEXT" || type == "MTEXT" || type == "ATTRIB") {
            addText(entity, context);
            return;
        }
        const std::vector<Edges> curves = curvesOf(entity, vertices);
        constexpr std::array<std::string_view, 7> kUnseen{"POINT",   "SEQEND", "ATTDEF", "VIEWPORT",
                                                          "WIPEOUT", "XLINE",  "RAY"};
        if (curves.empty() && std::ranges::find(kUnseen, type) == kUnseen.end()) {
            m_report.tally(1, "Left out %n entity of type %1.", "Left out %n entities of type %1.",
                           decoded(type, m_codePage));
        }
        const Form form = context.isAnnotation                                    ? Form::Annotation
                          : type == "HATCH" || type == "SOLID" || type == "TRACE" ? Form::Fill
                                                                                  : Form::Line;
        for (const Edges& curve : curves) {
            Stroke stroke{context.layer, form, mapped(context.matrix, curve)};
            spend(stroke.edges.size());
            if (!std::ranges::all_of(stroke.edges, [](const Strip& edge) {
                    return glm::length(edge.from) + glm::length(edge.to) + edge.thickness < kLargestCoordinate;
                })) {
                m_report.tally(1, "Left out %n entity with coordinates that are endless or no numbers.",
                               "Left out %n entities with coordinates that are endless or no numbers.");
            } else if (!stroke.edges.empty()) {
                m_sheet.strokes.push_back(std::move(stroke));
            }
        }
    }

    void addText(const Record& entity, const Context& context) {
        Caption caption = captionOf(entity, m_codePage);
        const Vec2 run = context.matrix * glm::dvec4(rotated({1.0, 0.0}, toRadians(caption.angle)), 0.0, 0.0);
        caption = {mapped(context.matrix, caption.point), caption.text, caption.height * glm::length(run),
                   std::remainder(toDegrees(std::atan2(run.y, run.x)) + 1e-3, 180.0) - 1e-3};
        const bool isHidden = entity.type == "ATTRIB" && (entity.flags(70) & 1U) != 0;
        if (!caption.text.empty() && !isHidden && glm::length(caption.point) + caption.height < kLargestCoordinate) {
            m_sheet.texts.push_back({context.layer, std::move(caption), context.isAnnotation});
        }
    }

    void addInsert(const Record& entity, Context context) {
        const std::string name = folded(entity.text(2));
        const auto block = m_blocks.find(name);
        if (block == m_blocks.end() || (block->second.second.empty() && (block->second.first->flags(70) & 4U) != 0)) {
            m_report.tally(entity.type == "INSERT" ? 1 : 0,
                           "Left out %n block that is missing or kept in another file.",
                           "Left out %n blocks that are missing or kept in another file.");
            return;
        }
        if (++context.depth > kDeepestBlock) {
            throw Error(phrase("The block %1 contains itself, or is nested more than 32 deep.",
                               decoded(entity.text(2), m_codePage)));
        }
        if (entity.type.ends_with("DIMENSION")) {
            addAll(block->second.second, context);
            return;
        }
        const bool isTable = entity.type != "INSERT";
        const Matrix turned = glm::rotate(glm::translate(context.matrix, {Vec2(entity.point(10)), 0.0}),
                                          toRadians(entity.number(50)), {0.0, 0.0, 1.0});
        const unsigned columns = isTable ? 1U : std::max(entity.flags(70), 1U);
        const unsigned rows = isTable ? 1U : std::max(entity.flags(71), 1U);
        for (unsigned i = 0; i < columns * rows; ++i) {
            spend(1);
            const unsigned row = i / columns;
            context.matrix = glm::translate(turned, {entity.number(44) * (i % columns), entity.number(45) * row, 0.0});
            context.matrix = glm::translate(
                glm::scale(context.matrix, {entity.number(41, 1.0), entity.number(42, 1.0), entity.number(43, 1.0)}),
                -block->second.first->point(10));
            const std::size_t first = m_sheet.strokes.size();
            addAll(block->second.second, context);
            if (m_sheet.strokes.size() > first) {
                m_sheet.symbols.push_back(
                    {decoded(entity.text(2), m_codePage), context.layer, first, m_sheet.strokes.size()});
            }
        }
    }

    Report m_report;
    std::vector<Tag> m_tags;
    std::vector<Record> m_records;
    std::string m_codePage = "windows-1252";
    std::map<std::string, std::size_t> m_layers;
    std::map<std::string, std::pair<const Record*, Records>> m_blocks;
    bool m_onlyPaper = false;
    std::size_t m_spent = 0;
    Sheet m_sheet;
};

}  // namespace

Sheet readSheet(std::string_view bytes, const Progress& progress) { return Reader(bytes, progress).read(); }

}  // namespace clearspan::dxf
